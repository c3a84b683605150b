import type { Logger } from 'pino';
import type { VoiceChange, VoiceGateway } from '../../host/voice-gateway.js';
import type { Narration, Silence } from '../../table/narration.js';
import { Timeout } from '../timeout.js';
import { Connection, type ConnectionEnd } from './connection.js';
import { gagIn, obstacleTo } from './obstacles.js';
import type { Waits } from '../waits.js';

/** These come by themselves. Later ones wait for a line, while the table says that the game is in text. */
const PROMPT_REJOINS = 2;
const NEVER = Infinity;

interface Linked {
  readonly kind: 'linked';
  readonly link: Connection;
  /** Discord has confirmed the join. Until then, voice states are echoes of earlier requests. */
  hasArrived: boolean;
  /** The bot makes itself a speaker once. A moderator who sends it to the audience is obeyed. */
  stage: 'unasked' | 'asking' | 'asked';
}

type Wait =
  | 'backing-off'
  /** For Discord to confirm a leave: it may ignore a join to the channel where it still has the bot. */
  | 'vacating'
  /** To learn whether it was a kick or the channel's deletion. */
  | 'thrown-out';

type Phase =
  { readonly kind: 'out'; readonly reason: Silence; readonly retryAt: number } | { readonly kind: Wait } | Linked;

export interface ConnectionContext {
  readonly gateway: VoiceGateway;
  readonly waits: Waits;
  readonly log: Logger;
}

/** The bot's place in one server's voice: getting there, staying, and knowing when to give up. */
export class ConnectionManager {
  narration: Narration = { kind: 'text', reason: 'failed', channelId: null };

  private phase: Phase = { kind: 'out', reason: 'failed', retryAt: NEVER };
  private channelId = '';
  private rejoins = 0;
  private leaveEchoUntil = 0;
  private readonly pause = new Timeout(() => this.carryOn());
  private readonly deadline = new Timeout(() => this.drop({ mayRejoin: true, cause: 'timed out' }, false));
  private readonly steady = new Timeout(() => (this.rejoins = 0));
  private readonly empty = new Timeout(() => this.giveUp('channel-empty', 0));

  constructor(
    private readonly guildId: string,
    private readonly around: ConnectionContext,
    private readonly owner: { readonly onChange: () => void; readonly hasGame: () => boolean },
  ) {}

  get link(): Connection | null {
    return this.phase.kind === 'linked' ? this.phase.link : null;
  }

  join(channelId: string): void {
    if (channelId === this.channelId && this.phase.kind !== 'out') return;
    this.channelId = channelId;
    this.rejoins = 0;
    this.deadline.stop();
    this.connect();
  }

  /** A line is due: comes back, if it may. */
  retry(): void {
    if (this.phase.kind === 'out' && performance.now() >= this.phase.retryAt) this.connect();
  }

  leave(): void {
    if (this.phase.kind !== 'out') this.giveUp('failed', NEVER);
  }

  notice(change: VoiceChange): void {
    const { phase } = this;
    const { gateway, waits } = this.around;
    if (change === 'removed') return this.giveUp('kicked', NEVER);
    if (change === 'left') this.leaveEchoUntil = 0;
    if (phase.kind === 'out') {
      // A lost session closes the voice socket with the code of a kick, but is no reason to stay out.
      if (change === 'new-session' && phase.reason === 'failed') this.giveUp('failed', 0);
    } else if (!gateway.channel(this.guildId, this.channelId)) {
      this.giveUp('channel-deleted', NEVER);
    } else if (phase.kind === 'vacating' && change === 'left') {
      this.open();
    } else if (phase.kind === 'linked') {
      if (change === 'new-session') this.drop({ mayRejoin: true, cause: 'the gateway began a new session' });
      else if (change === 'left' && phase.hasArrived) this.wait('thrown-out', waits.deletionMs);
      else this.follow(phase);
      this.review();
    }
  }

  private carryOn(): void {
    if (this.phase.kind === 'backing-off') this.connect();
    else if (this.phase.kind === 'vacating') this.open();
    else this.giveUp('kicked', NEVER);
  }

  private connect(): void {
    const { gateway, waits } = this.around;
    if (!gateway.adapter(this.guildId)) return this.giveUp('failed', 0);
    const obstacle = obstacleTo(gateway.channel(this.guildId, this.channelId));
    if (obstacle) return this.giveUp(obstacle, 0);

    this.enter({ kind: 'vacating' });
    if (performance.now() >= this.leaveEchoUntil) {
      if (!gateway.ownState(this.guildId)) return this.open();
      gateway.leave(this.guildId);
    }
    this.wait('vacating', waits.leaveMs);
  }

  private open(): void {
    const { guildId, channelId } = this;
    const adapter = this.around.gateway.adapter(guildId);
    if (!adapter) return this.giveUp('failed', 0);
    const link = new Connection({
      guildId,
      channelId,
      adapter,
      waits: this.around.waits,
      onChange: () => this.review(),
      onEnd: (end) => this.drop(end),
    });
    this.enter({ kind: 'linked', link, hasArrived: false, stage: 'unasked' });
    this.review();
  }

  private follow(phase: Linked): void {
    const { gateway, log } = this.around;
    const own = gateway.ownState(this.guildId);
    phase.hasArrived ||= own?.channelId === this.channelId;
    if (!own || !phase.hasArrived) return;
    if (own.channelId !== this.channelId) phase.stage = 'unasked';
    this.channelId = own.channelId;

    const channel = gateway.channel(this.guildId, this.channelId);
    if (!own.suppressed) phase.stage = 'asked';
    if (phase.stage !== 'unasked' || !channel?.isStage || !channel.maySpeak) return;
    // On success the news comes as a voice state, before or after the answer.
    phase.stage = 'asking';
    gateway.unsuppress(this.guildId).catch((err: unknown) => {
      log.warn({ err, guildId: this.guildId }, 'could not become a speaker on the stage');
      phase.stage = 'asked';
      this.review();
    });
  }

  private drop(
    { mayRejoin, cause }: ConnectionEnd,
    isPrompt = this.rejoins < PROMPT_REJOINS && this.owner.hasGame(),
  ): void {
    const { gateway, waits, log } = this.around;
    const backoffMs = (mayRejoin ? waits.backoffMs[this.rejoins++] : undefined) ?? NEVER;
    log.warn({ err: cause, guildId: this.guildId, mayRejoin: backoffMs !== NEVER }, 'the voice connection failed');
    if (!isPrompt || backoffMs === NEVER) {
      const obstacle = obstacleTo(gateway.channel(this.guildId, this.channelId));
      return this.giveUp(obstacle ?? 'failed', performance.now() + backoffMs);
    }
    this.wait('backing-off', backoffMs);
  }

  private wait(kind: Wait, ms: number): void {
    this.enter({ kind });
    this.pause.start(ms);
    this.review();
  }

  private giveUp(reason: Silence, retryAt: number): void {
    this.enter({ kind: 'out', reason, retryAt });
    this.review();
  }

  /** The one place that cleans up after a phase. */
  private enter(phase: Phase): void {
    const { gateway, waits } = this.around;
    const before = this.phase;
    this.phase = phase;
    this.pause.stop();
    if (before.kind !== 'linked') return;
    before.link.close();
    if (before.hasArrived && !gateway.ownState(this.guildId)) return;
    gateway.leave(this.guildId);
    this.leaveEchoUntil = performance.now() + waits.leaveMs;
  }

  private review(): void {
    const { gateway, waits } = this.around;
    this.narration = this.describe();
    const isAlone = this.phase.kind === 'linked' && gateway.channel(this.guildId, this.channelId)?.people === 0;
    this.empty.runWhile(isAlone, waits.emptyMs);
    this.deadline.runWhile(this.narration.kind === 'joining', waits.joinMs);
    this.steady.runWhile(this.narration.kind === 'speaking', waits.steadyMs);
    this.owner.onChange();
  }

  private describe(): Narration {
    const { phase, channelId, guildId } = this;
    if (phase.kind === 'out') return { kind: 'text', reason: phase.reason, channelId };
    if (phase.kind !== 'linked' || !phase.hasArrived || phase.stage === 'asking') return { kind: 'joining', channelId };
    const channel = this.around.gateway.channel(guildId, channelId);
    const own = this.around.gateway.ownState(guildId);
    const reason = channel && own && gagIn(channel, own);
    if (reason) return { kind: 'text', reason, channelId };
    return { kind: phase.link.isAudible ? 'speaking' : 'joining', channelId };
  }
}
