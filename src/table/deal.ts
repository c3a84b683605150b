import { ARTIFACTS } from '../rules/tokens/artifact.js';
import type { Seat } from '../rules/places.js';
import { shuffled } from '../rules/random.js';
import { dealCards } from '../rules/setup.js';
import { setupOf } from './cards.js';
import { beginNight } from './night.js';
import { seatingOf, seatsWhere, type DealTable, type LobbyTable } from './state.js';
import { timerUntil } from './timer.js';
import { DEAL_MS } from './timing.js';
import { become, type Advance, type Context, type Effect } from './transition.js';

export function beginDeal(lobby: LobbyTable, context: Context): Advance {
  const secrets = {
    deal: dealCards(setupOf(lobby), context.random),
    artifactPile: shuffled(ARTIFACTS, context.random),
    answers: lobby.players.map(() => []),
  };
  const ready = seatsWhere(lobby, (player) => player.computer);
  return handOutCards(
    { ...seatingOf(lobby), resumed: false, phase: 'deal', secrets, ready, timer: lobby.timer },
    context,
  );
}

export function handOutCards(table: DealTable, context: Context): Advance {
  const waiting = seatsWhere(table, (_, seat) => !table.ready.includes(seat));
  return become(
    { ...table, timer: timerUntil(context.now + DEAL_MS) },
    ...waiting.map((seat): Effect => ({ type: 'send-card', seat })),
  );
}

export function markReady(table: DealTable, seat: Seat, context: Context): Advance {
  if (table.ready.includes(seat)) return become(table);
  return nightfallIfReady({ ...table, ready: [...table.ready, seat] }, context);
}

/** Night also waits for a voice that is on its way, so that the opening is heard. */
export function nightfallIfReady(table: DealTable, context: Context): Advance {
  const ready = table.ready.length === table.players.length && table.narration.kind !== 'joining';
  return ready ? beginNight(table, context) : become(table);
}
