import { ripple } from '../draws/ripple.js';
import { rivalsCall } from '../roles/alien/rivals.js';
import { markCalls } from '../tokens/mark.js';

export const ROLELESS_CALLS = { ...markCalls, rivals: rivalsCall, ripple };
export type RolelessCallId = keyof typeof ROLELESS_CALLS;
