import { facesGiven } from '../../rules/night/calls.js';
import type { Claim } from '../../rules/day/claims.js';
import type { Deck } from '../../rules/deck/deck.js';
import { deedKey, didNothing, type Deed, type Fact } from '../../rules/night/facts.js';
import type { Knowledge } from '../../rules/day/knowledge.js';
import type { Night } from '../../rules/night/night.js';
import { at, markPlace, type Place, type Seat, type Target } from '../../rules/places.js';
import { optionWith, PASS, type Answer, type Question } from '../../rules/night/question.js';
import { ROLE_IDS, ROLES } from '../../rules/roles/registry.js';
import type { Circle } from '../../rules/roles/role.js';
import { faceOf } from '../../rules/tokens/registry.js';

/** A seat's night as it would tell it. Shields are public by day, so having seen one is not worth telling. */
export function deedsOf(facts: readonly Fact[], seat: Seat): Deed[] {
  const deeds: Deed[] = [];
  for (const fact of facts) if (fact.seat === seat && fact.deed.kind !== 'noticed') deeds.push(fact.deed);
  return deeds;
}

export function ownTruth({ card, facts, seat }: Knowledge): Claim {
  return { role: card, deeds: deedsOf(facts, seat) };
}

export function truthIn(night: Night, seat: Seat): Claim {
  return { role: at(night.deal.seats, seat), deeds: deedsOf(night.facts, seat) };
}

/** Compares the common deeds without building their keys, since this runs for every imagined night. */
function isSame(done: Deed, told: Deed): boolean {
  // A person whom a shield stopped has only "declined" to say so with.
  if (done.kind !== told.kind) return didNothing(done) && didNothing(told);
  if (done.kind === 'looked' && told.kind === 'looked') return done.place === told.place && done.card === told.card;
  if (done.kind === 'swapped' && told.kind === 'swapped') return done.places.every((p) => told.places.includes(p));
  if (done.kind === 'found' && told.kind === 'found') return done.face === told.face;
  if (done.kind === 'placed' && told.kind === 'placed') {
    return done.token === told.token && done.target === told.target && done.face === told.face;
  }
  if (done.kind === 'met' && told.kind === 'met' && done.circle === told.circle) {
    return done.seats.length === told.seats.length && done.seats.every((seat) => told.seats.includes(seat));
  }
  return deedKey(done) === deedKey(told);
}

const isAmong = (done: readonly Deed[], told: Deed): boolean =>
  told.kind === 'noticed' || done.some((deed) => isSame(deed, told));

export function bearsOut(truth: Claim, claim: Claim): boolean {
  return truth.role === claim.role && claim.deeds.every((told) => isAmong(truth.deeds, told));
}

/** What its player chose. */
export function targetsOf(deed: Deed): readonly Target[] {
  if ('place' in deed) return [deed.place];
  if ('places' in deed) return deed.places;
  if ('direction' in deed) return [deed.direction];
  if (deed.kind === 'moved') return deed.seats.map(markPlace);
  if (!('target' in deed) || deed.kind === 'witnessed' || deed.kind === 'saw-pointing') return [];
  return 'token' in deed && deed.token === 'mark' ? [markPlace(deed.target)] : [deed.target];
}

export const movesSomething = ({ kind }: Deed): boolean =>
  kind === 'swapped' || kind === 'shifted' || kind === 'passed' || kind === 'moved';

/** Whether the story tells of meeting that player, or of choosing them. */
export const names = ({ deeds }: Claim, seat: Seat): boolean =>
  deeds.some((deed) => deed.kind !== 'pointed' && (deed.kind === 'met' ? deed.seats : targetsOf(deed)).includes(seat));

export const isPointing = ({ draw }: Question): boolean => draw?.do === 'point';

/** What a claim says that its teller answered, after the deeds in `done`. It may be part of an answer, or null for nothing. */
export function answerIn(claim: Claim, done: readonly Deed[], question: Question): Answer | null {
  const answer: Target[] = [];
  for (const told of claim.deeds) {
    if (isAmong(done, told)) continue;
    // A story may tell of pointing and leave out the choices before it.
    if (!didNothing(told) && (told.kind === 'pointed') !== isPointing(question)) continue;
    if (didNothing(told) && answer.length === 0) return question.required ? null : PASS;
    for (const target of targetsOf(told)) {
      const option = optionWith(question, answer[0] ?? target);
      if (!option?.from.includes(target) || answer.includes(target)) continue;
      if (answer.push(target) === option.count) return answer;
    }
  }
  return answer.length > 0 ? answer : null;
}

/** Where the card at `place` lay before these deeds, as far as they tell. */
export function placeBefore(deeds: readonly Deed[], place: Place): Place {
  return deeds.reduceRight((now, deed) => {
    if (deed.kind !== 'swapped' || !deed.places.includes(now)) return now;
    return deed.places[0] === now ? deed.places[1] : deed.places[0];
  }, place);
}

const CIRCLES_OF_ROLES = new Set(ROLE_IDS.map((role) => ROLES[role].circle));

/** Whether a player's role alone puts them in the circle, as with the Masons and not with lovers. */
export const isOfRoles = (circle: Circle): boolean => CIRCLES_OF_ROLES.has(circle);

/** Whether a player may sleep through their call in this deck. */
export const mayOversleep = (deck: Deck): boolean =>
  facesGiven(deck).some((face) => faceOf({ token: 'mark', face })?.frightens);
