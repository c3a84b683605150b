/**
 * The cards that are left to deal, as a code with one digit for each role. For every code it knows how well those cards
 * could fill the places that are left, which lets a search look ahead.
 */
export class CardsLeft {
  /** The code of the whole deck. */
  readonly full: number;
  /** By role: what one of its cards adds to a code. */
  readonly strides: Int32Array;
  /** By code: the summed fit of all ways to deal those cards to the last places. */
  readonly promise: Float64Array;

  /** `copies` is by role, and `fits` by place in dealing order and then by role. */
  constructor(
    private readonly copies: readonly number[],
    fits: readonly (readonly number[])[],
  ) {
    this.strides = new Int32Array(copies.length);
    let size = 1;
    copies.forEach((count, role) => {
      this.strides[role] = size;
      size *= count + 1;
    });
    this.full = size - 1;
    const fitsFromLast = new Float64Array(fits.length * copies.length);
    fits.toReversed().forEach((row, index) => fitsFromLast.set(row, index * copies.length));
    this.promise = sumFits(new Int32Array(copies), this.strides, fitsFromLast, size);
  }

  count(code: number, role: number): number {
    return Math.floor(code / (this.strides[role] ?? 1)) % ((this.copies[role] ?? 0) + 1);
  }
}

/** Counts through the codes like an odometer. A deck can have 8,192 of them, hence the flat arrays. */
function sumFits(copies: Int32Array, strides: Int32Array, fitsFromLast: Float64Array, size: number): Float64Array {
  const promise = new Float64Array(size).fill(1, 0, 1);
  const counts = new Int32Array(copies.length);
  let cards = 0;
  let held = 0;
  for (let code = 1; code < size; code++) {
    let digit = 0;
    for (; counts[digit] === copies[digit]; counts[digit++] = 0) cards -= counts[digit] ?? 0;
    counts[digit] = (counts[digit] ?? 0) + 1;
    // One bit for each role of which a card is left.
    held = ((held >> digit) | 1) << digit;
    const row = cards++ * copies.length;
    let sum = 0;
    for (let rest = held; rest !== 0; rest &= rest - 1) {
      const role = 31 - Math.clz32(rest & -rest);
      sum += (counts[role] ?? 0) * (fitsFromLast[row + role] ?? 0) * (promise[code - (strides[role] ?? 0)] ?? 0);
    }
    promise[code] = sum;
  }
  return promise;
}
