import type { Remote } from 'comlink';
import { systemClock, type Cancel, type Clock } from '../../runner/ports/clock.js';
import type { NarratedGame } from '../../runner/ports/narrator.js';
import { within } from '../../lib/deadline.js';
import { packageFile } from '../../lib/package-files.js';
import { Thread, ThreadEnded } from '../../lib/thread.js';
import type { Line } from '../../i18n/spoken.js';
import type { VoiceStatus } from '../../table/voice/status.js';
import type { VoiceLog } from '../log.js';
import type { NarratorOptions, VoiceNarrator } from '../narrator.js';
import { ClipLengths } from '../playback/clip-library.js';
import { lineLengthMs } from '../playback/utterance.js';
import { DEFAULT_WAITS } from '../waits.js';
import { GatewayRelay } from './gateway-relay.js';
import type { VoiceEvent } from './messages.js';
import type { VoiceApi, VoiceSetup } from './worker.js';

/** Every packet leaves a cipher behind, which holds native memory until it is collected. A small heap does that soon. */
const HEAP = { maxYoungGenerationSizeMb: 6, maxOldGenerationSizeMb: 512 };
/** Players with their eyes closed cannot tell that the voice has gone, so it gets the shortest deadline. */
const DEADLINE_MS = 4_000;
/** For the thread to leave its channels, and then again for it to end. */
const CLOSING_MS = 1_000;
/** Well past the time that the bot stays in a channel with no game. */
const FORGET_SERVER_MS = 5 * DEFAULT_WAITS.idleMs;
/** Each new thread joins every channel again, so one that is lost soon after the last waits longer. */
const REJOIN_MS = { first: 1_000, repeated: 60_000 };
const REPEATED_WITHIN_MS = 600_000;

interface Invitation {
  /** Tells the reports of this invitation from those of an earlier one that are still on their way. */
  readonly number: number;
  readonly game: NarratedGame;
  readonly report: (status: VoiceStatus) => void;
  channelId: string;
  wasKicked: boolean;
}

/**
 * The narrator in a worker thread, so that audio and clicks never wait for each other.
 * The thread starts when a game first asks for the voice.
 */
export class ThreadedNarrator implements VoiceNarrator {
  private readonly thread: Thread<VoiceApi, VoiceEvent>;
  private readonly relay: GatewayRelay;
  /** A game needs these at once. The thread logs the clips that cannot be read. */
  private readonly lengths: ClipLengths;
  private readonly log: VoiceLog;
  private readonly clock: Clock;
  /** By game id. */
  private readonly invitations = new Map<string, Invitation>();
  private readonly forgetting = new Map<string, Cancel>();
  private lastInvitation = 0;
  private state: 'unstarted' | 'running' | 'dead' | 'closed' = 'unstarted';
  private cancelRestart: Cancel | undefined;
  private lostAt = -Infinity;

  constructor({ gateway, log, clock = systemClock, ...setup }: Omit<NarratorOptions, 'opusPackage'>) {
    this.log = log;
    this.clock = clock;
    this.lengths = new ClipLengths(setup.packsDir);
    this.relay = new GatewayRelay(gateway, (job) => this.tell((voice) => job(voice.gateway)));
    this.thread = new Thread({
      name: 'voice',
      file: packageFile('dist', 'voice', 'thread', 'worker.js'),
      data: (): VoiceSetup => setup,
      resourceLimits: HEAP,
      deadlineMs: DEADLINE_MS,
      graceMs: CLOSING_MS,
      log,
      onEvent: (event) => this.receive(event),
      onLoss: () => this.recover(),
    });
  }

  attend(game: NarratedGame, channelId: string, report: Invitation['report']): void {
    if (this.state === 'closed') return;
    const invitation = { number: ++this.lastInvitation, game, report, channelId, wasKicked: false };
    this.invitations.set(game.id, invitation);
    if (this.state === 'dead') return queueMicrotask(() => this.reportFailure(invitation));
    this.state = 'running';
    this.keepServer(game.guildId);
    this.relay.mirror(game.guildId, channelId);
    this.tell((voice) => voice.attend(game, channelId, invitation.number));
  }

  say(game: NarratedGame, lines: readonly Line[]): void {
    if (!this.invitations.has(game.id)) return;
    // Some things change with no event, such as the end of a time-out, and a line is when the voice tries again.
    this.relay.refresh(game.guildId);
    this.tell((voice) => voice.narrator.say(game, lines));
  }

  hush(game: NarratedGame): void {
    this.tell((voice) => voice.narrator.hush(game));
  }

  release(game: NarratedGame): void {
    if (!this.invitations.delete(game.id) || this.state === 'closed') return;
    this.tell((voice) => voice.narrator.release(game));
    const { guildId } = game;
    if ([...this.invitations.values()].some((other) => other.game.guildId === guildId)) return;
    const forget = (): void => {
      this.forgetting.delete(guildId);
      this.relay.forget(guildId);
    };
    this.forgetting.set(guildId, this.clock.after(FORGET_SERVER_MS, forget));
  }

  lengthMs(game: NarratedGame, line: Line): number {
    return lineLengthMs(this.lengths, game, line);
  }

  packs(): string[] {
    return this.lengths.packs();
  }

  connections(): number {
    return this.relay.connections;
  }

  async close(): Promise<void> {
    const wasRunning = this.state === 'running';
    this.state = 'closed';
    this.invitations.clear();
    this.cancelRestart?.();
    for (const guildId of this.forgetting.keys()) this.keepServer(guildId);
    this.relay.stopWatching();
    if (wasRunning)
      await within(
        CLOSING_MS,
        this.call((voice) => voice.narrator.close()),
      );
    await this.thread.close();
  }

  private keepServer(guildId: string): void {
    this.forgetting.get(guildId)?.();
    this.forgetting.delete(guildId);
  }

  private tell(job: (voice: Remote<VoiceApi>) => Promise<void>): void {
    if (this.state === 'running') void this.call(job);
  }

  private call(job: (voice: Remote<VoiceApi>) => Promise<void>): Promise<void> {
    return this.thread.call(job).catch((err: unknown) => {
      if (!(err instanceof ThreadEnded)) this.log.error({ err }, 'the voice failed');
      // No new thread could start.
      else if (this.state === 'running') this.recover();
    });
  }

  private receive(event: VoiceEvent): void {
    if (event.type === 'log') return this.log[event.level](event.fields, event.message);
    if (event.type !== 'report') return this.relay.carryOut(event);
    const { status } = event;
    const invitation = this.invitations.get(event.gameId);
    if (invitation?.number !== event.invitation) return;
    invitation.channelId = status.channelId ?? invitation.channelId;
    invitation.wasKicked = status.kind === 'text' && status.reason === 'kicked';
    this.report(invitation, status);
  }

  /** Games hear that the voice is gone, and are invited again after a pause. */
  private recover(): void {
    this.relay.reset();
    if (this.state !== 'running') return;
    this.state = 'dead';
    const wanted = (): Invitation[] => [...this.invitations.values()].filter(({ wasKicked }) => !wasKicked);
    for (const invitation of wanted()) this.reportFailure(invitation);
    const isRepeated = this.clock.now() - this.lostAt < REPEATED_WITHIN_MS;
    this.lostAt = this.clock.now();
    this.cancelRestart = this.clock.after(isRepeated ? REJOIN_MS.repeated : REJOIN_MS.first, () => {
      this.state = 'unstarted';
      for (const { game, channelId, report } of wanted()) this.attend(game, channelId, report);
    });
  }

  private reportFailure(invitation: Invitation): void {
    this.report(invitation, { kind: 'text', reason: 'failed', channelId: invitation.channelId });
  }

  private report({ game, report }: Invitation, status: VoiceStatus): void {
    try {
      report(status);
    } catch (err) {
      this.log.error({ err, gameId: game.id }, 'a game could not be told about its voice');
    }
  }
}
