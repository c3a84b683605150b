import { callsWith } from '../rules/draws/drawn-calls.js';
import { checkedDraws } from './recorded-draws.js';
import type { Call, CallId } from '../rules/night/calls.js';
import { deckFaults, type DeckFault } from '../rules/deck/deck.js';
import { endGame } from '../rules/vote/judge.js';
import { CENTER_CARDS, MAX_PLAYERS, MIN_PLAYERS } from '../rules/places.js';
import type { GameRecord, PlayedGame } from '../rules/record/record.js';
import { ROLES } from '../rules/roles/registry.js';
import { deckOf, setUp, type Setup } from '../rules/night/setup.js';
import { checkBoard, checkSeat } from './check-board.js';
import { RecordFault } from './fault.js';
import { replayNight } from './recorded-night.js';

/** Works a game out again. Throws a `RecordFault` at the first thing that the rules do not allow. */
export function replayRecord(record: GameRecord): PlayedGame {
  const setup = setupOf(record);
  checkSeatLists(record, setup);
  checkBoard(record, setup);
  return endGame(replayNight(setup, record), record.votes);
}

function setupOf(record: GameRecord): Setup {
  const { seats, center } = record;
  if (seats.length < MIN_PLAYERS || seats.length > MAX_PLAYERS) {
    throw new RecordFault('seats', `a game has ${MIN_PLAYERS} to ${MAX_PLAYERS} players, not ${seats.length}`);
  }
  const deck = deckOf(record);
  const setup = setUp(deck, record.loneWolf);
  if (center.length !== setup.center.length) {
    const bringer = deck.find((card) => ROLES[card].extraCenterCard);
    const reason = bringer ? `with the ${bringer} in the deck, ` : '';
    throw new RecordFault('center', `${reason}the center holds ${setup.center.length} cards, not ${center.length}`);
  }
  const [fault] = deckFaults(deck, seats.length);
  if (fault) throw new RecordFault('seats and center', deckRule(fault));
  setup.extraCards.forEach((extra, index) => {
    const card = center[CENTER_CARDS + index];
    // At a real table, any kind of werewolf can serve as the extra one.
    if (card === extra || (card && ROLES[extra].circle && ROLES[card].circle === ROLES[extra].circle)) return;
    throw new RecordFault(`center[${CENTER_CARDS + index}]`, `the extra center card must be a ${extra}, not ${card}`);
  });
  const calls = callsWith(deck, checkedDraws(deck, record));
  return { ...setup, calls: record.calls ? inRecordedOrder(calls, record.calls) : calls };
}

function inRecordedOrder(calls: readonly Call[], order: readonly CallId[]): Call[] {
  const ids = calls.map(({ id }) => id);
  if (ids.toSorted().join() !== order.toSorted().join()) {
    throw new RecordFault('calls', `this deck's calls are ${ids.join(', ')}: list each once, or leave "calls" out`);
  }
  return calls.toSorted((a, b) => order.indexOf(a.id) - order.indexOf(b.id));
}

export function deckRule(fault: DeckFault): string {
  switch (fault.kind) {
    case 'too-few-cards':
    case 'too-many-cards':
      return `a deck has ${CENTER_CARDS} more cards than players`;
    case 'no-werewolf':
      return 'a deck needs at least one werewolf, vampire or alien card, the synthetic-alien aside';
    case 'separated':
      return `a deck takes ${fault.role} cards as a pair, or not at all`;
    case 'too-many-copies':
      return `a deck holds at most ${fault.limit} ${fault.role} ${fault.limit === 1 ? 'card' : 'cards'}`;
  }
}

function checkSeatLists({ names = [], votes, night }: GameRecord, setup: Setup): void {
  const { seats } = setup;
  if (names.length > seats.length) {
    throw new RecordFault('names', `there are ${names.length} names for ${seats.length} seats`);
  }
  if (votes.length !== seats.length) {
    const rule = `each of the ${seats.length} seats needs a vote (null for an abstention), but there are ${votes.length}`;
    throw new RecordFault('votes', rule);
  }
  votes.forEach((target, seat) => {
    if (target === seat)
      throw new RecordFault(`votes[${seat}]`, 'players cannot vote for themselves, only for another player');
    if (target !== null) checkSeat(`votes[${seat}]`, target, setup);
  });
  night.forEach(({ seat }, index) => checkSeat(`night[${index}].seat`, seat, setup));
}
