import { createSocket, type RemoteInfo } from 'node:dgram';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type Server } from 'node:https';
import { WebSocketServer, type WebSocket } from 'ws';
import { z } from 'zod';
import type { Certificate } from '../certificate.js';
import { listen, LOOPBACK, parseFrame, type Frame } from '../loopback.js';
import type { World } from '../world/world.js';
import type { Link } from './link.js';
import { VoiceOp } from './opcodes.js';
import { discoveryAnswer, OVERHEAD } from './transport.js';

const credentialsSchema = z.object({
  server_id: z.string(),
  session_id: z.string(),
  token: z.string(),
  max_dave_protocol_version: z.int().default(0),
  seq_ack: z.int().default(-1),
});
const heartbeatSchema = z.object({ t: z.number(), seq_ack: z.int().default(-1) });

/** One TLS port and one UDP port serve every guild. */
export class VoiceServer {
  /** By SSRC. */
  readonly links = new Map<number, Link>();
  address = '';
  private readonly udp = createSocket('udp4');
  private server: Server | undefined;
  private sockets: WebSocketServer | undefined;

  constructor(private readonly world: World) {}

  async start({ certificateFile, keyFile }: Certificate): Promise<void> {
    this.server = createServer({ cert: await readFile(certificateFile), key: await readFile(keyFile) });
    this.sockets = new WebSocketServer({ server: this.server });
    this.sockets.on('connection', (socket) => this.accept(socket));
    this.address = await listen(this.server);
    this.udp.on('message', (packet, sender) => this.receivePacket(packet, sender));
    await once(this.udp.bind(0, LOOPBACK), 'listening');
    // Hundreds of connections send in the same instant, which overflows the default buffer.
    this.udp.setRecvBufferSize(4 * 2 ** 20);
  }

  stop(): void {
    for (const socket of this.sockets?.clients ?? []) socket.terminate();
    this.server?.close();
    this.udp.close();
  }

  private accept(socket: WebSocket): void {
    let link: Link | undefined;
    const send = (op: number, d: object): void => socket.send(JSON.stringify({ op, d }));
    const heartbeat = ({ t, seq_ack }: z.infer<typeof heartbeatSchema>): void => {
      link?.acknowledge(seq_ack);
      send(VoiceOp.heartbeatAck, { t });
    };
    const handle = (frame: Frame): void => {
      if (frame.op === VoiceOp.heartbeat) heartbeat(heartbeatSchema.parse(frame.d));
      else if (frame.op === VoiceOp.identify || frame.op === VoiceOp.resume) link = this.authenticate(socket, frame);
      else if (link) link.receive(frame);
      else socket.close(4003);
    };
    socket.on('error', () => socket.terminate());
    socket.on('message', (data, isBinary) => {
      if (socket.readyState !== socket.OPEN) return;
      try {
        if (isBinary) link?.receiveBinary(data as Buffer);
        else handle(parseFrame(data));
      } catch {
        socket.close(4002);
      }
    });
    send(VoiceOp.hello, { v: 8, heartbeat_interval: 13_750 });
  }

  private authenticate(socket: WebSocket, { op, d }: Frame): Link | undefined {
    const { server_id, session_id, token, max_dave_protocol_version, seq_ack } = credentialsSchema.parse(d);
    const refuse = (code: number): undefined => {
      socket.close(code);
    };
    const voice = this.world.guilds.get(server_id)?.voice;
    if (!voice) return refuse(4011);
    if (voice.refuseWith) return refuse(voice.refuseWith);
    const { link, settings } = voice;
    if (link?.token !== token || voice.botState?.sessionId !== session_id) return refuse(4006);
    if (op === VoiceOp.identify && settings.dave && max_dave_protocol_version < 1) return refuse(4017);
    link.attach(socket);
    if (op === VoiceOp.resume) link.resume(seq_ack);
    else
      link.send(VoiceOp.ready, {
        ssrc: link.ssrc,
        ip: LOOPBACK,
        port: this.world.settings.audioPort ?? this.udp.address().port,
        modes: settings.transportModes,
      });
    voice.changed();
    return link;
  }

  private receivePacket(packet: Buffer, sender: RemoteInfo): void {
    const answer = discoveryAnswer(packet, sender);
    if (!answer && packet.length <= OVERHEAD) return;
    const link = this.links.get(packet.readUInt32BE(answer ? 4 : 8));
    if (!link || link.voice.strike('dropUdp')) return;
    if (answer) this.udp.send(answer, sender.port, sender.address);
    else link.hear(packet);
  }
}
