import { centerIndex } from '../../rules/places.js';
import type { RoleId } from '../../rules/roles/registry.js';
import type { PlacedToken } from '../../rules/tokens/token.js';
import type { Box, Brush, Paint, Point } from '../brush.js';
import { drawCard } from '../card.js';
import { middleOf, type Layout } from './layout.js';
import { BADGES, drawBadge, stampBadge, tokenBadge, type Badge } from './badges.js';
import { drawCenterNumber, drawPlayerTag, TAG_WIDTH } from './numbers.js';
import { diedByVotes, type CenterSpot, type SeatSpot, type Reveal, type Spot } from './data.js';
import { COLOURS, coloursOf } from '../theme.js';

const PADDING = 8;
const GAP = 14;
const CARD_SHAPE = 0.8;
const COIN_SIZE = 42;
const FATE_SIZE = 42;
const MARK_SIZE = 48;
const MARK_INSET = 4;

const colourOf = (role: RoleId): string => coloursOf(role).light;
const rightOf = ({ x, width }: Box): number => x + width;

/** Red for the dead, and edged with gold for a winner. */
export const panelOf = ({ death, won }: SeatSpot): Paint => ({
  fill: death ? COLOURS.blood : COLOURS.panel,
  stroke: won ? COLOURS.gold : COLOURS.edge,
  lineWidth: won ? 3.5 : 1.5,
});

export function drawPlayerRow(brush: Brush, reveal: Reveal, layout: Layout, player: SeatSpot): void {
  const row = layout.rowOf(player.place);
  brush.box(row, 16, panelOf(player));
  const { dealt, final } = drawCards(brush, layout, player);
  drawCoins(brush, player, final);
  if (player.firstMark) drawMark(brush, player.firstMark, dealt.x + MARK_INSET, dealt);
  const upper = middleOf(row) - row.height * 0.21;
  const lower = middleOf(row) + row.height * 0.23;

  const nameX = rightOf(dealt) + GAP;
  const maxWidth = layout.night.left - nameX;
  drawPlayerTag(brush, reveal, player.place, { x: nameX, y: upper }, { size: 36, colour: COLOURS.paper, maxWidth });
  brush.text(
    reveal.roleName(player.dealt),
    { x: nameX, y: lower },
    { face: 'plain', size: 31, colour: COLOURS.muted, maxWidth },
  );

  const x =
    rightOf(final) + GAP + (player.stamp || player.tokens.some(({ token, face }) => face && token !== 'mark') ? 12 : 0);
  const end = rightOf(row) - GAP;
  const roleEnd = drawFate(
    brush,
    [player.won && BADGES.won, player.barred && BADGES.barred, player.death !== null && BADGES.died],
    {
      x: end,
      y: upper,
    },
  );
  brush.text(
    reveal.roleName(player.role),
    { x, y: upper },
    { face: 'strong', size: 36, colour: colourOf(player.role), maxWidth: roleEnd - x },
  );
  const tallyEnd = drawFate(
    brush,
    [player.death !== null && player.death !== 'vote' && BADGES[player.death], player.guarded && BADGES.guarded],
    {
      x: end,
      y: lower,
    },
  );
  const voteEnd = drawTally(brush, reveal, player, { x: tallyEnd, y: lower });
  drawVote(brush, reveal, player, { x, y: lower }, voteEnd - x);
}

export function drawCenterRow(brush: Brush, reveal: Reveal, layout: Layout, spot: CenterSpot): void {
  const row = layout.rowOf(spot.place);
  const y = middleOf(row);
  brush.box(row, 14, { stroke: COLOURS.edge, lineWidth: 1.5 });
  const { dealt, final } = drawCards(brush, layout, spot);
  const style = { face: 'plain', size: 31, colour: COLOURS.muted } as const;
  drawCenterNumber(brush, centerIndex(spot.place), { x: rightOf(dealt) + GAP, y });
  const dealtX = rightOf(dealt) + GAP + TAG_WIDTH;
  brush.text(reveal.roleName(spot.dealt), { x: dealtX, y }, { ...style, maxWidth: layout.night.left - dealtX });

  if (spot.faceUp) drawBadge(brush, BADGES.faceUp, { x: final.x - 14, y }, COIN_SIZE);
  if (spot.stamp) drawBadge(brush, stampBadge(spot.stamp), { x: rightOf(final) + GAP, y }, COIN_SIZE);
  const x = rightOf(final) + (spot.stamp ? COIN_SIZE : GAP);
  brush.text(
    reveal.roleName(spot.card),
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

function drawMark(brush: Brush, mark: PlacedToken, x: number, card: Box): void {
  drawBadge(brush, tokenBadge(mark), { x, y: card.y + card.height - 16 }, MARK_SIZE);
}

/** Plain tokens lie on the card's top left and an artifact on its top right. Below them are the mark and the stamp. */
function drawCoins(brush: Brush, { tokens, stamp }: SeatSpot, card: Box): void {
  const [top, bottom] = [card.y + 14, card.y + card.height - 14];
  const drawRow = (row: SeatSpot['tokens'], x: number): void =>
    row.forEach((token, index) => drawBadge(brush, tokenBadge(token), { x: x - index * COIN_SIZE, y: top }, COIN_SIZE));
  drawRow(
    tokens.filter(({ face }) => !face),
    card.x - 4,
  );
  drawRow(
    tokens.filter(({ token, face }) => face && token !== 'mark'),
    rightOf(card),
  );
  for (const mark of tokens) if (mark.token === 'mark') drawMark(brush, mark, card.x - MARK_INSET, card);
  if (stamp) drawBadge(brush, stampBadge(stamp), { x: rightOf(card), y: bottom }, COIN_SIZE);
}

/** Draws leftwards from `end`, and returns where the free room ends. */
function drawFate(brush: Brush, wanted: readonly (Badge | false)[], end: Point): number {
  const badges = wanted.filter((badge) => badge !== false);
  const step = FATE_SIZE + 8;
  badges.forEach((badge, index) =>
    drawBadge(brush, badge, { x: end.x - FATE_SIZE / 2 - index * step, y: end.y }, FATE_SIZE),
  );
  return end.x - badges.length * step;
}

/** Draws leftwards from `end`, and returns where the free room ends. */
function drawTally(brush: Brush, { words }: Reveal, player: SeatSpot, end: Point): number {
  if (player.tally === 0) return end.x;
  const fatal = diedByVotes(player);
  const colour = fatal ? COLOURS.death : COLOURS.muted;
  const face = fatal ? 'strong' : 'plain';
  return end.x - GAP - brush.text(words.votes(player.tally), end, { face, size: 29, colour, align: 'right' });
}

function drawVote(brush: Brush, reveal: Reveal, { vote, doubleVote }: SeatSpot, { x, y }: Point, room: number): void {
  const style = { size: 30, colour: COLOURS.muted };
  if (vote === null) {
    brush.text(reveal.words.abstained, { x, y }, { ...style, face: 'plain', maxWidth: room });
    return;
  }
  const indent = 50;
  drawBadge(brush, doubleVote ? BADGES.doubleVote : BADGES.ballot, { x: x + 20, y }, doubleVote ? COIN_SIZE : 36);
  drawPlayerTag(brush, reveal, vote, { x: x + indent, y }, { ...style, maxWidth: room - indent });
}
