import { vi } from 'vitest';
import { buildDeck } from '../../src/cli/demo/build-deck.js';
import { buttonsFor, menusFor, pageButton, panelOf } from '../../src/cli/demo/screen.js';
import { gameWords } from '../../src/i18n/game-words.js';
import { catalogueOf, type Language } from '../../src/i18n/language.js';
import { messages } from '../../src/i18n/messages.js';
import { MAX_PLAYERS } from '../../src/rules/places.js';
import type { RoleId } from '../../src/rules/roles/registry.js';
import { callsFor, type CallId } from '../../src/rules/night/calls.js';
import type { Channel, Guild, Interaction, Message, OptionValues, User } from '../../src/sandbox/index.js';
import { PULSE_MS } from '../../src/runner/health.js';
import { isOpening } from '../../src/table/day/computer-talk.js';
import { THINKING_MS } from '../../src/table/time/durations.js';
import { deadlineOf } from '../../src/table/step.js';
import { tableIn } from './backstage.js';
import type { Discord } from './discord.js';
import type { Luck } from './stacked-deck.js';

export const NAMES = ['Ana', 'Bia', 'Caio', 'Duda', 'Edu', 'Fabi', 'Gil', 'Heitor', 'Isa', 'Juca'];

/** The table, in English, while the game waits for the bot. */
export const WAITING = messages('en').table.outage.waiting('\0').split('\0')[0]!;

const SEAT_NUMBER = /^\d+\s/;

export interface PartyOptions {
  language?: Language;
  /** The host sits in a voice channel. */
  voice?: boolean;
  names?: string[];
  guild?: Guild;
  channel?: Channel;
}

/** Friends in one channel, and the steps of a game as they take them. */
export class Party {
  readonly guild: Guild;
  readonly channel: Channel;
  readonly room: Channel;
  readonly users: User[];
  readonly language: Language;
  /** The draws and made-up answers of the next deal. */
  luck: Luck = {};
  private cards: RoleId[] = [];

  constructor(
    readonly discord: Discord,
    heads: number,
    { language = 'en', voice = false, names = NAMES, guild, channel }: PartyOptions = {},
  ) {
    const { locale } = catalogueOf(language).demo;
    this.language = language;
    this.guild = guild ?? discord.sandbox.addGuild({ locale });
    this.channel = channel ?? this.guild.addTextChannel();
    this.room = this.guild.addVoiceChannel();
    this.users = names.slice(0, heads).map((name) => this.guild.addUser({ name, locale }));
    if (voice) for (const user of this.users) user.joinVoice(this.room);
  }

  get host() {
    return this.users[0]!;
  }

  get say() {
    return messages(this.language);
  }

  get table() {
    return tableIn(this.channel)!;
  }

  /** The running game, for telling that a click changed nothing. Undefined once it is over. */
  get state() {
    return this.discord.backstage.gameIn(this.channel)?.table;
  }

  panel(user: User) {
    return panelOf(user, this.channel)!;
  }

  waitForTable(text: string | RegExp) {
    return this.host.waitFor(() => this.table && has(this.table, text) && this.table, { what: `table with ${text}` });
  }

  waitForPanel(user: User, text: string | RegExp) {
    return user.waitFor(() => this.panel(user) && has(this.panel(user), text) && this.panel(user), {
      what: `panel with ${text}`,
    });
  }

  /** Presses the button that has this action in its id. */
  press(user: User, message: Message, action: string) {
    const [button] = buttonsFor(message, action);
    if (!button) throw new Error(`No ${action} button on:\n${String(message)}`);
    return user.click(message, (each) => each === button);
  }

  /** Picks by value in the menu that has this action in its id. */
  pick(user: User, message: Message, action: string, ...values: string[]) {
    const menu = menusFor(message, action).find(({ options }) => options.some(({ value }) => value === values[0]));
    if (!menu) throw new Error(`No ${action} menu with ${values[0]} on:\n${String(message)}`);
    const labels = values.map((value) => menu.options.find((option) => option.value === value)!.label);
    return user.select(message, labels, (each) => each.custom_id === menu.id);
  }

  /** Does something, and waits until the message looks different. */
  async changing(user: User, message: Message, act: () => unknown) {
    const before = JSON.stringify(message.data);
    act();
    await user.waitFor(() => JSON.stringify(message.data) !== before, { what: `a change to:\n${String(message)}` });
  }

  /** `/werewolf start`, and everyone joins in order. */
  async gather(options: OptionValues = {}) {
    await this.host.command(this.channel, 'werewolf start', options).reply();
    await this.host.waitForButton(this.channel, (button) => buttonsFor(this.table, 'join').includes(button));
    for (const [seat, user] of this.users.entries()) {
      if (seat > 0) this.press(user, this.table, 'join');
      await this.waitForTable(this.say.lobby.players(seat + 1, MAX_PLAYERS));
    }
    return this;
  }

  async openSetUp() {
    return this.press(this.host, this.table, 'set-up').reply();
  }

  /** Turns the default deck into this one, card by card, in the deck builder. */
  async buildDeck(cards: RoleId[]) {
    await buildDeck(this.host, this.table, cards);
  }

  /** Presses Start on a stacked deck: the seats' cards in order, then the center's three. */
  async deal(cards: RoleId[]) {
    this.cards = cards;
    const pressStart = () => {
      this.press(this.host, this.table, 'start');
      return this.waitForTable(this.say.table.deal.title);
    };
    await this.discord.deal(cards, pressStart, this.luck);
  }

  async openPanel(user: User) {
    return this.press(user, this.table, 'panel').reply();
  }

  async lookAtCards(users = this.users) {
    await Promise.all(users.map((user) => this.openPanel(user)));
    if (this.discord.realTime) return;
    // The last to look gets a few seconds to read, which a manual clock must be moved past.
    const yetToLook = () => {
      const { state } = this;
      return state?.phase === 'deal' ? state.players.filter((_, seat) => !state.ready.includes(seat)) : null;
    };
    await vi.waitUntil(() => !yetToLook()?.some(({ id }) => users.some((user) => user.id === id)), { timeout: 30_000 });
    if (yetToLook()?.length !== 0) return;
    await vi.waitUntil(() => this.state?.voice.kind !== 'joining', { timeout: 30_000 });
    await this.timeRunsOut();
  }

  /** From nothing to the opening of the night, with every panel open. */
  async nightfall(cards: RoleId[], options: OptionValues = {}) {
    await this.gather(options);
    await this.buildDeck(cards);
    await this.deal(cards);
    await this.lookAtCards();
    await this.host.waitFor(() => this.table && !has(this.table, this.say.table.deal.title), {
      what: 'nightfall',
      timeoutMs: 60_000,
    });
    return this;
  }

  /** Lets game time pass until the table shows the text. A manual clock stops there. */
  async passTimeUntil(text: string | RegExp, timeoutMs = 200_000) {
    const shown = () => this.table && has(this.table, text) && this.table;
    if (this.discord.realTime) return this.host.waitFor(shown, { what: `table with ${text}`, timeoutMs });
    for (await this.settled(); !shown(); await this.nextBeat()) {
      if (!this.state) throw new Error(`The table never showed ${text}:\n${String(this.table)}`);
    }
    return this.table;
  }

  /** Moves the manual clock from one of this game's deadlines to the next, until the table changes. */
  async nextBeat() {
    await this.settled();
    const before = this.table.current;
    while (this.state && this.table?.current === before) await this.timeRunsOut();
  }

  /** Moves the manual clock to this game's next deadline: the end of a vote, a deal or an idle lobby, say. */
  async timeRunsOut() {
    if (this.discord.realTime) return;
    await this.settled();
    const deadline = this.state && deadlineOf(this.state)!;
    await this.computersThink();
    if (deadline && this.state) this.discord.clock.advanceTo(deadline);
    await this.settled();
  }

  /** Lets the moment pass that a computer player takes over a move by day or at the vote. */
  private async computersThink() {
    const { state, discord } = this;
    if (discord.realTime || !state || !('board' in state) || !state.players.some(({ computer }) => computer)) return;
    await this.settled();
    discord.clock.advanceTo(Math.min(discord.clock.now() + THINKING_MS, deadlineOf(state) ?? Infinity));
    await this.settled();
  }

  /** Waits until the game has taken in all that reached it, and the table shows that. */
  settled() {
    return this.discord.backstage.settled(this.channel);
  }

  /** Lets seconds pass until the bot has found that an outage is over, and the table says so. */
  async untilBack(phase: 'deal' | 'night' | 'day' | 'vote') {
    const isBack = () => this.table && has(this.table, this.say.table.outage.back[phase]);
    await vi.waitUntil(() => isBack() || (this.discord.clock.advance(PULSE_MS), false), {
      timeout: 60_000,
      interval: 500,
    });
    await this.settled();
  }

  async untilCall(call: CallId) {
    // A bot in a process of its own has no backstage.
    const calls = (this.discord.backstage && this.state?.nightCalls) || callsFor(this.cards);
    const index = calls.findIndex(({ id }) => id === call);
    await this.passTimeUntil(this.say.table[calls[index].dusk ? 'dusk' : 'night'].title(index + 1, calls.length));
  }

  /** Clicks these buttons of the panel in turn, each once it is there. */
  async choose(user: User, ...labels: (string | RegExp)[]) {
    for (const label of labels) {
      const offered = () =>
        this.panel(user).buttons.find(
          ({ disabled, label: shown = '' }) =>
            !disabled &&
            (typeof label === 'string' ? [shown, shown.replace(SEAT_NUMBER, '')].includes(label) : label.test(shown)),
        );
      const button = await user.waitFor(offered, { what: `panel button ${label}` });
      await this.changing(user, this.panel(user), () => user.click(this.panel(user), button.label!));
    }
  }

  /** Waits for the player's call, then chooses. */
  async act(user: User, call: CallId, ...labels: (string | RegExp)[]) {
    await this.untilCall(call);
    await this.waitForPanel(user, this.say.panel.night.yourTurn);
    await this.choose(user, ...labels);
  }

  dawn() {
    return this.passTimeUntil(this.say.table.day.title);
  }

  /** From the day to the open vote. */
  async callVote(voters = this.users) {
    // One person alone cannot cut the computer players short.
    const waits = () => this.users.length === 1 && this.state?.phase === 'day' && isOpening(this.state);
    if (this.discord.realTime) await vi.waitUntil(() => !waits(), { timeout: 100_000 });
    while (waits()) await this.timeRunsOut();
    const day = this.table;
    for (const user of voters.slice(0, Math.floor(this.users.length / 2) + 1)) this.press(user, day, 'call-vote');
    await this.host.waitFor(() => this.table !== day, { what: 'the count' });
    if (!this.discord.realTime) await this.timeRunsOut();
    return this.host.waitFor(() => menusFor(this.table, 'vote').length > 0 && this.table, { what: 'the ballot' });
  }

  /** Each seat's target, or null for a player who does not vote. */
  async vote(targets: (number | null)[]) {
    const ballot = this.table;
    await Promise.all(
      targets.flatMap((target, seat) =>
        target === null ? [] : [this.pick(this.users[seat]!, ballot, 'vote', `s${target}`).reply()],
      ),
    );
    if (targets.includes(null)) await this.phaseRunsOut();
    else await this.computersThink();
    return this.result();
  }

  /** To the end of a deal or a vote, past the moment from which the host could go on. */
  async phaseRunsOut() {
    if (this.discord.realTime) return;
    const phase = this.state?.phase;
    do await this.timeRunsOut();
    while (phase && this.state?.phase === phase);
  }

  /** On a manual clock, each beat of the ending is given its time. */
  async result() {
    const { backstage, realTime } = this.discord;
    const isTold = async () => {
      const ending = !realTime && this.table && backstage.endingOf(this.table);
      const deadline = ending && deadlineOf(ending.table);
      if (deadline) await this.passTimeTo(deadline);
      return buttonsFor(this.table, 'again').length > 0 && this.table;
    };
    return vi.waitUntil(isTold, { timeout: 60_000, interval: 20 });
  }

  async passTimeTo(time: number) {
    this.discord.clock.advanceTo(time);
  }

  /** The reply to Full story, under the result. */
  story(user = this.host) {
    return this.press(user, this.table, 'story').reply();
  }

  /** By day, the page of the panel that has what the player saw. */
  async myNight(user: User) {
    const panel = await this.waitForPanel(user, this.say.table.day.vote('\0').split('\0')[0]!);
    return pageButton(panel, 'own') ? this.turnTo(user, 'own') : panel;
  }

  /** Turns the player's panel to each of these pages in turn. */
  async turnTo(user: User, ...pages: string[]) {
    const panel = this.panel(user);
    for (const page of pages) {
      const button = await user.waitFor(() => pageButton(panel, page), { what: `a way to the ${page} page` });
      await this.changing(user, panel, () => user.click(panel, (each) => each.custom_id === button.custom_id));
    }
    return panel;
  }

  roleName(role: RoleId) {
    return gameWords(this.language).roles[role].name;
  }
}

function has(message: Message, text: string | RegExp) {
  return typeof text === 'string' ? message.text.includes(text) : text.test(message.text);
}

/** The message with which a command or a click was answered. */
export const answer = (interaction: Interaction) => interaction.reply();
