import type { Brush } from './brush.js';
import { WIDTH } from './reveal/layout.js';
import { COLOURS } from './theme.js';

export const CREDIT_HEIGHT = 44;

/** The art's licence asks for credit, and a picture travels without the docs. */
export const CREDIT = 'Locutor · game-icons.net (CC BY 3.0)';

export function drawCredit(brush: Brush, bottom: number): void {
  brush.text(
    CREDIT,
    { x: WIDTH / 2, y: bottom - CREDIT_HEIGHT / 2 },
    { face: 'plain', size: 18, colour: COLOURS.thread, align: 'center' },
  );
}
