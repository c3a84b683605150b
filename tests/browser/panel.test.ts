import { join } from 'node:path';
import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { articleOf, buttonsFor, menusFor, pageButton } from '../../src/cli/demo/screen.js';
import { panelBody } from '../discord/bodies.js';
import { wordingFor } from '../../src/discord/views/wording.js';
import { publicView } from '../../src/table/views/public-view.js';
import { fillIn } from '../game/scene.js';
import { LANGUAGES } from '../../src/i18n/language.js';
import { seatView } from '../../src/table/views/seat-view.js';
import type { DealtTable } from '../../src/table/state.js';
import type { RoleId } from '../../src/rules/roles/registry.js';
import type { Button, User } from '../../src/sandbox/index.js';
import { startDiscord, type Discord } from '../support/discord.js';
import { Party } from '../support/party.js';
import type { Luck } from '../support/stacked-deck.js';
import { launch } from './chromium.js';
import { lastMessage, phoneOf } from './phone.js';

/** Each begins with a letter of its own, by which the page shows whose phone it is. */
const LONG_NAMES = [
  'Ana Carolina Monteiro de Barros',
  'Bernardo Albuquerque Guimarães',
  'Maximiliano Wanderley Magalhães',
  'Domingos Nascimento Sampaio',
  'Emanuelle Vasconcelos Macedo',
  'Fernanda Montenegro Gonçalves',
  'Guilhermina Marcondes Amaral',
  'Washington Mendonça Camargo',
  'Quitéria Evangelista Damasceno',
  'Rosângela Bittencourt Noronha',
];
const DECKS = {
  daybreak:
    'doppelganger paranormal-investigator witch alpha-wolf seer village-idiot troublemaker curator minion bodyguard  sentinel tanner hunter',
  vampire:
    'doppelganger count marksman gremlin cupid squire apprentice-assassin copycat aura-seer pickpocket  werewolf master tanner',
  alien:
    'oracle body-snatcher nostradamus psychic rascal exposer empath blob mortician alien  synthetic-alien paranormal-investigator bodyguard',
};
/** All that can decide a game at once. */
const FULLEST: Luck = {
  draws: {
    oracle: { do: 'number' },
    alien: { do: 'half-day' },
    rascal: { do: 'witch', group: 'center' },
    exposer: { do: 'expose', count: 3 },
    empath: { do: 'point', group: [0, 3, 4], question: 'winner' },
    blob: { do: 'absorb', group: 'previous', reach: 4 },
    ripple: { do: 'double-vote', seats: [1, 5, 9] },
  },
  madeUp: { oracle: { answer: 'n1', number: 7 } },
};
/** A folder in which to keep a picture of every screen that is checked. */
const { KEEP_SCREENS } = process.env;

const CHOSEN = 3;

let browser: Browser;
let discord: Discord;
beforeAll(async () => void ([browser, discord] = await Promise.all([launch(), startDiscord()])));
afterAll(() => Promise.all([browser?.close(), discord?.stop()]));

type Control = Awaited<ReturnType<typeof lastMessage>>['controls'][number];
const isUnder = (finger: Control, { left, right, top, bottom }: Control) => {
  const [x, y] = [(finger.left + finger.right) / 2, (finger.top + finger.bottom) / 2];
  return x >= left && x <= right && y >= top && y <= bottom;
};

const squeezed = (text: string) => text.replace(/<t:\d+:\w>|[^\p{L}]/gu, '');

// A row of long labels wraps, and moves the rows above it, so each language is looked at.
test.for([
  ...LANGUAGES.map((language) => ['daybreak', language] as const),
  ['vampire', 'pt-BR'] as const,
  ['alien', 'pt-BR'] as const,
])(
  'with ten long names, each moment of the %s game in %s is whole on one screen, and no button moves',
  async ([name, language]) => {
    const cards = DECKS[name].split(/ +/) as RoleId[];
    const party = new Party(discord, 10, { language, names: LONG_NAMES });
    if (name === 'alien') party.luck = FULLEST;
    await party.gather();
    await party.buildDeck(cards);
    await party.deal(cards);
    const phone = await phoneOf(browser, party);
    onTestFinished(() => phone.close());
    let screens = 0;

    const look = async (user: User) => {
      await phone.handTo(user);
      await phone.page.waitForFunction(() => [...document.images].every((image) => image.complete));
      const moment = `${name}-${language}-${String(++screens).padStart(3, '0')}-${party.state?.phase ?? 'result'}-${cards[party.users.indexOf(user)]}`;
      if (KEEP_SCREENS) await phone.page.screenshot({ path: join(KEEP_SCREENS, `${moment}.png`) });
      const shown = await lastMessage(phone.page);
      expect([shown.boxes.length, shown.controls.length > 0], moment).toEqual([1, true]);
      expect
        .soft(
          [...shown.boxes, ...shown.controls].filter(({ onScreen }) => !onScreen),
          moment,
        )
        .toEqual([]);
      return shown;
    };
    /** Once the panel has caught up with the game. */
    const lookAtPanel = async (user: User, page: string[] = []) => {
      await party.settled();
      const view = publicView(party.state!);
      const due = panelBody(
        view,
        seatView(party.state as DealtTable, party.users.indexOf(user)),
        wordingFor(view),
        page,
      );
      const textOf = (shown) => squeezed(JSON.stringify(articleOf(shown)));
      await user.waitFor(() => textOf(party.panel(user)) === textOf(due), { what: `the panel to say ${textOf(due)}` });
      return look(user);
    };
    const live = (user: User) => seatView(party.state as DealtTable, party.users.indexOf(user)).night?.shown?.live;

    await party.lookAtCards(party.users.slice(1));
    for (const user of party.users.slice(1)) {
      await user.waitFor(() => party.panel(user).attachments.length > 0);
      expect((await lookAtPanel(user)).pictures).toHaveLength(1);
    }
    await party.lookAtCards([party.host]);
    await party.waitForTable(/🌙|🌆/);
    for (const user of party.users) await lookAtPanel(user);

    for (; party.state!.phase === 'night'; await party.nextBeat()) {
      for (const user of party.users) {
        for (let before = live(user) && (await lookAtPanel(user)); before && live(user);) {
          // The second target on offer, with which the Doppelgänger copies a role that has more to choose.
          const open = buttonsFor(party.panel(user), 'pick').filter(({ disabled }) => !disabled);
          const { label } = open[1] ?? open[0]!;
          const finger = before.controls.find(({ text }) => text === label)!;
          await party.choose(user, label!);
          before = await lookAtPanel(user);
          const nowThere = before.controls.filter((control) => isUnder(finger, control)).map(({ text }) => text);
          expect([[], [label]]).toContainEqual(nowThere);
        }
      }
    }

    // By day everyone claims, tells all, suspects someone and gets a token, on the panel that they had at night.
    const panels = party.users.map((user) => party.panel(user));
    for (const [seat, user] of party.users.entries()) {
      const panel = panels[seat]!;
      const tap = (button: Button) => party.changing(user, panel, () => user.click(panel, (each) => each === button));
      await user.waitFor(() => buttonsFor(panel, 'call-vote').length > 0);
      if (pageButton(panel, 'main')) await party.turnTo(user, 'main');
      await fillIn(party, user, ['draft-claim', cards[seat]!], ['suspect', `s${(seat + 3) % 10}`]);
      if (pageButton(panel, 'details')) await party.turnTo(user, 'details');
      while (!pageButton(panel, 'pin')) {
        await look(user);
        const [menu] = menusFor(panel, 'tell');
        const unpicked = buttonsFor(panel, 'page').find(
          ({ custom_id: id, style }) => id!.includes(':details:') && style !== CHOSEN,
        );
        const values = menu?.options.slice(0, menu.least).map(({ value }) => value);
        if (values) await party.changing(user, panel, () => party.pick(user, panel, 'tell', ...values));
        else await tap(unpicked ?? buttonsFor(panel, 'tell')[0]!);
      }
      await party.turnTo(user, 'pin', `pin:s${(seat + 1) % 10}`);
      if (seat === 0) await look(user);
      await tap(buttonsFor(panel, 'pin').find((button) => button.custom_id!.endsWith(cards[10]!))!);
    }
    for (const user of party.users) {
      const { boxes, controls } = await lookAtPanel(user, ['main']);
      for (const player of LONG_NAMES)
        expect(boxes[0]!.text).toMatch(new RegExp(`^(\\d+\\s)?${player.slice(0, 3)}`, 'm'));
      expect(controls.map(({ text }) => text)).toContain(party.say.table.day.voteNow);
    }
    if (name === 'alien') {
      const { brief } = party.say.draws;
      const { boxes } = await lookAtPanel(party.host, ['main']);
      for (const news of [brief.hunt, brief.doubleVote, brief.shorterDay])
        expect(squeezed(boxes[0]!.text)).toContain(squeezed(news));
      await party.press(party.host, panels[0]!, 'draws').acknowledged();
      await party.waitForPanel(party.host, party.say.draws.title);
      await lookAtPanel(party.host, ['draws']);
    }
    expect(party.users.map((user) => party.panel(user))).toEqual(panels);

    await party.callVote();
    await look(party.host);
    for (const user of party.users.slice(0, 3)) {
      await party.openPanel(user);
      await lookAtPanel(user);
    }

    await party.vote([1, 0, 0, 0, 0, 1, 1, 1, 2, 3]);
    await party.host.waitFor(() => party.table.attachments.length > 0);
    const { boxes, pictures } = await look(party.host);
    expect(pictures).toHaveLength(1);
    expect((boxes[0]!.bottom - boxes[0]!.top - (pictures[0]!.bottom - pictures[0]!.top)) / 19).toBeLessThan(12);
  },
);
