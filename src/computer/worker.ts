import { serve } from '../lib/in-thread.js';
import { act } from './act.js';
import { takeTurn } from './turn.js';
import { vote } from './vote.js';

const decisions = { act, speak: takeTurn, vote };
export type Decisions = typeof decisions;

serve(decisions);
