// Runs in the background thread.
import { act } from './act.js';
import { takeTurn as speak } from './turn.js';
import { vote } from './vote.js';

export { act, speak, vote };
export type Decisions = { act: typeof act; speak: typeof speak; vote: typeof vote };
