import { publicView, type PublicView } from '../table/views/public-view.js';
import { seatView, type SeatView } from '../table/views/seat-view.js';
import { seatOf, type Table } from '../table/state.js';
import { deadlineOf } from '../table/step.js';
import { dateOffsetMs, type Clock } from './ports/clock.js';
import type { Views } from './ports/display.js';
import type { Steps } from './steps.js';

const NO_SIGNS = { shields: [], faceUp: [], artifactHolders: [] } as const;
/** The times in a view. Discord counts down to a date, so a view gives them as dates. */
const TIMES = ['endsAt', 'hostIdleAt', 'panelsSince', 'waitsUntil'] as const;

/** What may be seen of one game. */
export class GameViews {
  private deadline: number | null | undefined;
  private offsetMs = 0;

  constructor(
    private readonly steps: Steps,
    private readonly clock: Clock,
  ) {}

  current(waitsUntil: number | null): Views {
    const { latest, saved, shown } = this.steps;
    // The date is read once for each deadline. Otherwise a secret move could be what corrects a public countdown.
    if (deadlineOf(shown) !== this.deadline) {
      this.deadline = deadlineOf(shown);
      this.offsetMs = dateOffsetMs(this.clock);
    }
    const viewOf = (table: Table): PublicView => withDates(tableView(table, waitsUntil), this.offsetMs);
    const view = viewOf(shown);
    // Dawn is shown on time, but the tokens and cards that it reveals wait for their save.
    const areSignsUnsaved = 'signs' in view && !('board' in saved);
    return {
      view: areSignsUnsaved ? { ...view, signs: NO_SIGNS } : view,
      savedView: saved === shown ? view : withProgressOf(view, viewOf(saved)),
      seatViewOf: (userId) => panelView(userId, saved, latest),
    };
  }
}

function tableView(table: Table, waitsUntil: number | null): PublicView {
  const view = publicView(table);
  return waitsUntil === null || !('timer' in table) ? view : { ...view, waitsUntil, moment: `${view.moment} waiting` };
}

/** A panel tells of each call on time. If it waited for a save, a sleeper could tell that somebody had just moved. */
function withProgressOf(shown: PublicView, saved: PublicView): PublicView {
  return shown.phase === 'night' && saved.phase === 'night' ? shown : saved;
}

function withDates(view: PublicView, offsetMs: number): PublicView {
  const dates: Partial<Record<(typeof TIMES)[number], number | null>> = { ...view };
  for (const name of TIMES) if (typeof dates[name] === 'number') dates[name] += offsetMs;
  return dates as PublicView;
}

function panelView(userId: string, saved: Table, latest: Table): SeatView | null {
  const seat = seatOf(saved, userId);
  if (seat === null || !('secrets' in saved)) return null;
  const own = seatView(saved, seat);
  // Knocks are shown at once: one that waited for another player's save would reveal that somebody had moved.
  const knocks = latest.phase === 'night' ? latest.nightDrafts[seat]?.knocks : undefined;
  return own.night && knocks ? { ...own, night: { ...own.night, knocks } } : own;
}
