import type { Knowledge } from '../../../rules/day/knowledge.js';
import { knownPower } from '../../../rules/day/known-role.js';
import type { Seat } from '../../../rules/places.js';
import { ROLES } from '../../../rules/roles/registry.js';
import type { VotePower } from '../../../rules/vote/trial.js';
import type { ViewOf } from '../../../table/views/public-view.js';
import type { SeatView } from '../../../table/views/seat-view.js';
import { tipsButton } from '../guide/guide.js';
import type { Controls } from './panel.js';
import { ballot } from '../table/phases.js';
import { lines } from '../text.js';
import type { Wording } from '../wording.js';

function knownChoice(knowledge: Knowledge): VotePower['choice'] {
  const role = knownPower(knowledge);
  return role ? ROLES[role].vote?.choice : undefined;
}

/** With what the vote will do, where the player knows that it does more than count. */
export function voteReceipt(knowledge: Knowledge, target: Seat, words: Wording): string {
  const choice = knownChoice(knowledge);
  const name = words.seat(target);
  return lines(words.say.table.vote.confirmed(name), choice && words.say.panel.vote.means[choice](name));
}

export function voteControls(view: ViewOf<'vote'>, { knowledge, vote, draftLost }: SeatView, words: Wording): Controls {
  const { panel, table } = words.say;
  const choice = knownChoice(knowledge);
  const status = vote === null ? panel.vote.none : voteReceipt(knowledge, vote, words);
  return {
    heading: `🗳️ ${choice ? panel.vote.asks[choice] : table.vote.question}`,
    lines: [view.open ? status : panel.vote.counting, draftLost && `✏️ *${panel.day.draftLost}*`],
    rows: [view.open && ballot(view, words, knowledge.seat), [tipsButton(view, words)]],
  };
}
