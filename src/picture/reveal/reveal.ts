import { drawArrows } from './arrows.js';
import type { Brush } from '../brush.js';
import { CREDIT_HEIGHT, drawCredit } from '../credit.js';
import { layOut, MARGIN, SCALE, WIDTH, type Layout } from './layout.js';
import { drawLegend, layOutLegend } from './legend.js';
import { drawCenterRow, drawPlayerRow } from './rows.js';
import { withDrawableNames, type Reveal } from './data.js';
import { drawSky } from './sky.js';
import { COLOURS } from '../theme.js';

export function drawReveal(brush: Brush, told: Reveal): void {
  const reveal = withDrawableNames(told, (character) => brush.canDraw(character));
  const layout = layOut(reveal);
  const legend = layOutLegend(brush, reveal, layout.bottom + 10);
  const height = legend.bottom + CREDIT_HEIGHT;

  brush.begin(WIDTH, height, SCALE);
  brush.box({ x: 0, y: 0, width: WIDTH, height }, 0, { fill: COLOURS.ink });
  drawSky(brush, reveal.outcome, reveal.headline);
  drawHeadings(brush, reveal, layout);
  for (const player of reveal.players) drawPlayerRow(brush, reveal, layout, player);
  for (const spot of reveal.center) drawCenterRow(brush, reveal, layout, spot);
  drawArrows(brush, reveal.moves, layout);
  drawLegend(brush, reveal, legend);
  drawCredit(brush, height);
}

function drawHeadings(
  brush: Brush,
  { words: { columns, center } }: Reveal,
  { night, headingsY: y, centerHeadingY }: Layout,
): void {
  const style = { face: 'title', size: 30, colour: COLOURS.gold } as const;
  brush.text(columns.dealt, { x: MARGIN + 8, y }, style);
  brush.text(
    columns.night,
    { x: (night.left + night.right) / 2, y },
    { ...style, colour: COLOURS.arrow, align: 'center' },
  );
  brush.text(center, { x: MARGIN + 8, y: centerHeadingY }, style);
  brush.text(columns.final, { x: night.right + 4, y }, style);
}
