import { centerIndex, isCenter } from '../../rules/places.js';
import { ROLES, type RoleId } from '../../rules/roles/registry.js';
import type { Side, TellingCatalogue } from '../catalogue/telling.js';
import { alienTwists } from './alien-twists.js';
import { tellDeed } from './deeds.js';
import { game } from './game.js';
import { counted, list, plural } from './grammar.js';
import { theTeam } from './team-phrases.js';

const votes = (count: number): string => counted(count, 'voto', 'votos');
const kindOf = (breed: RoleId): string => game.roles[breed].name.toLowerCase();
const died = (breeds: readonly RoleId[]): string =>
  `${plural(breeds.length, 'murió', 'murieron')} ${list(breeds.map((breed) => `un ${kindOf(breed)}`))}`;

function theSide(side: Side): string {
  if (side === 'traitor') return 'un traidor';
  return side === 'henchmen' ? 'el equipo de los lobos' : theTeam(side);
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
      aliens: (players) => `${players} se reconocieron como alienígenas`,
      rivals: (players) => `${players} se vieron en el turno de Groob y Zerb`,
    },
    frightened: (players, count) =>
      `${players} ${plural(count, 'terminó', 'terminaron')} el atardecer con la Marca del Miedo y ${plural(count, 'durmió', 'durmieron')} toda la noche.`,
    withSleepers: (meeting, sleepers) => `${meeting}, y vieron dormir a ${sleepers}`,
    withCows: (meeting, cows, count) =>
      `${meeting}, y vieron que ${cows} ${plural(count, 'era la Vaca', 'eran Vacas')}`,
    draw: (heading, text) => `Sorteo (${heading}): ${text}`,
    announced: (text) => `Se anunció: “${text}”`,
    madeUp: {
      oracle: 'Nadie respondió, así que lo hizo el Locutor.',
      nostradamus: 'Nadie hizo una profecía, así que la inventó el Locutor.',
    },
    card: (place, role, names) =>
      `la carta ${isCenter(place) ? `del ${game.centerCard(centerIndex(place))}` : `de ${names.seat(place)}`} (${role})`,
    lookedAt: (cards) => `miró ${cards}`,
    turnedUp: (cards) => `puso boca arriba ${cards}`,
    sawAll: 'miró las cartas de todos los demás',
    choseNothing: (players) => `${players} no eligieron ninguna carta.`,
    shared: (players, card) => `${players} miraron a la vez ${card}.`,
    showed: (players, cards) => `${players} se mostraron sus cartas: ${cards}.`,
    passed: (steps) => `Los alienígenas se pasaron las cartas: ${steps}.`,
    passStep: (from, role, to) => `la de ${from} (${role}) a ${to}`,
    pointStep: (by, target, isFirst) => `${by}${isFirst ? ' señaló' : ','} a ${target}`,
    nobodyPointed: 'Nadie señaló.',
    watched: (players, count) => `${players} lo ${plural(count, 'vio', 'vieron')} todo.`,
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
    henchmen: 'Gana el equipo de los hombres lobo: ¡nadie era hombre lobo, y murió alguien de otro equipo!',
    vampires: 'Ganan los vampiros: ¡no murió ninguno!',
    'tanners-heir': 'Gana el Aprendiz de Curtidor: ¡no había Curtidor, y murió en su lugar!',
    'apprentice-tanner': 'Gana el Aprendiz de Curtidor: ¡murió el Curtidor!',
    assassin: 'Gana el Asesino: ¡murió su objetivo!',
    'assassins-heir': 'Gana la Aprendiz de Asesino: ¡no había Asesino, y murió el objetivo marcado!',
    'apprentice-assassin': 'Gana la Aprendiz de Asesino: ¡murió el Asesino!',
    traitor: 'Gana un traidor: ¡murió alguien de su propio equipo!',
    aliens: 'Ganan los alienígenas: ¡no murió ninguno!',
    'leader-taken': 'Ganan los alienígenas: ¡todos votaron por el Líder, y lo capturaron!',
    'village-alien': 'Gana la aldea: ¡murió un alienígena!',
    oracle: 'Gana el Oráculo: ¡todos le daban caza, y sobrevivió!',
    posse: 'Ganan los perseguidores: ¡había que cazar al Oráculo, y murió!',
    'posse-peace': 'Ganan los perseguidores: ¡no había Oráculo que cazar, y no murió nadie!',
    'synthetic-alien': 'Gana el Alienígena Sintético: ¡lo fabricaron para morir!',
    groob: 'Gana Groob: ¡sobrevivió a su rival, Zerb!',
    zerb: 'Gana Zerb: ¡sobrevivió a su rival, Groob!',
    leader: 'Gana el Líder: ¡sobrevivieron Groob y Zerb!',
    blob: 'Gana la Masa: ¡no murió ninguna de sus partes!',
    mortician: 'Gana el Sepulturero: ¡murió un vecino suyo!',
    nostradamus: 'Gana Nostradamus: ¡vivió para ver cumplida la profecía!',
    'village-stood-in': 'Gana Nostradamus: ¡sobrevivió, y se cumplió el objetivo de la aldea!',
    'hunt-in-vain': 'No gana nadie: no había Oráculo que cazar, y murió alguien.',
    'no-goal-met': 'No gana nadie: nadie cumplió su objetivo.',
    'no-village': 'No gana nadie: habría ganado la aldea, pero nadie estaba de su lado.',
  },
  epicHeadline: (team, breed, slain) =>
    breed
      ? `Los ${game.teams[team].name.toLowerCase()} ganan la batalla épica: ¡${died(slain)}, y ningún ${kindOf(breed)}!`
      : `La aldea gana la batalla épica: ¡${died(slain)}!`,
  sharedWin: (sides) => `Ganan ${list(sides.map(theSide))}`,
  monsterless(breeds) {
    const monster = breeds.map(kindOf).join(' ni ');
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
      signs: { traitor: 'la Marca del Traidor', dagger: 'la Daga, el artefacto del traidor' },
      betrayed: (player, sign, mates, count, won) =>
        `${player} tenía ${sign}, y ${won ? 'ganó' : 'habría ganado'} porque ${mates}, de su equipo, ${plural(count, 'murió', 'murieron')}.`,
      lost: (player, sign) => `${player} tenía ${sign}, y perdió porque no murió nadie más de su equipo.`,
      alone: (player, sign) => `${player} tenía ${sign}, pero nadie a quien traicionar, así que no tuvo efecto.`,
    },
    disease: (voters, count, target) =>
      plural(
        count,
        `${voters} votó por ${target}, se contagió y por eso no podía ganar.`,
        `${voters} votaron por ${target}, se contagiaron y por eso no podían ganar.`,
      ),
    marked: (player, mark, effect) => `${player} amaneció con la ${mark}: “${effect}”`,
  },
  alienTwists,
  votes: {
    twice: (voter) => `${voter} (×2)`,
    against: (target, count, voters) => `${votes(count)} contra ${target}: ${voters}`,
    protecting: (target, voter) => `Protección para ${target}: ${voter}`,
    abstained: (players) => `Abstención: ${players}`,
  },
  countsAs: (role) => `cuenta como ${role}`,
  artifact: (name) => `artefacto: ${name}`,
  headings: { game: (number) => `Partida ${number}`, night: 'La noche', votes: 'La votación', cards: 'Las cartas' },
};
