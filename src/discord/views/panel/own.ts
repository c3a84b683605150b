// All that is a player's own: their card, what they saw, and what they hold.
import type { Knowledge } from '../../../rules/day/knowledge.js';
import { at } from '../../../rules/places.js';
import type { PublicView } from '../../../table/views/public-view.js';
import type { SeatView } from '../../../table/views/seat-view.js';
import { tellDeed } from '../../../telling/deed.js';
import { tellAnnouncements } from '../../../telling/draws.js';
import { controlId } from '../../controls.js';
import { dawnHint } from './hint.js';
import { powerAndGoal, standing } from './identity.js';
import { markSection } from './own-mark.js';
import { backButton, pageId } from './pages.js';
import { ownPauseButton } from '../pause.js';
import { button, section, type Article, type Maybe, type Screen, type Section } from '../screen.js';
import { extendButton, voteNowButton } from '../table/day.js';
import { drawsButton, toldIn } from '../table/draws.js';
import { bondOf } from '../table/key-draws.js';
import { bondText, knowsOfHunt } from './tonight.js';
import type { Wording } from '../wording.js';

/** The card that was dealt, and what the player takes themselves for. The card's art stands beside it. */
export function cardHead(view: PublicView, own: SeatView, words: Wording): Article {
  const { card, seat } = own.knowledge;
  const number = words.numbering ? ` · ${words.say.draws.ownSeat(seat + 1)}` : '';
  return {
    colour: 'night',
    title: words.say.panel.dealt(words.role(card)),
    body: view.phase === 'result' ? undefined : `-# ${standing(view, own, words, card)}${number}`,
    showsCard: true,
  };
}

export const powerSection = (view: PublicView, own: SeatView, words: Wording): Section =>
  section('', [powerAndGoal(view, own, words)]);

export function logLines({ facts, seat, setup, signs }: Knowledge, words: Wording): string[] {
  return facts.flatMap(({ call, deed, lapsed }) => {
    const told = tellDeed(deed, seat, 'you', words, lapsed);
    if (deed.kind === 'answered') {
      const calls = setup.calls.filter(({ id }) => id === call);
      const outcome = tellAnnouncements(words.language, calls, signs.announced, words).map((text) => `📣 ${text}`);
      return [lapsed ? `🎲 ${words.say.draws.answeredFor}` : told, ...outcome];
    }
    return lapsed && deed.kind !== 'declined' ? [`🎲 ${words.say.panel.byChance}`, told] : [told];
  });
}

export function logSections(view: PublicView, { knowledge }: SeatView, words: Wording): Maybe<Section>[] {
  const { panel } = words.say;
  const log = logLines(knowledge, words);
  const nightIsOver = view.phase !== 'deal' && view.phase !== 'night';
  const token = knowledge.artifact && words.game.artifacts[knowledge.artifact];
  const bond = bondOf(toldIn(view).calls, knowledge.seat);
  const isHunt = knowsOfHunt(view, knowledge);
  return [
    section(panel.log, log.length === 0 && nightIsOver ? [panel.quietLog] : log),
    view.phase !== 'result' && markSection(knowledge, isHunt, words),
    token && section(`🏺 ${panel.artifact(token.name)}`, [token.effect, isHunt && words.say.draws.goals.huntFirst]),
    bond && section(words.say.draws.summons.ripple, [bondText(bond, knowledge.seat, words)]),
  ];
}

/** With the controls that the main page has no room for. */
export function ownPage(view: PublicView, own: SeatView, words: Wording): Screen {
  const { panel, commands, evening } = words.say;
  const { knowledge, askedToVote } = own;
  const isHost = at(view.players, knowledge.seat).id === view.hostId;
  const isDay = view.phase === 'day';
  const hint = isDay && view.lesson && section(`🎓 ${panel.lesson.hint}`, [dawnHint(knowledge, words)]);
  const keepTalking = button(controlId(view.id, 'keep-talking'), evening.voteNow.keepTalking);
  const toBoard = button(pageId(view, 'main'), panel.pages.toBoard, { tone: 'main', emoji: '☀️' });
  return {
    ...cardHead(view, own, words),
    sections: [powerSection(view, own, words), ...logSections(view, own, words), hint],
    rows: [
      [
        button(pageId(view, 'tips'), panel.tips),
        button(pageId(view, 'cards'), commands.rules.cards),
        drawsButton(view, words),
        ownPauseButton(view, knowledge.seat, words),
        isDay && isHost && extendButton(view, words),
      ],
      isDay ? [toBoard, askedToVote ? keepTalking : voteNowButton(view, words, false)] : [backButton(view, words)],
    ],
  };
}
