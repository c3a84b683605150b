import type { Knowledge } from '../../../rules/day/knowledge.js';
import { knownPower } from '../../../rules/day/known-role.js';
import { powerOf } from '../../../rules/draws/powers.js';
import type { Seat } from '../../../rules/places.js';
import { ROLES } from '../../../rules/roles/registry.js';
import type { VotePower } from '../../../rules/vote/trial.js';
import type { ViewOf } from '../../../table/views/public-view.js';
import type { SeatView } from '../../../table/views/seat-view.js';
import { isPaused } from '../../../table/state.js';
import { standing } from './identity.js';
import { ownButton } from './pages.js';
import { pauseButton } from '../pause.js';
import { bondText } from './tonight.js';
import { bondOf } from '../table/key-draws.js';
import { section, type Maybe, type Screen } from '../screen.js';
import { withBoard } from '../table/board.js';
import { drawsButton } from '../table/draws.js';
import { stopWaitingRow } from '../table/overdue.js';
import { ballot, voteClock, votePowers } from '../table/vote.js';
import { lines } from '../text.js';
import { withShortNames, type Wording } from '../wording.js';

function knownChoice(knowledge: Knowledge): VotePower['choice'] {
  const role = knownPower(knowledge);
  return role ? ROLES[role].vote?.choice : undefined;
}

function weightText({ setup, seat }: Knowledge, words: Wording): Maybe<string> {
  const bond = bondOf(setup.calls, seat);
  return bond && powerOf(bond.call.variant).vote && bondText(bond, seat, words);
}

/** With what the vote will do, where the player knows that it does more than count. */
export function voteReceipt(knowledge: Knowledge, target: Seat, words: Wording): string {
  const choice = knownChoice(knowledge);
  const name = words.seat(target);
  return lines(
    words.say.table.vote.confirmed(name),
    choice && words.say.panel.vote.means[choice](name),
    weightText(knowledge, words),
  );
}

export function votePage(view: ViewOf<'vote'>, own: SeatView, words: Wording): Screen {
  const { panel, table } = words.say;
  const { knowledge, vote } = own;
  const choice = knownChoice(knowledge);
  const status =
    vote === null ? lines(panel.vote.none, weightText(knowledge, words)) : voteReceipt(knowledge, vote, words);
  const question = choice ? panel.vote.asks[choice] : table.vote.question;
  const stopWaiting = stopWaitingRow(view, knowledge.seat, words);
  const overdue = stopWaiting && `${table.vote.waiting}: ${withShortNames(view, words).seats(view.waiting)}`;
  return withBoard(view, words, [], (board) => ({
    colour: 'vote',
    title: table.vote.title,
    sections: [
      board,
      section(question, [...votePowers(view, words), view.open && status, voteClock(view, words), overdue]),
    ],
    footnote: standing(view, own, words),
    rows: [
      stopWaiting,
      view.open && ballot(view, words, knowledge.seat),
      [ownButton(view, words), drawsButton(view, words), isPaused(view) && pauseButton(view, words)],
    ],
  }));
}
