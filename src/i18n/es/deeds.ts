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
import { toRole } from './roles/index.js';

const OWN = { I: 'mi', you: 'tu', they: 'su propia' };
/** In the order of `Person`. A sentence about oneself has no subject, so its verb takes the capital. */
const VERBS = {
  see: ['Vi', 'Viste', 'vio'],
  notSee: ['No vi', 'No viste', 'no vio'],
  feel: ['Sentí', 'Sentiste', 'sintió'],
  notFind: ['No encontré', 'No encontraste', 'no encontró'],
  fallInLove: ['Me enamoré', 'Te enamoraste', 'se enamoró'],
  recognize: ['Reconocí', 'Reconociste', 'reconoció'],
  swap: ['Cambié', 'Cambiaste', 'cambió'],
  move: ['Moví', 'Moviste', 'movió'],
  copy: ['Copié', 'Copiaste', 'copió'],
  become: ['Me convertí', 'Te convertiste', 'se convirtió'],
  leave: ['Dejé', 'Dejaste', 'dejó'],
  keep: ['Me quedé', 'Te quedaste', 'se quedó'],
  give: ['Le di', 'Le diste', 'le dio'],
  giveSeveral: ['Les di', 'Les diste', 'les dio'],
  put: ['Puse', 'Pusiste', 'puso'],
  end: ['Terminé', 'Terminaste', 'terminó'],
  receive: ['Recibí', 'Recibiste', 'recibió'],
  tap: ['Le toqué', 'Le tocaste', 'le tocó'],
  cannot: ['No pude', 'No pudiste', 'no pudo'],
  notHave: ['No tuve', 'No tuviste', 'no tuvo'],
  notChoose: ['No elegí', 'No elegiste', 'no eligió'],
  pass: ['Pasé', 'Pasaste', 'pasó'],
  hand: ['Le pasé', 'Le pasaste', 'le pasó'],
  turn: ['Convertí', 'Convertiste', 'convirtió'],
  learn: ['Supe', 'Supiste', 'supo'],
  answer: ['Respondí', 'Respondiste', 'respondió'],
  say: ['Dije', 'Dijiste', 'dijo'],
  ask: ['Pedí', 'Pediste', 'pidió'],
  point: ['Señalé', 'Señalaste', 'señaló'],
} as const;
const OBJECT = { I: 'me', you: 'te' };
const REPLIES: Readonly<Record<string, string>> = { yes: 'que sí', no: 'que no', even: '“par”', odd: '“impar”' };
const PERSONS = { I: 0, you: 1, they: 2 } as const;
const CIRCLES: Readonly<Record<Exclude<Circle, 'auras' | 'things' | 'rivals'>, { one: string; many: string }>> = {
  wolves: { one: 'hombre lobo', many: 'hombres lobo' },
  masons: { one: 'Masón', many: 'Masones' },
  vampires: { one: 'vampiro', many: 'vampiros' },
  lovers: { one: 'enamorado', many: 'enamorados' },
  assassins: { one: 'Asesino', many: 'Asesinos' },
  apprentices: { one: 'Aprendiz de Asesino', many: 'Aprendices de Asesino' },
  tanners: { one: 'Curtidor', many: 'Curtidores' },
  seers: { one: 'vidente', many: 'videntes' },
  aliens: { one: 'alienígena', many: 'alienígenas' },
  cows: { one: 'Vaca', many: 'Vacas' },
};
const TOKENS = {
  shield: { one: 'un escudo', many: 'escudos' },
  artifact: { one: 'un artefacto', many: 'artefactos' },
  mark: { one: 'una marca', many: 'marcas' },
};

const faceName = (face: FaceId): string => ({ ...game.artifacts, ...game.marks })[face].name;

// Players' names take no article and no adjective, which would guess their gender.
export function tellDeed(deed: Deed, { naming, actor, person, cardAt, markAt, lapsed, receivers }: Voice): string {
  const did = (verb: keyof typeof VERBS): string => VERBS[verb][PERSONS[person]];
  const center = (place: CenterPlace): string => game.centerCard(centerIndex(place));
  const owned = (thing: string, seat: Seat): string =>
    seat === actor ? `${OWN[person]} ${thing}` : `la ${thing} de ${naming.seat(seat)}`;
  const card = (place: Place): string => (isCenter(place) ? `la carta del ${center(place)}` : owned('carta', place));
  const moved = (place: Place): string => (cardAt ? `${card(place)} (${naming.role(cardAt(place))})` : card(place));
  const mark = (seat: Seat): string => {
    const face = markAt?.(seat);
    return face ? `${owned('marca', seat)} (${faceName(face)})` : owned('marca', seat);
  };
  const role = (id: RoleId): string => `${toRole(id)} ${naming.role(id)}`;

  switch (deed.kind) {
    case 'looked':
      return `${did('see')} ${role(deed.card)} en ${isCenter(deed.place) ? `el ${center(deed.place)}` : card(deed.place)}`;
    case 'met': {
      const fellows = list(deed.seats.map((seat) => naming.seat(seat)));
      if (deed.circle === 'things') return `${did('feel')} un toque de ${fellows}`;
      if (deed.circle === 'auras')
        return deed.seats.length > 0 ? `${did('see')} un aura en ${fellows}` : `${did('notSee')} ningún aura`;
      if (deed.circle === 'rivals') {
        if (deed.seats.length === 0) return `${did('see')} que Groob y Zerb no se encontraron`;
        return `${did('recognize')} a ${fellows} como Groob o Zerb`;
      }
      const { one, many } = CIRCLES[deed.circle];
      if (deed.seats.length === 0)
        return `${did('notFind')} a ${deed.circle === 'cows' ? 'ninguna' : 'ningún'} ${one} entre los demás`;
      if (deed.circle === 'lovers') return `${did('fallInLove')} de ${fellows}`;
      return `${did('recognize')} a ${fellows} como ${plural(deed.seats.length, one, many)}`;
    }
    case 'swapped':
      return `${did('swap')} ${moved(deed.places[0])} por ${moved(deed.places[1])}`;
    case 'shifted':
      return `${did('move')} las cartas de los demás al asiento ${deed.direction === 'up' ? 'siguiente' : 'anterior'}`;
    case 'copied':
      return `${did('copy')} ${role(deed.role)}`;
    case 'became':
      return `${did('become')} en ${naming.role(deed.role)}`;
    case 'passed': {
      const { to, from } = passedBetween(deed, actor);
      return `${did('hand')} ${card(actor)} a ${naming.seat(to)}, y ${did('receive').toLowerCase()} la de ${naming.seat(from)}`;
    }
    case 'stamped':
      return `${did('turn')} la carta nueva en ${naming.role(deed.role)}`;
    case 'exposed':
      return `${did('leave')} boca arriba ${card(deed.place)}`;
    case 'sensed':
      return `${did('learn')} que ${deed.found ? 'algún' : 'ningún'} vecino despertó con los alienígenas`;
    case 'answered': {
      const { answer } = deed;
      if (isSeat(answer)) return `${did('ask')} ver ${card(answer)}`;
      return isGuess(answer)
        ? `${did('say')} el número ${guessedNumber(answer)}`
        : `${did('answer')} ${REPLIES[answer]}`;
    }
    case 'pointed':
      return `${did('point')} a ${naming.seat(deed.target)}`;
    case 'saw-pointing':
      if (deed.target === actor && person !== 'they')
        return `${did('see')} que ${naming.seat(deed.by)} ${OBJECT[person]} señaló`;
      return `${did('see')} que ${naming.seat(deed.by)} señaló a ${naming.seat(deed.target)}`;
    case 'placed':
      if (deed.token === 'face-up') return `${did('leave')} boca arriba ${card(deed.target)}`;
      if (deed.face && deed.target === actor) return `${did('keep')} con la ${faceName(deed.face)}`;
      if (deed.face && receivers) return `${did('giveSeveral')} la ${faceName(deed.face)} a ${receivers}`;
      if (deed.face) return `${did('give')} la ${faceName(deed.face)} a ${naming.seat(deed.target)}`;
      return `${did('put')} ${TOKENS[deed.token].one} sobre ${card(deed.target)}`;
    case 'moved':
      return `${did('swap')} ${mark(deed.seats[0])} por ${mark(deed.seats[1])}`;
    case 'inspected':
      return `${did('see')} que ${owned('marca', deed.target)} era la ${faceName(deed.face)}`;
    case 'found':
      return `${did('end')} el atardecer con la ${faceName(deed.face)}`;
    case 'witnessed':
      if (deed.target === actor) return `${did('receive')} la ${faceName(deed.face)}`;
      return `${did('see')} a ${naming.seat(deed.target)} recibir la ${faceName(deed.face)}`;
    case 'tapped':
      return `${did('tap')} el hombro a ${naming.seat(deed.target)}`;
    case 'noticed': {
      const cards = list(deed.seats.map(card));
      if (deed.token === 'face-up') return `${did('see')} boca arriba ${cards}`;
      const { one, many } = TOKENS[deed.token];
      return `${did('see')} ${plural(deed.seats.length, one, many)} sobre ${cards}`;
    }
    case 'blocked':
      if (deed.faceUp) return `${did('cannot')} actuar porque ${card(actor)} estaba boca arriba`;
      return `${did('cannot')} actuar por el escudo sobre ${card(actor)}`;
    case 'no-target':
      return `${did('notHave')} a quién elegir`;
    case 'declined':
      return lapsed ? `${did('notChoose')} a tiempo` : `${did('pass')} el turno`;
  }
}
