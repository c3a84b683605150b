import type { Draw, EmpathQuestion, OracleAnswer } from '../../rules/draws/draw.js';
import { isGranted, isHunt } from '../../rules/draws/oracle-questions.js';
import { at, guessedNumber, isGuess, isSeat, type Seat } from '../../rules/places.js';
import { ROLES, type RoleId } from '../../rules/roles/registry.js';
import type { Names } from '../catalogue/telling.js';
import type { DrawVoice, ToldPower, WrittenDraws } from '../catalogue/written-draws.js';
import { either, list, plural } from './grammar.js';
import { ofTeam, theTeam } from './team-phrases.js';

const POINT_AT: Readonly<Record<EmpathQuestion, string>> = {
  empath: 'a quien parezca ser la Empática',
  suspect: 'a la persona más sospechosa',
  winner: 'a quien parezca que va a ganar',
  most: 'a quien vaya a ser más señalado',
  least: 'a quien vaya a ser menos señalado',
  funniest: 'a la persona más graciosa',
  smartest: 'a la persona más lista',
  nicest: 'a la persona más amable',
};
const SEATS = {
  even: ['par', 'pares'],
  odd: ['impar', 'impares'],
  higher: ['de número mayor', 'de número mayor'],
  lower: ['de número menor', 'de número menor'],
  next: ['siguiente', 'siguientes'],
  previous: ['anterior', 'anteriores'],
} as const;

const inWords = (count: number): string => at(['una', 'dos', 'tres', 'cuatro'], count - 1);
const centerCards = (count: number = 1): string => `${inWords(count)} ${plural(count, 'carta', 'cartas')} del centro`;

const theSideOf = (role: RoleId = 'werewolf'): string => theTeam(ROLES[role].team);

function cardsIn({ group = 'center' }: Draw, count: number, { names, you }: DrawVoice): string {
  if (typeof group !== 'string') {
    const players = group.map((seat) => names.seat(seat));
    if (count === 1 || players.length === 1) return `la carta de ${either(players)}`;
    return `${count < players.length ? `${inWords(count)} de ` : ''}las cartas de ${list(players)}`;
  }
  switch (group) {
    case 'center':
      return centerCards(count);
    case 'self':
      return you === undefined ? 'su propia carta' : 'tu propia carta';
    case 'any':
      return plural(count, 'la carta de otra persona', `las cartas de otras ${inWords(count)} personas`);
    case 'neighbours':
      return plural(count, 'la carta de un vecino', 'las cartas de ambos vecinos');
    case 'next':
    case 'previous':
      if (count === 1) return `la carta del asiento ${SEATS[group][0]}`;
      return `las cartas de los ${inWords(count)} asientos ${SEATS[group][1]}`;
    default:
      if (count === 1) return `la carta de un asiento ${SEATS[group][0]}`;
      return `las cartas de ${inWords(count)} asientos ${SEATS[group][1]}`;
  }
}

function absorbed({ group, reach = 1 }: Draw): string {
  if (group === 'neighbours') return plural(reach, 'a ambos vecinos', `${inWords(reach)} asientos a cada lado`);
  const [one, many] = SEATS[group === 'next' ? 'next' : 'previous'];
  return plural(reach, `el asiento ${one}`, `los ${inWords(reach)} asientos ${many}`);
}

function tellPower(power: ToldPower, draw: Draw, voice: DrawVoice): string {
  const { names, you, team } = voice;
  const { seats = [], group, count = 1 } = draw;
  const named = (some: readonly Seat[]): string[] => some.map((seat) => names.seat(seat));
  const toYou = you !== undefined;
  const who = seats.length > 0 ? `${list(named(seats))} ` : '';
  const does = (second: string, one: string, many: string = one): string =>
    toYou ? second : `${who}${seats.length > 1 ? many : one}`;
  const withYou = team ? 'Ustedes' : list([...named(seats.filter((seat) => seat !== you)), 'tú']);
  const all = toYou ? `${withYou} ` : who;
  const may = does('Puedes', 'puede', 'pueden');
  const mayNot = does('No puedes', 'no puede', 'no pueden');
  const must = does('Debes', 'debe');
  const own = toYou ? 'tu' : 'su';
  const cards = cardsIn(draw, power === 'swap' ? 2 : count, voice);

  switch (power) {
    case 'none':
      return toYou ? 'Esta noche no tienes nada que elegir' : 'sin poder esta noche';
    case 'look':
      return `${team && !toYou ? 'cada uno ' : ''}${may} mirar ${cards}`;
    case 'swap':
      return `${may} intercambiar ${cards}`;
    case 'rob':
      return `${may} cambiar ${own} carta por ${cards.replace('carta ', '')}, y mirarla`;
    case 'snatch':
      return `${must} cambiar ${own} carta por ${cards.replace('carta ', '')}, y la nueva se vuelve alienígena`;
    case 'trade':
      return `${must} cambiar ${own} carta por ${cards.replace('carta ', '')}, sin mirarla`;
    case 'witch':
      return `${may} mirar ${cards}, y entonces ${toYou ? 'debes' : 'debe'} cambiarla por la de alguien`;
    case 'reveal':
      return `${may} poner boca arriba ${cards}`;
    case 'expose':
      return `${may} poner boca arriba ${centerCards(count)}`;
    case 'share':
      return `${all}pueden mirar a la vez ${cards}${toYou ? '. Elige quien tenga el asiento más bajo' : ''}`;
    case 'show':
      return `${all}se muestran sus cartas`;
    case 'pass':
      return `${toYou ? 'Le pasas' : 'cada uno le pasa'} ${own} carta al alienígena ${draw.direction === 'down' ? 'anterior' : 'siguiente'}`;
    case 'point': {
      const target = `señalar ${POINT_AT[draw.question ?? 'empath']}`;
      if (toYou) return `Puedes ${target}`;
      if (typeof group === 'object')
        return `${list(named(group))} ${plural(group.length, 'puede', 'pueden')} ${target}`;
      return `${group === 'even' || group === 'odd' ? `los asientos ${SEATS[group][1]}` : 'todos'} pueden ${target}`;
    }
    case 'absorb':
      return `${does('Absorbes', 'absorbe')} ${absorbed(draw)}`;
    case 'half-day':
      return `${toYou ? 'El' : 'el'} día dura la mitad`;
    case 'short-day':
      return `${toYou ? 'El' : 'el'} día dura un minuto como máximo`;
    case 'mask':
      return `${mayNot} hablar hoy`;
    case 'shroud':
      return `${mayNot} mirar la mesa hoy, salvo para votar`;
    case 'double-vote':
      if (toYou) return 'Tu voto vale doble';
      return plural(seats.length, `el voto de ${who}vale doble`, `los votos de ${who}valen doble`);
  }
}

function ask({ do: question, role, count }: Draw): string {
  if (question === 'join') return `¿Quieres unirte a ${theSideOf(role)}?`;
  if (question === 'trade') return '¿Quieres cambiar tu carta por una del centro, sin mirarla?';
  if (question === 'center') return `¿Quieres mirar ${centerCards(count)}?`;
  if (question === 'peek') return '¿De quién es la carta que quieres ver?';
  if (question === 'parity') return '¿Tu número de asiento es par o impar?';
  return '¿En qué número del 1 al 10 estoy pensando?';
}

function tellAnswer({ do: question, role, count }: Draw, told: OracleAnswer, names: Names): string {
  const { answer, seat, number } = told;
  if (isGuess(answer)) {
    if (isHunt({ oracle: told })) return `El Oráculo dijo ${guessedNumber(answer)}, pero el número era el ${number}.`;
    return `El Oráculo adivinó el número, el ${number}, y se ganó ver las cartas de todos los demás.`;
  }
  if (isSeat(answer)) {
    const asked = `El Oráculo pidió ver la carta de ${names.seat(answer)}`;
    if (seat === undefined || seat === answer) return `${asked}, y se le concedió.`;
    return `${asked}, pero le tocó la de ${names.seat(seat)}.`;
  }
  if (question === 'parity')
    return `El Oráculo dijo que su asiento es ${answer === 'even' ? 'par' : 'impar'}, pero pudo mentir.`;
  const look = question === 'center' ? `mirar ${centerCards(count)}` : 'cambiar su carta por una del centro';
  const offer = role ? `unirse a ${theSideOf(role)}` : look;
  if (answer === 'no') return `El Oráculo no quiso ${offer}.`;
  if (!isGranted(told)) return `El Oráculo quiso ${offer}, pero se le negó.`;
  return `El Oráculo quiso ${offer}, y ${role ? 'su carta ahora cuenta como uno de ellos' : 'se le concedió'}.`;
}

export const writtenDraws: WrittenDraws = {
  ripple: 'Distorsión',
  power: tellPower,
  question: ask,
  answer: tellAnswer,
  hunt: 'Hay cacería: el Oráculo gana si sobrevive, y todos los demás, si muere.',
  prophecy: (team) => `Nostradamus profetizó la victoria ${ofTeam(team)}.`,
};
