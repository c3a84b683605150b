import { join } from 'node:path';
import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { buttonsFor, menusFor } from '../../src/cli/demo/screen.js';
import { panelBody } from '../discord/bodies.js';
import { wordingFor } from '../../src/discord/views/wording.js';
import { LANGUAGES } from '../../src/i18n/language.js';
import { publicView } from '../../src/table/views/public-view.js';
import { seatView } from '../../src/table/views/seat-view.js';
import type { DealtTable } from '../../src/table/state.js';
import type { RoleId } from '../../src/rules/roles/registry.js';
import type { User } from '../../src/sandbox/index.js';
import { startDiscord, type Discord } from '../support/discord.js';
import { Party } from '../support/party.js';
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
};
/** A folder in which to keep a picture of every screen that is checked. */
const { KEEP_SCREENS } = process.env;

let browser: Browser;
let discord: Discord;
beforeAll(async () => void ([browser, discord] = await Promise.all([launch(), startDiscord()])));
afterAll(() => Promise.all([browser?.close(), discord?.stop()]));

type Control = Awaited<ReturnType<typeof lastMessage>>['controls'][number];
const isUnder = (finger: Control, { left, right, top, bottom }: Control) => {
  const [x, y] = [(finger.left + finger.right) / 2, (finger.top + finger.bottom) / 2];
  return x >= left && x <= right && y >= top && y <= bottom;
};

// A row of long labels wraps, and moves the rows above it, so each language is looked at.
test.for([...LANGUAGES.map((language) => ['daybreak', language] as const), ['vampire', 'pt-BR'] as const])(
  "with ten long names, a %s game in %s shows each player's role and buttons together, and no button moves",
  async ([name, language]) => {
    const cards = DECKS[name].split(/ +/) as RoleId[];
    const party = new Party(discord, 10, { language, names: LONG_NAMES });
    party.channel.deny(discord.sandbox.bot, 'AttachFiles');
    await party.gather();
    await party.buildDeck(cards);
    await party.deal(cards);
    const phone = await phoneOf(browser, party);
    onTestFinished(() => phone.close());
    let screens = 0;

    const due = (user: User) => {
      const view = publicView(party.state!);
      return panelBody(view, seatView(party.state as DealtTable, party.users.indexOf(user)), wordingFor(view));
    };
    const look = async (user: User) => {
      const fields = JSON.stringify(due(user).embeds[0]!.fields!.map((field) => field.name));
      await user.waitFor(
        () => JSON.stringify(party.panel(user).embeds[0]!.fields!.map((each) => each.name)) === fields,
      );
      await phone.handTo(user);
      const moment = `${name}-${language}-${String(++screens).padStart(3, '0')}-${party.state!.phase}-${cards[party.users.indexOf(user)]}`;
      if (KEEP_SCREENS) await phone.page.screenshot({ path: join(KEEP_SCREENS, `${moment}.png`) });
      const shown = await lastMessage(phone.page);
      expect(shown.titles[0]!.text, moment).toContain(party.say.panel.dealt('').trim());
      expect(shown.controls.length, moment).toBeGreaterThan(0);
      expect(
        [...shown.footers, ...shown.controls].filter(({ onScreen }) => !onScreen),
        moment,
      ).toEqual([]);
      expect(shown.footers[0]!.text.replaceAll(/\s/g, ' '), moment).toBe(
        due(user).embeds[0]!.footer!.text.replaceAll(/\s/g, ' '),
      );
      return shown;
    };
    const live = (user: User) => seatView(party.state as DealtTable, party.users.indexOf(user)).night?.shown?.live;

    await party.lookAtCards(party.users.slice(1));
    for (const user of party.users.slice(1)) expect((await look(user)).titles[0]!.onScreen).toBe(true);
    await party.lookAtCards([party.host]);
    await party.waitForTable(/🌙|🌆/);
    for (const user of party.users) await look(user);

    for (; party.state!.phase === 'night'; await party.nextBeat()) {
      for (const user of party.users) {
        for (let before = live(user) && (await look(user)); before && live(user);) {
          // The second target on offer, with which the Doppelgänger copies a role that has more to choose.
          const open = buttonsFor(party.panel(user), 'pick').filter(({ disabled }) => !disabled);
          const { label } = open[1] ?? open[0]!;
          const finger = before.controls.find(({ text }) => text === label)!;
          await party.choose(user, label!);
          before = await look(user);
          const nowThere = before.controls.filter((control) => isUnder(finger, control)).map(({ text }) => text);
          expect([[], [label]]).toContainEqual(nowThere);
        }
      }
    }

    // By day the table is the last message, and its button brings the panel below it.
    for (const [seat, user] of party.users.entries()) {
      await party.openPanel(user);
      await party.changing(user, party.panel(user), () =>
        party.pick(user, party.panel(user), 'draft-claim', cards[seat]!),
      );
      await look(user);
      for (let menu; (menu = menusFor(party.panel(user), 'tell')[0]);) {
        const values = menu.options.slice(0, menu.least).map(({ value }) => value);
        await party.changing(user, party.panel(user), () => party.pick(user, party.panel(user), 'tell', ...values));
      }
      await look(user);
    }
    await party.callVote();
    for (const user of party.users) {
      await party.openPanel(user);
      await look(user);
    }

    await party.vote([1, 0, 0, 0, 0, 1, 1, 2, 2, 3]);
    await party.host.waitFor(() => party.panel(party.host).components.length === 0);
    await phone.handTo(party.host);
    await phone.page.getByRole('button', { name: party.say.table.result.playAgain }).waitFor();
    if (KEEP_SCREENS) await phone.page.screenshot({ path: join(KEEP_SCREENS, `${name}-result.png`) });
    expect((await lastMessage(phone.page)).controls.filter(({ onScreen }) => !onScreen)).toEqual([]);
  },
);
