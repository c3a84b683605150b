import { at } from '../../../rules/places.js';
import type { PublicView, ViewOf } from '../../../table/views/public-view.js';
import type { SeatView } from '../../../table/views/seat-view.js';
import { isPaused } from '../../../table/state.js';
import { askPage } from '../computers/ask.js';
import { cardsBody } from '../guide/guide.js';
import { ownRules } from '../guide/rules.js';
import { dayPage, storiesPage } from './day.js';
import { detailsPage } from './details.js';
import { drawsPage } from './draws.js';
import { closingText } from '../notices.js';
import { nightPage } from './night.js';
import { cardHead, logSections, ownPage, powerSection } from './own.js';
import { backButton, ownButton, pageId, type Page } from './pages.js';
import { pauseButton, pauseNotice } from '../pause.js';
import { pinPage } from './pin.js';
import { section, withLastLine, type Screen } from '../screen.js';
import { dayClock } from '../table/day.js';
import { bondOf } from '../table/key-draws.js';
import { stopWaitingRow } from '../table/overdue.js';
import { sittingOutText } from '../table/seats.js';
import { voteClock } from '../table/vote.js';
import { votePage } from './vote.js';
import { withShortNames, type Wording } from '../wording.js';

/** With no page asked for, it is the one that the moment calls for. */
export function panelBody(view: PublicView, own: SeatView | null, words: Wording, page: Page = []): Screen {
  if (!own) {
    const why = view.phase === 'closed' ? closingText(view.closing, view.channelId, words) : undefined;
    return { colour: 'closed', title: words.say.table.closed.title, body: why };
  }
  if (view.phase === 'result') return resultPage(view, own, words);
  const other = otherPage(view, own, words, page.length === 0 && hasNewsAtDawn(view, own) ? ['own'] : page);
  return other ? withLastLine(other, clockOf(view, words)) : mainPage(view, own, words);
}

/** A page that was asked for lasts until this changes: the game has moved on, or it is the player's turn. */
export function stageOf(view: PublicView, own: SeatView | null): string {
  const due = own?.night?.prompts.find((prompt) => prompt.due);
  return `${view.phase} ${view.phase === 'vote' && view.open} ${due?.key}`;
}

/** An artifact, a ripple that binds the player, or a newcomer's hint. */
function hasNewsAtDawn(view: PublicView, { knowledge: { seat, artifact } }: SeatView): boolean {
  if (view.phase !== 'day') return false;
  return Boolean(artifact ?? bondOf(view.told.calls, seat) ?? (view.lesson && at(view.players, seat).newcomer));
}

function mainPage(view: PublicView, own: SeatView, words: Wording): Screen {
  if (view.phase === 'night' && own.night) return nightPage(view, own, own.night, words);
  if (view.phase === 'day') return dayPage(view, own, words);
  if (view.phase === 'vote') return votePage(view, own, words);
  const { panel, table } = words.say;
  const stopWaiting = view.phase === 'deal' && stopWaitingRow(view, own.knowledge.seat, words);
  return {
    ...cardHead(view, own, words),
    sections: [
      powerSection(view, own, words),
      stopWaiting
        ? section(table.deal.waiting, [withShortNames(view, words).seats(view.waiting)])
        : section(`✅ ${panel.ready}`, [panel.mayChange, panel.waitingForNight, clockOf(view, words)]),
    ],
    rows: [stopWaiting, [ownButton(view, words), isPaused(view) && pauseButton(view, words)]],
  };
}

function otherPage(view: PublicView, own: SeatView, words: Wording, [name, first, second]: Page): Screen | null {
  if (name === 'own') return ownPage(view, own, words);
  if (name === 'tips') return { ...ownRules(view, own, words), rows: [[backButton(view, words)]] };
  if (name === 'draws') return drawsPage(view, first, words);
  if (name === 'cards') {
    const cards = cardsBody(view, words, second, (index) => pageId(view, 'cards', String(index)));
    return { ...cards, rows: [...(cards.rows ?? []), [backButton(view, words)]] };
  }
  if (view.phase !== 'day') return null;
  if (name === 'stories') return storiesPage(view, first, words);
  if (name === 'ask') return askPage(view, first, second, words);
  if (name === 'details') return detailsPage(view, own, first, words);
  return name === 'pin' ? pinPage(view, own.knowledge.seat, first, words) : null;
}

function clockOf(view: PublicView, words: Wording): string | null {
  if (view.phase === 'day') return dayClock(view, words);
  if (view.phase === 'vote') return voteClock(view, words);
  return 'endsAt' in view ? pauseNotice(view, words) : null;
}

/** It does not give the ending away. */
function resultPage(view: ViewOf<'result'>, own: SeatView, words: Wording): Screen {
  const { panel, table } = words.say;
  const { seat } = own.knowledge;
  const { winners, roles } = view.played.outcome;
  const verdict = winners.includes(seat) ? `🏆 ${panel.won}` : panel.lost;
  const ending = view.beat
    ? section('', [table.result.votesAreIn])
    : section(verdict, [panel.endedAs(words.role(at(roles, seat)))]);
  const out = view.sittingOut.find((each) => each.seat === seat);
  const next = out && section('', [sittingOutText(view, out, words)]);
  return { ...cardHead(view, own, words), sections: [...logSections(view, own, words), ending, next] };
}
