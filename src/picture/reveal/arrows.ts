import { at } from '../../rules/places.js';
import type { Brush, Point } from '../brush.js';
import { middleOf, type Layout } from './layout.js';
import { drawMoveNumber, moveColour } from './numbers.js';
import type { DrawnMove } from './data.js';
import { COLOURS } from '../theme.js';

const SHAFT = 6;
const BEAD_GAP = 16;
const NUMBER_WIDTH = 54;
const HEAD = { length: 20, reach: 13 };
/** From the middle of a shift's lane to each of its two tracks. */
const TRACK_OFFSET = 14;

/**
 * The moves of the night, in order from left to right. A swap is one arrow with two heads. A shift is a step from each
 * seat to the next, and beside them the long way back from the last to the first.
 */
export function drawArrows(brush: Brush, moves: readonly DrawnMove[], { rowOf, lanes, gaps }: Layout): void {
  const numbers: Point[] = [];
  moves.forEach(({ ring, token }, index) => {
    const heights = ring.map((place) => middleOf(rowOf(place)));
    const [first, last] = [at(heights, 0), at(heights, heights.length - 1)];
    const offset = ring.length > 2 ? TRACK_OFFSET : 0;
    const [steps, back] = [at(lanes, index) + offset, at(lanes, index) - offset];
    const clearance = Math.sign(last - first) * 12;
    const colour = moveColour(index, { token });
    if (token) {
      drawBeads(brush, back, first, last);
    } else {
      heights
        .slice(1)
        .forEach((y, step) => drawArrow(brush, { x: steps, y: at(heights, step) + clearance }, y, colour));
      drawArrow(brush, { x: back, y: last - clearance }, first, colour);
    }
    numbers.push({
      x: back,
      y: gapBetween(
        first,
        last,
        gaps,
        numbers.filter(({ x }) => back - x < NUMBER_WIDTH).map(({ y }) => y),
      ),
    });
  });
  numbers.forEach((point, index) => drawMoveNumber(brush, index, at(moves, index), point));
}

/** The gap nearest the middle, but not one that a number close by has taken, if there is another. */
function gapBetween(first: number, last: number, gaps: readonly number[], taken: readonly number[]): number {
  const middle = (first + last) / 2;
  const offMiddle = (y: number): number => Math.abs(y - middle);
  const crossed = gaps.filter((y) => (y - first) * (y - last) < 0).sort((a, b) => offMiddle(a) - offMiddle(b));
  return crossed.find((y) => !taken.includes(y)) ?? crossed[0] ?? middle;
}

/** A swap of tokens is a string of beads, so that it is not taken for one of cards. */
function drawBeads(brush: Brush, x: number, first: number, last: number): void {
  const [top, bottom] = [Math.min(first, last), Math.max(first, last)];
  const fill = COLOURS.amethyst;
  for (let y = top + HEAD.length + BEAD_GAP / 2; y < bottom - HEAD.length; y += BEAD_GAP)
    brush.disc({ x, y }, 5, { fill });
  drawArrow(brush, { x, y: top + HEAD.length }, top, fill);
  drawArrow(brush, { x, y: bottom - HEAD.length }, bottom, fill);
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
