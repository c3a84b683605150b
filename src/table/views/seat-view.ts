import type { Story } from '../../rules/day/claims.js';
import { knowledgeOf, type Knowledge } from '../../rules/day/knowledge.js';
import { at, type Seat } from '../../rules/places.js';
import type { Answer } from '../../rules/night/question.js';
import { storyOf } from '../day/board.js';
import { cardsOf } from '../night/cards.js';
import { halfOf, planOf } from '../night/moves.js';
import { promptsFor, type Prompt } from '../night/prompts.js';
import { toldAt } from '../night/told.js';
import { currentStep } from '../../script/cues.js';
import type { DealtTable, NightTable } from '../state.js';

export interface OfferedPrompt extends Prompt {
  readonly plan: Answer | null;
  readonly half: Answer | null;
  /** The early choice turned out to be illegal, and is asked again. */
  readonly foiled: boolean;
}

export interface NightControls {
  /** The current call is this player's. */
  readonly awake: boolean;
  readonly prompts: readonly OfferedPrompt[];
  /** The one whose buttons are on show. */
  readonly shown: OfferedPrompt | null;
  readonly knocks: number;
}

/** All that one player may know beyond the public view. */
export interface SeatView {
  readonly knowledge: Knowledge;
  readonly night: NightControls | null;
  /** The player's claim, while it has more details that could be told. */
  readonly draft: (Story & { readonly step: number }) | null;
  readonly askedToVote: boolean;
  readonly vote: Seat | null;
}

export function seatView(table: DealtTable, seat: Seat): SeatView {
  const draft = table.phase === 'day' ? table.drafts[seat] : null;
  return {
    knowledge: knowledgeAt(table, seat),
    night: table.phase === 'night' ? nightControls(table, seat) : null,
    draft: draft ? { ...storyOf(table, seat, draft), step: draft.replies.length } : null,
    askedToVote: table.phase === 'day' && table.impatient.includes(seat),
    vote: 'ballots' in table ? (table.ballots[seat]?.target ?? null) : null,
  };
}

function knowledgeAt(table: DealtTable, seat: Seat): Knowledge {
  const { night } = cardsOf(table);
  const knowledge = knowledgeOf(night, seat, 'board' in table ? table.board : null);
  if (table.phase !== 'night') return knowledge;
  // Whoever gives an answer aloud learns at once what came of it.
  const hasAnswered = knowledge.facts.some(({ deed }) => deed.kind === 'answered');
  const announced = { ...toldAt(table).announced, ...(hasAnswered && { oracle: night.announced?.oracle }) };
  return Object.keys(announced).length > 0 ? { ...knowledge, signs: { ...knowledge.signs, announced } } : knowledge;
}

function nightControls(table: NightTable, seat: Seat): NightControls {
  const { night } = cardsOf(table);
  const draft = at(table.nightDrafts, seat);
  const call = night.setup.calls.find(({ id }) => id === currentStep(table).call);
  const prompts = promptsFor(table, seat).map((prompt) => ({
    ...prompt,
    plan: planOf(draft, prompt),
    half: halfOf(draft, prompt),
    foiled: prompt.key in draft.plans && planOf(draft, prompt) === null,
  }));
  const shown =
    prompts.find(({ live }) => live) ??
    prompts.find(({ key }) => key === draft.focus) ??
    prompts.find(({ plan }) => plan === null) ??
    prompts[0] ??
    null;
  return {
    awake: call !== undefined && (night.wakes(seat, call) || night.watches(seat, call)),
    prompts,
    shown,
    knocks: draft.knocks,
  };
}
