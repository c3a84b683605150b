import type { Outcome } from '../../rules/vote/outcome.js';
import { ROLES } from '../../rules/roles/registry.js';
import { EMBLEMS, TEAMS } from '../../rules/teams/registry.js';
import { seededRandom } from '../../lib/seeded-random.js';
import type { Brush, Point } from '../brush.js';
import { ICONS } from '../icons.js';
import { SKY_HEIGHT, WIDTH } from './layout.js';
import { COLOURS } from '../theme.js';

const NO_WINNER = { horizon: '#5b679e', moon: '#e3e8fb' };
const MOON = { x: 150, y: 128, radius: 92 };
const FAR_HILLS = '#262450';
const TITLE_LEFT = 280;
const TITLE_RIGHT = WIDTH - 40;

/** The head of a picture: the verdict, over a village under the moon. In a lower sky, all of them shrink. */
export function drawSky(
  brush: Brush,
  { teams: [first], victories }: Outcome,
  headline: string,
  height: number = SKY_HEIGHT,
): void {
  const shrink = height / SKY_HEIGHT;
  // When teams share a win, the first gives the sky its colours and the last stands on the moon.
  const { horizon, moon } = first ? TEAMS[first].colours : NO_WINNER;
  const last = victories.at(-1);
  const sky = brush.context.createLinearGradient(0, 0, 0, height);
  sky.addColorStop(0, '#121640');
  sky.addColorStop(0.5, '#33296a');
  sky.addColorStop(0.92, horizon);
  brush.box({ x: 0, y: 0, width: WIDTH, height }, 0, { fill: sky });
  drawStars(brush, shrink);
  brush.context.save();
  brush.context.scale(shrink, shrink);
  for (const halo of [46, 28, 12]) brush.disc(MOON, MOON.radius + halo, { fill: `${moon}14` });
  brush.disc(MOON, MOON.radius, { fill: moon });
  brush.icon(last ? ROLES[EMBLEMS[last]].icon : ICONS.bat, MOON, 132, COLOURS.ink);
  brush.context.scale(1 / shrink, 1);
  drawVillage(brush);
  brush.context.restore();
  drawHeadline(brush, headline, shrink);
}

export function drawSparkle(brush: Brush, { x, y }: Point, size: number, fill: string): void {
  const points = Array.from({ length: 8 }, (_, index) => {
    const reach = index % 2 === 0 ? size : size / 3.5;
    return { x: x + reach * Math.cos((index * Math.PI) / 4), y: y + reach * Math.sin((index * Math.PI) / 4) };
  });
  brush.polygon(points, { fill });
}

function drawStars(brush: Brush, shrink: number): void {
  const random = seededRandom(7);
  for (let star = 0; star < 70; star++) {
    const [x, y] = [random(WIDTH), random(SKY_HEIGHT * 0.7)];
    const behindTitle = x > TITLE_LEFT * shrink && y > 36 && y < 160;
    if (behindTitle) continue;
    const point = { x, y: y * shrink };
    if (star % 6 === 0) drawSparkle(brush, point, 6 + random(5), COLOURS.paper);
    else brush.disc(point, 1 + random(3) / 2, { fill: `${COLOURS.paper}aa` });
  }
}

const groundAt = (x: number): number => SKY_HEIGHT - 18 - 9 * Math.sin(x / 130 + 0.4);
const ridgeAt = (x: number): number => SKY_HEIGHT - 44 - 14 * Math.sin(x / 95 + 2);

const PINES = [12, 44, 268, 300, 330, 366, 868, 902, 940, 984, 1022, 1062];
const HOUSES = [
  { x: 450, width: 56, height: 26 },
  { x: 524, width: 44, height: 34 },
  { x: 606, width: 26, height: 48 },
  { x: 646, width: 62, height: 24 },
  { x: 730, width: 46, height: 30 },
  { x: 796, width: 54, height: 22 },
];

function drawVillage(brush: Brush): void {
  drawHills(brush, ridgeAt, FAR_HILLS);
  for (const x of PINES) drawPine(brush, { x: x + 17, y: ridgeAt(x + 17) + 6 }, 30 + (x % 13), FAR_HILLS);
  drawHills(brush, groundAt, COLOURS.ink);
  for (const x of PINES) drawPine(brush, { x, y: groundAt(x) + 6 }, 54 + (x % 7) * 5, COLOURS.ink);
  for (const { x, width, height } of HOUSES) {
    const eaves = groundAt(x) - height;
    const [left, right] = [x - width / 2, x + width / 2];
    brush.box({ x: left, y: eaves - 1, width, height: height + 10 }, 0, { fill: COLOURS.ink });
    brush.polygon(
      [
        { x: left - 6, y: eaves },
        { x, y: eaves - 14 - height / 2.5 },
        { x: right + 6, y: eaves },
      ],
      { fill: COLOURS.ink },
    );
    for (const offset of width > 50 ? [-15, 6] : [-4]) {
      brush.box({ x: x + offset, y: eaves + 6, width: 9, height: 12 }, 2, { fill: COLOURS.gold });
    }
  }
}

function drawHills(brush: Brush, heightAt: (x: number) => number, fill: string): void {
  const step = 12;
  const crest = Array.from({ length: WIDTH / step + 1 }, (_, index) => ({
    x: index * step,
    y: heightAt(index * step),
  }));
  brush.polygon([...crest, { x: WIDTH, y: SKY_HEIGHT + 1 }, { x: 0, y: SKY_HEIGHT + 1 }], { fill });
}

function drawPine(brush: Brush, { x, y }: Point, height: number, fill: string): void {
  for (const tier of [0, 1, 2]) {
    const base = y - tier * height * 0.25;
    const reach = height * (0.3 - tier * 0.065);
    brush.polygon(
      [
        { x: x - reach, y: base },
        { x, y: base - height / 2 },
        { x: x + reach, y: base },
      ],
      { fill },
    );
  }
}

function drawHeadline(brush: Brush, headline: string, shrink: number): void {
  const maxWidth = TITLE_RIGHT - TITLE_LEFT * shrink;
  const fits = brush.measure(headline, { face: 'title', size: 68 }) <= maxWidth;
  const lines = fits ? [headline] : inTwoLines(headline);
  const size = fits ? 68 : Math.round(60 * shrink);
  lines.forEach((line, index) => {
    const point = { x: TITLE_RIGHT - maxWidth / 2, y: (98 + (index - (lines.length - 1) / 2) * 64) * shrink };
    brush.text(line, point, { face: 'title', size, colour: COLOURS.paper, align: 'center', maxWidth });
  });
}

/** Breaks at the space nearest the middle. */
function inTwoLines(text: string): string[] {
  const offCenter = (index: number): number => Math.abs(index - text.length / 2);
  const [space] = Array.from(text.matchAll(/ /g), ({ index }) => index).sort((a, b) => offCenter(a) - offCenter(b));
  return space === undefined ? [text] : [text.slice(0, space), text.slice(space + 1)];
}
