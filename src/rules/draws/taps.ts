// With real cards, the narrator learns what to announce from a tap on the phone on the table.
import { rolesIn, type Deck } from '../deck/deck.js';
import { setUp, type Setup } from '../night/setup.js';
import type { Target } from '../places.js';
import { ROLES, type RoleId } from '../roles/registry.js';
import type { Announced } from './draw.js';
import { drawsOf } from './drawn-calls.js';
import { questionIn } from './oracle-questions.js';
import { prophecyOf } from './prophecy.js';

export type AnnouncerId = keyof Announced;

/** The Oracle's answer, or the last card that Nostradamus saw: he may not know its team. */
export type Tap = { readonly answer: Target } | { readonly card: RoleId };

export const announcersIn = (deck: Deck): RoleId[] => rolesIn(deck).filter((role) => ROLES[role].announces);

/** They follow from the deck and the draws, so they are public. */
export function tapsOnOffer(announcer: AnnouncerId, { deck, calls }: Pick<Setup, 'deck' | 'calls'>): Tap[] {
  const { seats, extraCards } = setUp(deck);
  if (announcer === 'nostradamus') return rolesIn([...deck, ...extraCards]).map((card) => ({ card }));
  const draw = drawsOf(calls)[announcer];
  return (draw ? questionIn(draw).answers(seats) : []).map((answer) => ({ answer }));
}

/** A tap takes the place of the made-up answer, or of an earlier tap. The Oracle's twist stays. */
export function withTap(announced: Announced | undefined, tap: Tap): Announced {
  return 'card' in tap
    ? { ...announced, nostradamus: prophecyOf(ROLES[tap.card].team) }
    : { ...announced, oracle: { ...announced?.oracle, answer: tap.answer } };
}
