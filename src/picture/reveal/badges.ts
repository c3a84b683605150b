import { ROLES, type RoleId } from '../../rules/roles/registry.js';
import type { PlacedToken } from '../../rules/tokens/token.js';
import { faceOf, TOKENS } from '../../rules/tokens/registry.js';
import type { Brush, Point } from '../brush.js';
import { COLOURS, coloursOf, ICONS } from '../theme.js';

/** An icon that looks the same on the table and in the legend. With a `ground` it lies on a coin. */
export interface Badge {
  /** The name of an icon, or a few letters to write in its place. */
  readonly icon: string | { readonly text: string };
  readonly colour: string;
  readonly ground?: string;
  /** Clockwise, in radians. */
  readonly turn?: number;
}

const coin = (icon: Badge['icon'], ground: string): Badge => ({ icon, colour: COLOURS.ink, ground });

export const BADGES = {
  won: { icon: ICONS.won, colour: COLOURS.gold },
  died: { icon: ICONS.died, colour: COLOURS.paper },
  shot: coin(ICONS.shot, COLOURS.death),
  love: coin(ICONS.love, COLOURS.death),
  'second-place': coin(ICONS.secondPlace, COLOURS.death),
  barred: coin(ICONS.barred, COLOURS.sickly),
  guarded: coin(ICONS.guarded, COLOURS.arrow),
  ballot: { icon: ICONS.ballot, colour: COLOURS.muted, turn: -0.7 },
  doubleVote: coin({ text: '×2' }, COLOURS.gold),
  faceUp: coin(TOKENS['face-up'].icon, COLOURS.paper),
  stillNight: { icon: ICONS.stillNight, colour: COLOURS.arrow },
} satisfies Record<string, Badge>;

export const stampBadge = (role: RoleId): Badge => coin(ROLES[role].icon, coloursOf(role).light);

export function tokenBadge(placed: PlacedToken): Badge {
  const face = faceOf(placed);
  return face ? coin(face.icon, COLOURS.amethyst) : coin(TOKENS[placed.token].icon, COLOURS.paper);
}

export function drawBadge(brush: Brush, { icon, colour, ground, turn }: Badge, middle: Point, size: number): void {
  if (ground) brush.disc(middle, size / 2, { fill: ground, stroke: COLOURS.ink, lineWidth: 3 });
  if (typeof icon === 'string') brush.icon(icon, middle, ground ? size * 0.76 : size, colour, turn);
  else brush.text(icon.text, middle, { face: 'strong', size: Math.round(size * 0.72), colour, align: 'center' });
}
