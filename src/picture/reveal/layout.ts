import { at, centerIndex, isCenter, type Place } from '../../rules/places.js';
import type { Box } from '../brush.js';
import type { DrawnMove, Reveal } from './data.js';

/** A phone shows three units to a pixel, so text needs a size of about 30. */
export const WIDTH = 1080;
/** 864 px wide, which is still 2.4 times a phone's chat. Memory, time and bytes all go with the number of pixels. */
export const SCALE = 0.8;
export const MARGIN = 20;
export const SKY_HEIGHT = 270;

const HEADINGS_HEIGHT = 50;
const ROW_GAP = 8;
const CENTER_ROW_HEIGHT = 58;
const LARGEST_ROOMY_TABLE = 6;
const WIDEST_LANE = 64;
const NIGHT_WIDTH = { least: 190, most: 280 };
/** The dawn side also holds the votes, so the night lies left of the middle. */
const NIGHT_MIDDLE = 480;

/** One row a place, read left to right: the card dealt, a lane for each move of the night, the card at dawn. */
export interface Layout {
  readonly rowOf: (place: Place) => Box;
  readonly night: { readonly left: number; readonly right: number };
  /** By move: the middle of its lane. */
  readonly lanes: readonly number[];
  /** The heights just under each seat's row, where a move's number hides no thread. */
  readonly gaps: readonly number[];
  readonly headingsY: number;
  readonly centerHeadingY: number;
  readonly bottom: number;
}

/** A shift has two tracks: the steps along the table, and the way back round. */
const tracksOf = ({ ring }: DrawnMove): number => (ring.length > 2 ? 1.6 : 1);
const totalTracks = (moves: readonly DrawnMove[]): number => moves.reduce((sum, move) => sum + tracksOf(move), 0);

export function layOut({ players, center, moves }: Reveal): Layout {
  const rowHeight = players.length > LARGEST_ROOMY_TABLE ? 98 : 116;
  const top = SKY_HEIGHT + HEADINGS_HEIGHT;
  const centerTop = top + players.length * (rowHeight + ROW_GAP) + HEADINGS_HEIGHT - ROW_GAP;
  const row = (y: number, height: number): Box => ({ x: MARGIN, y, width: WIDTH - 2 * MARGIN, height });
  const rowOf = (place: Place): Box =>
    isCenter(place)
      ? row(centerTop + centerIndex(place) * (CENTER_ROW_HEIGHT + ROW_GAP), CENTER_ROW_HEIGHT)
      : row(top + place * (rowHeight + ROW_GAP), rowHeight);

  const tracks = totalTracks(moves);
  const laneWidth = Math.min(WIDEST_LANE, NIGHT_WIDTH.most / tracks);
  const lanesLeft = NIGHT_MIDDLE - (tracks * laneWidth) / 2;
  const nightWidth = Math.max(NIGHT_WIDTH.least, tracks * laneWidth + 28);
  return {
    rowOf,
    night: { left: NIGHT_MIDDLE - nightWidth / 2, right: NIGHT_MIDDLE + nightWidth / 2 },
    lanes: moves.map(
      (_, index) => lanesLeft + (totalTracks(moves.slice(0, index)) + tracksOf(at(moves, index)) / 2) * laneWidth,
    ),
    gaps: players.map(({ place }) => rowOf(place).y + rowOf(place).height + ROW_GAP / 2),
    headingsY: top - HEADINGS_HEIGHT / 2,
    centerHeadingY: centerTop - HEADINGS_HEIGHT / 2,
    bottom: centerTop + center.length * (CENTER_ROW_HEIGHT + ROW_GAP),
  };
}

export const middleOf = ({ y, height }: Box): number => y + height / 2;
