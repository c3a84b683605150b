import { at } from '../../rules/places.js';
import type { Box, Brush } from '../brush.js';
import { MARGIN, middleOf, WIDTH } from './layout.js';
import { drawBadge } from './badges.js';
import { badgeNotes, moveNotes, type Note } from './legend-notes.js';
import { drawMoveNumber, drawPlayerTag, TAG_WIDTH } from './numbers.js';
import type { Reveal } from './data.js';
import { COLOURS } from '../theme.js';

const LINE_HEIGHT = 52;
const LINE_WIDTH = WIDTH - 2 * MARGIN - 16;
const SIGN_WIDTH = 58;
const WORD_GAP = 12;
const NOTE_GAP = 34;
const WIDEST_NAME = 170;
const TEXT = { face: 'plain', size: 30, colour: COLOURS.muted } as const;

export interface Legend {
  readonly notes: readonly { readonly note: Note; readonly box: Box }[];
  readonly bottom: number;
}

/** The moves and then the badges, each flowed into centered lines. */
export function layOutLegend(brush: Brush, reveal: Reveal, top: number): Legend {
  const widthOf = ({ text, seat }: Note): number => {
    const name = seat === undefined ? 0 : brush.measure(at(reveal.players, seat).name, { ...TEXT, face: 'strong' });
    const tag = seat === undefined ? 0 : WORD_GAP + TAG_WIDTH + Math.min(name, WIDEST_NAME);
    return Math.min(LINE_WIDTH, Math.ceil(SIGN_WIDTH + brush.measure(text, TEXT) + tag));
  };
  const lines = [moveNotes(reveal), badgeNotes(reveal)].flatMap((notes) =>
    flow(notes.map((note) => ({ note, width: widthOf(note) }))),
  );
  const notes = lines.flatMap((line, row) =>
    line.map(({ note, width }, index) => {
      const x = (WIDTH - spanOf(line) + NOTE_GAP) / 2 + spanOf(line.slice(0, index));
      return { note, box: { x, y: top + row * LINE_HEIGHT, width, height: LINE_HEIGHT } };
    }),
  );
  return { notes, bottom: top + lines.length * LINE_HEIGHT };
}

interface Measured {
  readonly note: Note;
  readonly width: number;
}

const spanOf = (line: readonly Measured[]): number => line.reduce((sum, { width }) => sum + width + NOTE_GAP, 0);

function flow(notes: readonly Measured[]): Measured[][] {
  const lines: Measured[][] = [];
  for (const note of notes) {
    const line = lines.at(-1);
    if (line && spanOf(line) + note.width <= LINE_WIDTH) line.push(note);
    else lines.push([note]);
  }
  return lines;
}

export function drawLegend(brush: Brush, reveal: Reveal, { notes }: Legend): void {
  for (const { note, box } of notes) {
    const y = middleOf(box);
    const sign = { x: box.x + 24, y };
    if (typeof note.sign === 'number') drawMoveNumber(brush, note.sign, at(reveal.moves, note.sign), sign);
    else drawBadge(brush, note.sign, sign, 42);
    const room = box.width - SIGN_WIDTH;
    const taken = WORD_GAP + brush.text(note.text, { x: box.x + SIGN_WIDTH, y }, { ...TEXT, maxWidth: room });
    if (note.seat === undefined) continue;
    drawPlayerTag(
      brush,
      reveal,
      note.seat,
      { x: box.x + SIGN_WIDTH + taken, y },
      { ...TEXT, colour: COLOURS.paper, maxWidth: room - taken },
    );
  }
}
