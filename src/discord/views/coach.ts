import { catalogueOf } from '../../i18n/language.js';
import type { Coaching } from '../../rules/coaching.js';
import type { Board } from '../../rules/knowledge.js';
import type { PlayedGame } from '../../rules/record.js';
import { tellAdvice, tellCoaching } from '../../telling/coaching.js';
import { controlId } from '../controls.js';
import { button, COLOURS, field, framed, longField, type Body, type Button } from './parts.js';
import type { Wording } from './wording.js';

export const COACH = 'coach';

export function coachButton(gameId: string, { language }: Wording): Button {
  return button(controlId(gameId, COACH), catalogueOf(language).coach.title, { emoji: '🔎' });
}

/** The text tells everything that matters without the picture. */
export function coachReply(coaching: Coaching, { night, votes }: PlayedGame, board: Board, words: Wording): Body {
  const say = catalogueOf(words.language).coach;
  const { lead, sections } = tellCoaching(coaching, night, board, words);
  const advice = coaching.advice.map((each) => tellAdvice(each, votes[each.seat] ?? null, words));
  return framed({
    color: COLOURS.result,
    title: `🔎 ${say.title}`,
    description: lead,
    fields: [
      ...sections.flatMap(({ heading, lines }) => longField(heading, lines)),
      ...field(say.advice.heading, advice),
    ],
    footer: { text: say.method },
  });
}
