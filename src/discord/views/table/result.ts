import { usesAlienRules } from '../../../rules/deck/boxes.js';
import { at } from '../../../rules/places.js';
import type { ViewOf } from '../../../table/views/public-view.js';
import { seatsWhere, type Beat } from '../../../table/state.js';
import { tellAlienTwists } from '../../../telling/alien-twists.js';
import { tellVote } from '../../../telling/game.js';
import { tellTitle } from '../../../telling/headline.js';
import { controlId } from '../../controls.js';
import { coachButton } from '../computers/coach.js';
import { quote } from '../notices.js';
import { blockHeight, measured, roomBeside, thoseThatFit } from '../room.js';
import { button, section, type Screen } from '../screen.js';
import { boldNames } from './seats.js';
import { bulleted, storyButton } from './story.js';
import { lines } from '../text.js';
import { SHORT_NAME, withShortNames, type Wording } from '../wording.js';

type ResultView = ViewOf<'result'>;

/** Where there is no room for the whole score. */
const LEADERS = 3;

/** One screen, with room for the picture. The text says who won without it. */
export function resultTable(view: ResultView, reader: Wording): Screen {
  const words = withShortNames(view, reader);
  if (view.beat) return beatScreen(view, view.beat, words);
  const { result } = words.say.table;
  const { played } = view;
  const { headline, winners, twists } = tellVote(played, words);
  const title = tellTitle(played, words.language);
  const score = scoreOf(view, words);
  const trophy = `🏆 ${winners}`;
  const screenWith = (body: string | undefined, more: readonly string[], scores: readonly string[]): Screen => ({
    colour: 'result',
    title,
    body,
    sections: [section('', more)],
    footnote: scores.length > 0 ? `${result.score}: ${scores.join(' · ')}` : undefined,
    rows: [
      [
        button(controlId(view.id, 'again'), result.playAgain, { tone: 'main', emoji: '🔁' }),
        storyButton(view.id, words),
      ],
      [coachButton(view.id, words)],
    ],
  });
  const roomWith = (body: string | undefined, scores: readonly string[]): number =>
    roomBeside(screenWith(body, [], scores), { picture: true });
  const scores = roomWith(trophy, score) >= 0 ? score : score.slice(0, LEADERS);
  const isAlienGame = usesAlienRules(played.night.setup.deck);
  // With the Alien box nine of ten can win. The picture crowns them too.
  const body = roomWith(trophy, scores) < 0 && isAlienGame ? undefined : trophy;
  const dead = deadLines(view, words);
  const next = sittingOutLines(view, words);
  const alienTwists = tellAlienTwists(played, words);
  const why = lines(...bulleted(title === headline ? alienTwists : [headline, ...alienTwists]));
  const others = twists.filter((twist) => !alienTwists.includes(twist));
  const more = [dead.length > 0 ? dead.join('\n') : `⚰️ ${result.nobodyDied}`, why, ...others, ...next];
  const room = roomWith(body, scores) - (isAlienGame ? blockHeight(0) : 0);
  const shown = thoseThatFit(more.filter(Boolean).map(measured), room).map(({ text }) => text);
  // The winners, the Alien box's reasons and who sits out are never left out. Above the result, they push nothing off the screen.
  const above = lines(
    !body && trophy,
    why !== '' && !shown.includes(why) && lines(`**${result.twists}**`, why),
    ...next.filter((line) => !shown.includes(line)),
  );
  return { ...screenWith(body, shown, scores), text: above || undefined };
}

function sittingOutLines({ sittingOut }: ResultView, words: Wording): string[] {
  const names = words.seats(sittingOut.map(({ seat }) => seat));
  return sittingOut.length > 0 ? [`⏭️ ${words.say.evening.queue.sitOut(names, sittingOut.length)}`] : [];
}

/** The votes, and then the dead under them. Who won is not told yet. */
function beatScreen(view: ResultView, { about, lines }: Beat, words: Wording): Screen {
  const { result } = words.say.table;
  const { tally } = view.played.outcome;
  const votes = seatsWhere(view, (_, seat) => at(tally, seat) > 0)
    .sort((a, b) => at(tally, b) - at(tally, a))
    .map((seat) => `${words.seat(seat)} — ${result.votesAgainst(at(tally, seat))}`);
  return {
    colour: 'vote',
    title: result.votesAreIn,
    sections: [
      section('', votes),
      about === 'dead' && section('', deadLines(view, words)),
      about === 'votes' && section('', [quote(view, lines)]),
    ],
    rows: [[button(controlId(view.id, 'skip-ending'), result.skip, { emoji: '⏭️' })]],
  };
}

function deadLines({ played: { outcome } }: ResultView, words: Wording): string[] {
  return outcome.deaths.map(({ seat }) => `⚰️ ${words.seat(seat)} — ${words.role(at(outcome.roles, seat))}`);
}

/** From an evening's second game on. Those who sit this one out keep their score, and computer players have none. */
function scoreOf(view: ResultView, words: Wording): string[] {
  if (view.eveningId === view.id) return [];
  const { winners } = view.played.outcome;
  const seated = seatsWhere(view, (player) => !player.computer).map((seat) => ({
    name: words.seat(seat),
    wins: at(view.players, seat).wins + Number(winners.includes(seat)),
  }));
  const queueNames = boldNames(view, view.queue, SHORT_NAME);
  const waiting = view.queue.flatMap(({ wins }, place) => (wins > 0 ? { name: at(queueNames, place), wins } : []));
  return [...seated, ...waiting].sort((a, b) => b.wins - a.wins).map(({ name, wins }) => `${name}\u00a0${wins}`);
}
