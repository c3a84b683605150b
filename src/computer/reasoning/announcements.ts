// An announcement sounds the same whoever gave it, but a player and the narrator do not choose alike.
import type { Announced, Draw } from '../../rules/draws/draw.js';
import { drawsOf } from '../../rules/draws/drawn-calls.js';
import { seatsIn } from '../../rules/draws/groups.js';
import { questionIn } from '../../rules/draws/oracle-questions.js';
import { MOST_FORESEEN, prophecyOf } from '../../rules/draws/prophecy.js';
import type { Deck } from '../../rules/deck/deck.js';
import type { Night } from '../../rules/night/night.js';
import type { Question } from '../../rules/night/question.js';
import { MAX_PLAYERS, type Seat, type Target } from '../../rules/places.js';
import { ROLES } from '../../rules/roles/registry.js';
import type { Team } from '../../rules/roles/role.js';

/** How often a player gives any answer at all, or lets the narrator give one. */
const WHIM = 0.2;
/** The odds of an answer that the narrator never makes up. A record may hold one. */
const NEVER_MADE_UP = 0.001;

const answersTo = ({ options }: Question): Target[] => options.flatMap(({ from }) => from);

/** To a question that is answered aloud: the obvious answer, the truth about the player's own number, or any but herself. */
export function sensibleAnswers(question: Question): Target[] {
  const { seat, draw } = question;
  const obvious = draw && questionIn(draw).obvious;
  if (obvious !== undefined) return [obvious];
  const isFalse = (answer: Target): boolean =>
    (answer === 'even' || answer === 'odd') &&
    !seatsIn({ do: 'parity', group: answer }, null, MAX_PLAYERS).includes(seat);
  return answersTo(question).filter((answer) => answer !== seat && !isFalse(answer));
}

/** How likely the table was to hear what it heard, after that night. */
export function announcementOdds(night: Night, { oracle, nostradamus }: Announced): number {
  const { calls, seats, deck } = night.setup;
  const draw = drawsOf(calls).oracle;
  let odds = 1;
  if (oracle && draw) {
    const asked = night.choices.find(({ question }) => question.aloud)?.question;
    odds *= asked ? answerOdds(asked, oracle.answer) : madeUpAnswerOdds(draw, seats, oracle.answer);
  }
  if (nostradamus) {
    const foretold = night.facts.some(({ call, deed }) => call === 'nostradamus' && deed.kind === 'looked');
    odds *= foretold ? Number(night.announced?.nostradamus === nostradamus) : madeUpProphecyOdds(deck, nostradamus);
  }
  return odds;
}

function answerOdds(question: Question, answer: Target): number {
  const sensible = sensibleAnswers(question);
  return WHIM / answersTo(question).length + (sensible.includes(answer) ? (1 - WHIM) / sensible.length : 0);
}

function madeUpAnswerOdds(draw: Draw, seats: readonly Seat[], answer: Target): number {
  const { answers, obvious } = questionIn(draw);
  if (obvious === undefined) return 1 / answers(seats).length;
  return answer === obvious ? 1 : NEVER_MADE_UP;
}

export function madeUpProphecyOdds(deck: Deck, prophecy: Team): number {
  const cardsOf = (team: Team): number => deck.filter((card) => prophecyOf(ROLES[card].team) === team).length;
  const village = cardsOf('village');
  let onlyVillage = 0;
  for (let seen = 0, run = 1; seen < MOST_FORESEEN; seen++) {
    run *= (village - seen) / (deck.length - seen);
    onlyVillage += run / MOST_FORESEEN;
  }
  return prophecy === 'village' ? onlyVillage : ((1 - onlyVillage) * cardsOf(prophecy)) / (deck.length - village);
}
