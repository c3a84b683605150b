import type { RolelessCall } from '../night/roleless-call.js';
import { combinations } from '../places.js';
import type { Draw } from './draw.js';
import type { GroupName } from './groups.js';
import { followDraw } from './powers.js';
import { each, groups, namedGroups, namedSeats, seatsOf, type Variant } from './variants.js';

type Details = NonNullable<Variant['details']>;

const oneSeat =
  (names: readonly (GroupName | 'named')[], more: Partial<Draw> = {}): Details =>
  (deck) =>
    seatsOf(deck).map((seat) =>
      names.map((group) => each(group === 'named' ? namedGroups(deck, [seat]) : { group }, { seats: [seat], ...more })),
    );

const twoSeats =
  (...names: GroupName[]): Details =>
  (deck) =>
    combinations(seatsOf(deck), 2).map((seats) => each(names.length > 0 ? groups(...names) : {}, { seats }));

const someSeats =
  (more: Partial<Draw> = {}): Details =>
  (deck) =>
    namedSeats(deck).map((ofOneSize) => ofOneSize.map((seats) => ({ seats, ...more })));

const ANYWHERE = ['any', 'neighbours', 'named', 'center'] as const;

const RIPPLES: readonly Omit<Variant, 'weight'>[] = [
  { do: 'look', details: oneSeat(ANYWHERE) },
  { do: 'look', details: oneSeat(ANYWHERE, { count: 2 }) },
  { do: 'rob', details: oneSeat(ANYWHERE) },
  { do: 'trade', details: oneSeat(ANYWHERE) },
  { do: 'reveal', details: oneSeat(['any', 'neighbours', 'named']) },
  { do: 'swap', details: oneSeat(['any', 'neighbours']) },
  { do: 'witch', steps: 2, details: oneSeat(['center']) },
  { do: 'look', details: someSeats({ group: 'self' }) },
  { do: 'share', details: twoSeats('any', 'center') },
  { do: 'show', details: twoSeats() },
  { do: 'mask', steps: 0, details: someSeats() },
  { do: 'shroud', steps: 0, details: someSeats() },
  { do: 'double-vote', steps: 0, details: someSeats() },
  { do: 'short-day', steps: 0 },
];

/** The night's last call. Its draw names the seats that wake. */
export const ripple: RolelessCall = {
  order: 200,
  isMade: ({ has }) => has('aliens'),
  odds: [4, 5],
  variants: RIPPLES.map((row) => ({ weight: 1, ...row })),
  act(turn) {
    followDraw(
      turn,
      turn.setup.seats.filter((seat) => turn.isAwake(seat)),
    );
  },
};
