import type { Draw, EmpathQuestion, OracleAnswer } from '../../rules/draws/draw.js';
import { isGranted, isHunt } from '../../rules/draws/oracle-questions.js';
import { at, guessedNumber, isGuess, isSeat, type Seat } from '../../rules/places.js';
import { ROLES, type RoleId } from '../../rules/roles/registry.js';
import type { Names } from '../catalogue/telling.js';
import type { DrawVoice, ToldPower, WrittenDraws } from '../catalogue/written-draws.js';
import { either, indefinite, list, plural } from './grammar.js';
import { theTeam } from './team-phrases.js';

const POINT_AT: Readonly<Record<EmpathQuestion, string>> = {
  empath: 'the likeliest Empath',
  suspect: 'the main suspect',
  winner: 'the likeliest winner',
  most: 'whoever will be pointed at most',
  least: 'whoever will be pointed at least',
  funniest: 'the funniest player',
  smartest: 'the smartest player',
  nicest: 'the nicest player',
};

const inWords = (count: number): string => at(['one', 'two', 'three', 'four'], count - 1);
const centerCards = (count: number = 1): string => plural(count, 'a center card', `${inWords(count)} center cards`);

const theSideOf = (role: RoleId = 'villager'): string => theTeam(ROLES[role].team);

function cardsIn({ group = 'center' }: Draw, count: number, { names, you }: DrawVoice): string {
  if (typeof group !== 'string') {
    const players = group.map((seat) => names.seat(seat));
    if (players.length === 1) return `${at(players, 0)}'s card`;
    if (count === 1) return `the card of ${either(players)}`;
    return `${count < players.length ? `${inWords(count)} of ` : ''}the cards of ${list(players)}`;
  }
  switch (group) {
    case 'center':
      return centerCards(count);
    case 'self':
      return you === undefined ? 'their own card' : 'your own card';
    case 'any':
      return plural(count, "another player's card", `${inWords(count)} other players' cards`);
    case 'neighbours':
      return plural(count, "a neighbor's card", "both neighbors' cards");
    case 'next':
    case 'previous':
      return plural(count, `the ${group} seat's card`, `the cards of the ${group} ${inWords(count)} seats`);
    default:
      return plural(count, `${indefinite(group)} seat's card`, `the cards of ${inWords(count)} ${group} seats`);
  }
}

function absorbed({ group, reach = 1 }: Draw): string {
  if (group === 'neighbours') return plural(reach, 'both neighbors', `${inWords(reach)} seats on each side`);
  return `the ${group === 'next' ? 'next' : 'previous'} ${plural(reach, 'seat', `${inWords(reach)} seats`)}`;
}

function tellPower(power: ToldPower, draw: Draw, voice: DrawVoice): string {
  const { names, you, team } = voice;
  const { seats = [], group, count = 1 } = draw;
  const named = (some: readonly Seat[]): string[] => some.map((seat) => names.seat(seat));
  const toYou = you !== undefined;
  const who = toYou ? 'You ' : seats.length > 0 ? `${list(named(seats))} ` : '';
  const all = toYou && !team ? `${list(['You', ...named(seats.filter((seat) => seat !== you))])} ` : who;
  const cards = cardsIn(draw, power === 'swap' ? 2 : count, voice);

  switch (power) {
    case 'none':
      return toYou ? 'You have nothing to choose tonight' : 'no power tonight';
    case 'look':
      return `${who || (team ? 'each ' : '')}may ${!toYou && seats.length > 1 ? 'each ' : ''}look at ${cards}`;
    case 'swap':
      return `${who}may swap ${cards}`;
    case 'rob':
      return `${who}may trade for ${cards}, and look at it`;
    case 'snatch':
      return `${who}must trade for ${cards}, which turns alien`;
    case 'trade':
      return `${who}must trade for ${cards}, unseen`;
    case 'witch':
      return `${who}may look at ${cards}, and must then swap it with a player's`;
    case 'reveal':
      return `${who}may turn up ${cards}`;
    case 'expose':
      return `${who}may turn up ${centerCards(count)}`;
    case 'share':
      return `${all}may look together at ${cards}${toYou ? '. The lowest seat among you picks' : ''}`;
    case 'show':
      return `${all}see each other's cards`;
    case 'pass':
      return `${toYou ? 'You pass your' : 'each passes their'} card to the ${draw.direction === 'down' ? 'previous' : 'next'} alien`;
    case 'point': {
      const pointers = typeof group === 'object' ? list(named(group)) : group === 'any' ? 'everyone' : `${group} seats`;
      return `${toYou ? 'You' : pointers} may point at ${POINT_AT[draw.question ?? 'empath']}`;
    }
    case 'absorb':
      return `${toYou ? 'You absorb' : 'absorbs'} ${absorbed(draw)}`;
    case 'half-day':
      return `${toYou ? 'The' : 'the'} day is half as long`;
    case 'short-day':
      return `${toYou ? 'The' : 'the'} day lasts one minute at most`;
    case 'mask':
      return `${who}may not speak today`;
    case 'shroud':
      return `${who}may not look at the table today, except to vote`;
    case 'double-vote':
      if (toYou) return 'Your vote counts twice';
      return plural(seats.length, `${list(named(seats))}'s vote counts twice`, `the votes of ${who}count twice`);
  }
}

function ask({ do: question, role, count }: Draw): string {
  if (question === 'join') return `Will you join ${theSideOf(role)}?`;
  if (question === 'trade') return 'Will you trade your card for a center card, unseen?';
  if (question === 'center') return `Will you look at ${centerCards(count)}?`;
  if (question === 'peek') return 'Whose card do you want to see?';
  if (question === 'parity') return 'Is your seat number even or odd?';
  return 'Which number from 1 to 10 am I thinking of?';
}

function tellAnswer({ do: question, role, count }: Draw, told: OracleAnswer, names: Names): string {
  const { answer, seat, number } = told;
  if (isGuess(answer)) {
    if (isHunt({ oracle: told })) return `The Oracle guessed ${guessedNumber(answer)}, but the number was ${number}.`;
    return `The Oracle guessed the number, ${number}, and won a look at all the other players' cards.`;
  }
  if (isSeat(answer)) {
    const asked = `The Oracle asked to see ${names.seat(answer)}'s card`;
    if (seat === undefined || seat === answer) return `${asked}, and that was granted.`;
    return `${asked}, but was offered ${names.seat(seat)}'s instead.`;
  }
  if (question === 'parity') return `The Oracle claimed an ${answer} seat, which may be a lie.`;
  const look = question === 'center' ? `a look at ${centerCards(count)}` : 'a trade with the center';
  const said = `The Oracle said ${answer} to ${role ? `joining ${theSideOf(role)}` : look}`;
  if (answer === 'no') return `${said}.`;
  if (!isGranted(told)) return `${said}, but was turned down.`;
  return role ? `${said}, and her card now counts as one of them.` : `${said}, and that was granted.`;
}

export const writtenDraws: WrittenDraws = {
  ripple: 'Ripple',
  power: tellPower,
  question: ask,
  answer: tellAnswer,
  hunt: 'It is a hunt: the Oracle wins by living, and everyone else if the Oracle dies.',
  prophecy: (team) => `Nostradamus foretold a win for ${theTeam(team)}.`,
};
