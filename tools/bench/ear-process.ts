// Receives the audio in the sandbox's place, so that a stall of the sandbox or of its players is not taken for a gap.
import { createSocket } from 'node:dgram';
import { Timings } from '../../src/sandbox/counters.js';
import { LOOPBACK } from '../../src/sandbox/loopback.js';
import { discoveryAnswer, OVERHEAD, SILENCE } from '../../src/sandbox/media/transport.js';
import { FRAME_MS } from '../../src/voice/playback/opus.js';
import type { Hearing } from './ear.js';

const SSRC_AT = 8;

const lastPacketAt = new Map<number, number>();
let gaps = new Timings();
let packets = 0;
let packetsLastSecond = 0;
let mostInASecond = 0;

const socket = createSocket({ type: 'udp4', recvBufferSize: 4 * 2 ** 20 });
socket.on('message', (packet, sender) => {
  const now = performance.now();
  const answer = discoveryAnswer(packet, sender);
  if (answer) return socket.send(answer, sender.port, sender.address);
  if (packet.length <= OVERHEAD) return;
  const ssrc = packet.readUInt32BE(SSRC_AT);
  const before = lastPacketAt.get(ssrc);
  if (before !== undefined) gaps.record(now - before);
  // A frame of silence announces a pause, which is no gap.
  if (packet.length === OVERHEAD + SILENCE.length) lastPacketAt.delete(ssrc);
  else lastPacketAt.set(ssrc, now);
  packets++;
});

setInterval(() => {
  mostInASecond = Math.max(mostInASecond, packets - packetsLastSecond);
  packetsLastSecond = packets;
}, 1000);

process.on('message', () => {
  process.send?.({
    audioSeconds: (packets * FRAME_MS) / 1000,
    gapP99Ms: gaps.percentileMs(99),
    mostSpeaking: Math.round((mostInASecond * FRAME_MS) / 1000),
  } satisfies Hearing);
  gaps = new Timings();
  packets = packetsLastSecond = mostInASecond = 0;
});
process.on('disconnect', () => process.exit());

socket.bind(0, LOOPBACK, () => process.send?.(socket.address().port));
