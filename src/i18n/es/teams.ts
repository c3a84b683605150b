import type { GameWords } from '../catalogue/game.js';
import { canTakeLeader, epicFoes, type InPlay, type Ruling } from '../catalogue/in-play.js';
import type { RoleId } from '../../rules/roles/registry.js';
import { many, oneOf } from './roles/nouns.js';

const TANNER_DEFEATS: Ruling = ({ canBe }) => canBe('tanner') && 'Si muere un Curtidor, pierdes.';

function villageGoal({ monsters }: InPlay): string {
  const prey = oneOf(monsters.toReversed());
  if (monsters.length === 1)
    return `Ganas si muere ${prey}. Si nadie es ${prey.replace('un ', '')}, solo ganas si no muere nadie.`;
  if (monsters.length === 2)
    return `Ganas si muere ${prey}. Si nadie es ni lo uno ni lo otro, solo ganas si no muere nadie.`;
  return `Ganas si muere ${prey}. Si no hay ninguno, nadie debe morir.`;
}

function villageEpic({ canBeEpic, monsters }: InPlay): string | false {
  if (!canBeEpic) return false;
  return monsters.length === 2
    ? 'Si en la mesa hay de los dos, debe morir uno de cada.'
    : 'En batalla épica, deben caer dos tipos.';
}

function epicFor(kind: RoleId): Ruling {
  return (game) => {
    const foes = epicFoes(game, kind);
    if (foes.length > 1) return `En una batalla épica, también debe morir ${oneOf(foes)}.`;
    return foes.length > 0 && `Si en la mesa hay ${many(foes)} y gente de la aldea, también debe morir ${oneOf(foes)}.`;
  };
}

function defeats(...causes: (string | false)[]): string | false {
  return causes.some(Boolean) && `Pierdes si ${causes.filter(Boolean).join(' o si ')}.`;
}

export const teams: GameWords['teams'] = {
  village: {
    name: 'Aldea',
    goal: 'Ganas si muere un hombre lobo. Si nadie es hombre lobo, solo ganas si no muere nadie.',
    goalIn: villageGoal,
    terms: [
      villageEpic,
      (game) =>
        defeats(
          game.has('synthetic-alien') && 'muere el Alienígena Sintético',
          canTakeLeader(game) && 'cada alienígena vota por el Líder',
        ),
    ],
  },
  wolves: {
    name: 'Hombres Lobo',
    goal: 'Ganas si no muere ningún hombre lobo.',
    helpersAlone: 'Ganas si muere alguien de otro equipo.',
    terms: [TANNER_DEFEATS, epicFor('werewolf')],
  },
  vampires: {
    name: 'Vampiros',
    goal: 'Ganas si no muere ningún vampiro, ni quien tenga la mordedura.',
    terms: [TANNER_DEFEATS, epicFor('vampire')],
  },
  tanner: { name: 'Curtidor', goal: 'Solo ganas si mueres.' },
  'apprentice-tanner': {
    name: 'Aprendiz de Curtidor',
    goal: 'Ganas si muere el Curtidor. Si nadie es Curtidor, solo ganas si mueres.',
  },
  assassin: {
    name: 'Asesino',
    goal: 'Ganas si muere quien tenga la marca del asesino. Si nadie la tiene, ganas con la aldea.',
  },
  'apprentice-assassin': {
    name: 'Aprendiz de Asesino',
    goal: 'Ganas si muere el Asesino. Sin Asesino, debe morir quien tenga su marca. Si tampoco hay marca, ganas con la aldea.',
  },
  aliens: {
    name: 'Alienígenas',
    goal: 'Ganas si no muere ningún alienígena.',
    terms: [
      epicFor('alien'),
      (game) => canTakeLeader(game) && 'También ganas si todos los alienígenas votan por el Líder.',
      ({ has, canBe }) =>
        defeats(canBe('tanner') && 'muere un Curtidor', has('synthetic-alien') && 'muere el Alienígena Sintético'),
    ],
  },
  'synthetic-alien': { name: 'Alienígena Sintético', goal: 'Solo ganas si mueres.' },
  groob: { name: 'Groob', goal: 'Ganas si muere Zerb y tú vives.' },
  zerb: { name: 'Zerb', goal: 'Ganas si muere Groob y tú vives.' },
  leader: { name: 'Líder', goal: 'Ganas si no mueren ni Groob ni Zerb.' },
  blob: { name: 'Masa', goal: 'Ganas si no mueres tú ni nadie a quien absorbiste.' },
  mortician: { name: 'Sepulturero', goal: 'Ganas si muere uno de tus vecinos, aunque mueras tú también.' },
  nostradamus: { name: 'Nostradamus', goal: 'Ganas si vives y gana el equipo de la profecía.' },
  oracle: { name: 'Oráculo', goal: 'Todos van por ti. Solo ganas si vives.' },
  posse: {
    name: 'Perseguidores',
    goal: 'Hay cacería: ganas si muere el Oráculo. Si nadie es el Oráculo, solo ganas si no muere nadie.',
  },
};
