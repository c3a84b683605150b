import type { Claim } from '../day/claims.js';
import type { Deed } from '../night/facts.js';
import type { Board } from '../day/knowledge.js';
import { centerPlace, parseTarget, targetCode, type Place, type Seat } from '../places.js';
import type { RoleId } from '../roles/registry.js';
import type { Circle } from '../roles/role.js';
import { traitsOf } from '../roles/traits.js';

type Renamed<Each> = Each extends Deed ? Omit<Each, 'kind'> & { readonly did: Each['kind'] } : never;

/** A deed as a record writes it: `did` is its kind, and places are written as `s1` or `c0`. */
export type RecordedDeed =
  | { readonly did: 'looked'; readonly place: string; readonly card: RoleId }
  | { readonly did: 'swapped'; readonly places: readonly [string, string] }
  /** Without `circle`, it is the one that the claimed role is shown. */
  | { readonly did: 'met'; readonly seats: readonly Seat[]; readonly circle?: Circle }
  | { readonly did: 'answered'; readonly answer: string }
  | Renamed<Exclude<Deed, { kind: 'looked' | 'swapped' | 'met' | 'answered' }>>;

export interface RecordedClaim {
  readonly role: RoleId;
  readonly deeds?: readonly RecordedDeed[];
}

/** The day's board in a record. The fields mean what those of `Board` do. */
export interface RecordedBoard {
  readonly claims?: readonly (RecordedClaim | null)[];
  readonly suspicions?: readonly (Seat | null)[];
  readonly circle?: readonly Seat[];
  readonly retracted?: readonly (readonly RecordedClaim[])[];
  readonly people?: readonly Seat[];
}

export function recordedBoard({ claims, suspicions, circle = [], retracted = [], people }: Board): RecordedBoard {
  return {
    claims: claims.map((claim) => claim && recordedClaim(claim)),
    suspicions,
    ...(circle.length > 0 && { circle }),
    ...(retracted.flat().length > 0 && { retracted: retracted.map((stories) => stories.map(recordedClaim)) }),
    ...(people && { people }),
  };
}

/** A record that kept no board gives an empty one. */
export function boardIn(record: RecordedBoard, seats: readonly Seat[]): Board {
  const { claims, suspicions, circle, retracted, people } = record;
  return {
    claims: seats.map((seat) => (claims?.[seat] ? claimIn(claims[seat]) : null)),
    suspicions: seats.map((seat) => suspicions?.[seat] ?? null),
    circle,
    retracted: retracted?.map((stories) => stories.map(claimIn)),
    people,
  };
}

function recordedClaim({ role, deeds }: Claim): RecordedClaim {
  let acting = role;
  const recorded = (deed: Deed): RecordedDeed => {
    if (deed.kind === 'copied') acting = deed.role;
    if (deed.kind === 'looked') return { did: 'looked', place: targetCode(deed.place), card: deed.card };
    if (deed.kind === 'swapped') {
      return { did: 'swapped', places: [targetCode(deed.places[0]), targetCode(deed.places[1])] };
    }
    if (deed.kind === 'met' && deed.circle === circleShownTo(acting)) return { did: 'met', seats: deed.seats };
    if (deed.kind === 'answered') return { did: 'answered', answer: targetCode(deed.answer) };
    const { kind, ...details } = deed;
    return { did: kind, ...details } as RecordedDeed;
  };
  return { role, deeds: deeds.map(recorded) };
}

function claimIn({ role, deeds = [] }: RecordedClaim): Claim {
  let acting = role;
  const told = (deed: RecordedDeed): Deed => {
    if (deed.did === 'copied') acting = deed.role;
    if (deed.did === 'looked') return { kind: 'looked', place: placeIn(deed.place), card: deed.card };
    if (deed.did === 'swapped') return { kind: 'swapped', places: [placeIn(deed.places[0]), placeIn(deed.places[1])] };
    if (deed.did === 'met') return { kind: 'met', circle: deed.circle ?? circleShownTo(acting), seats: deed.seats };
    if (deed.did === 'answered') return { kind: 'answered', answer: parseTarget(deed.answer) ?? 'no' };
    const { did, ...details } = deed;
    return { kind: did, ...details } as Deed;
  };
  return { role, deeds: deeds.map(told) };
}

function placeIn(code: string): Place {
  const index = Number(code.slice(1));
  return code.startsWith('c') ? centerPlace(index) : index;
}

/** A role that meets nobody cannot have met the Masons either, so they will do. */
const circleShownTo = (card: RoleId): Circle =>
  traitsOf(card).deeds.find((deed) => deed.kind === 'met')?.circle ?? 'masons';
