import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { buttonsFor, tableIn } from '../../src/cli/demo/screen.js';
import { TestPlayer } from '../../src/cli/demo/test-player.js';
import { catalogueOf, type Language } from '../../src/i18n/language.js';
import { at } from '../../src/rules/places.js';
import type { Channel, Guild, GuildOptions, Message, Sandbox, User } from '../../src/sandbox/index.js';
import { seededRandom } from '../../src/lib/seeded-random.js';
import { DAY_MINUTES, ROLE_SECONDS } from '../../src/table/options.js';
import type { Plan } from './plan.js';

const RETRY_MS = 5000;
const LOOK_MS = 250;
const VISIT_MS = 7000;

const localeOf = (language: Language): string => catalogueOf(language).demo.locale;

/** One planned game, in a server of its own. */
export class TestGame {
  readonly guild: Guild;
  readonly channel: Channel;
  readonly users: readonly User[];
  readonly players: TestPlayer[] = [];
  /** The bot's clock jumped ahead just before a kill, which it cannot tell from a long absence. */
  mayBeVoid = false;
  private readonly room: Channel;

  constructor(
    sandbox: Sandbox,
    readonly plan: Plan,
    shard?: GuildOptions['shard'],
  ) {
    const guild = sandbox.addGuild({ locale: localeOf(plan.language), shard });
    this.guild = guild;
    this.channel = guild.addTextChannel();
    if (!plan.pictures) this.channel.deny(sandbox.bot, 'AttachFiles');
    this.users = plan.people.map(({ name, language, dmsClosed }) =>
      guild.addUser({ name, dmsClosed, locale: localeOf(language) }),
    );
    this.room = guild.addVoiceChannel();
    if (plan.narrated) for (const user of this.users) user.joinVoice(this.room);
  }

  /** Resolves once the table shows a result or is closed. */
  async play(signal: AbortSignal): Promise<void> {
    setMaxListeners(0, signal);
    await this.setTable(signal);
    const random = seededRandom(this.plan.seed);
    const visits = this.plan.narrated ? this.startVisits() : undefined;
    await Promise.all(
      this.plan.people.map(({ habits }, index) => {
        const user = at(this.users, index);
        if (!habits) return this.press(user, 'join', (table) => table.text.includes(user.name), signal);
        const player = new TestPlayer(user, this.channel, random, habits);
        this.players.push(player);
        return player.play(signal, index === 0 ? this.users : undefined);
      }),
    ).finally(() => clearInterval(visits));
  }

  /** An onlooker keeps entering and leaving the voice channel, and each time its keys change. */
  private startVisits(): NodeJS.Timeout {
    const visitor = this.guild.addUser({ name: 'Visitor' });
    let isIn = false;
    return setInterval(() => {
      if (isIn) visitor.leaveVoice();
      else visitor.joinVoice(this.room);
      isIn = !isIn;
    }, VISIT_MS);
  }

  private async setTable(signal: AbortSignal): Promise<void> {
    const { deck, computers, atOnce } = this.plan;
    const host = at(this.users, 0);
    const options = {
      deck,
      seconds: ROLE_SECONDS.min,
      minutes: DAY_MINUTES.min,
      'short-calls': true,
      'at-once': atOnce,
    };
    await this.insist(() => host.command(this.channel, 'werewolf start', options), Boolean, signal);
    for (let seated = 0; seated < computers; seated++) {
      const added = (table: Message): boolean =>
        !buttonsFor(table, 'add-computer')[0]?.custom_id?.endsWith(`:${seated}`);
      await this.press(host, 'add-computer', added, signal);
    }
  }

  private press(user: User, action: string, done: (table: Message) => boolean, signal: AbortSignal): Promise<void> {
    const click = (): void => {
      const table = tableIn(this.channel);
      const [button] = buttonsFor(table, action);
      if (table && button) user.click(table, (each) => each === button);
    };
    return this.insist(click, (table) => done(table) || buttonsFor(table, action).length === 0, signal);
  }

  /** Any one try may be lost to a fault or a kill. */
  private async insist(act: () => unknown, done: (table: Message) => boolean, signal: AbortSignal): Promise<void> {
    for (let triedAt = 0; ; await sleep(LOOK_MS, undefined, { signal })) {
      const table = tableIn(this.channel);
      if (table && done(table)) return;
      if (Date.now() - triedAt < RETRY_MS) continue;
      triedAt = Date.now();
      act();
    }
  }
}
