import type { AudioCounts, LossReason } from '../counters.js';
import type { Link } from './link.js';
import { decryptPacket, OVERHEAD, SILENCE } from './transport.js';

const RTP_VERSION_AND_OPUS = 0x8078;
const SAMPLES_A_MS = 48;
/** Speaking travels by another socket than the audio, so the first packets may overtake it. */
const SPEAKING_GRACE_MS = 1000;

interface RtpPosition {
  readonly at: number;
  readonly sequence: number;
  readonly timestamp: number;
}

/** How far a counter that wraps has moved: negative if it went back. */
const advance = (from: number, to: number, range: number): number => ((to - from + range * 1.5) % range) - range / 2;

/** Checks, decrypts and counts the audio packets of one connection. */
export class AudioReceiver {
  private hasSpoken = false;
  private readonly early = new Map<Buffer, NodeJS.Timeout>();
  private last: RtpPosition | undefined;
  private isPaused = true;

  constructor(
    private readonly link: Link,
    private readonly key: Buffer,
  ) {}

  setSpeaking(isSpeaking: boolean): void {
    this.isPaused = true;
    if (!isSpeaking) return;
    this.hasSpoken = true;
    for (const [packet, timer] of this.early) {
      clearTimeout(timer);
      this.play(packet);
    }
    this.early.clear();
  }

  receive(packet: Buffer): void {
    this.count('packets');
    if (!this.follows(packet)) return this.lose('badRtp');
    if (this.hasSpoken) return this.play(packet);
    const giveUp = (): void => {
      this.early.delete(packet);
      this.lose('notSpeaking');
    };
    this.early.set(packet, setTimeout(giveUp, SPEAKING_GRACE_MS).unref());
  }

  /** Times a packet against the one before, and says whether a listener's jitter buffer would take it. */
  private follows(packet: Buffer): boolean {
    if (packet.readUInt16BE(0) !== RTP_VERSION_AND_OPUS) return false;
    const { last, link } = this;
    const next = { at: performance.now(), sequence: packet.readUInt16BE(2), timestamp: packet.readUInt32BE(4) };
    if (last) {
      const rtpMs = advance(last.timestamp, next.timestamp, 2 ** 32) / SAMPLES_A_MS;
      if (rtpMs <= 0 || advance(last.sequence, next.sequence, 2 ** 16) <= 0) return false;
      const gapMs = next.at - last.at;
      if (gapMs - rtpMs > link.voice.settings.rtpStallMs) this.count('rtpStalls');
      if (!this.isPaused) link.channel.world.counters.audioGaps.record(gapMs);
    }
    this.last = next;
    this.isPaused = packet.length === OVERHEAD + SILENCE.length;
    return true;
  }

  private play(packet: Buffer): void {
    const { channel } = this.link;
    const { world } = channel;
    if (world.settings.audio === 'count') return;
    const opus = this.decrypt(packet);
    if (typeof opus === 'string') return this.lose(opus);
    const heard = { at: Date.now(), opus, silence: opus.equals(SILENCE) };
    if (world.settings.audio === 'keep') channel.heard.push(heard);
    world.emit({ type: 'audio', channel, packet: heard }, channel);
  }

  private decrypt(packet: Buffer): Buffer | LossReason {
    const { mode, voice, group, channel } = this.link;
    if (!mode) return 'undecryptable';
    if (!voice.botIsAudible) return 'suppressed';
    try {
      const frame = decryptPacket(packet, mode, this.key);
      return !group || frame.equals(SILENCE) ? frame : group.decrypt(channel.world.bot.id, frame);
    } catch {
      return 'undecryptable';
    }
  }

  private lose(reason: LossReason): void {
    this.count(reason);
    this.link.voice.changed();
  }

  private count(what: keyof AudioCounts): void {
    const { channel } = this.link;
    channel.audio[what]++;
    channel.world.counters.audio[what]++;
  }
}
