import { ButtonStyle } from 'discord.js';
import { isTrue } from '../../rules/claims.js';
import type { ViewOf } from '../../table/public-view.js';
import { seatsWhere } from '../../table/state.js';
import { tellGame } from '../../telling/game.js';
import { controlId } from '../controls.js';
import { coachButton } from './coach.js';
import { quote } from './notices.js';
import { button, COLOURS, field, framed, longField, row, type Body } from './parts.js';
import { lines, paragraphs } from './text.js';
import type { Wording } from './wording.js';

type ResultView = ViewOf<'result'>;

/** The text tells everything by itself: the picture is added only where the bot may attach files. */
export function resultTable(view: ResultView, words: Wording): Body {
  const { result } = words.say.table;
  const told = tellGame(view.played, words);
  return framed(
    {
      color: COLOURS.result,
      title: told.headline,
      description: paragraphs(
        quote(
          view,
          view.played.outcome.verdicts.map((verdict) => `outcome.${verdict}` as const),
        ),
        lines(`🏆 ${told.winners}`, `⚰️ ${told.deaths.join(' ')}`),
      ),
      fields: [
        ...longField(result.votes, told.votes),
        ...longField(result.cards, [...told.cards, ...told.center.split(' · ')]),
        ...longField(
          result.night,
          told.night.map((step, index) => `${index + 1}\\. ${step}`),
        ),
        ...longField(result.claims, claimLines(view, words)),
        ...longField(result.computers, reasonLines(view, words)),
        ...field(result.score, scoreLines(view, words)),
      ],
    },
    row(
      button(controlId(view.id, 'again'), result.playAgain, { style: ButtonStyle.Primary, emoji: '🔁' }),
      coachButton(view.id, words),
    ),
  );
}

function claimLines({ board, played }: ResultView, words: Wording): string[] {
  const { result } = words.say.table;
  return board.claims.flatMap((claim, seat) => {
    if (!claim) return [];
    const lie = claim.role === played.night.deal.seats[seat] ? result.falseStory : result.false;
    const [mark, verdict] = isTrue(claim, seat, played.night) ? ['✅', result.honest] : ['❌', lie];
    return [`${mark} ${words.seat(seat)}, ${words.roleLabel(claim.role)}: ${verdict}`];
  });
}

function reasonLines({ reasons, played }: ResultView, words: Wording): string[] {
  const { result } = words.say.table;
  return reasons.flatMap((reason, seat) => {
    const target = played.votes[seat] ?? null;
    if (!reason || target === null) return [];
    const motive = result.motives[reason.motive](words.seat(target), Math.round(reason.wolfOdds * 100));
    return [`${words.seat(seat)}: ${result.reason(words.roleLabel(reason.believedRole), motive)}`];
  });
}

/** From an evening's second game on. Computer players keep no score. */
function scoreLines(view: ResultView, words: Wording): string[] {
  if (view.eveningId === view.id) return [];
  const score = seatsWhere(view, (player) => !player.computer)
    .map((seat) => ({
      seat,
      wins: (view.players[seat]?.wins ?? 0) + Number(view.played.outcome.winners.includes(seat)),
    }))
    .sort((a, b) => b.wins - a.wins);
  return [score.map(({ seat, wins }) => `${words.seat(seat)}\u00a0${wins}`).join(' · ')];
}
