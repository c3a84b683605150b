import type { Language } from '../../../i18n/language.js';
import { standOf } from '../../../rules/day/board.js';
import { countOf } from '../../../rules/deck/deck.js';
import type { Seat } from '../../../rules/places.js';
import { overclaimed } from '../../../table/day/board.js';
import { circleSection, speechOf } from '../computers/talk.js';
import { boardRow, type BoardRow, type BoardView } from './board-rows.js';
import { drawLine, exposedLines } from './draws.js';
import { isKeyDraw, keyDraws } from './key-draws.js';
import { blockHeight, measured, roomBeside, thoseThatFit, type Measured } from '../room.js';
import { section, type Maybe, type Screen, type Section } from '../screen.js';
import { lines } from '../text.js';
import { withShortNames, type Wording } from '../wording.js';

/** Something that is said on the board if there is room: under a seat's line, or else under them all. */
interface Saying extends Measured {
  readonly seat?: Seat;
  readonly isStory?: boolean;
  /** A computer player's, to someone whose claim goes against its own. */
  readonly isAnswer?: boolean;
}

/** What goes round the board. `isWhole` is false where a story or a reason had to be left out. */
type Frame = (board: Section, isWhole: boolean) => Screen;

/**
 * The draws that decide the game and a line for each player, within one screen of a phone. The room that is left goes to
 * computers' answers, then to the words of those who spoke last, then to the other draws, and last to `notes`.
 */
export function withBoard(view: BoardView, reader: Wording, notes: readonly Maybe<string>[], frame: Frame): Screen {
  const { keys, rows, spoken, rest, hasCircle } = partsOf(view, reader);
  const free = roomBeside(frame(section('', []), false)) - blockHeight(rows.length);
  // A line for each may take half of the room. Run together, they take what they need.
  const key = keys.find(({ height }, index) => height <= (index === 0 ? free / 2 : free)) ?? keys.at(-1);
  const room = free - (key?.height ?? 0);
  const shown = thoseThatFit([...spoken, ...rest, ...notes.flatMap((text) => (text ? measured(text) : []))], room);
  const under = (seat?: Seat): Saying[] => shown.filter((saying: Saying) => saying.seat === seat);
  const board = rows.flatMap(({ bare, told }, seat) => {
    const [story] = under(seat).filter(isStory);
    return [(story ? told : bare).text, story?.text, ...under(seat).map((each) => each !== story && each.text)];
  });
  const isWhole = !hasCircle && rows.every(({ bare }) => bare.isWhole) && spoken.every((each) => shown.includes(each));
  const screen = frame(section('', [key?.text, ...board, ...under().map(({ text }) => text)]), isWhole);
  if (room >= 0 || screen.body) return screen;
  // The title goes first, and then the small print, before the draws at the top would be pushed off the screen.
  const untitled = { ...screen, title: undefined };
  return key && roomBeside(untitled) < 0 ? { ...untitled, footnote: undefined } : untitled;
}

interface Parts {
  readonly keys: readonly Measured[];
  readonly rows: readonly { readonly bare: BoardRow; readonly told: BoardRow }[];
  readonly spoken: readonly Saying[];
  readonly rest: readonly Saying[];
  readonly hasCircle: boolean;
}

/** The table and every panel show the same board. */
const workedOut = new WeakMap<BoardView, Partial<Record<Language, Parts>>>();

function partsOf(view: BoardView, reader: Wording): Parts {
  const known = workedOut.get(view) ?? {};
  workedOut.set(view, known);
  return (known[reader.language] ??= workOut(view, withShortNames(view, reader)));
}

function workOut(view: BoardView, words: Wording): Parts {
  const inTurn = [...new Set([...(view.board.speakers ?? []), ...view.players.keys()])];
  const spoken = inTurn.flatMap((seat) => sayingsOf(view, seat, words));
  const circle = circleSection(view, words);
  const rest = [...warningLines(view, words), ...signLines(view, words), circle && lines(...circle.lines.slice(0, 2))];
  const draws = view.told.calls.filter((call) => !isKeyDraw(call, view, words));
  return {
    keys: keyDraws(view, words),
    rows: view.players.map((_, seat) => ({
      bare: boardRow(view, seat, false, words),
      told: boardRow(view, seat, true, words),
    })),
    spoken: [...spoken.filter(({ isAnswer }) => isAnswer), ...spoken.filter(({ isAnswer }) => !isAnswer)],
    rest: [...rest, ...draws.map((call) => drawLine(view, call, words))].flatMap((text) =>
      text ? measured(text) : [],
    ),
    hasCircle: Boolean(circle),
  };
}

const isStory = (saying: Saying): boolean => saying.isStory === true;

function sayingsOf(view: BoardView, seat: Seat, words: Wording): Saying[] {
  const claim = view.board.claims[seat];
  const story = claim && words.story(claim, seat);
  const isDisputed = (view.board.remarks?.[seat]?.disputes?.length ?? 0) > 0;
  const speech = speechOf(view, seat, words).map((sentence, index) => ({
    ...measured(`> 💬 “${sentence}”`),
    seat,
    isAnswer: isDisputed && index === 0,
  }));
  return [...(story ? [{ ...measured(story), seat, isStory: true }] : []), ...speech];
}

/** All that lies on the table by day, in full, however long that is. */
export function wholeBoard(view: BoardView, words: Wording): Maybe<Section>[] {
  const { board: say } = words.say.table;
  const { board } = view;
  const seats = board.claims.map((claim, seat) => {
    const pin = board.pins?.[seat];
    const stand = standOf(board, seat);
    const speech = speechOf(view, seat, words).join(' ');
    const told = lines(
      claim && words.story(claim, seat),
      speech && `> 💬 “${speech}”`,
      typeof stand === 'number' && !speech && `> 👉 ${say.suspects(words.seat(stand))}`,
      pin && `> 🏷️ ${say.pinned(words.role(pin.role), words.seat(pin.by))}`,
    );
    return (
      (claim || told !== '') &&
      lines(words.numbered(seat, words.seat(seat)) + (claim ? ` — ${words.role(claim.role)}` : ''), told)
    );
  });
  return [
    section(say.signs, [...signLines(view, words), ...exposedLines(view, words)]),
    ...seats.map((told) => section('', [told])),
    section('', warningLines(view, words)),
    circleSection(view, words),
  ];
}

function signLines({ signs }: BoardView, words: Wording): string[] {
  const { board: say } = words.say.table;
  return [
    ...signs.shields.map((seat) => `🛡️ ${say.shield(words.seat(seat))}`),
    ...signs.faceUp.map(({ seat, card }) => `🔦 ${say.faceUp(words.seat(seat), words.role(card))}`),
    ...signs.artifactHolders.map((seat) => `🏺 ${say.artifact(words.seat(seat))}`),
  ];
}

function warningLines({ board, deck }: BoardView, words: Wording): string[] {
  const claimed = board.claims.flatMap((claim) => claim?.role ?? []);
  const { overclaimed: say } = words.say.table.board;
  return overclaimed(deck, board).map(
    (role) => `⚠️ ${say(words.roleLabel(role), countOf(claimed, role), countOf(deck, role))}`,
  );
}
