import { artifactsFor } from '../rules/tokens/artifact.js';
import type { Seat } from '../rules/places.js';
import { shuffled } from '../rules/random.js';
import { dealCards, drawSetup } from '../rules/night/setup.js';
import { isPaused, seatingOf, seatsWhere, type DealTable, type LobbyTable } from './state.js';
import { leftWithin, timerUntil } from './time/timer.js';
import { DEAL_MS, FAIR_TIME_MS, LAST_LOOK_MS, RESUMED_DEAL_MS } from './time/durations.js';
import { become, type Advance, type Context, type Effect } from './transition.js';

export function beginDeal(lobby: LobbyTable, away: readonly string[], context: Context): Advance {
  const setup = drawSetup(lobby.deck, context.random, lobby.options.loneWolf);
  const secrets = {
    deal: dealCards(setup, context.random),
    artifactPile: shuffled(artifactsFor(lobby.deck), context.random),
    answers: lobby.players.map(() => []),
  };
  const ready = seatsWhere(lobby, (player) => player.computer);
  const seating = { ...seatingOf(lobby), nightCalls: setup.calls, resumed: false, panelsSince: context.now };
  const idle = seatsWhere(lobby, (player) => !player.computer);
  const deal: DealTable = { ...seating, ...timeToLook(DEAL_MS, context), phase: 'deal', secrets, idle, ready, away };
  return become(deal, ...sendCards(deal));
}

/** A card stays on its panel all night, so the deal need not start again. */
export function resumeDeal(table: DealTable, context: Context): Advance {
  const leftMs = leftWithin(table.timer, context.now, RESUMED_DEAL_MS, DEAL_MS);
  return become({ ...table, ...timeToLook(leftMs, context) }, ...sendCards(table));
}

function timeToLook(lengthMs: number, { now }: Context): Pick<DealTable, 'timer' | 'overdueAtLeftMs'> {
  return { timer: timerUntil(now + lengthMs), overdueAtLeftMs: lengthMs - FAIR_TIME_MS };
}

export function sendCards(table: DealTable): Effect[] {
  return seatsWhere(table, (_, seat) => !table.ready.includes(seat)).map((seat) => ({ type: 'send-card', seat }));
}

export function markReady(table: DealTable, seat: Seat, context: Context): Advance {
  if (table.ready.includes(seat)) return become(table);
  const looked = { ...table, ready: [...table.ready, seat] };
  if (isPaused(table) || looked.ready.length < table.players.length) return become(looked);
  // Even a look in the deal's last second leaves time to read.
  const timer = timerUntil(Math.max(table.timer.endsAt, context.now + LAST_LOOK_MS));
  return nightfallIfReady({ ...looked, timer }, context);
}

/** Once everyone has looked, night falls in a few seconds. It also waits for a voice that is on its way, so that the opening is heard. */
export function nightfallIfReady(table: DealTable, context: Context): Advance {
  const ready = table.ready.length === table.players.length && table.voice.kind !== 'joining';
  const endsAt = Math.min(table.timer.endsAt, context.now + LAST_LOOK_MS);
  return become(ready && !isPaused(table) ? { ...table, timer: timerUntil(endsAt) } : table);
}
