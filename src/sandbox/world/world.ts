import { randomBytes } from 'node:crypto';
import { Counters, tally, type LoggedRequest } from '../counters.js';
import { Waiters, type Check, type SandboxEvent, type WaitOptions } from '../events.js';
import { Faults } from '../faults.js';
import { Gateway } from '../gateway/gateway.js';
import { VoiceServer } from '../media/voice-server.js';
import type { Command } from '../schemas/commands.js';
import type { Settings } from '../settings.js';
import type { Channel } from './channel.js';
import type { Guild } from './guild.js';
import { newId } from './ids.js';
import type { Interaction } from './interaction.js';
import type { User } from './user.js';

export interface Account {
  readonly id: string;
  readonly username: string;
  readonly name: string;
  readonly bot: boolean;
}

/** All that the servers and the people of one sandbox share. */
export class World {
  /** Its id is also the application's, as with any recent bot. */
  readonly bot: Account;
  /** The application's. More than one are a team. */
  owners: Account[] = [];
  /** Only reported: interactions still come by the gateway. */
  interactionsEndpoint: string | null = null;
  token: string;
  address = '';
  commands: Command[] = [];
  counters = new Counters();
  readonly requests: LoggedRequest[] = [];
  readonly recentRefusals: LoggedRequest[] = [];
  readonly guilds = new Map<string, Guild>();
  readonly channels = new Map<string, Channel>();
  readonly users = new Map<string, User>();
  /** By token, oldest first. */
  readonly interactions = new Map<string, Interaction>();
  readonly listeners = new Set<(event: SandboxEvent) => void>();
  readonly waiters = new Waiters();
  readonly gateway = new Gateway(this);
  readonly voiceServer = new VoiceServer(this);
  readonly faults: Faults;

  constructor(
    readonly settings: Settings,
    seed: number,
    botName: string,
  ) {
    this.bot = { id: newId(), username: 'bot', name: botName, bot: true };
    this.token = [btoa(this.bot.id).replaceAll('=', ''), 'sandbx', randomBytes(20).toString('hex')].join('.');
    this.faults = new Faults(seed, (kind) => tally(this.counters.faults, kind));
  }

  emit(event: SandboxEvent, where?: Guild | Channel): void {
    for (const listener of this.listeners) listener(event);
    this.waiters.wake();
    where?.wake();
  }

  wait<Found>(waiters: Waiters, check: Check<Found>, options: WaitOptions, describe: () => string): Promise<Found> {
    const { what = String(check), timeoutMs = this.settings.waitMs } = options;
    return waiters.until(check, what, timeoutMs, () => {
      const refusals = this.recentRefusals.map(({ route, status, error }) => `Refused: ${route} ${status} ${error}`);
      return [describe(), ...refusals].join('\n');
    });
  }
}
