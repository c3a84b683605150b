import { z } from 'zod';
import { findRole, foldName } from '../i18n/game-words.js';
import { ALL_CALLS } from '../rules/night/calls.js';
import type { Acting } from '../rules/night/question.js';
import { ROLE_IDS } from '../rules/roles/registry.js';
import type { GameRecord } from '../rules/record/record.js';
import { ARTIFACTS } from '../rules/tokens/artifact.js';
import { VOTE_MOTIVES } from '../rules/vote/ballot.js';
import { drawFields } from './draw-fields.js';
import { RecordFault } from './fault.js';
import { complaint, direction, expecting, namesOfFace, oneOf, optional, role, seat, word } from './fields.js';
import { boardFields } from './recorded-claims.js';

const VERSION = 1;

const cards = z.array(role, expecting('a list of roles'));
const place = word(
  'a place such as "s0", "c2" or "m1"',
  (text) => /^[scm]\d{1,2}$/.exec(text.trim().toLowerCase())?.[0],
);

const call = word('a call, such as "seer" or "doppelganger-insomniac"', (text) => {
  const wanted = foldName(findRole(text) ?? text);
  return ALL_CALLS.find(({ id }) => foldName(id) === wanted)?.id;
});

const acting = word(`a role (${ROLE_IDS.join(', ')}), or "ripple"`, (text): Acting | undefined =>
  foldName(text) === 'ripple' ? 'ripple' : findRole(text),
);

const entry = z.looseObject(
  {
    seat,
    as: acting,
    targets: optional(z.array(place, expecting('a list of places'))),
    direction: optional(direction),
    artifact: optional(oneOf('an artifact', ARTIFACTS, namesOfFace)),
  },
  expecting('an object with "seat" and "as"'),
);

const name = optional(z.string(expecting('text'))).transform((text) => text ?? '');
const vote = z.int(expecting('a seat number, or null for an abstention')).nullable();
const lapse = z.object(
  { seat, as: acting, step: z.int(expecting('0, or 1 for a second choice')).default(0) },
  expecting('an object with "seat" and "as"'),
);

const reason = z.object(
  { motive: oneOf('a motive', VOTE_MOTIVES), believedRole: role },
  expecting('an object with "motive" and "believedRole"'),
);

/** The one schema of a record, typed by a person or stored by the bot. Fields that it does not know are kept. */
export const recordSchema: z.ZodType<GameRecord> = z.looseObject(
  {
    version: z.literal(VERSION, {
      error: ({ input }) =>
        typeof input === 'number' && input > VERSION
          ? `${input} is newer than this Locutor, which reads version ${VERSION}: update Locutor`
          : complaint(`the number ${VERSION}`, input),
    }),
    names: optional(z.array(name, expecting('a list of names'))),
    seats: cards,
    center: cards,
    calls: optional(z.array(call, expecting('a list of calls'))),
    ...drawFields,
    night: z.array(entry, expecting('a list of choices, [] if nobody chose anything')),
    lapses: optional(z.array(lapse, expecting('a list of the choices for which time ran out'))),
    votes: z.array(vote, expecting('a list with one vote for each seat')),
    voteReasons: optional(z.array(reason.nullable(), expecting('a list with a reason or null for each seat'))),
    loneWolf: optional(z.boolean(expecting('true or false'))),
    ...boardFields,
  },
  { error: ({ input }) => `a record ${complaint('a JSON object', input)}. For several, write one on each line` },
);

/** Checks the shape of parsed JSON and writes every name as its id. Whether the game is legal is for `replayRecord`. */
export function parseRecord(json: unknown): GameRecord {
  const parsed = recordSchema.safeParse(json);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  throw new RecordFault(z.core.toDotPath(issue?.path ?? []), issue?.message ?? parsed.error.message);
}
