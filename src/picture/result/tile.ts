import type { Box, Brush, Point } from '../brush.js';
import { drawCard } from '../card.js';
import { BADGES, drawBadge, tokenBadge, type Badge } from '../reveal/badges.js';
import { decidingToken, diedByVotes, type Reveal, type SeatSpot } from '../reveal/data.js';
import { middleOf } from '../reveal/layout.js';
import { panelOf } from '../reveal/rows.js';
import { COLOURS, coloursOf } from '../theme.js';
import { READABLE_SIZE } from './grid.js';

const PADDING = 10;
const GAP = 14;
const CARD_WIDTH = 104;
const DEALT_CARD = { width: 32, height: 38 } as const;
const COIN_SIZE = 52;
/** The share of its width down to which a text is still easy to read. */
const EASY_SQUEEZE = 0.8;

/** The reveal's crown and skull, on coins so that they stand out from a card's art. */
export const FATES = {
  won: { ...BADGES.won, colour: COLOURS.ink, ground: COLOURS.gold },
  died: { ...BADGES.died, ground: COLOURS.ink },
} satisfies Record<string, Badge>;

/** Where one line of a tile starts, and the room that it has. */
interface Line extends Point {
  readonly width: number;
}

/** The final role's card, beside the player's name, that role's and, if it was another, the one dealt. */
export function drawTile(brush: Brush, reveal: Reveal, player: SeatSpot, tile: Box): void {
  const card = { x: tile.x + PADDING, y: tile.y + PADDING, width: CARD_WIDTH, height: tile.height - 2 * PADDING };
  const changed = player.dealt !== player.role;
  const x = card.x + card.width + GAP;
  const lineAt = (index: number): Line => ({
    x,
    y: middleOf(tile) + (changed ? (index - 1) * 0.29 : (index - 0.5) * 0.36) * tile.height,
    width: tile.x + tile.width - GAP - x,
  });

  brush.box(tile, 20, panelOf(player));
  drawCard(brush, player.role, card);
  drawCoins(brush, player, card);
  drawName(brush, reveal, player, lineAt(0));
  drawRole(brush, reveal, player, lineAt(1));
  if (changed) drawDealt(brush, reveal, player, lineAt(2));
}

/** On the card's corners. */
function drawCoins(brush: Brush, player: SeatSpot, card: Box): void {
  const [left, right] = [card.x + 12, card.x + card.width - 16];
  const [top, bottom] = [card.y + 13, card.y + card.height - 13];
  const token = decidingToken(player);
  if (player.won) drawBadge(brush, FATES.won, { x: left, y: top }, COIN_SIZE);
  if (player.death) drawBadge(brush, FATES.died, { x: left, y: bottom }, COIN_SIZE);
  if (token) drawBadge(brush, tokenBadge(token), { x: right, y: bottom }, COIN_SIZE);
}

function drawName(brush: Brush, reveal: Reveal, player: SeatSpot, line: Line): void {
  const { name, place } = player;
  const shared = reveal.players.some((other) => other !== player && other.name === name);
  const maxWidth = line.width - drawTally(brush, reveal, player, line);
  const style = { face: 'strong', size: 42, minSize: READABLE_SIZE, colour: COLOURS.paper, maxWidth } as const;
  brush.text(shared ? `${place + 1}. ${name}` : name, line, style);
}

/** At the line's end. Returns the room taken. */
function drawTally(brush: Brush, { words }: Reveal, player: SeatSpot, { x, y, width }: Line): number {
  if (player.tally === 0) return 0;
  const fatal = diedByVotes(player);
  const colour = fatal ? COLOURS.death : COLOURS.muted;
  const style = { face: fatal ? 'strong' : 'plain', size: READABLE_SIZE, colour, align: 'right' } as const;
  return GAP + brush.text(words.votes(player.tally), { x: x + width, y }, style);
}

function drawRole(brush: Brush, { roleName }: Reveal, { role }: SeatSpot, line: Line): void {
  const colour = coloursOf(role).light;
  brush.text(roleName(role), line, { face: 'strong', size: 38, minSize: READABLE_SIZE, colour, maxWidth: line.width });
}

/** A long role takes the room of its small card. */
function drawDealt(brush: Brush, { words, roleName }: Reveal, { dealt }: SeatSpot, { x, y, width }: Line): void {
  const text = words.was(roleName(dealt));
  const style = { face: 'plain', size: READABLE_SIZE, minSize: READABLE_SIZE, colour: COLOURS.muted } as const;
  const cardRoom = DEALT_CARD.width + PADDING;
  const hasCard = brush.measure(text, style) * EASY_SQUEEZE <= width - cardRoom;
  const indent = hasCard ? cardRoom : 0;
  if (hasCard) drawCard(brush, dealt, { ...DEALT_CARD, x, y: y - DEALT_CARD.height / 2 });
  brush.text(text, { x: x + indent, y }, { ...style, maxWidth: width - indent });
}
