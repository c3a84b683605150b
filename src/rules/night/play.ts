import type { Call } from './calls.js';
import { Night } from './night.js';
import { randomAction } from './question.js';
import { pickOne, type Random } from '../random.js';
import { ROLES } from '../roles/registry.js';
import type { Deal, Setup } from './setup.js';
import { Turn, type Chooser } from './turn.js';

/** Plays the given calls, by default the whole night. */
export function playNight(setup: Setup, deal: Deal, chooser: Chooser, calls: readonly Call[] = setup.calls): Night {
  return playOut(new Night(setup, deal), chooser, calls);
}

/** For a chooser whose answers depend on the night so far. */
export function playOut(night: Night, chooser: Chooser, calls: readonly Call[] = night.setup.calls): Night {
  const { seats } = night.setup;
  for (const call of calls) {
    for (const seat of seats) if (night.wakes(seat, call)) new Turn(night, call, seat, chooser).play();
    if (call.role === null) continue;
    const { announces, audience } = ROLES[call.role];
    if (!call.forCopy) announces?.settle(night, call.variant);
    if (!audience) continue;
    for (const seat of seats) if (night.watches(seat, call)) new Turn(night, call, seat, chooser).watch();
  }
  return night;
}

/** Players who always act, on any legal target. */
export function randomChooser(random: Random): Chooser {
  return {
    choose: (question) => randomAction(question, random),
    draw: (left) => pickOne(left, random),
  };
}
