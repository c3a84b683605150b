import { randomBytes } from 'node:crypto';
import type { WebSocket } from 'ws';
import { z } from 'zod';
import type { Frame } from '../loopback.js';
import type { TransportMode } from '../settings.js';
import type { Channel } from '../world/channel.js';
import { AudioReceiver } from './audio-receiver.js';
import { DaveGroup } from './dave-group.js';
import type { GuildVoice } from './guild-voice.js';
import { uint } from './mls.js';
import { VoiceOp } from './opcodes.js';

const protocolSchema = z.object({ protocol: z.literal('udp'), data: z.object({ mode: z.string() }) });
const speakingSchema = z.object({ speaking: z.int(), ssrc: z.int() });
let lastSsrc = 0;

/** The bot's stay on the voice server, from one VOICE_SERVER_UPDATE to the next. */
export class Link {
  readonly token = randomBytes(8).toString('hex');
  readonly ssrc = ++lastSsrc;
  socket: WebSocket | undefined;
  mode: TransportMode | undefined;
  group: DaveGroup | undefined;
  private readonly key = randomBytes(32);
  private readonly audio = new AudioReceiver(this, this.key);
  private sequence = 0;
  private readonly unacknowledged: { sequence: number; frame: string | Buffer }[] = [];

  constructor(
    readonly voice: GuildVoice,
    readonly channel: Channel,
  ) {}

  /** Whether a packet sent now could be decrypted by a listener. */
  get ready(): boolean {
    return this.socket !== undefined && this.mode !== undefined && (this.group?.ready ?? true);
  }

  send(op: number, d: unknown): void {
    this.sendNumbered((seq) => JSON.stringify({ op, d, seq }));
  }

  sendBinary(op: number, payload: Buffer): void {
    this.sendNumbered((sequence) => Buffer.concat([uint(sequence, 2), uint(op, 1), payload]));
  }

  acknowledge(sequence: number): void {
    this.unacknowledged.splice(0, this.unacknowledged.findIndex((each) => each.sequence === sequence) + 1);
  }

  attach(socket: WebSocket): void {
    this.socket?.terminate();
    this.socket = socket;
    socket.once('close', () => {
      if (this.socket !== socket) return;
      this.socket = undefined;
      this.voice.changed();
    });
  }

  /** Discord's docs promise the missed messages, but do not say whether they come before Resumed or after. */
  resume(lastReceived: number): void {
    this.acknowledge(lastReceived);
    const missed = this.unacknowledged.map(({ frame }) => frame);
    const resumed = JSON.stringify({ op: VoiceOp.resumed, d: null });
    const frames = this.voice.strike('replayBeforeResumed') ? [...missed, resumed] : [resumed, ...missed];
    for (const frame of frames) this.socket?.send(frame);
  }

  receive(frame: Frame): void {
    if (frame.op === VoiceOp.selectProtocol) this.selectProtocol(protocolSchema.parse(frame.d).data.mode);
    else if (frame.op === VoiceOp.speaking) this.setSpeaking(speakingSchema.parse(frame.d));
    else this.group?.receive(frame);
    this.voice.changed();
  }

  receiveBinary(frame: Buffer): void {
    this.group?.receiveBinary(frame);
    this.voice.changed();
  }

  hear(packet: Buffer): void {
    this.audio.receive(packet);
  }

  announceArrivals(userIds: string[]): void {
    if (!this.mode || userIds.length === 0) return;
    this.send(VoiceOp.joined, { user_ids: userIds });
    this.group?.update();
  }

  announceDeparture(userId: string): void {
    if (!this.mode) return;
    this.send(VoiceOp.left, { user_id: userId });
    this.group?.update();
  }

  close(code: number): void {
    this.socket?.close(code);
    this.socket = undefined;
  }

  end(code: number): void {
    this.group?.stopWaiting();
    this.close(code);
  }

  private sendNumbered(encode: (sequence: number) => string | Buffer): void {
    const sequence = (this.sequence = (this.sequence + 1) % 2 ** 16);
    const frame = encode(sequence);
    this.unacknowledged.push({ sequence, frame });
    this.socket?.send(frame);
  }

  private setSpeaking({ speaking, ssrc }: z.infer<typeof speakingSchema>): void {
    if (ssrc !== this.ssrc) return;
    this.audio.setSpeaking(speaking !== 0);
    if (speaking !== 0) this.voice.maybeChangeServer();
  }

  private selectProtocol(asked: string): void {
    const { transportModes, dave } = this.voice.settings;
    this.mode = transportModes.find((mode) => mode === asked);
    if (!this.mode) return this.close(4016);
    this.send(VoiceOp.description, { mode: this.mode, secret_key: [...this.key], dave_protocol_version: dave ? 1 : 0 });
    this.group?.stopWaiting();
    this.group = dave ? new DaveGroup(this) : undefined;
    this.announceArrivals(this.voice.listeners(this.channel));
  }
}
