import type { Deed } from '../../rules/night/facts.js';
import { passedBetween } from '../../rules/night/moves.js';
import {
  centerIndex,
  guessedNumber,
  isCenter,
  isGuess,
  isSeat,
  type CenterPlace,
  type Place,
  type Seat,
} from '../../rules/places.js';
import type { RoleId } from '../../rules/roles/registry.js';
import type { Circle } from '../../rules/roles/role.js';
import type { FaceId } from '../../rules/tokens/registry.js';
import type { Voice } from '../catalogue/telling.js';
import { game } from './game.js';
import { list, plural } from './grammar.js';
import { articleOf } from './roles/index.js';

const OWN = { I: 'minha', you: 'sua', they: 'própria' };
const OBJECT = { I: 'mim', you: 'você' };
const REPLIES: Readonly<Record<string, string>> = { yes: 'que sim', no: 'que não', even: '“par”', odd: '“ímpar”' };
const CIRCLES: Readonly<Record<Exclude<Circle, 'auras' | 'things' | 'rivals'>, { one: string; many: string }>> = {
  wolves: { one: 'lobisomem', many: 'lobisomens' },
  masons: { one: 'Pedreiro', many: 'Pedreiros' },
  vampires: { one: 'vampiro', many: 'vampiros' },
  lovers: { one: 'par romântico', many: 'pares românticos' },
  assassins: { one: 'Assassino', many: 'Assassinos' },
  apprentices: { one: 'Aprendiz de Assassino', many: 'Aprendizes de Assassino' },
  tanners: { one: 'Curtidor', many: 'Curtidores' },
  seers: { one: 'vidente', many: 'videntes' },
  aliens: { one: 'alienígena', many: 'alienígenas' },
  cows: { one: 'Vaca', many: 'Vacas' },
};
const TOKENS = {
  shield: { one: 'um escudo', many: 'escudos' },
  'face-up': { one: 'uma carta à vista', many: 'cartas à vista' },
  artifact: { one: 'um artefato', many: 'artefatos' },
  mark: { one: 'uma marca', many: 'marcas' },
};

const faceName = (face: FaceId): string => ({ ...game.artifacts, ...game.marks })[face].name;

// Players' names take no article and no adjective, which would guess their gender.
export function tellDeed(deed: Deed, { naming, actor, person, cardAt, markAt, lapsed, receivers }: Voice): string {
  const verb = (first: string, third: string): string => (person === 'I' ? first : third);
  const center = (place: CenterPlace): string => game.centerCard(centerIndex(place));
  const card = (place: Place): string => {
    if (isCenter(place)) return `carta do ${center(place)}`;
    return place === actor ? `${OWN[person]} carta` : `carta de ${naming.seat(place)}`;
  };
  const on = (place: Place): string => (isCenter(place) ? `no ${center(place)}` : `na ${card(place)}`);
  const moved = (place: Place): string => (cardAt ? `${card(place)} (${naming.role(cardAt(place))})` : card(place));
  const mark = (seat: Seat): string => {
    const face = markAt?.(seat);
    const named = seat === actor ? `${OWN[person]} marca` : `marca de ${naming.seat(seat)}`;
    return face ? `${named} (${faceName(face)})` : named;
  };
  const role = (id: RoleId): string => `${articleOf(id)} ${naming.role(id)}`;

  switch (deed.kind) {
    case 'looked':
      return `${verb('Vi', 'viu')} ${role(deed.card)} ${on(deed.place)}`;
    case 'met': {
      const fellows = list(deed.seats.map((seat) => naming.seat(seat)));
      if (deed.circle === 'things') return `${verb('Levei', 'levou')} um cutucão de ${fellows}`;
      if (deed.circle === 'auras')
        return deed.seats.length > 0
          ? `${verb('Vi', 'viu')} aura em ${fellows}`
          : `${verb('Não vi', 'não viu')} aura em ninguém`;
      if (deed.circle === 'rivals') {
        if (deed.seats.length === 0) return `${verb('Vi', 'viu')} que Groob e Zerb não se encontraram`;
        return `${verb('Reconheci', 'reconheceu')} ${fellows} como Groob ou Zerb`;
      }
      const { one, many } = CIRCLES[deed.circle];
      if (deed.seats.length === 0)
        return `${verb('Não achei', 'não achou')} ${deed.circle === 'cows' ? 'nenhuma' : 'nenhum'} ${one} entre os outros`;
      return `${verb('Reconheci', 'reconheceu')} ${fellows} como ${plural(deed.seats.length, one, many)}`;
    }
    case 'swapped':
      return `${verb('Troquei', 'trocou')} a ${moved(deed.places[0])} pela ${moved(deed.places[1])}`;
    case 'shifted': {
      const way = deed.direction === 'up' ? 'próxima pessoa' : 'pessoa anterior';
      return `${verb('Girei', 'girou')} as cartas dos outros, cada uma para a ${way}`;
    }
    case 'copied':
      return `${verb('Copiei', 'copiou')} ${role(deed.role)}`;
    case 'became':
      return `${verb('Virei', 'virou')} ${naming.role(deed.role)}`;
    case 'passed': {
      const { to, from } = passedBetween(deed, actor);
      return `${verb('Passei', 'passou')} a ${card(actor)} para ${naming.seat(to)}, e ${verb('recebi', 'recebeu')} a de ${naming.seat(from)}`;
    }
    case 'stamped':
      return `${verb('Transformei', 'transformou')} a carta nova em ${naming.role(deed.role)}`;
    case 'exposed':
      return `${verb('Deixei', 'deixou')} a ${card(deed.place)} à vista`;
    case 'sensed':
      return `${verb('Descobri', 'descobriu')} que ${deed.found ? 'algum' : 'nenhum'} vizinho acordou com os alienígenas`;
    case 'answered': {
      const { answer } = deed;
      if (isSeat(answer)) return `${verb('Pedi', 'pediu')} para ver a ${card(answer)}`;
      if (isGuess(answer)) return `${verb('Chutei', 'chutou')} o número ${guessedNumber(answer)}`;
      return `${verb('Respondi', 'respondeu')} ${REPLIES[answer]}`;
    }
    case 'pointed':
      return `${verb('Apontei', 'apontou')} para ${naming.seat(deed.target)}`;
    case 'saw-pointing': {
      const target = deed.target === actor && person !== 'they' ? OBJECT[person] : naming.seat(deed.target);
      return `${verb('Vi', 'viu')} ${naming.seat(deed.by)} apontar para ${target}`;
    }
    case 'placed':
      if (deed.token === 'face-up') return `${verb('Deixei', 'deixou')} a ${card(deed.target)} à vista`;
      if (deed.face && deed.target === actor) return `${verb('Fiquei', 'ficou')} com a ${faceName(deed.face)}`;
      if (deed.face)
        return `${verb('Dei', 'deu')} a ${faceName(deed.face)} para ${receivers ?? naming.seat(deed.target)}`;
      return `${verb('Pus', 'pôs')} ${TOKENS[deed.token].one} ${on(deed.target)}`;
    case 'moved':
      return `${verb('Troquei', 'trocou')} a ${mark(deed.seats[0])} pela ${mark(deed.seats[1])}`;
    case 'inspected':
      if (deed.target === actor) return `${verb('Vi que fiquei', 'viu que ficou')} com a ${faceName(deed.face)}`;
      return `${verb('Vi', 'viu')} que ${naming.seat(deed.target)} tinha a ${faceName(deed.face)}`;
    case 'found':
      return `${verb('Terminei', 'terminou')} o entardecer com a ${faceName(deed.face)}`;
    case 'witnessed':
      if (deed.target === actor) return `${verb('Vi que recebi', 'viu que recebeu')} a ${faceName(deed.face)}`;
      return `${verb('Vi', 'viu')} ${naming.seat(deed.target)} receber a ${faceName(deed.face)}`;
    case 'tapped':
      return `${verb('Cutuquei', 'cutucou')} ${naming.seat(deed.target)}`;
    case 'noticed': {
      const { one, many } = TOKENS[deed.token];
      return `${verb('Vi', 'viu')} ${plural(deed.seats.length, one, many)} ${list(deed.seats.map(on))}`;
    }
    case 'blocked':
      if (deed.faceUp) return `${verb('Não pude', 'não pôde')} agir porque a ${card(actor)} estava à vista`;
      return `${verb('Não pude', 'não pôde')} agir por causa do escudo ${on(actor)}`;
    case 'no-target':
      return `${verb('Não tive', 'não teve')} quem escolher`;
    case 'declined':
      return lapsed ? `${verb('Não escolhi', 'não escolheu')} a tempo` : `${verb('Passei', 'passou')} a vez`;
  }
}
