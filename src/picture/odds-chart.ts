import { MAX_ALT_LENGTH, type OddsRequest } from '../runner/ports/painter.js';
import { catalogueOf } from '../i18n/language.js';
import { at } from '../rules/places.js';
import { isMonster, type RoleId } from '../rules/roles/registry.js';
import { percentOf } from '../telling/coaching.js';
import { drawBadge, stampBadge } from './reveal/badges.js';
import type { Brush } from './brush.js';
import { drawCredit, CREDIT_HEIGHT } from './credit.js';
import { MARGIN, WIDTH } from './reveal/layout.js';
import { drawableName, plainName } from './names.js';
import { COLOURS } from './theme.js';

const SCALE = 0.8;
const HEADING_HEIGHT = 96;
const ROW_HEIGHT = 80;
const ROW_GAP = 8;
const BADGE_SIZE = 56;
const NAME_LEFT = MARGIN + BADGE_SIZE + 28;
const BAR = { left: 400, width: 520, height: 40 } as const;

interface Bar {
  readonly label: string;
  readonly odds: number;
  /** What came true, if this did. */
  readonly role: RoleId | null;
}

/** The likeliest enemy first, and last the odds that there was none. */
function barsOf({ enemyOdds, peaceOdds, roles, names, language }: OddsRequest, show: (name: string) => string): Bar[] {
  const { picture, coach } = catalogueOf(language);
  const players = roles.map((role, seat) => ({
    label: show(plainName(names[seat] ?? '')) || picture.player(seat + 1),
    odds: at(enemyOdds, seat),
    role: isMonster(role) ? role : null,
  }));
  const peace: Bar = { label: coach.chart.peace, odds: peaceOdds, role: roles.some(isMonster) ? null : 'villager' };
  return [...players.sort((a, b) => b.odds - a.odds), peace];
}

export function drawOdds(brush: Brush, request: OddsRequest): void {
  const words = catalogueOf(request.language).coach.chart;
  const bars = barsOf(request, (name) => drawableName(name, (character) => brush.canDraw(character)));
  const topOf = (row: number): number => HEADING_HEIGHT + row * (ROW_HEIGHT + ROW_GAP);
  const legendY = topOf(bars.length) + 32;
  const height = legendY + 28 + CREDIT_HEIGHT;

  brush.begin(WIDTH, height, SCALE);
  brush.box({ x: 0, y: 0, width: WIDTH, height }, 0, { fill: COLOURS.ink });
  brush.text(
    words.heading,
    { x: WIDTH / 2, y: HEADING_HEIGHT / 2 },
    { face: 'title', size: 38, colour: COLOURS.gold, align: 'center', maxWidth: WIDTH - 4 * MARGIN },
  );
  bars.forEach((bar, row) => drawBar(brush, bar, topOf(row), row === bars.length - 1));
  const truths = [...new Set(bars.flatMap(({ role }) => role ?? []))];
  truths.forEach((role, index) => drawBadge(brush, stampBadge(role), { x: MARGIN + 40 + index * 50, y: legendY }, 44));
  brush.text(
    words.truth,
    { x: MARGIN + 28 + truths.length * 50, y: legendY },
    { face: 'plain', size: 30, colour: COLOURS.muted },
  );
  drawCredit(brush, height);
}

function drawBar(brush: Brush, { label, odds, role }: Bar, top: number, isPeace: boolean): void {
  const y = top + ROW_HEIGHT / 2;
  const row = { x: MARGIN, y: top, width: WIDTH - 2 * MARGIN, height: ROW_HEIGHT };
  const track = { x: BAR.left, y: y - BAR.height / 2, width: BAR.width, height: BAR.height };
  const text = { face: 'strong', size: 36, colour: COLOURS.paper } as const;
  brush.box(row, 14, { fill: COLOURS.panel, stroke: role ? COLOURS.gold : undefined });
  if (role) drawBadge(brush, stampBadge(role), { x: MARGIN + 12 + BADGE_SIZE / 2, y }, BADGE_SIZE);
  brush.text(
    label,
    { x: NAME_LEFT, y },
    { ...text, colour: isPeace ? COLOURS.arrow : COLOURS.paper, maxWidth: BAR.left - NAME_LEFT - 16 },
  );
  brush.box(track, 8, { fill: COLOURS.ink });
  brush.box({ ...track, width: (BAR.width * percentOf(odds)) / 100 }, 8, {
    fill: isPeace ? COLOURS.arrow : COLOURS.death,
  });
  brush.text(`${percentOf(odds)}%`, { x: WIDTH - MARGIN - 20, y }, { ...text, align: 'right' });
}

export function oddsAlt(request: OddsRequest): string {
  const bars = barsOf(request, (name) => name).map(({ label, odds }) => `${label} ${percentOf(odds)}%`);
  return `${catalogueOf(request.language).coach.chart.heading}: ${bars.join(', ')}.`.slice(0, MAX_ALT_LENGTH);
}
