import { withClaim } from '../../../rules/day/board.js';
import { tellStory } from '../../../rules/day/claims.js';
import type { Board } from '../../../rules/day/knowledge.js';
import { callsFor } from '../../../rules/night/calls.js';
import { setUp } from '../../../rules/night/setup.js';
import type { ClaimDraft } from '../../../table/state.js';
import { scriptFor, type CallStep, type ScriptRequest } from '../../../script/script.js';

/** The parts of a table of version 2 that version 3 changes. */
interface Table2 extends ScriptRequest {
  readonly phase: string;
  readonly narration: unknown;
  readonly board?: Board;
  readonly drafts?: readonly (ClaimDraft | null)[];
  readonly script?: readonly (CallStep & { readonly phase: string })[];
  readonly secrets?: { readonly answers: readonly (readonly { readonly key: string }[])[] };
}

export function toVersion3(saved: unknown): unknown {
  const table = saved as Table2;
  const { narration: voice, ...rest } = table;
  return {
    ...rest,
    options: { ...table.options, atOnce: false },
    voice,
    ...dealtPart(table),
    ...nightPart(table),
    ...dayPart(table),
  };
}

function dealtPart({ deck, secrets }: Table2): object {
  if (!secrets) return {};
  // An answer's key ends in which choice of its call it was.
  const answers = secrets.answers.map((given) =>
    given.map((each) => ({ ...each, choice: Number(each.key.split('.')[1]) })),
  );
  return { nightCalls: callsFor(deck), secrets: { ...secrets, answers } };
}

/** A dealt night has a step for each call, as it had. One with real cards keeps its own steps, of which the last was the dawn. */
function nightPart(table: Table2): object {
  if (table.phase === 'night') return { script: scriptFor(table), beat: 'call' };
  const script = table.script?.map(({ phase, ...step }, index, steps) => {
    return { ...step, hour: index === steps.length - 1 ? 'dawn' : phase, closingMs: 2000 };
  });
  return script ? { script } : {};
}

/** A claim that was half made is now on the board, as far as it goes. */
function dayPart({ deck, options, board, drafts }: Table2): object {
  if (!board || !drafts) return {};
  const setup = setUp(deck, options.loneWolf);
  const posted = drafts.reduce(
    (before, draft, seat) =>
      draft ? withClaim(before, seat, tellStory(setup, seat, draft.role, draft.replies).claim) : before,
    board,
  );
  return { board: posted };
}
