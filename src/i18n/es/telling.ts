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
import { ROLES, type RoleId } from '../../rules/roles/registry.js';
import type { Circle } from '../../rules/roles/role.js';
import type { FaceId } from '../../rules/tokens/registry.js';
import type { TellingCatalogue, Voice } from '../catalogue/telling.js';
import { game } from './game.js';
import { counted, list, plural } from './grammar.js';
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
const votes = (count: number): string => counted(count, 'voto', 'votos');

// Players' names take no article and no adjective, which would guess their gender.
function tellDeed(deed: Deed, { naming, actor, person, cardAt, markAt, lapsed, receivers }: Voice): string {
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
      return `${did('answer')} ${isGuess(answer) ? `que el ${guessedNumber(answer)}` : REPLIES[answer]}`;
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

export const telling: TellingCatalogue = {
  subject: ({ naming, actor, person }) => (person === 'they' ? naming.seat(actor) : ''),
  deed: tellDeed,
  night: {
    copyOf: (card, role) => `${card} como ${role}`,
    copiedFrom: (player, role) => `copió a ${player} (${role})`,
    shiftExample: (from, to) => `de ${from} a ${to}, y así sucesivamente`,
    nothingMoved: 'ninguna podía moverse',
    meetings: {
      wolves: (players) => `${players} se reconocieron como hombres lobo`,
      masons: (players) => `${players} se reconocieron como Masones`,
      vampires: (players) => `${players} se reconocieron como vampiros`,
      lovers: (players) => `${players} se enamoraron`,
    },
    frightened: (players, count) =>
      `${players} ${plural(count, 'terminó', 'terminaron')} el atardecer con la Marca del Miedo y ${plural(count, 'durmió', 'durmieron')} toda la noche.`,
    withSleepers: (meeting, sleepers) => `${meeting}, y vieron dormir a ${sleepers}`,
    didNothing: 'no hizo nada',
    didNoMore: 'no hizo nada más',
    byChance: 'Se había acabado el tiempo, y decidió el azar.',
    quiet: 'Todos durmieron toda la noche.',
  },
  headlines: {
    village: 'Gana la aldea: ¡murió un hombre lobo!',
    wolves: 'Ganan los hombres lobo: ¡no murió ninguno!',
    minion: 'Gana el Secuaz: ¡nadie era hombre lobo, y murió alguien inocente!',
    tanner: 'Gana el Curtidor: ¡morir era justo lo que quería!',
    'tanner-and-village': 'Ganan el Curtidor y la aldea: ¡murió el Curtidor, y también un hombre lobo!',
    'village-vampire': 'Gana la aldea: ¡murió un vampiro!',
    'village-epic': 'La aldea gana la batalla épica: ¡murieron un hombre lobo y un vampiro!',
    henchmen: 'Gana el equipo de los hombres lobo: ¡nadie era hombre lobo, y murió alguien de otro equipo!',
    vampires: 'Ganan los vampiros: ¡no murió ninguno!',
    'tanners-heir': 'Gana el Aprendiz de Curtidor: ¡no había Curtidor, y murió en su lugar!',
    'apprentice-tanner': 'Gana el Aprendiz de Curtidor: ¡murió el Curtidor!',
    assassin: 'Gana el Asesino: ¡murió su objetivo!',
    'assassins-heir': 'Gana la Aprendiz de Asesino: ¡no había Asesino, y murió el objetivo marcado!',
    'apprentice-assassin': 'Gana la Aprendiz de Asesino: ¡murió el Asesino!',
    traitor: 'Gana un traidor: ¡murió alguien de su propio equipo!',
    'no-goal-met': 'No gana nadie: nadie cumplió su objetivo.',
    'no-village': 'No gana nadie: habría ganado la aldea, pero nadie estaba de su lado.',
  },
  epicHeadlines: {
    wolves: 'Los hombres lobo ganan la batalla épica: ¡murió un vampiro, y ningún hombre lobo!',
    vampires: 'Los vampiros ganan la batalla épica: ¡murió un hombre lobo, y ningún vampiro!',
  },
  monsterless(breeds) {
    const monster = breeds.map((breed) => game.roles[breed].name.toLowerCase()).join(' ni ');
    const monsters = breeds.map((breed) => game.teams[ROLES[breed].team].name.toLowerCase()).join(' ni ');
    return {
      peace: `Gana la aldea: ¡nadie era ${monster}, y no murió nadie!`,
      'no-wolf-to-kill': `No gana nadie: no había ${monsters} en la mesa, y murió alguien inocente.`,
      'only-minions-died': `No gana nadie: no había ${monsters} en la mesa, y solo murió el Secuaz.`,
      'only-henchmen-died': `No gana nadie: no había ${monsters} en la mesa, y solo murió gente del equipo de los hombres lobo.`,
    };
  },
  winners: (players, count) => (count === 0 ? 'Sin ganadores.' : `Victoria de ${players}.`),
  deaths: {
    byVote: (players, count, tally) =>
      plural(count, `${players} murió, con ${votes(tally)}.`, `${players} murieron, con ${votes(tally)} por cabeza.`),
    secondPlace: (players, count, tally) =>
      `${players} también ${plural(count, 'murió', 'murieron')}, con ${votes(tally)}${count > 1 ? ' por cabeza' : ''}: en una batalla épica, también muere quien queda en segundo lugar.`,
    love: (player, lover, wasProtected) =>
      `${player} murió de amor por ${lover}: la pareja tenía la Marca del Amor${wasProtected ? ', que ninguna protección detiene' : ''}.`,
    immune: (player, tally) => `${player} tuvo ${votes(tally)}, pero a ese papel no lo matan ni votos ni disparos.`,
    protectedByVampire: (player, tally) =>
      `${player} tuvo ${votes(tally)}, pero el voto de un vampiro protege a ese papel.`,
    shot: (hunter, target) => `${hunter} le disparó a ${target}, que también murió.`,
    shotStopped: (hunter, target) => `${hunter} le disparó a ${target}, que tenía protección.`,
    noShot: (hunter) => `${hunter} no votó, y no le disparó a nadie.`,
    protected: (guard, target, tally) => `${guard} protegió a ${target}${tally > 0 ? ` de ${votes(tally)}` : ''}.`,
    nobodyVoted: 'No murió nadie: nadie votó.',
    tooFewVotes: 'No murió nadie: nadie tuvo más de un voto.',
    tooFewUnprotected: 'No murió nadie: nadie sin protección tuvo más de un voto.',
  },
  twists: {
    epic: 'Con hombres lobo, vampiros y aldea en la mesa, fue una batalla épica: la aldea necesitaba matar a un monstruo de cada bando, y cada bando, a uno del otro sin perder a ninguno de los suyos.',
    bitten: (player) => `${player} amaneció con la Marca del Vampiro, y por eso era vampiro.`,
    replaced: (player, mark, newMark) => `La ${newMark} le borró a ${player} la ${mark}.`,
    turned: (player, role) => `${player} recibió el voto de un ${role}, y por eso se convirtió en uno.`,
    joined: {
      vampires: (player) => `${player} jugó con la aldea, porque nadie era vampiro.`,
      assassin: (player) => `${player} jugó con la aldea, porque nadie tenía la Marca del Asesino.`,
      'apprentice-assassin': (player, toVillage) =>
        toVillage
          ? `${player} jugó con la aldea, porque no había Asesino ni nadie con su marca.`
          : `${player} jugó como Asesino, porque no había ninguno en la mesa.`,
      'apprentice-tanner': (player) => `${player} solo podía ganar muriendo, porque nadie era Curtidor.`,
    },
    goals: {
      assassin: (player, quarry) => `${player} necesitaba la muerte de quien tenía la Marca del Asesino (${quarry}),`,
      'apprentice-assassin': (player, quarry) => `${player} necesitaba la muerte de un Asesino (${quarry}),`,
      'apprentice-tanner': (player, quarry) => `${player} necesitaba la muerte de un Curtidor (${quarry}),`,
    },
    goalMet: 'y lo logró.',
    goalMissed: 'y no lo logró.',
    tannerDied: (player) => `${player} murió como Curtidor, lo que derrota a hombres lobo y vampiros.`,
    traitor: {
      betrayed: (player, mates, count, won) =>
        `${player} tenía la Marca del Traidor, y ${won ? 'ganó' : 'habría ganado'} porque ${mates}, de su equipo, ${plural(count, 'murió', 'murieron')}.`,
      lost: (player) => `${player} tenía la Marca del Traidor, y perdió porque no murió nadie más de su equipo.`,
      alone: (player) => `${player} tenía la Marca del Traidor, pero nadie a quien traicionar, así que no tuvo efecto.`,
    },
    disease: (voters, count, target) =>
      plural(
        count,
        `${voters} votó por ${target}, se contagió y por eso no podía ganar.`,
        `${voters} votaron por ${target}, se contagiaron y por eso no podían ganar.`,
      ),
    marked: (player, mark, effect) => `${player} amaneció con la ${mark}: “${effect}”`,
  },
  votes: {
    against: (target, count, voters) => `${votes(count)} contra ${target}: ${voters}`,
    protecting: (target, voter) => `Protección para ${target}: ${voter}`,
    abstained: (players) => `Abstención: ${players}`,
  },
  countsAs: (role) => `cuenta como ${role}`,
  artifact: (name) => `artefacto: ${name}`,
  headings: { game: (number) => `Partida ${number}`, night: 'La noche', votes: 'La votación', cards: 'Las cartas' },
};
