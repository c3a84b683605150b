import { centerIndex, isCenter } from '../../rules/places.js';
import type { RoleId } from '../../rules/roles/registry.js';
import type { Side, TellingCatalogue } from '../catalogue/telling.js';
import { alienTwists } from './alien-twists.js';
import { tellDeed } from './deeds.js';
import { game } from './game.js';
import { counted, list, plural } from './grammar.js';
import { theTeam } from './team-phrases.js';

const votes = (count: number): string => counted(count, 'voto', 'votos');
const kindOf = (breed: RoleId): string => game.roles[breed].name.toLowerCase();
const died = (breeds: readonly RoleId[]): string =>
  `${plural(breeds.length, 'morreu', 'morreram')} ${list(breeds.map((breed) => `um ${kindOf(breed)}`))}`;
const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

function theSide(side: Side): string {
  if (side === 'traitor') return 'um traidor';
  return side === 'henchmen' ? 'o time dos lobisomens' : theTeam(side);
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
      aliens: (players) => `${players} se reconheceram como alienígenas`,
      rivals: (players) => `${players} se viram na chamada de Groob e Zerb`,
    },
    frightened: (players, count) =>
      `${players} ${plural(count, 'ficou', 'ficaram')} com a Marca do Medo e ${plural(count, 'dormiu', 'dormiram')} a noite inteira.`,
    withSleepers: (meeting, sleepers) => `${meeting}, e viram ${sleepers} dormindo`,
    withCows: (meeting, cows, count) => `${meeting}, e viram que ${cows} ${plural(count, 'era a Vaca', 'eram Vacas')}`,
    draw: (heading, text) => `Sorteio (${heading}): ${text}`,
    announced: (text) => `Anúncio: “${text}”`,
    madeUp: {
      oracle: 'Ninguém respondeu, então quem respondeu foi o Locutor.',
      nostradamus: 'Ninguém fez profecia, então o Locutor inventou uma.',
    },
    card: (place, role, names) =>
      `a carta ${isCenter(place) ? `do ${game.centerCard(centerIndex(place))}` : `de ${names.seat(place)}`} (${role})`,
    lookedAt: (cards) => `olhou ${cards}`,
    turnedUp: (cards) => `desvirou ${cards}`,
    sawAll: 'olhou as cartas de todos os outros',
    choseNothing: (players) => `${players} não escolheram carta nenhuma.`,
    shared: (players, card) => `${players} olharam ao mesmo tempo ${card}.`,
    showed: (players, cards) => `${players} mostraram as cartas entre si: ${cards}.`,
    passed: (steps) => `Os alienígenas passaram as cartas: ${steps}.`,
    passStep: (from, role, to) => `a de ${from} (${role}) para ${to}`,
    pointStep: (by, target, isFirst) => `${by}${isFirst ? ' apontou' : ','} para ${target}`,
    nobodyPointed: 'Ninguém apontou.',
    watched: (players, count) => `${players} ${plural(count, 'viu', 'viram')} tudo.`,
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
    henchmen: 'O time dos lobisomens venceu: ninguém era lobisomem, e morreu alguém de fora do time!',
    vampires: 'Os vampiros venceram: nenhum deles morreu!',
    'tanners-heir': 'O Aprendiz de Curtidor venceu: sem Curtidor na mesa, morreu no lugar dele!',
    'apprentice-tanner': 'O Aprendiz de Curtidor venceu: o Curtidor morreu!',
    assassin: 'O Assassino venceu: o alvo marcado morreu!',
    'assassins-heir': 'A Aprendiz de Assassino venceu: sem Assassino na mesa, o alvo marcado morreu!',
    'apprentice-assassin': 'A Aprendiz de Assassino venceu: o Assassino morreu!',
    traitor: 'Um traidor venceu: morreu alguém do próprio time!',
    aliens: 'Os alienígenas venceram: nenhum deles morreu!',
    'leader-taken': 'Os alienígenas venceram: todos votaram no Líder, e ele foi capturado!',
    'village-alien': 'A vila venceu: um alienígena morreu!',
    oracle: 'O Oráculo venceu: foi caçado por todos, e sobreviveu!',
    posse: 'Os perseguidores venceram: era uma caçada ao Oráculo, e ele morreu!',
    'posse-peace': 'Os perseguidores venceram: não havia Oráculo para caçar, e ninguém morreu!',
    'synthetic-alien': 'O Alienígena Sintético venceu: ele foi feito para morrer!',
    groob: 'Groob venceu: ficou vivo, e o rival Zerb morreu!',
    zerb: 'Zerb venceu: ficou vivo, e o rival Groob morreu!',
    leader: 'O Líder venceu: Groob e Zerb sobreviveram!',
    blob: 'A Gosma venceu: nenhum pedaço dela morreu!',
    mortician: 'O Coveiro venceu: um vizinho dele morreu!',
    nostradamus: 'Nostradamus venceu: viveu para ver a profecia se cumprir!',
    'village-stood-in': 'Nostradamus venceu: sobreviveu, e o objetivo da vila foi cumprido!',
    'hunt-in-vain': 'Ninguém venceu: não havia Oráculo para caçar, e alguém morreu.',
    'no-goal-met': 'Ninguém venceu: ninguém cumpriu o seu objetivo.',
    'no-village': 'Ninguém venceu: a vitória seria da vila, mas não havia ninguém do lado dela.',
  },
  epicHeadline: (team, breed, slain) =>
    breed
      ? `${capitalised(theTeam(team))} venceram a batalha épica: ${died(slain)}, e nenhum ${kindOf(breed)}!`
      : `A vila venceu a batalha épica: ${died(slain)}!`,
  sharedWin: (sides) => `${capitalised(list(sides.map(theSide)))} venceram`,
  monsterless(breeds) {
    const monster = breeds.map(kindOf).join(' nem ');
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
      signs: { traitor: 'a Marca do Traidor', dagger: 'a Adaga, o artefato do traidor' },
      betrayed: (player, sign, mates, count, won) =>
        `${player} tinha ${sign}, e ${won ? 'venceu' : 'teria vencido'} porque ${mates}, do mesmo time, ${plural(count, 'morreu', 'morreram')}.`,
      lost: (player, sign) => `${player} tinha ${sign}, e perdeu porque nenhum colega de time morreu.`,
      alone: (player, sign) => `${player} tinha ${sign}, mas nenhum colega para trair, então ela não fez nada.`,
    },
    disease: (voters, count, target) =>
      plural(
        count,
        `${voters} votou em ${target}, pegou a doença e por isso não podia vencer.`,
        `${voters} votaram em ${target}, pegaram a doença e por isso não podiam vencer.`,
      ),
    marked: (player, mark, effect) => `${player} amanheceu com a ${mark}: “${effect}”`,
  },
  alienTwists,
  votes: {
    twice: (voter) => `${voter} (×2)`,
    against: (target, count, voters) => `${votes(count)} em ${target}: ${voters}`,
    protecting: (target, voter) => `Proteção para ${target}: ${voter}`,
    abstained: (players) => `Abstenção: ${players}`,
  },
  countsAs: (role) => `vale como ${role}`,
  artifact: (name) => `artefato: ${name}`,
  headings: { game: (number) => `Partida ${number}`, night: 'A noite', votes: 'A votação', cards: 'As cartas' },
};
