import { readableNames } from '../../../table/views/names.js';
import type { PublicView } from '../../../table/views/public-view.js';
import type { Phase } from '../../../table/state.js';
import { fits } from '../../render.js';
import { lobbyTable } from './lobby.js';
import type { Screen } from '../screen.js';
import { closedTable, dealTable, nightTable } from './phases.js';
import { dayTable } from './day.js';
import { ballot, voteTable } from './vote.js';
import { layOutTable, narratingTable } from './real-cards.js';
import { resultTable } from './result.js';
import { wordingFor, type Wording } from '../wording.js';

const SHORTER_NAMES = [10, 5, 2];

/** Where long names leave no room for a section, the names are shortened. */
export function tableBody(view: PublicView): Screen {
  let screen = phaseBody(view, wordingFor(view));
  for (const longest of SHORTER_NAMES) {
    if (fits(screen)) break;
    screen = phaseBody(view, wordingFor(view, view.options.language, readableNames(view.players, longest)));
  }
  return screen;
}

function phaseBody(view: PublicView, words: Wording): Screen {
  switch (view.phase) {
    case 'lobby':
      return view.realCards ? layOutTable(view, view.realCards, words) : lobbyTable(view, words);
    case 'deal':
      return dealTable(view, words);
    case 'night':
      return nightTable(view, words);
    case 'day':
      return dayTable(view, words);
    case 'vote':
      return voteTable(view, words);
    case 'result':
      return resultTable(view, words);
    case 'narrating':
      return narratingTable(view, words);
    case 'closed':
      return closedTable(view, words);
  }
}

export function countingBody(view: PublicView): Screen {
  return { text: wordingFor(view).say.table.result.counting };
}

/** The phases that share one message. */
export const isInPlay = (phase: Phase): phase is 'deal' | 'night' | 'day' => ['deal', 'night', 'day'].includes(phase);

/** What is left of a table once a newer one is posted. The day's has the ballot, for whoever is still looking at it. */
export function pastBody(view: PublicView, phase: Exclude<Phase, 'result' | 'closed'>): Screen {
  const words = wordingFor(view);
  const { table, realCards } = words.say;
  const hasMoved = phase === view.phase || (isInPlay(phase) && isInPlay(view.phase));
  const text = phase === 'narrating' ? realCards.past : table.past[isInPlay(phase) ? 'day' : phase];
  return {
    text: `-# ${hasMoved ? table.past.moved : text}`,
    rows: [isInPlay(phase) && view.phase === 'vote' && view.open && ballot(view, words, null)],
  };
}
