import type { GameWords } from '../catalogue/game.js';
import { canTakeLeader, epicFoes, type InPlay, type Ruling } from '../catalogue/in-play.js';
import type { RoleId } from '../../rules/roles/registry.js';
import { many, oneOf } from './roles/nouns.js';

const TANNER_DEFEATS: Ruling = ({ canBe }) => canBe('tanner') && 'Se um Curtidor morrer, você perde.';

function villageGoal({ monsters }: InPlay): string {
  const prey = oneOf(monsters.toReversed());
  if (monsters.length === 1)
    return `Você vence se ${prey} morrer. Se nenhum jogador for ${prey.replace('um ', '')}, você só vence se ninguém morrer.`;
  if (monsters.length === 2)
    return `Você vence se ${prey} morrer. Se ninguém for um nem outro, você só vence se ninguém morrer.`;
  return `Você vence se ${prey} morrer. Sem nenhum, ninguém pode morrer.`;
}

function villageEpic({ canBeEpic, monsters }: InPlay): string | false {
  if (!canBeEpic) return false;
  return monsters.length === 2
    ? 'Se houver os dois tipos na mesa, tem que morrer um de cada.'
    : 'Na batalha épica, têm que morrer dois tipos.';
}

function epicFor(kind: RoleId): Ruling {
  return (game) => {
    const foes = epicFoes(game, kind);
    if (foes.length > 1) return `Numa batalha épica, ${oneOf(foes)} também tem que morrer.`;
    return foes.length > 0 && `Se houver ${many(foes)} e gente da vila na mesa, ${oneOf(foes)} também tem que morrer.`;
  };
}

function defeats(...causes: (string | false)[]): string | false {
  return causes.some(Boolean) && `Perde se ${causes.filter(Boolean).join(' ou se ')}.`;
}

export const teams: GameWords['teams'] = {
  village: {
    name: 'Vila',
    goal: 'Você vence se um lobisomem morrer. Se nenhum jogador for lobisomem, você só vence se ninguém morrer.',
    goalIn: villageGoal,
    terms: [
      villageEpic,
      (game) =>
        defeats(
          game.has('synthetic-alien') && 'o Alienígena Sintético morrer',
          canTakeLeader(game) && 'todo alienígena votar no Líder',
        ),
    ],
  },
  wolves: {
    name: 'Lobisomens',
    goal: 'Você vence se nenhum lobisomem morrer.',
    helpersAlone: 'Você vence se morrer alguém de fora do seu time.',
    terms: [TANNER_DEFEATS, epicFor('werewolf')],
  },
  vampires: {
    name: 'Vampiros',
    goal: 'Você vence se nenhum vampiro morrer, nem quem levou a mordida.',
    terms: [TANNER_DEFEATS, epicFor('vampire')],
  },
  tanner: { name: 'Curtidor', goal: 'Você só vence se morrer.' },
  'apprentice-tanner': {
    name: 'Aprendiz de Curtidor',
    goal: 'Você vence se o Curtidor morrer. Se ninguém for Curtidor, você só vence se morrer.',
  },
  assassin: {
    name: 'Assassino',
    goal: 'Você vence se morrer quem tem a marca do assassino. Se ninguém tiver essa marca, você vence com a vila.',
  },
  'apprentice-assassin': {
    name: 'Aprendiz de Assassino',
    goal: 'Você vence se o Assassino morrer. Sem Assassino, tem que morrer quem tem a marca dele. Sem a marca também, você vence com a vila.',
  },
  aliens: {
    name: 'Alienígenas',
    goal: 'Você vence se nenhum alienígena morrer.',
    terms: [
      epicFor('alien'),
      (game) => canTakeLeader(game) && 'Também vence se todos os alienígenas votarem no Líder.',
      ({ has, canBe }) =>
        defeats(canBe('tanner') && 'um Curtidor morrer', has('synthetic-alien') && 'o Alienígena Sintético morrer'),
    ],
  },
  'synthetic-alien': { name: 'Alienígena Sintético', goal: 'Você só vence se morrer.' },
  groob: { name: 'Groob', goal: 'Você vence se o Zerb morrer e você não.' },
  zerb: { name: 'Zerb', goal: 'Você vence se o Groob morrer e você não.' },
  leader: { name: 'Líder', goal: 'Você vence se nem o Groob nem o Zerb morrerem.' },
  blob: { name: 'Gosma', goal: 'Você vence se não morrer nem você nem ninguém que você engoliu.' },
  mortician: { name: 'Coveiro', goal: 'Você vence se um vizinho seu morrer, mesmo que você morra junto.' },
  nostradamus: { name: 'Nostradamus', goal: 'Você vence se sobreviver e o time da profecia vencer.' },
  oracle: { name: 'Oráculo', goal: 'Todo mundo está caçando você. Você só vence se sobreviver.' },
  posse: {
    name: 'Perseguidores',
    goal: 'É uma caçada: você vence se o Oráculo morrer. Se ninguém for o Oráculo, só vence se ninguém morrer.',
  },
};
