// One step for what a draw had several players do, in place of one for each.
import { catalogueOf } from '../i18n/language.js';
import { listOf, listSeats } from '../i18n/listing.js';
import type { Naming } from '../i18n/naming.js';
import type { Draw } from '../rules/draws/draw.js';
import type { Call } from '../rules/night/calls.js';
import { ascending, type Deed, type Fact } from '../rules/night/facts.js';
import { passedBetween } from '../rules/night/moves.js';
import type { Night } from '../rules/night/night.js';
import { isSeat, type Seat } from '../rules/places.js';

export interface Telling {
  readonly night: Night;
  /** Follows the moves from the deal, to know which card lay where at each step. */
  readonly table: Night;
  readonly naming: Naming;
  readonly signs: ReadonlyMap<Fact, string>;
}

interface Together {
  readonly steps: string[];
  /** The facts that those steps do not tell. */
  readonly left: readonly Fact[];
}

type Joint = (facts: readonly Fact[], telling: Telling, call: Call) => Together;

export const seatsIn = (facts: readonly Fact[]): Seat[] => [...new Set(facts.map(({ seat }) => seat))];

const ofKind = (facts: readonly Fact[], ...kinds: Deed['kind'][]): Fact[] =>
  facts.filter(({ deed }) => kinds.includes(deed.kind));
const without = (facts: readonly Fact[], told: readonly Fact[]): Fact[] => facts.filter((fact) => !told.includes(fact));

const idle: Joint = (facts, { naming }) => {
  const passes = ofKind(facts, 'declined', 'no-target');
  if (seatsIn(passes).length < 2) return { steps: [], left: facts };
  const { choseNothing } = catalogueOf(naming.language).telling.night;
  return { steps: [choseNothing(listSeats(naming, seatsIn(passes)))], left: without(facts, passes) };
};

const share: Joint = (facts, { naming }) => {
  const looks = ofKind(facts, 'looked');
  const seen = looks[0]?.deed;
  if (looks.length < 2 || seen?.kind !== 'looked') return { steps: [], left: facts };
  const { shared, card } = catalogueOf(naming.language).telling.night;
  const step = shared(listSeats(naming, seatsIn(looks)), card(seen.place, naming.role(seen.card), naming));
  return { steps: [step], left: without(facts, looks) };
};

const show: Joint = (facts, { naming, table }) => {
  const looks = ofKind(facts, 'looked');
  if (seatsIn(looks).length < 2) return { steps: [], left: facts };
  const shown = looks.flatMap(({ deed }) => (deed.kind === 'looked' && isSeat(deed.place) ? deed.place : []));
  const cards = ascending([...new Set(shown)]).map(
    (seat) => `${naming.seat(seat)} (${naming.role(table.cardAt(seat))})`,
  );
  const { showed } = catalogueOf(naming.language).telling.night;
  const step = showed(listSeats(naming, seatsIn(looks)), listOf(naming.language, cards));
  return { steps: [step], left: without(facts, looks) };
};

const pass: Joint = (facts, { naming, table, signs }) => {
  const passes = ofKind(facts, 'passed');
  const deed = passes[0]?.deed;
  if (deed?.kind !== 'passed') return { steps: [], left: facts };
  const words = catalogueOf(naming.language).telling.night;
  const moves = deed.seats.map((seat) =>
    words.passStep(naming.seat(seat), naming.role(table.cardAt(seat)), naming.seat(passedBetween(deed, seat).to)),
  );
  table.shift(deed.seats, deed.direction);
  const step = [...passes.flatMap((fact) => signs.get(fact) ?? []), words.passed(listOf(naming.language, moves))];
  return { steps: [step.join(' ')], left: without(facts, passes) };
};

const point: Joint = (facts, { night, naming }, call) => {
  const words = catalogueOf(naming.language).telling.night;
  const fingers = ofKind(facts, 'pointed').flatMap(({ seat, deed }, index) =>
    deed.kind === 'pointed' ? words.pointStep(naming.seat(seat), naming.seat(deed.target), index === 0) : [],
  );
  if (fingers.length === 0) return { steps: [words.nobodyPointed], left: [] };
  const watchers = night.setup.seats
    .filter((seat) => night.watches(seat, call))
    .map((seat) => `${naming.seat(seat)} (${naming.role(night.wakingRole(seat))})`);
  const watched = watchers.length > 0 ? [words.watched(listOf(naming.language, watchers), watchers.length)] : [];
  return { steps: [[`${fingers.join('; ')}.`, ...watched].join(' ')], left: [] };
};

const JOINT: Readonly<Partial<Record<Draw['do'], Joint>>> = { look: idle, share, show, pass, point };

export function tellTogether(call: Call, facts: readonly Fact[], telling: Telling): Together {
  const joint = call.variant && JOINT[call.variant.do];
  return joint ? joint(facts, telling, call) : { steps: [], left: facts };
}
