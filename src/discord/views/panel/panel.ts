import { at } from '../../../rules/places.js';
import type { PublicView } from '../../../table/views/public-view.js';
import type { SeatView } from '../../../table/views/seat-view.js';
import { tellDeed } from '../../../telling/deed.js';
import { tipsButton } from '../guide/guide.js';
import { identity } from './identity.js';
import { closingText } from '../notices.js';
import { markSection } from './own-mark.js';
import { dayControls } from './day.js';
import { nightControls } from './night.js';
import { voteControls } from './vote.js';
import { section, type Maybe, type Row, type Screen, type Section } from '../screen.js';
import { pauseNotice } from '../pause.js';
import type { Wording } from '../wording.js';

/** What a phase asks of the player. It goes last, next to its buttons. */
export interface Controls extends Section {
  readonly rows: readonly Maybe<Row>[];
}

export function panelBody(view: PublicView, own: SeatView | null, words: Wording): Screen {
  if (!own) {
    const why = view.phase === 'closed' ? closingText(view.closing, view.channelId, words) : undefined;
    return { colour: 'closed', title: words.say.table.closed.title, body: why };
  }
  const controls = controlsFor(view, own, words);
  const pause = 'endsAt' in view && pauseNotice(view, words);
  return {
    colour: 'night',
    title: words.say.panel.dealt(words.role(own.knowledge.card)),
    ...(view.phase !== 'result' && identity(view, own, words)),
    sections: [...logSections(view, own, words), section(controls.heading, [...controls.lines, pause])],
    rows: controls.rows,
  };
}

function logSections(view: PublicView, { knowledge }: SeatView, words: Wording): Maybe<Section>[] {
  const { panel } = words.say;
  const { facts, seat, artifact } = knowledge;
  const log = facts.flatMap(({ deed, lapsed }) => {
    const told = tellDeed(deed, seat, 'you', words, lapsed);
    return lapsed && deed.kind !== 'declined' ? [`🎲 ${panel.byChance}`, told] : [told];
  });
  const nightIsOver = view.phase !== 'deal' && view.phase !== 'night';
  const token = artifact && words.game.artifacts[artifact];
  return [
    section(panel.log, log.length === 0 && nightIsOver ? [panel.quietLog] : log),
    view.phase !== 'result' && markSection(knowledge, words),
    token && section(`🏺 ${panel.artifact(token.name)}`, [token.effect]),
  ];
}

function controlsFor(view: PublicView, own: SeatView, words: Wording): Controls {
  const { panel } = words.say;
  const { seat } = own.knowledge;
  if (view.phase === 'night' && own.night) return nightControls(view, own.night, own.knowledge, words);
  if (view.phase === 'day') return dayControls(view, own, words);
  if (view.phase === 'vote') return voteControls(view, own, words);
  if (view.phase === 'result') {
    const { outcome } = view.played;
    const ending = outcome.winners.includes(seat) ? `🏆 ${panel.won}` : panel.lost;
    return { heading: ending, lines: [panel.endedAs(words.role(at(outcome.roles, seat)))], rows: [] };
  }
  return {
    heading: `✅ ${panel.ready}`,
    lines: [panel.mayChange, panel.waitingForNight],
    rows: [[tipsButton(view, words)]],
  };
}
