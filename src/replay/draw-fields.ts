// The shape of a record's `draws` and `announced`. Whether the tables could give them is for `recorded-draws.ts`.
import { z } from 'zod';
import { findRole, foldName, gameWords } from '../i18n/game-words.js';
import { LANGUAGES } from '../i18n/language.js';
import { EMPATH_QUESTIONS, ORACLE_QUESTIONS, type DrawId } from '../rules/draws/draw.js';
import { drawIdOf } from '../rules/draws/drawn-calls.js';
import { GROUP_NAMES } from '../rules/draws/groups.js';
import { POWER_IDS } from '../rules/draws/powers.js';
import { ALL_CALLS } from '../rules/night/calls.js';
import type { Team } from '../rules/roles/role.js';
import { TEAM_IDS } from '../rules/teams/registry.js';
import { complaint, direction, expecting, oneOf, optional, role, seat } from './fields.js';

const DRAW_IDS = [...new Set(ALL_CALLS.flatMap((call) => drawIdOf(call) ?? []))];

const seats = z.array(seat, expecting('a list of seats'));
const whole = z.int(expecting('a whole number'));
const groupName = oneOf('a group', GROUP_NAMES, (name) => (name === 'neighbours' ? ['neighbors'] : []));

const draw = z.object(
  {
    do: oneOf('a power or a question', [...new Set([...POWER_IDS, ...ORACLE_QUESTIONS])]),
    group: optional(z.union([groupName, seats], expecting(`a list of seats, or a group (${GROUP_NAMES.join(', ')})`))),
    count: optional(whole),
    reach: optional(whole),
    direction: optional(direction),
    seats: optional(seats),
    role: optional(role),
    question: optional(oneOf('a question', EMPATH_QUESTIONS)),
    refuse: optional(z.boolean(expecting('true or false')).transform((refuse) => refuse || undefined)),
    seat: optional(seat),
    number: optional(whole),
  },
  expecting('an object with "do"'),
);

/** Its keys are roles' names, however they were typed. */
function byCall<T extends z.ZodType>(schema: T): z.ZodType<z.output<T>> {
  return z.preprocess((value) => {
    if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
    return Object.fromEntries(Object.entries(value).map(([key, each]) => [findRole(key) ?? foldName(key), each]));
  }, schema);
}

const namesOfTeam = (team: Team): string[] => LANGUAGES.map((language) => gameWords(language).teams[team].name);

const answer = z
  .union([z.string(), z.int()], expecting('an answer such as "yes", "odd", "s2" or 7'))
  .transform((given) => (/^\d+$/.test(String(given).trim()) ? Number(given) : String(given).trim().toLowerCase()));

export const drawFields = {
  draws: optional(
    byCall(
      z.strictObject(
        Object.fromEntries(DRAW_IDS.map((id) => [id, optional(draw)])) as Record<DrawId, z.ZodOptional<typeof draw>>,
        {
          error: (issue) =>
            issue.code === 'unrecognized_keys'
              ? `has a draw for something that has none: the draws are ${DRAW_IDS.join(', ')}`
              : complaint('an object with a draw for each call that has one', issue.input),
        },
      ),
    ),
  ),
  announced: optional(
    byCall(
      z.object(
        { oracle: optional(answer), nostradamus: optional(oneOf('a team', TEAM_IDS, namesOfTeam)) },
        expecting('an object with "oracle" or "nostradamus"'),
      ),
    ),
  ),
};
