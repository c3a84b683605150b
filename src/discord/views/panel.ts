import type { APIEmbed, APIEmbedField } from 'discord.js';
import { goalOf } from '../../i18n/game-words.js';
import { knownRole } from '../../rules/known-role.js';
import type { PublicView } from '../../table/public-view.js';
import type { SeatView } from '../../table/seat-view.js';
import { tellDeed } from '../../telling/deed.js';
import { roleEmbed } from './card.js';
import { closingText } from './notices.js';
import { dayControls } from './panel-day.js';
import { nightControls } from './panel-night.js';
import { COLOURS, field, framed, type Body, type Row } from './parts.js';
import { ballot } from './phases.js';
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
  const card = cardFor(view, own, words);
  const fields = [
    ...(card.fields ?? []),
    ...logFields(view, own, words),
    ...goalFields(view, own, words),
    ...field(controls.heading, controls.lines),
  ];
  return framed({ ...card, fields }, controls.rows);
}

/**
 * The whole card until the player's first call, since night falls as the last player opens the panel. Later, only the
 * part that matters then.
 */
function cardFor(view: PublicView, { knowledge: { card, facts }, night }: SeatView, words: Wording): APIEmbed {
  const whole = roleEmbed(card, words);
  const { color, title } = whole;
  const { power, tip } = words.game.roles[card];
  if (night) return night.awake || facts.length > 0 ? { color, title, description: `${power}\n💡 ${tip}` } : whole;
  if (view.phase === 'day') return { color, title, description: words.say.panel.mayChange };
  return view.phase === 'deal' ? whole : { color, title };
}

/** A Robber who took a werewolf must not be told to hunt one. */
function goalFields(view: PublicView, { knowledge }: SeatView, words: Wording): APIEmbedField[] {
  const role = view.phase === 'day' ? knownRole(knowledge) : null;
  return role ? field(words.say.panel.ifStill(words.role(role)), [goalOf(words.language, role)]) : [];
}

function logFields(view: PublicView, { knowledge, byChance }: SeatView, words: Wording): APIEmbedField[] {
  const { panel } = words.say;
  const { facts, seat, artifact } = knowledge;
  const log = facts.flatMap(({ call, deed }, index) => {
    const told = tellDeed(deed, seat, 'you', words);
    const endsCall = facts[index + 1]?.call !== call;
    return endsCall && byChance.includes(call) ? [told, `🎲 ${panel.byChance}`] : [told];
  });
  const nightIsOver = view.phase !== 'deal' && view.phase !== 'night';
  const token = artifact && words.game.artifacts[artifact];
  return [
    ...field(panel.log, log.length === 0 && nightIsOver ? [panel.quietLog] : log),
    ...(token ? field(`🏺 ${panel.artifact(token.name)}`, [token.effect]) : []),
  ];
}

function controlsFor(view: PublicView, own: SeatView, words: Wording): Controls {
  const { panel, table } = words.say;
  const { seat } = own.knowledge;
  if (view.phase === 'night' && own.night) return nightControls(view, own.night, own.knowledge, words);
  if (view.phase === 'day') return dayControls(view, own, words);
  if (view.phase === 'vote') {
    const status = own.vote === null ? panel.vote.none : table.vote.confirmed(words.seat(own.vote));
    return {
      heading: table.vote.title,
      lines: [view.open ? status : panel.vote.counting],
      rows: view.open ? ballot(view, words, seat) : [],
    };
  }
  if (view.phase === 'result') {
    const { night, outcome } = view.played;
    const ending = outcome.winners.includes(seat) ? `🏆 ${panel.won}` : panel.lost;
    return { heading: ending, lines: [panel.endedAs(words.role(night.roleAt(seat)))], rows: [] };
  }
  return { heading: `✅ ${panel.ready}`, lines: [panel.waitingForNight], rows: [] };
}
