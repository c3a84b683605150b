import { centerIndex, type CenterPlace } from '../rules/places.js';
import { ROLES, type RoleId } from '../rules/registry.js';
import type { Box, Brush, Point } from './brush.js';
import { drawCard } from './card.js';
import { middleOf, type Layout } from './layout.js';
import { artifactMark, drawMark, MARKS, stampMark, type Mark } from './marks.js';
import { drawCenterNumber, drawPlayerTag, TAG_WIDTH } from './numbers.js';
import type { Player, Scene, Spot } from './scene.js';
import { COLOURS, TEAM_COLOURS } from './theme.js';

const PADDING = 8;
const GAP = 14;
const CARD_SHAPE = 0.8;
const COIN_SIZE = 42;
const FATE_SIZE = 42;

const colourOf = (role: RoleId): string => TEAM_COLOURS[ROLES[role].team].light;
const rightOf = ({ x, width }: Box): number => x + width;

export function drawPlayerRow(brush: Brush, scene: Scene, layout: Layout, player: Player): void {
  const row = layout.rowOf(player.place);
  brush.box(row, 16, {
    fill: player.death ? COLOURS.blood : COLOURS.panel,
    stroke: player.won ? COLOURS.gold : COLOURS.edge,
    lineWidth: player.won ? 3.5 : 1.5,
  });
  const { dealt, final } = drawCards(brush, layout, player);
  drawCoins(brush, player, final);
  const upper = middleOf(row) - row.height * 0.21;
  const lower = middleOf(row) + row.height * 0.23;

  const nameX = rightOf(dealt) + GAP;
  const maxWidth = layout.night.left - nameX;
  drawPlayerTag(brush, scene, player.place, { x: nameX, y: upper }, { size: 36, colour: COLOURS.paper, maxWidth });
  brush.text(
    scene.roleName(player.dealt),
    { x: nameX, y: lower },
    { face: 'plain', size: 31, colour: COLOURS.muted, maxWidth },
  );

  const x = rightOf(final) + GAP + (player.stamp || player.artifact ? 12 : 0);
  const end = rightOf(row) - GAP;
  const roleEnd = drawFate(brush, [player.won && MARKS.won, player.death !== null && MARKS.died], { x: end, y: upper });
  brush.text(
    scene.roleName(player.role),
    { x, y: upper },
    { face: 'strong', size: 36, colour: colourOf(player.role), maxWidth: roleEnd - x },
  );
  const tallyEnd = drawFate(brush, [player.death === 'shot' && MARKS.shot, player.guarded && MARKS.guarded], {
    x: end,
    y: lower,
  });
  const voteEnd = drawTally(brush, scene, player, { x: tallyEnd, y: lower });
  drawVote(brush, scene, player, { x, y: lower }, voteEnd - x);
}

export function drawCenterRow(brush: Brush, scene: Scene, layout: Layout, spot: Spot<CenterPlace>): void {
  const row = layout.rowOf(spot.place);
  const y = middleOf(row);
  brush.box(row, 14, { stroke: COLOURS.edge, lineWidth: 1.5 });
  const { dealt, final } = drawCards(brush, layout, spot);
  const style = { face: 'plain', size: 31, colour: COLOURS.muted } as const;
  drawCenterNumber(brush, centerIndex(spot.place), { x: rightOf(dealt) + GAP, y });
  const dealtX = rightOf(dealt) + GAP + TAG_WIDTH;
  brush.text(scene.roleName(spot.dealt), { x: dealtX, y }, { ...style, maxWidth: layout.night.left - dealtX });

  if (spot.stamp) drawMark(brush, stampMark(spot.stamp), { x: rightOf(final) + GAP, y }, COIN_SIZE);
  const x = rightOf(final) + (spot.stamp ? COIN_SIZE : GAP);
  brush.text(
    scene.roleName(spot.card),
    { x, y },
    { ...style, colour: colourOf(spot.card), maxWidth: rightOf(row) - GAP - x },
  );
}

/** The card dealt, the card at dawn, and the thread between them on which the night's arrows land. */
function drawCards(brush: Brush, { rowOf, night }: Layout, spot: Spot): { dealt: Box; final: Box } {
  const row = rowOf(spot.place);
  const height = row.height - 2 * PADDING;
  const dealt = { x: row.x + PADDING, y: row.y + PADDING, width: Math.max(height * CARD_SHAPE, 46), height };
  const final = { ...dealt, x: night.right };
  const y = middleOf(row);
  for (let x = night.right - 10; x > night.left + 6; x -= 12) brush.disc({ x, y }, 2.2, { fill: COLOURS.thread });
  drawCard(brush, spot.dealt, dealt);
  drawCard(brush, spot.card, final);
  return { dealt, final };
}

/** Each kind of token has a corner of the card. A shielded card is never turned up, so those two share one. */
function drawCoins(brush: Brush, { shielded, faceUp, artifact, stamp }: Player, card: Box): void {
  const [top, bottom] = [card.y + 14, card.y + card.height - 14];
  if (shielded || faceUp)
    drawMark(brush, shielded ? MARKS.shielded : MARKS.faceUp, { x: card.x - 4, y: top }, COIN_SIZE);
  if (artifact) drawMark(brush, artifactMark(artifact), { x: rightOf(card), y: top }, COIN_SIZE);
  if (stamp) drawMark(brush, stampMark(stamp), { x: rightOf(card), y: bottom }, COIN_SIZE);
}

/** Draws leftwards from `end`, and returns where the free room ends. */
function drawFate(brush: Brush, wanted: readonly (Mark | false)[], end: Point): number {
  const marks = wanted.filter((mark) => mark !== false);
  const step = FATE_SIZE + 8;
  marks.forEach((mark, index) =>
    drawMark(brush, mark, { x: end.x - FATE_SIZE / 2 - index * step, y: end.y }, FATE_SIZE),
  );
  return end.x - marks.length * step;
}

/** Draws leftwards from `end`, and returns where the free room ends. */
function drawTally(brush: Brush, { words }: Scene, { tally, death }: Player, end: Point): number {
  if (tally === 0) return end.x;
  const colour = death === 'vote' ? COLOURS.death : COLOURS.muted;
  const face = death === 'vote' ? 'strong' : 'plain';
  return end.x - GAP - brush.text(words.votes(tally), end, { face, size: 29, colour, align: 'right' });
}

function drawVote(brush: Brush, scene: Scene, { vote }: Player, { x, y }: Point, room: number): void {
  const style = { size: 30, colour: COLOURS.muted };
  if (vote === null) {
    brush.text(scene.words.abstained, { x, y }, { ...style, face: 'plain', maxWidth: room });
    return;
  }
  const indent = 50;
  drawMark(brush, MARKS.ballot, { x: x + 20, y }, 36);
  drawPlayerTag(brush, scene, vote, { x: x + indent, y }, { ...style, maxWidth: room - indent });
}
