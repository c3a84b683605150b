import { TestPlayer, type Habits } from '../../src/cli/demo/test-player.js';
import { buttonsFor, tableIn } from '../../src/cli/demo/screen.js';
import { catalogueOf, VOICED_LANGUAGES, type Language } from '../../src/i18n/language.js';
import { at } from '../../src/rules/places.js';
import type { Channel, Guild, Sandbox, User } from '../../src/sandbox/index.js';
import { seededRandom } from '../../src/lib/seeded-random.js';

export const NAMES = ['Ana', 'Bia', 'Caio', 'Duda', 'Edu', 'Fabi', 'Gil', 'Heitor'];

/** The day is silent and costs nothing between clicks, so a short one changes no figure but the run's length. */
const TALKS_MS = 10_000;
const PACE_MS = { least: 1500, spread: 2000 };
const PATIENCE_MS = 10_000;

export const languageOf = (index: number): Language => at(VOICED_LANGUAGES, index % VOICED_LANGUAGES.length);

/** Eight people in a voice channel, in a server of their own, all new to the bot and with open DMs. */
export class Company {
  readonly guild: Guild;
  /** The bot was in the call, with its DAVE keys agreed, when the game ended. */
  keptVoice = false;
  private readonly channel: Channel;
  private readonly users: readonly User[];

  constructor(
    sandbox: Sandbox,
    private readonly index: number,
  ) {
    const language = languageOf(index);
    this.guild = sandbox.addGuild({ locale: catalogueOf(language).demo.locale });
    this.channel = this.guild.addTextChannel();
    this.users = NAMES.map((name) => this.guild.addUser({ name }));
    const room = this.guild.addVoiceChannel();
    for (const user of this.users) user.joinVoice(room);
  }

  /** With the default deck and options. */
  async openLobby(): Promise<void> {
    await at(this.users, 0).command(this.channel, 'werewolf start').settled;
  }

  async play(signal: AbortSignal): Promise<void> {
    await this.openLobby();
    const random = seededRandom(this.index);
    await Promise.all(
      this.users.map((user, seat) => {
        const habits: Habits = {
          chooses: seat % 2 === 0 ? 'early' : 'at-the-call',
          claims: true,
          talksMs: TALKS_MS,
          paceMs: PACE_MS.least + random(PACE_MS.spread),
          patienceMs: PATIENCE_MS,
        };
        return new TestPlayer(user, this.channel, random, habits).play(signal, seat === 0 ? this.users : undefined);
      }),
    );
    const isFinished = (): boolean => buttonsFor(tableIn(this.channel), 'again').length > 0;
    await this.guild.waitFor(isFinished, { what: `the result of game ${this.index}`, timeoutMs: 30_000 });
    this.keptVoice = this.guild.voice.ready;
  }

  /** The bot opens DMs at a steady pace, and gives up on a card whose night is over. */
  get droppedDms(): number {
    return this.users.filter((user) => user.dms().length === 0).length;
  }

  /** The bot leaves a picture out rather than keep a result waiting, and that would be work not done. */
  get pictures(): number {
    const messages = [...this.channel.posted.values(), ...this.users.flatMap((user) => user.dms())];
    return messages.filter(({ attachments }) => attachments.length > 0).length;
  }
}
