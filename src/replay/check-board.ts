import { targetCode } from '../rules/places.js';
import type { RecordedBoard, RecordedClaim, RecordedDeed } from '../rules/record/recorded-board.js';
import type { Setup } from '../rules/night/setup.js';
import { RecordFault } from './fault.js';

/** A claim may be impossible, but it speaks of this table's seats and places. */
export function checkBoard(board: RecordedBoard, setup: Setup): void {
  const { claims = [], suspicions = [], retracted = [], circle = [], people = [] } = board;
  const { length } = setup.seats;
  for (const [field, list] of Object.entries({ claims, suspicions, retracted })) {
    if (list.length > length) throw new RecordFault(field, `there are ${list.length} entries for ${length} seats`);
  }
  const places = [...setup.seats, ...setup.center].map(targetCode);
  const check = (field: string, named: readonly (number | string | null)[]): void => {
    for (const each of named) {
      if (typeof each === 'number') checkSeat(field, each, setup);
      else if (each !== null && !places.includes(each)) {
        throw new RecordFault(field, `there is no place ${each}: the places are ${places.join(', ')}`);
      }
    }
  };
  const checkClaim = (field: string, told: RecordedClaim | null): void =>
    told?.deeds?.forEach((each, index) => check(`${field}.deeds[${index}]`, namedIn(each)));

  claims.forEach((told, index) => checkClaim(`claims[${index}]`, told));
  retracted.forEach((all, index) => all.forEach((told, nth) => checkClaim(`retracted[${index}][${nth}]`, told)));
  for (const [field, list] of Object.entries({ suspicions, circle, people })) {
    list.forEach((each, index) => check(`${field}[${index}]`, [each]));
  }
}

export function checkSeat(field: string, seat: number, { seats }: Setup): void {
  if (seats.includes(seat)) return;
  throw new RecordFault(field, `there is no seat ${seat}: the seats are 0 to ${seats.length - 1}`);
}

function namedIn(deed: RecordedDeed): readonly (number | string)[] {
  if ('place' in deed) return [deed.place];
  if ('places' in deed) return deed.places;
  if ('seats' in deed) return deed.seats;
  if ('by' in deed) return [deed.by, deed.target];
  if ('answer' in deed) return /^s\d/.test(deed.answer) ? [deed.answer] : [];
  return 'target' in deed ? [deed.target] : [];
}
