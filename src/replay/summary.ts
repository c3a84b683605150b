import { ascending } from '../rules/facts.js';
import { targetCode, type Seat } from '../rules/places.js';
import type { PlayedGame } from '../rules/record.js';
import type { RoleId } from '../rules/registry.js';

/** What `locutor replay --json` prints: a public format, described in docs/record-format.md. It only grows. */
export interface Summary {
  readonly cards: readonly RoleId[];
  readonly center: readonly RoleId[];
  readonly roles: readonly RoleId[];
  readonly saw: readonly (readonly (readonly [place: string, card: RoleId])[])[];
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
    saw: deeds.map((own) =>
      own.filter((deed) => deed.kind === 'looked').map(({ place, card }) => [targetCode(place), card]),
    ),
    met: deeds.map((own) => ascending(own.flatMap((deed) => (deed.kind === 'met' ? deed.seats : [])))),
    dead: outcome.dead,
    winners: outcome.winners,
  };
}
