import { serve } from '../lib/in-thread.js';
import { act } from './act.js';
import { speak } from './speak.js';
import { vote } from './vote.js';

const decisions = { act, speak, vote };
export type Decisions = typeof decisions;

serve(decisions);
