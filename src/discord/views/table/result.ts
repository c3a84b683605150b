import { isTrue } from '../../../rules/day/claims.js';
import { at } from '../../../rules/places.js';
import type { ViewOf } from '../../../table/views/public-view.js';
import { seatsWhere } from '../../../table/state.js';
import { controlId } from '../../controls.js';
import { coachButton } from '../computers/coach.js';
import { quote } from '../notices.js';
import { button, longSection, type Screen } from '../screen.js';
import { boldNames } from './seats.js';
import { storyArticle } from './story.js';
import { lines } from '../text.js';
import type { Wording } from '../wording.js';

type ResultView = ViewOf<'result'>;

/** This many of the longest names still fit in one line of a section. */
const SCORES_PER_LINE = 10;

/** The text tells everything by itself: the picture is added only where the bot may attach files. */
export function resultTable(view: ResultView, words: Wording, longestName?: number): Screen {
  const { result } = words.say.table;
  const spoken = view.played.outcome.verdicts.map((verdict) => `outcome.${verdict}` as const);
  const story = storyArticle(view.played, words, quote(view, spoken));
  return {
    ...story,
    sections: [
      ...story.sections,
      longSection(result.claims, claimLines(view, words)),
      longSection(result.computers, reasonLines(view, words)),
      longSection(result.score, scoreLines(view, words, longestName)),
    ],
    rows: [
      [
        button(controlId(view.id, 'again'), result.playAgain, { tone: 'main', emoji: '🔁' }),
        coachButton(view.id, words),
      ],
    ],
  };
}

/** A claim is about the card that was dealt. A false story is shown again, since the board has gone. */
function claimLines({ board, played: { night } }: ResultView, words: Wording): string[] {
  const { result } = words.say.table;
  return board.claims.flatMap((claim, seat) => {
    if (!claim) return [];
    const dealt = at(night.deal.seats, seat);
    const line = (mark: string, verdict: string): string =>
      `${mark} ${words.seat(seat)}, ${words.roleLabel(claim.role)}: ${verdict}`;
    if (isTrue(claim, seat, night)) return line('✅', result.honest);
    if (claim.role === dealt) return lines(line('❌', result.falseStory), words.story(claim, seat));
    const endedAsIt = [night.cardAt(seat), night.roleAt(seat)].includes(claim.role);
    return endedAsIt
      ? line('🟡', result.onlyAtDawn(words.roleLabel(dealt)))
      : line('❌', result.false(words.roleLabel(dealt)));
  });
}

function reasonLines({ reasons, played }: ResultView, words: Wording): string[] {
  const { result } = words.say.table;
  return reasons.flatMap((reason, seat) => {
    const target = played.votes[seat] ?? null;
    if (!reason || target === null) return [];
    const motive = result.motives[reason.motive](words.seat(target));
    return [`${words.seat(seat)}: ${result.reason(words.roleLabel(reason.believedRole), motive)}`];
  });
}

/** From an evening's second game on. Those who sit this one out keep their score, and computer players have none. */
function scoreLines(view: ResultView, words: Wording, longestName?: number): string[] {
  if (view.eveningId === view.id) return [];
  const { winners } = view.played.outcome;
  const seated = seatsWhere(view, (player) => !player.computer).map((seat) => ({
    name: words.seat(seat),
    wins: at(view.players, seat).wins + Number(winners.includes(seat)),
  }));
  const queueNames = boldNames(view, view.queue, longestName);
  const waiting = view.queue.flatMap(({ wins }, place) => (wins > 0 ? { name: at(queueNames, place), wins } : []));
  const score = [...seated, ...waiting].sort((a, b) => b.wins - a.wins).map(({ name, wins }) => `${name}\u00a0${wins}`);
  return Array.from({ length: Math.ceil(score.length / SCORES_PER_LINE) }, (_, line) =>
    score.slice(line * SCORES_PER_LINE, (line + 1) * SCORES_PER_LINE).join(' · '),
  );
}
