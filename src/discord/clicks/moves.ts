import type { StoryReply } from '../../rules/day/claims.js';
import { REAL_HEAD_COUNTS } from '../../rules/deck/real-cards.js';
import { isSeat, parseTarget, type Seat } from '../../rules/places.js';
import { PASS } from '../../rules/night/question.js';
import { isRoleId } from '../../rules/roles/registry.js';
import { isFaceId } from '../../rules/tokens/registry.js';
import type { Move } from '../../table/input.js';
import { NOBODY, parseCount, type Control } from '../controls.js';

/** The move that a control stands for, or null if it is none that we could have offered. The table judges the rest. */
export function moveOf({ action, args: [arg = '', second = ''] }: Control, values: readonly string[]): Move | null {
  const [value = ''] = values;
  switch (action) {
    case 'leave':
    case 'take-over':
    case 'shuffle-seats':
    case 'stop-waiting':
    case 'call-vote':
    case 'keep-talking':
    case 'pause':
    case 'unpause':
    case 'stop':
    case 'repeat':
    case 'lay-out':
    case 'knock':
    case 'unpick':
    case 'skip-ending':
      return { type: action };
    case 'add-computer':
    case 'skip':
    case 'extend': {
      const seen = parseCount(arg);
      return seen === null ? null : { type: action, seen };
    }
    case 'answer': {
      const index = parseCount(second);
      return index === null ? null : { type: action, announcer: arg, index };
    }
    case 'set-players': {
      const players = parseCount(value) ?? 0;
      return REAL_HEAD_COUNTS.includes(players) ? { type: action, players } : null;
    }
    case 'teach':
      return { type: action, on: arg === 'on' };
    case 'set-nudge':
      return { type: action, nudge: arg === 'on' };
    case 'add-cards':
    case 'remove-cards':
      return values.length > 0 && values.every(isRoleId) ? { type: action, roles: values } : null;
    case 'remove-player':
    case 'readmit':
    case 'hand-over':
      return { type: action, playerId: value };
    case 'pick': {
      const target = parseTarget(second);
      return target === null ? null : { type: action, key: arg, target };
    }
    case 'choose': {
      const answer = parseReply(values);
      return answer === null || typeof answer === 'string' ? null : { type: action, key: arg, answer };
    }
    case 'pass':
      return { type: 'choose', key: arg, answer: PASS };
    case 'focus':
      return { type: action, key: arg };
    case 'draft-claim': {
      const role = arg || value;
      return isRoleId(role) ? { type: action, role } : role === NOBODY ? { type: 'withdraw-claim' } : null;
    }
    case 'pin': {
      const target = parseSeat(arg);
      const role = isRoleId(second) ? second : null;
      return target !== null && (role || second === NOBODY) ? { type: action, target, role } : null;
    }
    case 'tell': {
      const step = parseCount(arg);
      const reply = second === NOBODY ? PASS : parseReply(values.length > 0 ? values : second.split(','));
      return step === null || reply === null ? null : { type: action, step, reply };
    }
    case 'suspect': {
      if (value === 'circle') return { type: action, target: value };
      const target = parseSeat(value);
      return target === null && value !== NOBODY ? null : { type: action, target };
    }
    case 'vote': {
      const target = parseSeat(value);
      return target === null ? null : { type: action, ballot: { target, reason: null } };
    }
    default:
      return null;
  }
}

function parseSeat(code: string): Seat | null {
  const target = parseTarget(code);
  return target !== null && isSeat(target) ? target : null;
}

function parseReply(values: readonly string[]): StoryReply | null {
  const [first] = values;
  if (first === undefined) return null;
  if (isRoleId(first) || isFaceId(first)) return first;
  const targets = values.flatMap((value) => parseTarget(value) ?? []);
  return targets.length === values.length ? targets : null;
}
