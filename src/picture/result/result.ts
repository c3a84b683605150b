import { at } from '../../rules/places.js';
import type { Box, Brush } from '../brush.js';
import { CREDIT } from '../credit.js';
import { drawBadge } from '../reveal/badges.js';
import { withDrawableNames, type Reveal } from '../reveal/data.js';
import { middleOf, SCALE, WIDTH } from '../reveal/layout.js';
import { drawSky } from '../reveal/sky.js';
import { COLOURS } from '../theme.js';
import { gridFor, READABLE_SIZE } from './grid.js';
import { drawTile, FATES } from './tile.js';

const FOOTER_INSET = 10;
const SIGN_SIZE = 46;
const WORD_GAP = 10;
const NOTE_GAP = 30;

export function drawResult(brush: Brush, told: Reveal): void {
  const reveal = withDrawableNames(told, (character) => brush.canDraw(character));
  const { skyHeight, tiles, footer, height } = gridFor(reveal.players.length);

  brush.begin(WIDTH, height, SCALE);
  brush.box({ x: 0, y: 0, width: WIDTH, height }, 0, { fill: COLOURS.ink });
  drawSky(brush, reveal.outcome, reveal.headline, skyHeight);
  for (const player of reveal.players) drawTile(brush, reveal, player, at(tiles, player.place));
  drawFooter(brush, reveal, footer);
}

/** What the crown and the skull mean, if they are there, and the credit. */
function drawFooter(brush: Brush, { players, words: { legend } }: Reveal, footer: Box): void {
  const y = middleOf(footer);
  const notes = [
    { badge: FATES.won, text: legend.won, shown: players.some(({ won }) => won) },
    { badge: FATES.died, text: legend.died, shown: players.some(({ death }) => death !== null) },
  ];
  let x = footer.x + FOOTER_INSET;
  for (const { badge, text } of notes.filter(({ shown }) => shown)) {
    drawBadge(brush, badge, { x: x + SIGN_SIZE / 2, y }, SIGN_SIZE);
    x += SIGN_SIZE + WORD_GAP;
    x += brush.text(text, { x, y }, { face: 'plain', size: READABLE_SIZE, colour: COLOURS.muted }) + NOTE_GAP;
  }
  brush.text(
    CREDIT,
    { x: footer.x + footer.width - FOOTER_INSET, y },
    { face: 'plain', size: 28, colour: COLOURS.thread, align: 'right' },
  );
}
