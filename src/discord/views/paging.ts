import { fits } from '../render.js';
import type { Maybe, Screen, Section } from './screen.js';

/** Sections on as few messages as hold them. `frame` gives a page, from 0, with or without a way to the next. */
export function inPages(
  sections: readonly Maybe<Section>[],
  frame: (page: number, hasNext: boolean) => Screen,
): Screen[] {
  const pages: Maybe<Section>[][] = [[]];
  for (const each of sections) {
    const last = pages.at(-1) ?? [];
    if (last.length === 0 || fits({ ...frame(pages.length - 1, true), sections: [...last, each] })) last.push(each);
    else pages.push([each]);
  }
  return pages.map((some, page) => ({ ...frame(page, page < pages.length - 1), sections: some }));
}
