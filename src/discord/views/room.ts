// How much of a phone a screen takes, in pixels, reckoned from its text. The browser tests check it at 390 by 720.
import type { Maybe, Row, Screen } from './screen.js';

/** What a phone shows of one message, less the line under a private one. */
const HEIGHT = 530;
const TEXT_WIDTH = 290;
const ROW_WIDTH = 322;
const LINE = 19;
const GAP = 8;
const WIDEST_LETTER = 18;
const BOX = 22 + GAP;
const THUMBNAIL = 80;
const PICTURE = 290;
const BUTTONS = 42;
const MENU = 46;
/** Words that do not fit go to the next line, and leave part of this one empty. */
const RAGGEDNESS = 1.1;

const WIDE = /\p{Extended_Pictographic}|[\u2e80-\ud7ff\uff00-\uff60⇄→]/gu;
const BROAD = /[A-ZÀ-Ýmw@]/g;
const NARROW = /[ \u00a0iíjlftr.,:;'’!()·]/g;

function widthOf(markdown: string): number {
  const text = markdown
    .replace(/<t:\d+:T>/g, 'x'.repeat(10))
    .replace(/<t:\d+:R>|<#\d+>/g, 'x'.repeat(15))
    .replace(/\\(.)|\*+|^> |^-# |[\ufe0f\u2068\u2069]/g, '$1');
  const count = (kind: RegExp): number => text.match(kind)?.length ?? 0;
  const wide = count(WIDE);
  return (text.replace(WIDE, '').length + 0.25 * count(BROAD) - 0.45 * count(NARROW)) * 8.3 + wide * WIDEST_LETTER;
}

export const fitsLine = (markdown: string): boolean => widthOf(markdown) <= TEXT_WIDTH;

function textHeight(text: Maybe<string>, width: number = TEXT_WIDTH): number {
  const linesOf = (line: string): number => {
    if (line.length * WIDEST_LETTER <= width) return 1;
    const share = widthOf(line) / (line.startsWith('> ') ? width - 14 : width);
    return share <= 1 ? 1 : Math.ceil(share * RAGGEDNESS);
  };
  return text ? text.split('\n').reduce((height, line) => height + LINE * linesOf(line), 0) : 0;
}

function rowHeight(row: Maybe<Row>): number {
  if (!row) return 0;
  if ('options' in row) return row.options.some(Boolean) ? MENU : 0;
  const widths = row.flatMap((each) => (each ? widthOf(each.label) + ('emoji' in each && each.emoji ? 56 : 34) : []));
  return BUTTONS * Math.ceil(widths.reduce((sum, width) => sum + width, 0) / ROW_WIDTH);
}

export const fitsRow = (row: Row): boolean => rowHeight(row) <= BUTTONS;

/** The pixels that are left on a phone beside this screen, or by how many it is too tall. */
export function roomBeside(screen: Screen, pictures: { thumbnail?: boolean; picture?: boolean } = {}): number {
  const { title, body, sections = [], footnote, rows = [] } = screen;
  const width = TEXT_WIDTH - (pictures.thumbnail ? THUMBNAIL + 12 : 0);
  const head = (textHeight(title, width / 1.25) * 22) / LINE + textHeight(body, width);
  const blocks = [
    Math.max(head, pictures.thumbnail ? THUMBNAIL : 0),
    ...sections.map((each) => {
      const text = each ? each.lines.reduce((sum: number, line) => sum + textHeight(line), 0) : 0;
      return each && text > 0 ? text + textHeight(each.heading) : 0;
    }),
    textHeight(footnote, TEXT_WIDTH * 1.1),
    pictures.picture ? PICTURE : 0,
  ];
  const box = blocks.reduce((sum, height) => sum + (height > 0 ? height + GAP : 0), BOX - 2 * GAP);
  return HEIGHT - box - rows.reduce((sum: number, row) => sum + rowHeight(row), 0);
}

/** What a further section of single lines takes. */
export const blockHeight = (lines: number): number => GAP + lines * LINE;

export interface Measured {
  readonly text: string;
  readonly height: number;
}

export const measured = (text: string): Measured => ({ text, height: textHeight(text) });

/** Of these texts, those that there is room for. The first have the first claim. */
export function thoseThatFit<T extends Measured>(texts: readonly T[], room: number): T[] {
  let left = room;
  return texts.filter(({ height }) => {
    if (height > left) return false;
    left -= height;
    return true;
  });
}
