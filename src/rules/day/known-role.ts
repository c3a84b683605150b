import { drawsOf } from '../draws/drawn-calls.js';
import { sideJoined } from '../draws/oracle-questions.js';
import type { Claim } from './claims.js';
import { placesMovedBy, type Deed } from '../night/facts.js';
import type { Knowledge } from './knowledge.js';
import type { DawnSigns } from '../night/night.js';
import type { Place, Seat } from '../places.js';
import { ROLES, type RoleId } from '../roles/registry.js';
import type { Artifact } from '../tokens/artifact.js';
import { faceOf, type FaceId } from '../tokens/registry.js';

/** What a seat takes itself for, before anyone has spoken. Others may have moved its card unseen. */
export interface SelfImage {
  /** The last role that it knew itself to have. */
  readonly role: RoleId;
  /** It knows that that card has gone, and not what came instead. */
  readonly lost: boolean;
}

/** From the card dealt and the deeds of the night, and by day from the signs and the seat's own artifact too. */
export function selfImage(seat: Seat, night: Claim, signs?: DawnSigns, artifact?: Artifact | null): SelfImage {
  const dealt = night.role;
  let stamp = dealt;
  let held = dealt;
  let lost = false;
  let taken: { readonly card: RoleId; readonly role: RoleId } | undefined;
  const see = (place: Place, card: RoleId): void => {
    if (place === seat) [held, lost] = [card, false];
    else if (card === held && ROLES[card].copies === 1) lost = true;
  };

  let lastLook: { readonly place: Place; readonly card: RoleId } | undefined;
  for (const deed of night.deeds) {
    if (deed.kind === 'copied' || deed.kind === 'became') stamp = deed.role;
    if (deed.kind === 'stamped') taken = { card: held, role: deed.role };
    if (deed.kind === 'passed') lost = true;
    if (deed.kind === 'looked') {
      see(deed.place, deed.card);
      lastLook = deed;
    }
    if (deed.kind === 'swapped' && deed.places.includes(seat)) {
      if (lastLook && lastLook.place !== seat && deed.places.includes(lastLook.place)) see(seat, lastLook.card);
      else lost = true;
      // Its twin may come instead, with no stamp.
      if (taken && ROLES[taken.card].copies > 1) taken = undefined;
    }
    if (lastLook && placesMovedBy(deed).includes(lastLook.place)) lastLook = undefined;
  }
  for (const shown of signs?.faceUp ?? []) see(shown.seat, shown.card);
  for (const shown of signs?.exposed ?? []) see(shown.place, shown.card);

  const role = held === taken?.card ? taken.role : held === dealt ? stamp : held;
  const given = artifact && faceOf({ token: 'artifact', face: artifact })?.makes?.(role);
  const mark = knownMark(seat, night.deeds);
  const turned = given || (mark && faceOf({ token: 'mark', face: mark })?.makes?.(lost ? 'villager' : role));
  return turned ? { role: turned, lost: false } : { role, lost };
}

const isOfMarks = (deed: Deed): deed is Extract<Deed, { token: unknown }> => 'token' in deed && deed.token === 'mark';

/** The last mark that a seat knew itself to hold. Null if it saw none, or gave it away unseen. */
export function knownMark(seat: Seat, deeds: readonly Deed[]): FaceId | null {
  let mark: FaceId | null = null;
  for (const deed of deeds) {
    if (!isOfMarks(deed)) continue;
    if (deed.kind === 'moved' && deed.seats.includes(seat)) mark = null;
    if (deed.kind === 'found' || ('target' in deed && deed.target === seat)) mark = deed.face ?? null;
  }
  return mark;
}

/** The role whose goal a player can be told. Null if they cannot know it. */
export function knownRole({ setup, seat, card, facts, signs, artifact }: Knowledge): RoleId | null {
  const { role, lost } = selfImage(seat, { role: card, deeds: facts.map(({ deed }) => deed) }, signs, artifact);
  // Someone else's Doppelgänger card does not show what she copied.
  if (lost || ROLES[role].copiesRoles) return null;
  return (role === 'oracle' && sideJoined(drawsOf(setup.calls).oracle, signs.announced)) || role;
}

/** The role whose power a player can be told that they have: a bite changes the goal, and leaves the power. */
export function knownPower(knowledge: Knowledge): RoleId | null {
  return knownRole({ ...knowledge, facts: knowledge.facts.filter(({ deed }) => !isOfMarks(deed)) });
}

/** Whether the seat found the mark that keeps it asleep all night. */
export function isFrightened(deeds: readonly Deed[]): boolean {
  return deeds.some((deed) => deed.kind === 'found' && faceOf(deed)?.frightens);
}
