import { fits } from '../render.js';
import type { Maybe, Screen, Section } from './screen.js';

/**
 * Sections on as few messages as hold them, and one that is too long for a message in parts. `frame` gives a page,
 * from 0, with or without a way to the next.
 */
export function inPages(
  sections: readonly Maybe<Section>[],
  frame: (page: number, hasNext: boolean) => Screen,
): Screen[] {
  const pages: Maybe<Section>[][] = [[]];
  const inParts = (whole: Maybe<Section>): Maybe<Section>[] => {
    if (!whole || whole.lines.length < 2 || fits({ ...frame(0, true), sections: [whole] })) return [whole];
    const half = Math.ceil(whole.lines.length / 2);
    return [whole.lines.slice(0, half), whole.lines.slice(half)].flatMap((lines) => inParts({ ...whole, lines }));
  };
  for (const each of sections.flatMap(inParts)) {
    const last = pages.at(-1) ?? [];
    if (last.length === 0 || fits({ ...frame(pages.length - 1, true), sections: [...last, each] })) last.push(each);
    else pages.push([each]);
  }
  return pages.map((some, page) => ({ ...frame(page, page < pages.length - 1), sections: some }));
}
