import type { Draw, EmpathQuestion, OracleAnswer } from '../../rules/draws/draw.js';
import { isGranted, isHunt } from '../../rules/draws/oracle-questions.js';
import { at, guessedNumber, isGuess, isSeat, type Seat } from '../../rules/places.js';
import { ROLES, type RoleId } from '../../rules/roles/registry.js';
import type { Names } from '../catalogue/telling.js';
import type { DrawVoice, ToldPower, WrittenDraws } from '../catalogue/written-draws.js';
import { either, list, plural } from './grammar.js';
import { ofTeam } from './team-phrases.js';

const POINT_AT: Readonly<Record<EmpathQuestion, string>> = {
  empath: 'quem parece ser a Sensitiva',
  suspect: 'a pessoa mais suspeita',
  winner: 'quem tem cara de que vai vencer',
  most: 'quem vai ser mais apontado',
  least: 'quem vai ser menos apontado',
  funniest: 'a pessoa mais engraçada',
  smartest: 'a pessoa mais esperta',
  nicest: 'a pessoa mais legal',
};
const NUMBERS = { even: 'par', odd: 'ímpar', higher: 'maior', lower: 'menor' } as const;
const NEAREST = { next: ['seguinte', 'seguintes'], previous: ['anterior', 'anteriores'] } as const;

const inWords = (count: number): string => at(['uma', 'duas', 'três', 'quatro'], count - 1);
const centerCards = (count: number = 1): string => `${inWords(count)} ${plural(count, 'carta', 'cartas')} do centro`;

const joining = (role: RoleId = 'werewolf'): string => `entrar para o time ${ofTeam(ROLES[role].team)}`;

function cardsIn({ group = 'center' }: Draw, count: number, { names }: DrawVoice): string {
  if (typeof group !== 'string') {
    const players = group.map((seat) => names.seat(seat));
    if (count === 1 || players.length === 1) return `a carta de ${either(players)}`;
    return `${count < players.length ? `${inWords(count)} das` : 'as'} cartas de ${list(players)}`;
  }
  switch (group) {
    case 'center':
      return centerCards(count);
    case 'self':
      return 'a própria carta';
    case 'any':
      return plural(count, 'a carta de outra pessoa', `as cartas de outras ${inWords(count)} pessoas`);
    case 'neighbours':
      return plural(count, 'a carta de um vizinho', 'as cartas dos dois vizinhos');
    case 'next':
    case 'previous':
      if (count === 1) return `a carta da pessoa ${NEAREST[group][0]}`;
      return `as cartas das ${inWords(count)} pessoas ${NEAREST[group][1]}`;
    default:
      return `${plural(count, 'a carta de alguém', `as cartas de ${inWords(count)} pessoas`)} de número ${NUMBERS[group]}`;
  }
}

function absorbed({ group, reach = 1 }: Draw): string {
  if (group === 'neighbours') return plural(reach, 'os dois vizinhos', `${inWords(reach)} pessoas de cada lado`);
  const [one, many] = NEAREST[group === 'next' ? 'next' : 'previous'];
  return plural(reach, `a pessoa ${one}`, `as ${inWords(reach)} pessoas ${many}`);
}

function tellPower(power: ToldPower, draw: Draw, voice: DrawVoice): string {
  const { names, you, team } = voice;
  const { seats = [], group, count = 1 } = draw;
  const named = (some: readonly Seat[]): string[] => some.map((seat) => names.seat(seat));
  const toYou = you !== undefined;
  const who = toYou ? 'Você ' : seats.length > 0 ? `${list(named(seats))} ` : '';
  const withYou = team ? 'Vocês' : list(['Você', ...named(seats.filter((seat) => seat !== you))]);
  const all = toYou ? `${withYou} ` : who;
  const can = !toYou && seats.length > 1 ? 'podem' : 'pode';
  const cards = cardsIn(draw, power === 'swap' ? 2 : count, voice);
  const forCard = `trocar a ${toYou ? 'sua' : 'própria'} carta ${cards.replace(/^a carta/, 'pela').replace(/^uma carta/, 'por uma')}`;

  switch (power) {
    case 'none':
      return toYou ? 'Esta noite você não tem nada para escolher' : 'sem poder esta noite';
    case 'look':
      return `${who || (team ? 'cada um ' : '')}${can} olhar ${cards}`;
    case 'swap':
      return `${who}pode trocar ${cards}`;
    case 'rob':
      return `${who}pode ${forCard}, e olhar a nova`;
    case 'snatch':
      return `${who}tem que ${forCard}, e a nova vira alienígena`;
    case 'trade':
      return `${who}tem que ${forCard}, sem olhar`;
    case 'witch':
      return `${who}pode olhar ${cards}, e aí tem que trocá-la pela de alguém`;
    case 'reveal':
      return `${who}pode desvirar ${cards}`;
    case 'expose':
      return `${who}pode desvirar ${centerCards(count)}`;
    case 'share':
      return `${all}podem olhar em conjunto ${cards}${toYou ? '. Quem tem o menor número escolhe' : ''}`;
    case 'show':
      return `${all}mostram as cartas entre si`;
    case 'pass':
      return `${toYou ? 'Você passa a sua' : 'cada um passa a'} carta para o alienígena ${draw.direction === 'down' ? 'anterior' : 'seguinte'}`;
    case 'point': {
      const target = `apontar ${POINT_AT[draw.question ?? 'empath']}`;
      if (toYou) return `Você pode ${target}`;
      if (typeof group === 'object') return `${list(named(group))} ${plural(group.length, 'pode', 'podem')} ${target}`;
      return `${group === 'even' || group === 'odd' ? `quem tem número ${NUMBERS[group]}` : 'todo mundo'} pode ${target}`;
    }
    case 'absorb':
      return `${who}engole ${absorbed(draw)}`;
    case 'half-day':
      return `${toYou ? 'O' : 'o'} dia dura a metade`;
    case 'short-day':
      return `${toYou ? 'O' : 'o'} dia dura no máximo um minuto`;
    case 'mask':
      return `${who}não ${can} falar hoje`;
    case 'shroud':
      return `${who}não ${can} olhar para a mesa hoje, a não ser para votar`;
    case 'double-vote':
      if (toYou) return 'O seu voto vale por dois';
      return plural(seats.length, `o voto de ${who}vale por dois`, `os votos de ${who}valem por dois`);
  }
}

function ask({ do: question, role, count }: Draw): string {
  if (question === 'join') return `Quer ${joining(role)}?`;
  if (question === 'trade') return 'Quer trocar a sua carta por uma do centro, sem olhar?';
  if (question === 'center') return `Quer olhar ${centerCards(count)}?`;
  if (question === 'peek') return 'Quer ver a carta de quem?';
  if (question === 'parity') return 'O seu número é par ou ímpar?';
  return 'Em que número de 1 a 10 estou pensando?';
}

function tellAnswer({ do: question, role, count }: Draw, told: OracleAnswer, names: Names): string {
  const { answer, seat, number } = told;
  if (isGuess(answer)) {
    if (isHunt({ oracle: told })) return `O Oráculo chutou ${guessedNumber(answer)}, mas o número era ${number}.`;
    return `O Oráculo acertou o número, ${number}, e ganhou o direito de ver as cartas de todos os outros.`;
  }
  if (isSeat(answer)) {
    const asked = `O Oráculo pediu para ver a carta de ${names.seat(answer)}`;
    if (seat === undefined || seat === answer) return `${asked}, e o pedido foi aceito.`;
    return `${asked}, mas só pôde ver a de ${names.seat(seat)}.`;
  }
  if (question === 'parity')
    return `O Oráculo disse que tem número ${answer === 'even' ? 'par' : 'ímpar'}, mas pode ter mentido.`;
  const look = question === 'center' ? `olhar ${centerCards(count)}` : 'trocar a própria carta por uma do centro';
  const offer = role ? joining(role) : look;
  if (answer === 'no') return `O Oráculo não quis ${offer}.`;
  if (!isGranted(told)) return `O Oráculo quis ${offer}, mas o pedido foi negado.`;
  return `O Oráculo quis ${offer}, e ${role ? 'a carta dele agora vale como um deles' : 'o pedido foi aceito'}.`;
}

export const writtenDraws: WrittenDraws = {
  ripple: 'Distorção',
  power: tellPower,
  question: ask,
  answer: tellAnswer,
  hunt: 'É uma caçada: o Oráculo vence se sobreviver, e todos os outros, se ele morrer.',
  prophecy: (team) => `Nostradamus profetizou a vitória ${ofTeam(team)}.`,
};
