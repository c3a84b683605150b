import { at, type Seat } from '../../rules/places.js';
import type { Brush, Point, TextStyle } from '../brush.js';
import type { DrawnMove, Reveal } from './data.js';
import { COLOURS, MOVE_COLOURS } from '../theme.js';

export const moveColour = (index: number, { token }: Pick<DrawnMove, 'token'>): string =>
  token ? COLOURS.amethyst : at(MOVE_COLOURS, index % MOVE_COLOURS.length);

/** A move's number is in a diamond and a seat's in a circle, so that the two are never confused. */
export function drawMoveNumber(brush: Brush, index: number, move: DrawnMove, { x, y }: Point): void {
  const reach = 26;
  const corners = [
    { x, y: y - reach },
    { x: x + reach, y },
    { x, y: y + reach },
    { x: x - reach, y },
  ];
  brush.polygon(corners, { fill: moveColour(index, move), stroke: COLOURS.ink, lineWidth: 3 });
  brush.text(String(index + 1), { x, y }, { face: 'strong', size: 30, colour: COLOURS.ink, align: 'center' });
}

export const TAG_WIDTH = 46;

export function drawCenterNumber(brush: Brush, index: number, { x, y }: Point): void {
  brush.box({ x: x + 1, y: y - 17, width: 34, height: 34 }, 6, { stroke: COLOURS.muted });
  brush.text(String(index + 1), { x: x + 18, y }, { face: 'strong', size: 26, colour: COLOURS.muted, align: 'center' });
}

/** A seat's number and its player's name. The number tells apart those whose names do not. */
export function drawPlayerTag(
  brush: Brush,
  { players }: Reveal,
  seat: Seat,
  { x, y }: Point,
  style: Required<Pick<TextStyle, 'size' | 'colour' | 'maxWidth'>>,
): void {
  const middle = { x: x + 19, y };
  brush.disc(middle, 19, { fill: style.colour });
  brush.text(String(seat + 1), middle, {
    face: 'strong',
    size: 28,
    colour: COLOURS.ink,
    align: 'center',
    maxWidth: 28,
  });
  const maxWidth = style.maxWidth - TAG_WIDTH;
  brush.text(at(players, seat).name, { x: x + TAG_WIDTH, y }, { ...style, face: 'strong', maxWidth });
}
