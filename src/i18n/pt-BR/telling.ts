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
import type { TellingCatalogue, Voice } from '../catalogue/telling.js';
import { game } from './game.js';
import { counted, list, plural } from './grammar.js';
import { articleOf, roles } from './roles/index.js';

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
const votes = (count: number): string => counted(count, 'voto', 'votos');

// Players' names take no article and no adjective, which would guess their gender.
function tellDeed(deed: Deed, { naming, actor, person, cardAt, markAt, lapsed, receivers }: Voice): string {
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

export const telling: TellingCatalogue = {
  subject: ({ naming, actor, person }) => ({ I: '', you: 'Você', they: naming.seat(actor) })[person],
  deed: tellDeed,
  night: {
    copyOf: (card, role) => `${card} como ${role}`,
    copiedFrom: (player, role) => `copiou ${player} (${role})`,
    shiftExample: (from, to) => `de ${from} para ${to}, e assim por diante`,
    nothingMoved: 'nenhuma tinha para onde ir',
    meetings: {
      wolves: (players) => `${players} se reconheceram como lobisomens`,
      masons: (players) => `${players} se reconheceram como Pedreiros`,
      vampires: (players) => `${players} se reconheceram como vampiros`,
      lovers: (players) => `${players} se apaixonaram`,
    },
    frightened: (players, count) =>
      `${players} ${plural(count, 'ficou', 'ficaram')} com a Marca do Medo e ${plural(count, 'dormiu', 'dormiram')} a noite inteira.`,
    withSleepers: (meeting, sleepers) => `${meeting}, e viram ${sleepers} dormindo`,
    didNothing: 'não fez nada',
    didNoMore: 'parou por aí',
    byChance: 'O tempo tinha acabado, e a escolha foi sorteada.',
    quiet: 'Todo mundo dormiu a noite inteira.',
  },
  headlines: {
    village: 'A vila venceu: um lobisomem morreu!',
    wolves: 'Os lobisomens venceram: nenhum deles morreu!',
    minion: 'O Favorito venceu: ninguém era lobisomem, e morreu gente inocente!',
    tanner: 'O Curtidor venceu: morrer era tudo o que ele queria!',
    'tanner-and-village': 'O Curtidor e a vila venceram: ele morreu, e um lobisomem também!',
    'village-vampire': 'A vila venceu: um vampiro morreu!',
    'village-epic': 'A vila venceu a batalha épica: morreram um lobisomem e um vampiro!',
    henchmen: 'O time dos lobisomens venceu: ninguém era lobisomem, e morreu alguém de fora do time!',
    vampires: 'Os vampiros venceram: nenhum deles morreu!',
    'tanners-heir': 'O Aprendiz de Curtidor venceu: sem Curtidor na mesa, morreu no lugar dele!',
    'apprentice-tanner': 'O Aprendiz de Curtidor venceu: o Curtidor morreu!',
    assassin: 'O Assassino venceu: o alvo marcado morreu!',
    'assassins-heir': 'A Aprendiz de Assassino venceu: sem Assassino na mesa, o alvo marcado morreu!',
    'apprentice-assassin': 'A Aprendiz de Assassino venceu: o Assassino morreu!',
    traitor: 'Um traidor venceu: morreu alguém do próprio time!',
    'no-goal-met': 'Ninguém venceu: ninguém cumpriu o seu objetivo.',
    'no-village': 'Ninguém venceu: a vitória seria da vila, mas não havia ninguém do lado dela.',
  },
  epicHeadlines: {
    wolves: 'Os lobisomens venceram a batalha épica: morreu um vampiro, e nenhum lobisomem!',
    vampires: 'Os vampiros venceram a batalha épica: morreu um lobisomem, e nenhum vampiro!',
  },
  monsterless(breeds) {
    const monster = breeds.map((breed) => roles[breed].name.toLowerCase()).join(' nem ');
    return {
      peace: `A vila venceu: ninguém era ${monster}, e ninguém morreu!`,
      'no-wolf-to-kill': `Ninguém venceu: não havia ${monster} na mesa, e morreu gente inocente.`,
      'only-minions-died': `Ninguém venceu: não havia ${monster} na mesa, e só o Favorito morreu.`,
      'only-henchmen-died': `Ninguém venceu: não havia ${monster} na mesa, e só morreu gente do time dos lobisomens.`,
    };
  },
  winners: (players, count) => (count === 0 ? 'Sem vencedores.' : `Vitória de ${players}.`),
  deaths: {
    byVote: (players, count, tally) =>
      plural(count, `${players} morreu, com ${votes(tally)}.`, `${players} morreram, com ${votes(tally)} cada.`),
    secondPlace: (players, count, tally) =>
      `${players} também ${plural(count, 'morreu', 'morreram')}, com ${votes(tally)}${count > 1 ? ' cada' : ''}: na batalha épica, o segundo lugar morre junto.`,
    love: (player, lover, wasProtected) =>
      `${player} morreu de amor por ${lover}: o casal tinha a Marca do Amor${wasProtected ? ', que nenhuma proteção segura' : ''}.`,
    immune: (player, tally) => `${player} teve ${votes(tally)}, mas esse papel não morre por voto nem por tiro.`,
    protectedByVampire: (player, tally) =>
      `${player} teve ${votes(tally)}, mas o voto de um vampiro protege esse papel.`,
    shot: (hunter, target) => `${hunter} atirou em ${target}, que também morreu.`,
    shotStopped: (hunter, target) => `${hunter} atirou em ${target}, que estava sob proteção.`,
    noShot: (hunter) => `${hunter} não votou, e não atirou em ninguém.`,
    protected: (guard, target, tally) => `${guard} protegeu ${target}${tally > 0 ? ` de ${votes(tally)}` : ''}.`,
    nobodyVoted: 'Ninguém morreu: ninguém votou.',
    tooFewVotes: 'Ninguém morreu: ninguém teve mais de um voto.',
    tooFewUnprotected: 'Ninguém morreu: ninguém sem proteção teve mais de um voto.',
  },
  twists: {
    epic: 'Com lobisomens, vampiros e vila na mesa, foi uma batalha épica: a vila precisava matar um monstro de cada tipo, e cada tipo precisava matar um do outro sem perder nenhum dos seus.',
    bitten: (player) => `${player} amanheceu com a Marca do Vampiro, e por isso era vampiro.`,
    replaced: (player, mark, newMark) => `${player} recebeu a ${mark}, mas ela foi substituída pela ${newMark}.`,
    turned: (player, role) => `${player} recebeu voto de ${role}, e por isso virou um deles.`,
    joined: {
      vampires: (player) => `${player} jogou pela vila, porque ninguém era vampiro.`,
      assassin: (player) => `${player} jogou pela vila, porque ninguém tinha a Marca do Assassino.`,
      'apprentice-assassin': (player, toVillage) =>
        toVillage
          ? `${player} jogou pela vila, porque não havia Assassino nem ninguém com a marca dele.`
          : `${player} jogou como Assassino, porque não havia nenhum na mesa.`,
      'apprentice-tanner': (player) => `${player} só venceria morrendo, porque ninguém era Curtidor.`,
    },
    goals: {
      assassin: (player, quarry) => `${player} precisava da morte de quem tinha a Marca do Assassino (${quarry}),`,
      'apprentice-assassin': (player, quarry) => `${player} precisava da morte de um Assassino (${quarry}),`,
      'apprentice-tanner': (player, quarry) => `${player} precisava da morte de um Curtidor (${quarry}),`,
    },
    goalMet: 'e conseguiu.',
    goalMissed: 'e não conseguiu.',
    tannerDied: (player) => `${player} morreu como Curtidor, o que derrota lobisomens e vampiros.`,
    traitor: {
      betrayed: (player, mates, count, won) =>
        `${player} tinha a Marca do Traidor, e ${won ? 'venceu' : 'teria vencido'} porque ${mates}, do mesmo time, ${plural(count, 'morreu', 'morreram')}.`,
      lost: (player) => `${player} tinha a Marca do Traidor, e perdeu porque nenhum colega de time morreu.`,
      alone: (player) => `${player} tinha a Marca do Traidor, mas nenhum colega para trair, então ela não fez nada.`,
    },
    disease: (voters, count, target) =>
      plural(
        count,
        `${voters} votou em ${target}, pegou a doença e por isso não podia vencer.`,
        `${voters} votaram em ${target}, pegaram a doença e por isso não podiam vencer.`,
      ),
    marked: (player, mark, effect) => `${player} amanheceu com a ${mark}: “${effect}”`,
  },
  votes: {
    against: (target, count, voters) => `${votes(count)} em ${target}: ${voters}`,
    protecting: (target, voter) => `Proteção para ${target}: ${voter}`,
    abstained: (players) => `Abstenção: ${players}`,
  },
  countsAs: (role) => `vale como ${role}`,
  artifact: (name) => `artefato: ${name}`,
  headings: { game: (number) => `Partida ${number}`, night: 'A noite', votes: 'A votação', cards: 'As cartas' },
};
