// What the judge must know of a night that the page did not narrate: only what can change who wins.
import { deckFactsOf, type Deck } from '../../../rules/deck/deck.js';
import type { Draw, DrawId } from '../../../rules/draws/draw.js';
import { callsToDraw, drawIdOf } from '../../../rules/draws/drawn-calls.js';
import { propheciesOf } from '../../../rules/draws/prophecy.js';
import { allDraws } from '../../../rules/draws/variants.js';
import { variantsOf } from '../../../rules/night/calls.js';
import { guessOf, type Seat } from '../../../rules/places.js';
import type { RoleId } from '../../../rules/roles/registry.js';
import type { Team } from '../../../rules/roles/role.js';
import type { Told } from '../game/told.js';

export interface NightAnswers {
  /** A role is the side that she joined. */
  readonly oracle?: 'unchanged' | 'hunt' | RoleId;
  readonly prophecy?: Team;
  readonly blob?: Draw;
  /** Those whose vote counts twice. */
  readonly doubled?: readonly Seat[];
}

/** A question that the deck does not raise has no answers. */
export interface NightQuestions {
  readonly oracle: readonly NonNullable<NightAnswers['oracle']>[];
  readonly prophecy: readonly Team[];
  readonly blob: readonly Draw[];
  readonly mayDouble: boolean;
}

export function questionsFor(deck: Deck): NightQuestions {
  const facts = deckFactsOf(deck);
  const drawsFor = (id: DrawId): Draw[] =>
    callsToDraw(deck).flatMap((call) => (drawIdOf(call) === id ? allDraws(variantsOf(call) ?? [], facts) : []));
  const sides = drawsFor('oracle').flatMap(({ role }) => role ?? []);
  return {
    oracle: deck.includes('oracle') ? ['unchanged', ...sides, 'hunt'] : [],
    prophecy: deck.includes('nostradamus') ? propheciesOf(facts.teams) : [],
    blob: drawsFor('blob'),
    mayDouble: callsToDraw(deck).some(({ id }) => id === 'ripple'),
  };
}

export const areAnswered = (questions: NightQuestions, answers: NightAnswers): boolean =>
  (['oracle', 'prophecy', 'blob'] as const).every((key) => questions[key].length === 0 || answers[key] !== undefined);

/** The numbers of a hunt decide nothing, so any wrong guess stands for it. */
function oracleAsTold(oracle: NightAnswers['oracle']): Told {
  if (oracle === undefined || oracle === 'unchanged') return { draws: {} };
  return oracle === 'hunt'
    ? { draws: { oracle: { do: 'number' } }, announced: { oracle: { answer: guessOf(1), number: 2 } } }
    : { draws: { oracle: { do: 'join', role: oracle } }, announced: { oracle: { answer: 'yes' } } };
}

export function asTold({ oracle, prophecy, blob, doubled = [] }: NightAnswers): Told {
  const { draws, announced } = oracleAsTold(oracle);
  return {
    draws: { ...draws, blob, ...(doubled.length > 0 && { ripple: { do: 'double-vote', seats: doubled } }) },
    announced: { ...announced, nostradamus: prophecy },
  };
}
