import type { Happening } from '../../table/input.js';
import type { PublicView } from '../../table/views/public-view.js';
import type { SeatView } from '../../table/views/seat-view.js';
import type { EveningPlace, EveningScore } from './store.js';

/** A game as it may be seen at one instant. */
export interface Views {
  readonly view: PublicView;
  /** The view that panels are drawn from: that of the last save, but for the calls of a night that it holds. */
  readonly savedView: PublicView;
  /** Null for someone who is not seated, and before the deal. */
  readonly seatViewOf: (userId: string) => SeatView | null;
}

/** Settles once the game has taken the news in, and has saved it if it could. */
export type Report = (happening: Happening) => Promise<void>;

/** Where players see a game. No method throws or waits. */
export interface Display {
  /**
   * Brings the table and the open panels up to date. It reports `posted` for each new table message, `shown` for each
   * moment that reached it, and `close` when there is nowhere left to post. With `onlyPanelsOf`, no other
   * user's panel has changed.
   */
  show(views: Views, report: Report, onlyPanelsOf?: readonly string[]): void;
  /** One try at a direct message. */
  sendCard(views: Views, userId: string): void;
  /** One try at a message of its own. */
  showPodium(place: EveningPlace, score: EveningScore): void;
  forget(gameId: string): void;
}
