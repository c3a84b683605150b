import type { Box } from '../brush.js';
import { MARGIN, SKY_HEIGHT, WIDTH } from '../reveal/layout.js';

/** 10 px, where a phone shows the picture 294 px wide. */
export const READABLE_SIZE = 37;

/** A phone has room for 290 px of it. */
const MAX_HEIGHT = Math.floor(0.98 * WIDTH);
const COLUMNS = 2;
const ROW_GAP = 12;
const COLUMN_GAP = 20;
const TILE_WIDTH = (WIDTH - 2 * MARGIN - COLUMN_GAP) / COLUMNS;
const FOOTER_HEIGHT = 64;
/** By the number of rows, once they need some of the sky's room. */
const LOWER_SKIES: Readonly<Record<number, number>> = { 4: 235, 5: 195 };
const TALLEST_TILE = 164;

export interface Grid {
  readonly skyHeight: number;
  /** By seat, in reading order. One that is alone in its row is centered. */
  readonly tiles: readonly Box[];
  readonly footer: Box;
  readonly height: number;
}

export function gridFor(players: number): Grid {
  const rows = Math.ceil(players / COLUMNS);
  const skyHeight = LOWER_SKIES[rows] ?? SKY_HEIGHT;
  const rowHeight = Math.min(TALLEST_TILE + ROW_GAP, Math.floor((MAX_HEIGHT - skyHeight - FOOTER_HEIGHT) / rows));
  const tiles = Array.from({ length: players }, (_, seat): Box => {
    const row = Math.floor(seat / COLUMNS);
    const emptyColumns = Math.max(0, (row + 1) * COLUMNS - players);
    return {
      x: MARGIN + ((seat % COLUMNS) + emptyColumns / 2) * (TILE_WIDTH + COLUMN_GAP),
      y: skyHeight + row * rowHeight + ROW_GAP,
      width: TILE_WIDTH,
      height: rowHeight - ROW_GAP,
    };
  });
  const footer = { x: MARGIN, y: skyHeight + rows * rowHeight, width: WIDTH - 2 * MARGIN, height: FOOTER_HEIGHT };
  return { skyHeight, tiles, footer, height: footer.y + footer.height };
}
