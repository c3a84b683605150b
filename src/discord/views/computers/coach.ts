import { catalogueOf } from '../../../i18n/language.js';
import type { Coaching } from '../../../rules/day/coaching.js';
import type { Board } from '../../../rules/day/knowledge.js';
import { usesAlienRules } from '../../../rules/deck/boxes.js';
import type { PlayedGame } from '../../../rules/record/record.js';
import { tellAdvice, tellCoaching } from '../../../telling/coaching.js';
import { controlId } from '../../controls.js';
import { button, section, type Button, type Screen } from '../screen.js';
import type { Wording } from '../wording.js';

export const COACH = 'coach';

export function coachButton(gameId: string, { language }: Wording): Button {
  return button(controlId(gameId, COACH), catalogueOf(language).coach.title, { emoji: '🔎' });
}

/** The text tells everything that matters without the picture. */
export function coachReply(coaching: Coaching, { night, votes }: PlayedGame, board: Board, words: Wording): Screen {
  const say = catalogueOf(words.language).coach;
  const { lead, sections } = tellCoaching(coaching, night, board, words);
  const advice = coaching.advice.map((each) => tellAdvice(each, votes[each.seat] ?? null, words));
  return {
    colour: 'result',
    title: `🔎 ${say.title}`,
    body: lead,
    sections: [...sections.map(({ heading, lines }) => section(heading, lines)), section(say.advice.heading, advice)],
    footnote: usesAlienRules(night.setup.deck) ? say.methodWithAliens : say.method,
  };
}
