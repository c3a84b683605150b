import { standOf } from '../../../rules/day/board.js';
import { targetCode, type Seat } from '../../../rules/places.js';
import type { ViewOf } from '../../../table/views/public-view.js';
import { seatsWhere } from '../../../table/state.js';
import { tellDeed } from '../../../telling/deed.js';
import { backButton, pageId } from '../panel/pages.js';
import { intentionOf, reasonText } from './talk.js';
import { button, menu, spread, type Button, type Maybe, type Screen } from '../screen.js';
import { lines } from '../text.js';
import { withShortNames, type Wording } from '../wording.js';

/** A seat stands for "What do you make of this player?". */
export type Topic = 'night' | 'vote' | Seat;

const NAMES_IN_A_ROW = 3;

/** For the day's panel, if there is a computer to ask. */
export function askButton(view: ViewOf<'day'>, words: Wording): Maybe<Button> {
  const hasComputers = view.players.some((player) => player.computer);
  return hasComputers && button(pageId(view, 'ask'), words.say.computers.ask.button);
}

/** Null at a table with no computer player. */
export function askPage(
  view: ViewOf<'day'>,
  whom: string | undefined,
  asked: string | undefined,
  words: Wording,
): Screen | null {
  const computers = seatsWhere(view, (player) => player.computer);
  const computer = computers.find((seat) => targetCode(seat) === whom) ?? computers[0];
  if (computer === undefined) return null;
  const [about = null] = seatsWhere(view, (_, seat) => seat !== computer && targetCode(seat) === asked);
  return askBody(view, computer, asked === 'night' || asked === 'vote' ? asked : about, words);
}

/** A private talk with one computer player. It is drawn from the public view alone. */
export function askBody(view: ViewOf<'day'>, computer: Seat, topic: Topic | null, words: Wording): Screen {
  const say = words.say.computers.ask;
  const computers = seatsWhere(view, (player) => player.computer);
  const topics: Topic[] = ['night', 'vote', ...seatsWhere(view, (_, seat) => seat !== computer)];
  const question = (about: Topic, name: (seat: Seat) => string): string =>
    typeof about === 'string' ? say[about] : say.about(name(about));
  const label = (seat: Seat): string => withShortNames(view, words).targetLabel(seat);
  const code = (about: Topic): string => (typeof about === 'string' ? about : targetCode(about));

  // The question goes along, so that one tap puts it to another computer.
  const others = computers.map((seat) =>
    button(pageId(view, 'ask', targetCode(seat), topic === null ? '' : code(topic)), label(seat), {
      tone: seat === computer && 'main',
    }),
  );
  const answer = topic === null ? null : answerTo(view, computer, topic, words);
  const reply = answer ? `${words.seat(computer)}: “${answer}”` : say.notYet(words.seat(computer));
  return {
    colour: 'day',
    title: `🤖 ${say.button}`,
    body: topic === null ? say.help : lines(`> ${question(topic, words.seat)}`, reply),
    rows: [
      ...(computers.length > 1 ? spread(others, NAMES_IN_A_ROW) : []),
      menu(
        pageId(view, 'ask', targetCode(computer)),
        say.what(label(computer)),
        topics.map((about) => ({ value: code(about), label: question(about, label) })),
      ),
      [backButton(view, words)],
    ],
  };
}

/** Null from a computer that has not claimed: its turn has not come, or it may not speak. */
function answerTo(view: ViewOf<'day'>, computer: Seat, topic: Topic, words: Wording): string | null {
  const say = words.say.computers.ask;
  const { board } = view;
  const claim = board.claims[computer];
  if (!claim) return null;
  if (topic === 'night') {
    const story = claim.deeds.map((deed) => tellDeed(deed, computer, 'I', words)).join(' ');
    return `${say.wasDealt(words.role(claim.role))} ${story || say.slept}`;
  }
  if (topic === 'vote') {
    const intention = intentionOf(view, computer, words);
    if (!intention) return say.undecided;
    const votes = standOf(board, computer) === 'circle' ? say.votesInCircle : say.votesFor;
    return [votes(words.seat(intention.target)), intention.why ?? []].flat().join(' ');
  }
  const opinion = board.remarks?.[computer]?.opinions[topic];
  if (!opinion) return say.undecided;
  return `${say.leanings[opinion.leaning]} ${reasonText(opinion.reason, computer, topic, words)}`;
}
