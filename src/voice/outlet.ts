import type { ConnectionData, DAVESession, VoiceUDPSocket, VoiceWebSocket } from '@discordjs/voice';
import { SAMPLES_A_FRAME } from './playback/opus.js';
import { sodium } from './sodium.js';

const XCHACHA = 'aead_xchacha20_poly1305_rtpsize';
const RTP_VERSION_AND_OPUS = 0x8078;
const HEADER_BYTES = 12;
const TAG_BYTES = 16;
const COUNTER_BYTES = 4;
const NONCE_BYTES = 24;

type Sodium = NonNullable<typeof sodium>;

/** The library's state of a connection that is ready. */
export interface Wiring {
  readonly connectionData: ConnectionData;
  readonly dave?: DAVESession | undefined;
  readonly udp: VoiceUDPSocket;
}

/**
 * Makes and sends one connection's packets, at half the library's cost. It must be their only sender: it keeps the
 * count from which nonces are made.
 */
export class Outlet {
  private count = 0;
  private readonly nonce = Buffer.alloc(NONCE_BYTES);
  private readonly key: Buffer;
  private readonly start: Pick<ConnectionData, 'sequence' | 'timestamp' | 'ssrc'>;
  private readonly dave: Wiring['dave'];
  private readonly udp: VoiceUDPSocket;

  constructor(
    private readonly cipher: Sodium,
    { connectionData: { secretKey, sequence, timestamp, ssrc }, dave, udp }: Wiring,
  ) {
    this.key = Buffer.from(secretKey);
    this.start = { sequence, timestamp, ssrc };
    this.dave = dave;
    this.udp = udp;
  }

  send(opus: Buffer): void {
    const frame = this.dave?.encrypt(opus) ?? opus;
    const packet = Buffer.allocUnsafe(HEADER_BYTES + frame.length + TAG_BYTES + COUNTER_BYTES);
    const count = ++this.count;
    packet.writeUInt16BE(RTP_VERSION_AND_OPUS, 0);
    packet.writeUInt16BE((this.start.sequence + count) % 2 ** 16, 2);
    packet.writeUInt32BE((this.start.timestamp + count * SAMPLES_A_FRAME) % 2 ** 32, 4);
    packet.writeUInt32BE(this.start.ssrc, 8);
    packet.writeUInt32BE(count, packet.length - COUNTER_BYTES);
    this.nonce.writeUInt32BE(count, 0);
    const header = packet.subarray(0, HEADER_BYTES);
    const sealed = packet.subarray(HEADER_BYTES, -COUNTER_BYTES);
    this.cipher.crypto_aead_xchacha20poly1305_ietf_encrypt(sealed, frame, header, null, this.nonce, this.key);
    this.udp.send(packet);
  }
}

/** By key, which outlives a resume, so that no nonce is used twice with it. */
const outlets = new WeakMap<Uint8Array, Outlet>();

/** Null where the library must do the sending. */
export function outletFor(wiring: Wiring): Outlet | null {
  const { encryptionMode, secretKey } = wiring.connectionData;
  if (!sodium || encryptionMode !== XCHACHA) return null;
  const outlet = outlets.get(secretKey) ?? new Outlet(sodium, wiring);
  outlets.set(secretKey, outlet);
  return outlet;
}

/** The library takes the first mode that a server offers, which is AES, and Node sets that up anew for each packet. */
export function preferXChaCha(ws: VoiceWebSocket): void {
  if (!sodium) return;
  ws.prependListener('packet', ({ d: offer }: { d?: { modes?: string[] } | null }) => {
    if (offer?.modes?.includes(XCHACHA)) offer.modes = [XCHACHA];
  });
}
