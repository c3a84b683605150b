import { hasDusk } from '../../rules/night/calls.js';
import { ascending, type Deed } from '../../rules/night/facts.js';
import { markPlace, targetCode, type Seat } from '../../rules/places.js';
import type { PlayedGame } from '../../rules/record/record.js';
import type { RoleId } from '../../rules/roles/registry.js';
import type { FaceId } from '../../rules/tokens/registry.js';

type Sight = readonly [place: string, seen: string];

/** What `locutor replay --json` prints: a public format, described in docs/record-format.md. It only grows. */
export interface Summary {
  readonly cards: readonly RoleId[];
  readonly center: readonly RoleId[];
  readonly roles: readonly RoleId[];
  /** Only in a game with a dusk. */
  readonly marks?: readonly (FaceId | undefined)[];
  readonly saw: readonly (readonly Sight[])[];
  readonly met: readonly (readonly Seat[])[];
  readonly dead: readonly Seat[];
  readonly winners: readonly Seat[];
}

export function summaryOf({ night, outcome }: PlayedGame): Summary {
  const { seats, center } = night.cards();
  const deeds = night.setup.seats.map((seat) => night.factsOf(seat).map((fact) => fact.deed));
  return {
    cards: seats,
    center,
    roles: night.roles(),
    ...(hasDusk(night.setup.deck) && { marks: night.setup.seats.map((seat) => night.faceAt(seat, 'mark')) }),
    saw: deeds.map((own) => own.flatMap(sightsIn)),
    met: deeds.map((own) => ascending([...new Set(own.flatMap((deed) => (deed.kind === 'met' ? deed.seats : [])))])),
    dead: outcome.dead,
    winners: outcome.winners,
  };
}

function sightsIn(deed: Deed): Sight[] {
  if (deed.kind === 'looked') return [[targetCode(deed.place), deed.card]];
  if (deed.kind === 'sensed') return [['tap', deed.found ? 'yes' : 'no']];
  if (deed.kind === 'saw-pointing') return [[`p${deed.by}`, targetCode(deed.target)]];
  return deed.kind === 'inspected' ? [[markPlace(deed.target), deed.face]] : [];
}
