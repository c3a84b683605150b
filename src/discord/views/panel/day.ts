import { standOf } from '../../../rules/day/board.js';
import type { Stand } from '../../../rules/day/knowledge.js';
import { at, type Seat } from '../../../rules/places.js';
import type { ViewOf } from '../../../table/views/public-view.js';
import type { SeatView } from '../../../table/views/seat-view.js';
import { isPaused, seatsWhere } from '../../../table/state.js';
import { controlId, NOBODY } from '../../controls.js';
import { askButton } from '../computers/ask.js';
import { standing } from './identity.js';
import { backButton, ownButton, pageId } from './pages.js';
import { inPages } from '../paging.js';
import { pauseButton } from '../pause.js';
import { pinRow } from './pin.js';
import { button, menu, type Menu, type Screen } from '../screen.js';
import { wholeBoard } from '../table/board.js';
import { claimMenu, dayClock, dayScreen, voteNowButton } from '../table/day.js';
import { DRAWS_EMOJI, drawsButton } from '../table/draws.js';
import { withShortNames, type Wording } from '../wording.js';

/** The board, and the same controls whatever the player's card. What comes and goes is above what stays. */
export function dayPage(view: ViewOf<'day'>, own: SeatView, words: Wording): Screen {
  const { pages } = words.say.panel;
  const { seat, artifact } = own.knowledge;
  const draws = drawsButton(view, words);
  const held = artifact ? ` · 🏺 ${words.game.artifacts[artifact].name}` : '';
  return dayScreen(view, words, (isWhole) => ({
    footnote: standing(view, own, words) + held,
    rows: [
      pinRow(view, seat, words),
      claimMenu(view, seat, words),
      suspectMenu(view, seat, words),
      [
        button(pageId(view, 'pin'), pages.pin),
        isWhole ? askButton(view, words) : button(pageId(view, 'stories'), pages.stories),
        // Beside three others, there is room for its sign alone.
        draws && (own.draft ? button(draws.id, DRAWS_EMOJI) : draws),
        own.draft && button(pageId(view, 'details'), pages.details, { tone: 'main' }),
      ],
      [ownButton(view, words), isPaused(view) ? pauseButton(view, words) : voteNowButton(view, words, own.askedToVote)],
    ],
  }));
}

export function storiesPage(view: ViewOf<'day'>, number: string | undefined, words: Wording): Screen {
  const pages = inPages(wholeBoard(view, withShortNames(view, words)), (page, hasNext) => ({
    colour: 'day',
    title: `☀️ ${words.say.table.board.title}`,
    // Room is kept for the clock, which comes last.
    footnote: dayClock(view, words),
    rows: [
      [
        backButton(view, words),
        askButton(view, words),
        hasNext && button(pageId(view, 'stories', String(page + 1)), words.say.panel.pages.more),
      ],
    ],
  }));
  return { ...(pages[Number(number)] ?? at(pages, 0)), footnote: undefined };
}

function suspectMenu(view: ViewOf<'day'>, seat: Seat, words: Wording): Menu {
  const say = words.say.panel.day;
  const stand = standOf(view.board, seat);
  return menu(controlId(view.id, 'suspect'), stand === null ? say.suspect : standText(stand, words), [
    ...words.targetOptions(seatsWhere(view, (_, other) => other !== seat)),
    { value: 'circle', label: words.say.computers.circle.option, emoji: '🔄' },
    stand !== null && { value: NOBODY, label: say.nobody },
  ]);
}

function standText(stand: Stand, words: Wording): string {
  const { computers, panel } = words.say;
  return stand === 'circle' ? computers.circle.chosen : panel.day.suspecting(words.nameLabel(stand));
}
