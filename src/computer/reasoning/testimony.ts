import type { Claim } from '../../rules/day/claims.js';
import { countOf, rolesIn } from '../../rules/deck/deck.js';
import type { Deed } from '../../rules/night/facts.js';
import type { Knowledge } from '../../rules/day/knowledge.js';
import { knownMark } from '../../rules/day/known-role.js';
import { isSeat, type Seat } from '../../rules/places.js';
import { sumOf } from '../sampling.js';
import type { Mind } from './imagined-night.js';
import { BLANK_MARK, isSecretMark, ownMarkIn, withoutOwnMark } from './secrets.js';
import { isOfRoles } from './truth.js';

/** How often a player with nothing to hide lies or errs all the same. */
export const IDLE_LIE = 0.005;
/** How often one owns up to a mark that they never had. */
export const IDLE_CONFESSION = IDLE_LIE / 20;
/** How often an enemy of the village tells the truth with no cause. */
export const NEEDLESS_CONFESSION = 0.005;
/** How often it does once it has heard, rightly, that its card is gone. */
export const CONVERTS_CONFESSION = 0.6;

/** How often one tells the truth who has a secret that the table would not kill for. */
export const OWNS_UP = 0.3;

/** The share of liars who say anything at all, with no care for how it fits. */
const CARELESS = 0.25;
/** How often a liar claims an enemy's card, by whether someone says that its card was moved. */
const FALSE_CONFESSION = { moved: 0.2, unmoved: 0.005 };
/** How often a liar's sighting repeats what its target has claimed. */
const ECHO = 0.5;
/** Werewolves like to vouch for each other, so each such claim is this much likelier than chance. */
const PACT = 2;
/** How often a liar tells of its true mark, or of the blank one for a secret mark, and how often of any one other. */
const OWN_MARK = { expected: 0.85, other: 0.03 } as const;
/** How likely a liar is to name just these players, for a circle that no card decides, such as the lovers. */
const LOOSE_COMPANY = 0.2;

/** A claim on the board, with how likely each kind of player was to make it. */
export interface Testimony {
  readonly claim: Claim;
  /** The claim apart from its teller's own mark. */
  readonly story: Claim;
  /** It owns up to a mark that sets its teller against the village. */
  readonly admitsMark: boolean;
  /** How likely a liar is to tell this story. */
  readonly lieOdds: number;
  /** How likely it is to be told truly by one who woke as an enemy of the village and is one no longer. */
  readonly candor: number;
}

export function testimonyOf(mind: Mind, seat: Seat, claim: Claim): Testimony {
  const moved = isSaidToBeMoved(mind.knowledge, seat);
  const story = withoutOwnMark(claim, seat);
  const admitsMark = isSecretMark(knownMark(seat, claim.deeds));
  return {
    claim,
    story,
    admitsMark,
    lieOdds: lieOdds(mind, seat, story, moved) * (admitsMark ? FALSE_CONFESSION.unmoved : 1),
    candor: moved ? CONVERTS_CONFESSION : NEEDLESS_CONFESSION,
  };
}

/** How likely one who has something to hide is to say that of its own mark, after that night. */
export function ownMarkOdds(seat: Seat, claim: Claim, truth: Claim): number {
  let odds = 1;
  for (const told of claim.deeds) {
    const said = ownMarkIn(told, seat);
    if (!said) continue;
    const seen = truth.deeds.find((deed) => deed.kind === told.kind);
    const face = (seen && ownMarkIn(seen, seat)) ?? BLANK_MARK;
    odds *= said === face || (said === BLANK_MARK && isSecretMark(face)) ? OWN_MARK.expected : OWN_MARK.other;
  }
  return odds;
}

/**
 * How likely a liar is to make this very claim. Whom it chose at night is left out, here and in the weight of a true
 * claim, since the liar and the honest player had the same choice.
 */
function lieOdds({ knowledge, habits, stakes }: Mind, seat: Seat, claim: Claim, moved: boolean): number {
  const villagers = knowledge.setup.deck.filter(stakes.isSafeToClaim);
  const details = claim.deeds.reduce((odds, deed) => odds * inventionOdds(knowledge, seat, deed), 1);
  if (!villagers.includes(claim.role)) {
    return details * (moved ? FALSE_CONFESSION.moved : FALSE_CONFESSION.unmoved);
  }
  const careful = (details * countOf(villagers, claim.role)) / villagers.length;
  const careless = habits(claim.role).choices / sumOf(rolesIn(villagers), (role) => habits(role).stories);
  return (1 - CARELESS) * careful + CARELESS * careless;
}

export function isSaidToBeMoved({ board }: Knowledge, seat: Seat): boolean {
  const moves = (deed: Deed): boolean =>
    deed.kind === 'shifted' ||
    (deed.kind === 'passed' && deed.seats.includes(seat)) ||
    (deed.kind === 'swapped' && deed.places.includes(seat)) ||
    (deed.kind === 'moved' && deed.seats.includes(seat));
  return board.claims.some((claim, teller) => teller !== seat && claim?.deeds.some(moves));
}

function inventionOdds({ setup, signs, board }: Knowledge, seat: Seat, deed: Deed): number {
  if (deed.kind === 'looked') {
    if (signs.exposed?.some(({ place, card }) => place === deed.place && card === deed.card)) return 1;
    if (isSeat(deed.place) && board.claims[deed.place]?.role === deed.card) return ECHO;
    return Math.max(1, countOf(setup.deck, deed.card)) / setup.deck.length;
  }
  if (deed.kind === 'inspected') {
    const echoes = knownMark(deed.target, board.claims[deed.target]?.deeds ?? []) === deed.face;
    return echoes || deed.face === BLANK_MARK ? ECHO : 1 / setup.seats.length;
  }
  if (deed.kind === 'witnessed') return 1 / setup.seats.length;
  if (deed.kind === 'sensed') return 1 / 2;
  if (deed.kind === 'saw-pointing') {
    const told = board.claims[deed.by]?.deeds.find((each) => each.kind === 'pointed');
    return !told ? 1 : told.target === deed.target ? ECHO : 1 / setup.seats.length;
  }
  if (deed.kind !== 'met') return 1;
  if (!isOfRoles(deed.circle)) return LOOSE_COMPANY;
  if (deed.seats.length === 0) return 1 / 2;
  const blind = 1 / (2 * setup.seats.length);
  const agrees = (other: Seat): boolean =>
    board.claims[other]?.deeds.some((told) => told.kind === 'met' && told.seats.includes(seat)) ?? false;
  // When two liars name each other, that is one guess and not two.
  return deed.seats.some(agrees) ? Math.min(1, PACT * Math.sqrt(blind)) : blind;
}
