import { at } from '../rules/places.js';
import type { Brush, Point } from './brush.js';
import { middleOf, type Layout } from './layout.js';
import { drawMoveNumber, moveColour } from './numbers.js';
import type { CardMove } from './reveal-data.js';

const SHAFT = 6;
const HEAD = { length: 20, reach: 13 };
/** From the middle of a shift's lane to each of its two tracks. */
const TRACK_OFFSET = 14;

/**
 * The moves of the night, in order from left to right. A swap is one arrow with two heads. A shift is a step from each
 * seat to the next, and beside them the long way back from the last to the first.
 */
export function drawArrows(brush: Brush, moves: readonly CardMove[], { rowOf, lanes, gaps }: Layout): void {
  const numbers: Point[] = [];
  moves.forEach(({ ring }, index) => {
    const heights = ring.map((place) => middleOf(rowOf(place)));
    const [first, last] = [at(heights, 0), at(heights, heights.length - 1)];
    const offset = ring.length > 2 ? TRACK_OFFSET : 0;
    const [steps, back] = [at(lanes, index) + offset, at(lanes, index) - offset];
    const clearance = Math.sign(last - first) * 12;
    const colour = moveColour(index);
    heights.slice(1).forEach((y, step) => drawArrow(brush, { x: steps, y: at(heights, step) + clearance }, y, colour));
    drawArrow(brush, { x: back, y: last - clearance }, first, colour);
    numbers.push({ x: back, y: gapBetween(first, last, gaps, numbers.at(-1)?.y) });
  });
  numbers.forEach((point, index) => drawMoveNumber(brush, index, point));
}

/** The gap nearest the middle, but not the one that the number before has taken, if there is another. */
function gapBetween(first: number, last: number, gaps: readonly number[], taken: number | undefined): number {
  const middle = (first + last) / 2;
  const offMiddle = (y: number): number => Math.abs(y - middle);
  const crossed = gaps.filter((y) => (y - first) * (y - last) < 0).sort((a, b) => offMiddle(a) - offMiddle(b));
  return crossed.find((y) => y !== taken) ?? crossed[0] ?? middle;
}

function drawArrow(brush: Brush, from: Point, tipY: number, fill: string): void {
  const { x } = from;
  const neck = tipY - Math.sign(tipY - from.y) * HEAD.length;
  brush.line([from, { x, y: neck }], fill, SHAFT);
  brush.polygon(
    [
      { x, y: tipY },
      { x: x - HEAD.reach, y: neck },
      { x: x + HEAD.reach, y: neck },
    ],
    { fill },
  );
}
