import { one, some } from '../night/question.js';
import type { Turn } from '../night/turn.js';
import { GUESSES, guessOf, isSeat, type Seat, type Target } from '../places.js';
import type { RoleId } from '../roles/registry.js';
import type { Announced, Draw, OracleAnswer, OracleQuestion, Twist } from './draw.js';
import type { Lot } from './variants.js';

interface QuestionRules {
  readonly answers: (seats: readonly Seat[]) => readonly Target[];
  /** The narrator's, where one answer is so good that another would show that nobody gave it. */
  readonly obvious?: Target;
  readonly twists?: (seats: readonly Seat[]) => Lot<Twist>;
  readonly follow?: (turn: Turn, draw: Draw, told: OracleAnswer) => void;
}

const yesOrNo = (): Target[] => ['yes', 'no'];
const refusedOneInThree = (): Twist[] => [{}, {}, { refuse: true }];

export const isGranted = ({ answer, refuse }: OracleAnswer): boolean => answer === 'yes' && !refuse;

/** She guessed the narrator's number, and wrongly. */
export const isHunt = ({ oracle }: Announced = {}): boolean =>
  oracle?.number !== undefined && oracle.answer !== guessOf(oracle.number);

/** The role that the Oracle's card took on, if it did. */
export const sideJoined = (draw: Draw | undefined, { oracle }: Announced = {}): RoleId | undefined =>
  oracle && isGranted(oracle) ? draw?.role : undefined;

const QUESTIONS: Readonly<Record<OracleQuestion, QuestionRules>> = {
  join: {
    answers: yesOrNo,
    twists: refusedOneInThree,
    follow(turn, draw, oracle) {
      const side = sideJoined(draw, { oracle });
      if (side) turn.become(side);
    },
  },
  trade: {
    answers: yesOrNo,
    twists: refusedOneInThree,
    follow(turn, _draw, told) {
      if (isGranted(told)) for (const place of turn.must(one(turn.setup.center))) turn.swap(turn.seat, place);
    },
  },
  center: {
    answers: yesOrNo,
    obvious: 'yes',
    follow(turn, { count = 1 }, told) {
      if (isGranted(told)) for (const place of turn.must(some(count, turn.setup.center))) turn.look(place);
    },
  },
  peek: {
    answers: (seats) => seats,
    twists: (seats) => [{}, seats.map((seat) => ({ seat }))],
    follow(turn, _draw, told) {
      const seat = told.seat ?? told.answer;
      if (isSeat(seat)) turn.look(seat);
    },
  },
  parity: { answers: () => ['even', 'odd'] },
  number: {
    answers: () => GUESSES,
    twists: () => GUESSES.map((_, index) => ({ number: index + 1 })),
    follow(turn, _draw, oracle) {
      if (!isHunt({ oracle })) for (const seat of turn.others()) turn.look(seat);
    },
  },
};

/** `draw` is the Oracle's. */
export const questionIn = (draw: Draw): QuestionRules => QUESTIONS[draw.do as OracleQuestion];
