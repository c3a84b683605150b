import type { APIEmbedField } from 'discord.js';
import { at } from '../../rules/places.js';
import type { PublicView } from '../../table/public-view.js';
import type { SeatView } from '../../table/seat-view.js';
import { tellDeed } from '../../telling/deed.js';
import { tipsButton } from './guide.js';
import { identity } from './identity.js';
import { closingText } from './notices.js';
import { markField } from './own-mark.js';
import { dayControls } from './panel-day.js';
import { nightControls } from './panel-night.js';
import { voteControls } from './panel-vote.js';
import { COLOURS, field, framed, row, type Body, type Row } from './parts.js';
import { pauseNotice } from './pause.js';
import type { Wording } from './wording.js';

/** What a phase asks of the player. It goes last, next to its buttons. */
export interface Controls {
  readonly heading: string;
  readonly lines: readonly string[];
  readonly rows: readonly Row[];
}

export function panelBody(view: PublicView, own: SeatView | null, words: Wording): Body {
  if (!own) {
    const why = view.phase === 'closed' ? closingText(view.closing, view.channelId, words) : undefined;
    return framed({ color: COLOURS.closed, title: words.say.table.closed.title, description: why });
  }
  const controls = controlsFor(view, own, words);
  const pause = 'endsAt' in view && pauseNotice(view, words);
  return framed(
    {
      color: COLOURS.night,
      title: words.say.panel.dealt(words.role(own.knowledge.card)),
      ...(view.phase === 'result' ? {} : identity(view, own, words)),
      fields: [
        ...logFields(view, own, words),
        ...field(controls.heading, [...controls.lines, ...(pause ? [pause] : [])]),
      ],
    },
    controls.rows,
  );
}

function logFields(view: PublicView, { knowledge }: SeatView, words: Wording): APIEmbedField[] {
  const { panel } = words.say;
  const { facts, seat, artifact } = knowledge;
  const log = facts.flatMap(({ deed, lapsed }) => {
    const told = tellDeed(deed, seat, 'you', words, lapsed);
    return lapsed && deed.kind !== 'declined' ? [`🎲 ${panel.byChance}`, told] : [told];
  });
  const nightIsOver = view.phase !== 'deal' && view.phase !== 'night';
  const token = artifact && words.game.artifacts[artifact];
  return [
    ...field(panel.log, log.length === 0 && nightIsOver ? [panel.quietLog] : log),
    ...(view.phase === 'result' ? [] : markField(knowledge, words)),
    ...(token ? field(`🏺 ${panel.artifact(token.name)}`, [token.effect]) : []),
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
    rows: row(tipsButton(view, words)),
  };
}
