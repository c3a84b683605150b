import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { WebSocketServer, type RawData, type WebSocket } from 'ws';
import { packageFile } from '../../lib/package-files.js';
import { LOOPBACK } from '../loopback.js';
import type { Sandbox } from '../sandbox.js';
import type { Guild } from '../world/guild.js';
import type { Attachment } from '../world/message.js';
import type { User } from '../world/user.js';
import { requestSchema, type News } from './protocol.js';
import { filePath, screenOf } from './screen.js';
import { Visitor } from './visitor.js';

const ASSETS = [
  ['/', 'index.html', 'text/html; charset=utf-8'],
  ['/main.js', 'main.js', 'text/javascript; charset=utf-8'],
  ['/main.css', 'main.css', 'text/css; charset=utf-8'],
  ['/icon.svg', 'icon.svg', 'image/svg+xml'],
] as const;
const HEADERS = {
  'Content-Security-Policy':
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
    "font-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  'Cross-Origin-Resource-Policy': 'same-origin',
  'Referrer-Policy': 'no-referrer',
  'X-Content-Type-Options': 'nosniff',
};
const REDRAW_MS = 20;
const LARGEST_REQUEST = 64 * 1024;
/** A tab that has stopped reading is sent no more sound. */
const LARGEST_BACKLOG = 1024 * 1024;
const POLICY_VIOLATION = 1008;

export interface PageOptions {
  readonly guild: Guild;
  /** Whom a new tab acts as. */
  readonly user: User;
  /** Markdown that greets a user. */
  readonly hint: (user: User) => string;
  /** Any free port if absent. */
  readonly port?: number;
}

export interface Page {
  readonly url: string;
  close(): void;
}

/** Serves a chat client for one guild, to this machine alone. */
export async function servePage(sandbox: Sandbox, options: PageOptions): Promise<Page> {
  const assets = new Map<string, Pick<Attachment, 'bytes' | 'contentType'>>();
  for (const [path, file, contentType] of ASSETS) {
    assets.set(path, { contentType, bytes: await readFile(packageFile('dist', 'sandbox', 'page', 'public', file)) });
  }

  const server = createServer((request, response) => {
    const path = request.url?.split('?')[0] ?? '';
    if (!isOwn(request)) return refuse(response, 403, 'Open this page by the address that was printed.');
    const asset = assets.get(path);
    const found = asset ?? findFile(options.guild, path);
    if (!found) return refuse(response, 404, 'Not found.');
    const caching = asset ? { 'Cache-Control': 'no-cache' } : { 'Content-Disposition': 'attachment' };
    response.writeHead(200, { ...HEADERS, ...caching, 'Content-Type': found.contentType }).end(found.bytes);
  });
  await once(server.listen({ port: options.port ?? 0, host: LOOPBACK }), 'listening');

  const sockets = new WebSocketServer({
    server,
    path: '/socket',
    maxPayload: LARGEST_REQUEST,
    verifyClient: ({ req }: { req: IncomingMessage }) => isOwn(req) && req.headers.origin !== undefined,
  });
  sockets.on('connection', (socket, { url = '' }) => {
    // A tab that comes back names its user at once, so that it is never sent another's screen.
    const id = new URLSearchParams(url.split('?')[1]).get('user');
    const user = options.guild.users.find((each) => each.id === id) ?? options.user;
    attend(socket, sandbox, { ...options, user });
  });
  return {
    url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`,
    close() {
      for (const socket of sockets.clients) socket.terminate();
      server.close();
      server.closeAllConnections();
    },
  };
}

/** Host keeps out a name that was pointed at this machine, and Origin the pages of other sites. */
function isOwn({ headers: { host = '', origin } }: IncomingMessage): boolean {
  return /^(127\.0\.0\.1|localhost)(:\d+)?$/i.test(host) && (origin === undefined || origin === `http://${host}`);
}

function refuse(response: ServerResponse, status: number, reason: string): void {
  response.writeHead(status, { ...HEADERS, 'Content-Type': 'text/plain' }).end(reason);
}

function findFile(guild: Guild, path: string): Attachment | undefined {
  return [...guild.channels, ...guild.users.map((user) => user.dmChannel)]
    .flatMap((channel) => [...channel.posted.values()])
    .flatMap((message) => message.attachments)
    .find((file) => filePath(file) === path);
}

function attend(socket: WebSocket, sandbox: Sandbox, { guild, user, hint }: PageOptions): void {
  const visitor = new Visitor(guild, user);
  const send = (news: News): void => socket.send(JSON.stringify(news));
  let redrawing: NodeJS.Timeout | undefined;
  const redraw = (): void => {
    clearTimeout(redrawing);
    redrawing = undefined;
    send({ type: 'screen', screen: screenOf(guild, visitor.user, hint(visitor.user)) });
  };

  const unsubscribe = sandbox.subscribe((event) => {
    if (event.type === 'audio') {
      const isListening = guild.voice.states.get(visitor.user.id)?.channel === event.channel;
      if (isListening && socket.bufferedAmount < LARGEST_BACKLOG) socket.send(event.packet.opus);
    } else if (event.type !== 'interaction') {
      redrawing ??= setTimeout(redraw, REDRAW_MS);
    }
  });
  socket.on('message', (data) => {
    const request = requestSchema.safeParse(jsonIn(data)).data;
    if (!request) return socket.close(POLICY_VIOLATION, 'Unreadable request');
    void visitor.perform(request.action).then((outcome) => {
      redraw();
      send({ type: 'outcome', id: request.id, outcome });
    });
  });
  socket.on('error', () => socket.terminate());
  socket.on('close', () => {
    unsubscribe();
    clearTimeout(redrawing);
  });
  redraw();
}

function jsonIn(data: RawData): unknown {
  try {
    return JSON.parse((data as Buffer).toString());
  } catch {
    return undefined;
  }
}
