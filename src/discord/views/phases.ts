import { ButtonStyle } from 'discord.js';
import { rolesIn } from '../../rules/deck.js';
import { targetCode, type Seat } from '../../rules/places.js';
import { ROLES } from '../../rules/registry.js';
import { unjudgedNight } from '../../table/cards.js';
import { MAX_EXTENSIONS } from '../../table/day-length.js';
import type { PublicView, ViewOf } from '../../table/public-view.js';
import { seatsWhere } from '../../table/state.js';
import { controlId } from '../controls.js';
import { boardFields } from './board.js';
import { computersNotice } from './computer-talk.js';
import { deckField } from './deck.js';
import { cardsButton } from './guide.js';
import { closingText, notices, quote, restartNotice, voiceNotice } from './notices.js';
import { button, COLOURS, field, framed, option, row, select, type Body, type Button, type Row } from './parts.js';
import { pauseButton, pauseNotice, stalePanelNotice } from './pause.js';
import { nextGameButton, reopenRow } from './seats.js';
import { nightFields } from './story.js';
import { channelLink, clockTime, countdown, lines, paragraphs } from './text.js';
import type { Wording } from './wording.js';

function panelButton(view: PublicView, label: string, emoji: string = '🃏'): Button {
  return button(controlId(view.id, 'panel'), label, { style: ButtonStyle.Primary, emoji });
}

export function dealTable(view: ViewOf<'deal'>, words: Wording): Body {
  const { deal } = words.say.table;
  const table = framed(
    {
      color: COLOURS.lobby,
      title: deal.title,
      description: paragraphs(
        pauseNotice(view, words) ?? deal.text(countdown(view.endsAt)),
        lines(restartNotice(view, words), voiceNotice(view, words)),
      ),
      fields: [
        ...field(deal.waiting, view.waiting.length > 0 ? [words.seats(view.waiting)] : []),
        ...deckField(view, words),
      ],
      footer: { text: deal.center },
    },
    row(
      panelButton(view, deal.seeCard),
      pauseButton(view, words),
      cardsButton(view, words),
      nextGameButton(view, words),
    ),
  );
  const { away, narration } = view;
  if (away.length === 0 || narration.channelId === null) return table;
  const names = words.list(away.map((id) => `<@${id}>`));
  return { ...table, content: words.say.evening.comeToVoice(names, channelLink(narration.channelId)), pings: away };
}

/** Kept short, so that a phone shows it together with the panel above it. */
export function nightTable(view: ViewOf<'night'>, words: Wording): Body {
  const { dusk, night, openPanel } = words.say.table;
  const hour = view.hour === 'dusk' ? dusk : night;
  const when = countdown(view.endsAt);
  const call = view.held ? night.held(when) : lines(quote(view, view.lines), view.calling && `⏳ ${night.ends(when)}`);
  return framed(
    {
      color: COLOURS.night,
      title: view.calling ? hour.title(view.called, view.calls) : hour.falls,
      description: paragraphs(
        pauseNotice(view, words) ?? call,
        lines(notices(view, words), stalePanelNotice(view, words)),
      ),
    },
    row(panelButton(view, openPanel), pauseButton(view, words), cardsButton(view, words), nextGameButton(view, words)),
  );
}

/** The clock goes last, by the buttons: a phone shows the end of a long message. */
export function dayTable(view: ViewOf<'day'>, words: Wording): Body {
  const { day, openPanel } = words.say.table;
  return framed(
    {
      color: COLOURS.day,
      title: day.title,
      description: paragraphs(quote(view, view.lines), lines(notices(view, words), stalePanelNotice(view, words))),
      fields: [
        ...boardFields(view, words),
        ...deckField(view, words),
        ...field(`💬 ${day.talk(words.monsters(view.deck))}`, [
          ...computersNotice(view, words),
          pauseNotice(view, words) ?? `⏳ ${day.vote(`${countdown(view.endsAt)} (${clockTime(view.endsAt)})`)}`,
        ]),
      ],
      footer: { text: day.claim(openPanel) },
    },
    [
      ...row(
        panelButton(view, openPanel),
        pauseButton(view, words),
        cardsButton(view, words),
        nextGameButton(view, words),
      ),
      ...row(
        button(controlId(view.id, 'call-vote'), day.voteNow(view.impatient, view.majority)),
        button(controlId(view.id, 'extend', view.extensions), day.extend, {
          disabled: view.extensions >= MAX_EXTENSIONS,
        }),
      ),
    ],
  );
}

export function ballot(view: PublicView, words: Wording, voter: Seat | null): Row[] {
  const options = seatsWhere(view, (_, seat) => seat !== voter).map((seat) =>
    option(targetCode(seat), words.targetLabel(seat)),
  );
  return select(controlId(view.id, 'vote'), words.say.table.vote.placeholder, options);
}

/** Anyone may hold such a card unawares, so everyone is reminded. */
function votePowers({ deck }: PublicView, words: Wording): string[] {
  return rolesIn(deck).flatMap((role) => {
    const choice = ROLES[role].vote?.choice;
    return choice ? [words.say.panel.vote.reminders[choice](words.role(role))] : [];
  });
}

export function voteTable(view: ViewOf<'vote'>, words: Wording): Body {
  const { vote, openPanel } = words.say.table;
  return framed(
    {
      color: COLOURS.vote,
      title: vote.title,
      description: paragraphs(
        (!view.open && pauseNotice(view, words)) || quote(view, ['vote']),
        lines(notices(view, words), stalePanelNotice(view, words)),
      ),
      fields: [
        ...boardFields(view, words),
        ...(view.open
          ? [
              ...field(vote.question, [
                ...votePowers(view, words),
                pauseNotice(view, words) ?? `⏳ ${vote.text(countdown(view.endsAt))}`,
              ]),
              ...field(vote.waiting, [words.seats(view.waiting)]),
            ]
          : []),
      ],
    },
    [
      ...(view.open ? ballot(view, words, null) : []),
      ...row(
        panelButton(view, openPanel),
        pauseButton(view, words),
        cardsButton(view, words),
        nextGameButton(view, words),
      ),
    ],
  );
}

export function closedTable(view: ViewOf<'closed'>, words: Wording): Body {
  const { closed } = words.say.table;
  const { closing } = view;
  const reopen = reopenRow(view, words);
  return framed(
    {
      color: COLOURS.closed,
      title: closed.title,
      description: lines(
        closingText(closing, view.channelId, words),
        reopen.length > 0 ? words.say[view.realCards ? 'realCards' : 'evening'].kept : closed.again,
      ),
      fields: closing.reason === 'no-votes' ? nightFields(unjudgedNight(view, closing.secrets), words) : undefined,
    },
    reopen,
  );
}
