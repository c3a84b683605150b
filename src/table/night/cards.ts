import type { Call } from '../../rules/night/calls.js';
import { endGame } from '../../rules/vote/judge.js';
import type { Night } from '../../rules/night/night.js';
import { at } from '../../rules/places.js';
import { playNight } from '../../rules/night/play.js';
import type { Question } from '../../rules/night/question.js';
import type { PlayedGame } from '../../rules/record/record.js';
import { setUp, type Setup } from '../../rules/night/setup.js';
import type { Chooser } from '../../rules/night/turn.js';
import { callsBegun } from '../../script/cues.js';
import type { DealtTable, GivenAnswer, ResultTable, Seating, Secrets } from '../state.js';

export const setupOf = ({ deck, options, nightCalls }: Seating): Setup => setUp(deck, options.loneWolf, nightCalls);

/** Which of a player's choices at this call a question is. A copied power comes after the choice of whom to copy. */
export const choiceAt = (call: Call, { step, as }: Question): number => step + (as === (call.role ?? call.id) ? 0 : 1);

export interface Cards {
  readonly night: Night;
  /** What the current call is waiting for. */
  readonly open: readonly Question[];
}

/** Every seat's view asks for the same cards, and most inputs leave them as they were. */
const workedOut = new WeakMap<Secrets, Cards & { readonly moment: string | number }>();

/** The night so far, played again from the deal and the answers given. */
export function cardsOf(table: DealtTable): Cards {
  const moment = table.phase === 'night' ? table.position : table.phase;
  const known = workedOut.get(table.secrets);
  if (known?.moment === moment) return known;
  const begun = table.phase === 'night' ? callsBegun(table) : null;
  const isMade = ({ id }: Call): boolean => begun?.includes(id) ?? table.phase !== 'deal';
  const cards = { ...replay(setupOf(table), table.secrets, isMade), moment };
  workedOut.set(table.secrets, cards);
  return cards;
}

function replay(setup: Setup, { deal, answers, artifactPile }: Secrets, isMade: (call: Call) => boolean): Cards {
  const open: Question[] = [];
  let given: GivenAnswer | undefined;
  const chooser: Chooser = {
    lapsed: () => given?.lapsed ?? false,
    choose(question, call) {
      given = at(answers, question.seat).find(
        (each) => each.call === call.id && each.choice === choiceAt(call, question),
      );
      if (!given) open.push(question);
      return given?.answer ?? null;
    },
    draw: (from) =>
      at(
        artifactPile.flatMap((artifact) => from.filter((each) => each === artifact)),
        0,
      ),
  };
  return { night: playNight(setup, deal, chooser, setup.calls.filter(isMade)), open };
}

/** The whole night of a game that has no result. */
export const unjudgedNight = (table: Seating, secrets: Secrets): Night =>
  replay(setupOf(table), secrets, () => true).night;

export function playedGame(table: ResultTable): PlayedGame {
  const { night } = cardsOf(table);
  const votes = table.ballots.map((ballot) => ballot?.target ?? null);
  return endGame(night, votes);
}
