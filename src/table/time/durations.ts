import { MINUTE, SECOND } from '../../lib/time.js';

export const LOBBY_IDLE_MS = 15 * MINUTE;
export const HOST_IDLE_MS = 2 * MINUTE;
export const DEAL_MS = 45 * SECOND;
export const RESUMED_DEAL_MS = 20 * SECOND;
/** For the last player to read their card. */
export const LAST_LOOK_MS = 5 * SECOND;
export const VOTE_MS = 30 * SECOND;
/** To look at a card or to vote, before the host may go on. */
export const FAIR_TIME_MS = 15 * SECOND;
/** Between a computer player's turn and its move. A lie takes longer to find than the truth, which must not show. */
export const THINKING_MS = SECOND;
export const RESUME_PAUSE_MS = 5 * SECOND;
export const VOICE_PATIENCE_MS = 30 * SECOND;
/** How long a game waits for the bot. */
export const VOID_AFTER_MS = 10 * MINUTE;
/** What a game without sound allows for reading the Locutor's words. */
export const READING_MS = 2 * SECOND;
