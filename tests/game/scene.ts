import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { openBox } from '../../src/cli/demo/build-deck.js';
import { articleOf, buttonsFor, menusFor, pageButton } from '../../src/cli/demo/screen.js';
import type { Headline } from '../../src/i18n/catalogue/telling.js';
import { catalogueOf, LANGUAGES } from '../../src/i18n/language.js';
import { messages } from '../../src/i18n/messages.js';
import { Wording } from '../../src/discord/views/wording.js';
import type { Deed } from '../../src/rules/night/facts.js';
import { ROLES, type RoleId } from '../../src/rules/roles/registry.js';
import type { Interaction, OptionValues, User } from '../../src/sandbox/index.js';
import { tellDeed } from '../../src/telling/deed.js';
import { startDiscord, type Discord } from '../support/discord.js';
import { Party, type PartyOptions } from '../support/party.js';

/** The default deck for three, dealt so that Ana is the Werewolf, Bia the Seer and Caio the Villager. */
export const WOLF_SEER_VILLAGER: RoleId[] = ['werewolf', 'seer', 'villager', 'werewolf', 'robber', 'troublemaker'];

export type Six = [User, User, User, User, User, User];

/** One bot for a file of tests. Whatever a test does, no limit is broken, only a deal pings a person, and no error is logged. */
export function useDiscord(options: Parameters<typeof startDiscord>[0] = {}) {
  let discord: Discord;
  const pinging: string[] = [];

  beforeAll(async () => {
    discord = await startDiscord(options);
    discord.sandbox.subscribe((event) => {
      if (event.type !== 'message' || event.version.pinged.length === 0) return;
      const { version } = event;
      const isDeal = LANGUAGES.some((language) => articleOf(version)?.title === messages(language).table.deal.title);
      const isCall = event.change === 'created' && version.content.startsWith(`<@&${version.pinged.join()}> `);
      if (!isDeal && !isCall) pinging.push(String(version));
    });
  });
  afterEach(async () => {
    const { sandbox, backstage, logged } = discord;
    if (!options.realTime) for (const guild of sandbox.guilds) await backstage.discardGames(guild.id);
    expect({
      rejectedBodies: sandbox.counters.rejectedBodies.splice(0).map(({ route, error }) => `${route}: ${error}`),
      rateLimited: sandbox.counters.rateLimited,
      pinging: pinging.splice(0),
      errors: logged.splice(0).filter((line) => /"level":"(error|fatal)"/.test(line)),
    }).toEqual({ rejectedBodies: [], rateLimited: 0, pinging: [], errors: [] });
  });
  afterAll(() => discord.stop());

  return {
    get discord() {
      return discord;
    },
    party: (heads: number, partyOptions?: PartyOptions) => new Party(discord, heads, partyOptions),
  };
}

/** The text of an answer that only its user can see: a reply, or a note on the panel that was clicked. */
export async function privately(interaction: Interaction) {
  const { type } = await interaction.acknowledged();
  const clicked = interaction.source?.message;
  if (clicked?.onlyFor === interaction.user && [6, 7].includes(type)) {
    const note = () => articleOf(clicked)?.sections.findLast(({ text }) => text.startsWith('⚠️ '));
    return (await interaction.user.waitFor(note, { what: 'a note on the panel' })).text.replace('⚠️ ', '');
  }
  const reply = await interaction.reply();
  expect(reply.onlyFor?.id).toBe(interaction.user.id);
  return reply.text;
}

export function run(party: Party, user: User, subcommand: string, options?: OptionValues) {
  return privately(user.command(party.channel, `werewolf ${subcommand}`, options));
}

/** The private reason given for a click, which must leave the game and the channel as they were. */
export async function refusal(party: Party, click: () => Interaction) {
  await party.settled();
  const { state, table } = party;
  const shown = String(table);
  const reason = await privately(click());
  expect(party.state).toBe(state);
  expect(String(party.table)).toBe(shown);
  return reason;
}

export function wordsOf({ language, users }: Party) {
  return new Wording(
    language,
    users.map(({ name }) => name),
  );
}

/** Waits until the player's panel tells them of these deeds. By day that is a tap away. */
export async function learns(party: Party, user: User, ...deeds: Deed[]) {
  if (party.state?.phase === 'day') await party.myNight(user);
  for (const deed of deeds) {
    await party.waitForPanel(user, tellDeed(deed, party.users.indexOf(user), 'you', wordsOf(party)));
  }
}

export const saw = (place: number, card: RoleId): Deed => ({ kind: 'looked', place, card });

export function expectResult(party: Party, headline: Headline, winners: number[]) {
  const telling = catalogueOf(party.language).telling;
  expect(articleOf(party.table)?.title).toBe({ ...telling.headlines, ...telling.monsterless(['werewolf']) }[headline]);
  expect(party.table.text).toContain(telling.winners(wordsOf(party).seats(winners), winners.length));
}

/** From an open lobby to the result, with nobody acting at night. */
export async function playOut(party: Party, cards: RoleId[], votes: (number | null)[]) {
  await party.deal(cards);
  await party.dawn();
  await party.callVote();
  return party.vote(votes);
}

export async function playGame(party: Party, cards: RoleId[], votes: (number | null)[]) {
  await party.gather();
  await party.buildDeck(cards);
  return playOut(party, cards, votes);
}

export async function playAgain(party: Party, user = party.host) {
  party.press(user, party.table, 'again');
  return party.waitForTable(party.say.lobby.title);
}

export async function addComputers(party: Party, count: number) {
  for (let added = 0; added < count; added++) {
    await party.changing(party.host, party.table, () => party.press(party.host, party.table, 'add-computer'));
    await party.settled();
  }
}

export async function suggestions(party: Party, user: User, subcommand: string, option: string, typed: string) {
  const asked = user.autocomplete(party.channel, `werewolf ${subcommand}`, option, { [option]: typed });
  await asked.acknowledged();
  return asked.choices!.map(({ name }) => name);
}

/** Picks from each menu of the panel in turn, given as its action and then the values. */
export async function fillIn(party: Party, user: User, ...picks: [action: string, ...values: string[]][]) {
  for (const [action, ...values] of picks) {
    const panel = party.panel(user);
    if (action.endsWith('-cards')) await openBox(user, panel, ROLES[values[0] as RoleId].box);
    if (action === 'tell') {
      await tell(party, user, values);
      continue;
    }
    await user.waitFor(() => menusFor(panel, action).length > 0, { what: `the ${action} menu` });
    await party.changing(user, panel, () => party.pick(user, panel, action, ...values));
  }
  await party.settled();
}

/** Gives one detail of a claim, by its buttons or else from its menu. */
async function tell(party: Party, user: User, values: string[]) {
  const panel = party.panel(user);
  await user.waitFor(
    () => pageButton(panel, 'details') ?? buttonsFor(panel, 'tell')[0] ?? pageButton(panel, `details:${values[0]}`),
  );
  if (pageButton(panel, 'details')) await party.turnTo(user, 'details');
  if (values.length === 2 && pageButton(panel, `details:${values[0]}`))
    await party.turnTo(user, `details:${values[0]}`);
  const button = buttonsFor(panel, 'tell').find(({ custom_id: id }) => id!.endsWith(`:${values.join()}`));
  await party.changing(user, panel, () =>
    button ? user.click(panel, (each) => each === button) : party.pick(user, panel, 'tell', ...values),
  );
}

/** Pictures are slow to draw, so most scenes do without. */
export function textOnly(party: Party) {
  party.channel.deny(party.discord.sandbox.bot, 'AttachFiles');
  return party;
}

/** The rest of a game in which Ana, the Werewolf, is found out. */
export async function toTheEnd(party: Party) {
  await party.dawn();
  await party.callVote();
  await party.vote([1, 0, 0]);
  expectResult(party, 'village', [1, 2]);
}

export async function expectPlayersFreed(party: Party) {
  await expect.poll(() => party.state, { timeout: 30_000 }).toBeUndefined();
  const elsewhere = party.guild.addTextChannel();
  expect(await privately(party.users[1]!.command(elsewhere, 'werewolf start'))).toBe(party.say.commands.start.opened);
}
