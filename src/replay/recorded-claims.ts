import { z } from 'zod';
import { isCenter, isReply, isSeat, parseTarget, targetCode, type Target } from '../rules/places.js';
import { CIRCLES } from '../rules/roles/role.js';
import { FACE_IDS, TOKEN_IDS } from '../rules/tokens/registry.js';
import { direction, expecting, namesOfFace, oneOf, optional, role, seat, word } from './fields.js';

const place = word('a place such as "s0" or "c2"', (text) => /^[sc]\d{1,2}$/.exec(text.trim().toLowerCase())?.[0]);
function targetOf<T extends Target>(text: string, test: (target: Target) => target is T): T | undefined {
  const target = parseTarget(text.trim().toLowerCase());
  return target !== null && test(target) ? target : undefined;
}

const centerPlace = word('a center card such as "c2"', (text) => targetOf(text, isCenter));
const answer = word('an answer such as "yes", "odd", "s2" or "n7"', (text) => {
  const target = targetOf(text, isReply) ?? targetOf(text, isSeat);
  return target === undefined ? undefined : targetCode(target);
});
const seats = z.array(seat, expecting('a list of seats'));
const token = oneOf('a token', TOKEN_IDS);
const face = oneOf('a mark or an artifact', FACE_IDS, namesOfFace);

const DEEDS = [
  z.object({ did: z.literal('looked'), place, card: role }),
  z.object({ did: z.literal('swapped'), places: z.tuple([place, place], expecting('a list of two places')) }),
  z.object({ did: z.literal('met'), seats, circle: optional(oneOf('a group', CIRCLES)) }),
  z.object({ did: z.literal(['shifted', 'passed']), direction, seats }),
  z.object({ did: z.literal(['copied', 'became', 'stamped']), role }),
  z.object({ did: z.literal('placed'), token, target: seat, face: optional(face) }),
  z.object({ did: z.literal('inspected'), token, target: seat, face }),
  z.object({ did: z.literal('witnessed'), token, target: seat, face }),
  z.object({ did: z.literal('found'), token, face }),
  z.object({ did: z.literal('moved'), token, seats: z.tuple([seat, seat], expecting('a list of two seats')) }),
  z.object({ did: z.literal('noticed'), token, seats }),
  z.object({ did: z.literal(['tapped', 'pointed']), target: seat }),
  z.object({ did: z.literal('saw-pointing'), by: seat, target: seat }),
  z.object({ did: z.literal('exposed'), place: centerPlace }),
  z.object({ did: z.literal('sensed'), found: z.boolean(expecting('true or false')) }),
  z.object({ did: z.literal('answered'), answer }),
  z.object({ did: z.literal('blocked'), faceUp: optional(z.literal(true, expecting('true'))) }),
  z.object({ did: z.literal(['no-target', 'declined']) }),
] as const;

const did = oneOf(
  'a kind of deed',
  DEEDS.flatMap(({ shape }) => [...shape.did.values]),
);
const deed = z.looseObject({ did }, expecting('an object with "did"')).pipe(z.discriminatedUnion('did', DEEDS));
const claim = z.object(
  { role, deeds: optional(z.array(deed, expecting('a list of deeds'))) },
  expecting('an object with "role"'),
);

export const boardFields = {
  claims: optional(z.array(claim.nullable(), expecting('a list with a claim, or null, for each seat'))),
  suspicions: optional(z.array(seat.nullable(), expecting('a list with a seat, or null, for each seat'))),
  circle: optional(seats),
  retracted: optional(z.array(z.array(claim, expecting('a list of claims')), expecting('a list for each seat'))),
  people: optional(seats),
};
