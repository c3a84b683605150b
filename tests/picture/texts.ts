import { vi } from 'vitest';
import type { Brush } from '../../src/picture/brush.js';

/** A text, with the box that its capitals take. */
export interface DrawnText {
  readonly text: string;
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
  readonly size: number;
}

export function textsDrawnBy({ context }: Brush, draw: () => void): DrawnText[] {
  const texts: DrawnText[] = [];
  const spy = vi.spyOn(context, 'fillText').mockImplementation((text, x, y, width = 0) => {
    const size = Number.parseFloat(context.font);
    const left = x - (context.textAlign === 'center' ? width / 2 : context.textAlign === 'right' ? width : 0);
    texts.push({ text, left, right: left + width, top: y - 0.7 * size, bottom: y, size });
  });
  try {
    draw();
  } finally {
    spy.mockRestore();
  }
  return texts;
}

export const overlapping = (texts: readonly DrawnText[]): DrawnText[] =>
  texts.filter((a) =>
    texts.some((b) => a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom),
  );
