import type { Clock } from '../../runner/ports/clock.js';
import type { VoiceChange, VoiceGateway } from '../../runner/ports/voice-gateway.js';
import type { RateLimit } from '../../lib/rate-limit.js';
import type { VoiceStatus, Silence } from '../../table/voice/status.js';
import type { VoiceLog } from '../log.js';
import { Timeout } from '../timeout.js';
import { GuardedConnection, type ConnectionEnd } from './guarded-connection.js';
import { muteIn, obstacleTo } from './obstacles.js';
import type { Waits } from '../waits.js';

/** These come by themselves. Later ones wait for `retry`, while the table says that the game is in text. */
const PROMPT_REJOINS = 2;
const NEVER = Infinity;

interface Connected {
  readonly kind: 'connected';
  readonly connection: GuardedConnection;
  /** Discord has confirmed the join. Until then, voice states are echoes of earlier requests. */
  hasArrived: boolean;
  /** The bot makes itself a speaker once. A moderator who sends it to the audience is obeyed. */
  stage: 'unasked' | 'asking' | 'asked';
}

type Wait =
  | 'backing-off'
  /** For the server's limit on joins. */
  | 'rate-limited'
  /** For Discord to confirm a leave: it may ignore a join to the channel where it still has the bot. */
  | 'vacating'
  /** To learn whether it was a kick or the channel's deletion. */
  | 'thrown-out';

type Phase =
  { readonly kind: 'out'; readonly reason: Silence; readonly retryAt: number } | { readonly kind: Wait } | Connected;

export interface ConnectionContext {
  readonly gateway: VoiceGateway;
  readonly waits: Waits;
  readonly clock: Clock;
  readonly log: VoiceLog;
  /** By server, over all its connections and games. */
  readonly joins: RateLimit;
}

/** The bot's place in one server's voice: getting there, staying, and knowing when to give up. */
export class ConnectionManager {
  status: VoiceStatus = { kind: 'text', reason: 'failed', channelId: null };

  private phase: Phase = { kind: 'out', reason: 'failed', retryAt: NEVER };
  private channelId = '';
  private rejoins = 0;
  private leaveEchoUntil = 0;
  private readonly pause: Timeout;
  private readonly deadline: Timeout;
  private readonly steady: Timeout;
  private readonly empty: Timeout;

  constructor(
    private readonly guildId: string,
    private readonly context: ConnectionContext,
    private readonly owner: { readonly onChange: () => void; readonly hasGame: () => boolean },
  ) {
    const { clock } = context;
    this.pause = new Timeout(clock, () => this.carryOn());
    this.deadline = new Timeout(clock, () => this.timeOut());
    this.steady = new Timeout(clock, () => (this.rejoins = 0));
    this.empty = new Timeout(clock, () => this.giveUp('channel-empty', 0));
  }

  get connection(): GuardedConnection | null {
    return this.phase.kind === 'connected' ? this.phase.connection : null;
  }

  join(channelId: string): void {
    if (channelId === this.channelId && this.phase.kind !== 'out') return;
    this.channelId = channelId;
    this.rejoins = 0;
    this.deadline.stop();
    this.connect();
  }

  /** A line is due, or something in the server has changed: comes back, if it may. */
  retry(): void {
    if (this.phase.kind === 'out' && this.context.clock.now() >= this.phase.retryAt) this.connect();
  }

  leave(): void {
    if (this.phase.kind !== 'out') this.giveUp('failed', NEVER);
  }

  notice(change: VoiceChange): void {
    const { phase } = this;
    const { gateway, waits } = this.context;
    if (change === 'removed') return this.giveUp('kicked', NEVER);
    if (change === 'left') this.leaveEchoUntil = 0;
    if (phase.kind === 'out') {
      // A lost session closes the voice socket with the code of a kick, but is no reason to stay out.
      if (change === 'new-session' && phase.reason === 'failed') this.giveUp('failed', 0);
      if (this.owner.hasGame()) this.retry();
    } else if (!gateway.channel(this.guildId, this.channelId)) {
      this.giveUp('channel-deleted', NEVER);
    } else if (phase.kind === 'vacating' && change === 'left') {
      this.open();
    } else if (phase.kind === 'connected') {
      if (change === 'new-session') this.drop({ mayRejoin: true, cause: 'the gateway began a new session' });
      else if (change === 'left' && phase.hasArrived) this.wait('thrown-out', waits.deletionMs);
      else this.follow(phase);
      this.review();
    }
  }

  private carryOn(): void {
    if (this.phase.kind === 'vacating') this.open();
    else if (this.phase.kind === 'thrown-out') this.giveUp('kicked', NEVER);
    else if (this.owner.hasGame()) this.connect();
    else this.leave();
  }

  private connect(): void {
    const { gateway, waits, clock, joins } = this.context;
    if (!gateway.adapter(this.guildId)) return this.giveUp('failed', 0);
    const obstacle = obstacleTo(gateway.channel(this.guildId, this.channelId));
    if (obstacle) return this.giveUp(obstacle, 0);
    const limitedMs = joins.waitMs(this.guildId);
    if (limitedMs > 0) return this.wait('rate-limited', limitedMs);

    this.enter({ kind: 'vacating' });
    if (clock.now() >= this.leaveEchoUntil) {
      if (!gateway.ownState(this.guildId)) return this.open();
      this.askToLeave();
    }
    this.wait('vacating', waits.leaveMs);
  }

  private open(): void {
    const { guildId, channelId } = this;
    const { gateway, clock, joins } = this.context;
    const adapter = gateway.adapter(guildId);
    if (!adapter) return this.giveUp('failed', 0);
    joins.take(guildId);
    const connection = new GuardedConnection({
      guildId,
      channelId,
      adapter,
      clock,
      onChange: () => this.review(),
      onEnd: (end) => this.drop(end),
    });
    this.enter({ kind: 'connected', connection, hasArrived: false, stage: 'unasked' });
    this.review();
  }

  private follow(phase: Connected): void {
    const { gateway, log } = this.context;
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

  /** A connection that has worked is worth a prompt rejoin. A join that never did would most likely fail again. */
  private timeOut(): void {
    const hasWorked = this.connection?.davePath !== undefined;
    this.drop({ mayRejoin: true, cause: this.connection?.delay ?? 'timed out' }, hasWorked);
  }

  private drop({ mayRejoin, cause }: ConnectionEnd, mayBePrompt: boolean = true): void {
    const isPrompt = mayBePrompt && this.rejoins < PROMPT_REJOINS && this.owner.hasGame();
    const { gateway, waits, log } = this.context;
    const backoffMs = (mayRejoin ? waits.backoffMs[this.rejoins++] : undefined) ?? NEVER;
    log.warn({ err: cause, guildId: this.guildId, mayRejoin: backoffMs !== NEVER }, 'the voice connection failed');
    if (!isPrompt || backoffMs === NEVER) {
      const obstacle = obstacleTo(gateway.channel(this.guildId, this.channelId));
      return obstacle ? this.giveUp(obstacle, 0) : this.giveUp('failed', this.context.clock.now() + backoffMs);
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
    const before = this.phase;
    this.phase = phase;
    this.pause.stop();
    if (before.kind !== 'connected') return;
    before.connection.close();
    if (!before.hasArrived || this.context.gateway.ownState(this.guildId)) this.askToLeave();
  }

  private askToLeave(): void {
    const { gateway, waits, clock } = this.context;
    gateway.leave(this.guildId);
    this.leaveEchoUntil = clock.now() + waits.leaveMs;
  }

  private review(): void {
    const { gateway, waits } = this.context;
    this.status = this.describe();
    const isAlone = this.phase.kind === 'connected' && gateway.channel(this.guildId, this.channelId)?.people === 0;
    this.empty.runWhile(isAlone, waits.emptyMs);
    this.deadline.runWhile(this.status.kind === 'joining', waits.joinMs);
    this.steady.runWhile(this.status.kind === 'speaking', waits.steadyMs);
    this.owner.onChange();
  }

  private describe(): VoiceStatus {
    const { phase, channelId, guildId } = this;
    if (phase.kind === 'out') return { kind: 'text', reason: phase.reason, channelId };
    if (phase.kind === 'rate-limited') return { kind: 'text', reason: 'too-many-moves', channelId };
    if (phase.kind !== 'connected' || !phase.hasArrived || phase.stage === 'asking')
      return { kind: 'joining', channelId };
    const channel = this.context.gateway.channel(guildId, channelId);
    const own = this.context.gateway.ownState(guildId);
    const reason = channel && own && muteIn(channel, own);
    if (reason) return { kind: 'text', reason, channelId };
    const { isAudible, davePath } = phase.connection;
    return isAudible ? { kind: 'speaking', channelId, dave: davePath } : { kind: 'joining', channelId };
  }
}
