import { gameWords } from '../i18n/game-words.js';
import type { Language } from '../i18n/language.js';
import { ROLES, type RoleId } from '../rules/roles/registry.js';
import type { Box, Brush } from './brush.js';
import { drawSparkle } from './reveal/sky.js';
import { COLOURS, coloursOf } from './theme.js';

/** A card on the table: its art on a moon of its team's colour. */
export function drawCard(brush: Brush, role: RoleId, box: Box): void {
  const { icon } = ROLES[role];
  const { deep, glow, light } = coloursOf(role);
  const middle = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  brush.box(box, box.width / 8, { fill: deep, stroke: light, lineWidth: 2.5 });
  brush.disc(middle, box.width * 0.44, { fill: glow });
  brush.icon(icon, middle, box.width * 0.8, COLOURS.paper);
}

/** Square, as Discord's thumbnail is, and three times its 80 px. */
const SIDE = 240;
const NAME_WIDTH = SIDE - 32;
const SPARKLES = [
  { x: 30, y: 32, size: 11 },
  { x: 212, y: 28, size: 7 },
  { x: 22, y: 112, size: 6 },
  { x: 215, y: 122, size: 10 },
];

export function drawThumbnail(brush: Brush, role: RoleId, language: Language): void {
  const { icon } = ROLES[role];
  const { deep, glow, light } = coloursOf(role);
  const lines = nameLines(brush, gameWords(language).roles[role].name);
  const lineHeight = 32;
  const plateTop = SIDE - 26 - lines.length * lineHeight;
  const middle = { x: SIDE / 2, y: plateTop / 2 + 4 };

  brush.begin(SIDE, SIDE);
  const frame = { x: 3, y: 3, width: SIDE - 6, height: SIDE - 6 };
  brush.box(frame, 20, { fill: COLOURS.ink });
  brush.context.beginPath();
  brush.context.roundRect(frame.x, frame.y, frame.width, plateTop - frame.y, [20, 20, 0, 0]);
  brush.paint({ fill: deep, stroke: COLOURS.gold });
  brush.disc(middle, plateTop * 0.44, { fill: glow });
  for (const { size, ...point } of SPARKLES) drawSparkle(brush, point, size, light);
  brush.icon(icon, middle, plateTop * 0.78, COLOURS.paper);
  brush.box(frame, 20, { stroke: COLOURS.gold, lineWidth: 6 });
  lines.forEach((line, index) => {
    const y = plateTop + 10 + (index + 0.5) * lineHeight;
    const size = lines.length > 1 ? 29 : 34;
    brush.text(
      line,
      { x: SIDE / 2, y },
      { face: 'title', size, colour: COLOURS.paper, align: 'center', maxWidth: NAME_WIDTH },
    );
  });
}

function nameLines(brush: Brush, name: string): string[] {
  const space = name.indexOf(' ');
  const fits = brush.measure(name, { face: 'title', size: 30 }) <= NAME_WIDTH;
  return fits || space < 0 ? [name] : [name.slice(0, space), name.slice(space + 1)];
}
