import type { Action, News, Outcome, Screen } from '../protocol.js';
import type { Speaker } from './speaker.js';
import { Watched } from './watched.js';

const RETRY_MS = 1500;
const USER_KEY = 'user';

/** The page's socket to the sandbox. Across a reload or a lost connection, a tab stays the same user. */
export class Connection {
  readonly screen = new Watched<Screen | null>(null);
  readonly lost = new Watched(false);
  private readonly waiting = new Map<number, (outcome: Outcome) => void>();
  private socket: WebSocket;
  private lastId = 0;

  constructor(private readonly speaker: Speaker) {
    this.socket = this.open();
  }

  send(action: Action): Promise<Outcome> {
    if (this.socket.readyState !== WebSocket.OPEN) return Promise.resolve({ missed: true });
    const id = ++this.lastId;
    this.socket.send(JSON.stringify({ id, action }));
    return new Promise((resolve) => this.waiting.set(id, resolve));
  }

  private open(): WebSocket {
    const query = new URLSearchParams({ user: sessionStorage.getItem(USER_KEY) ?? '' });
    const socket = new WebSocket(`ws://${location.host}/socket?${query.toString()}`);
    socket.binaryType = 'arraybuffer';
    socket.addEventListener('open', () => this.lost.set(false));
    socket.addEventListener('message', ({ data }: MessageEvent<string | ArrayBuffer>) =>
      typeof data === 'string' ? this.receive(JSON.parse(data) as News) : this.speaker.play(data),
    );
    socket.addEventListener('close', () => {
      this.lost.set(true);
      for (const resolve of this.waiting.values()) resolve({ missed: true });
      this.waiting.clear();
      setTimeout(() => (this.socket = this.open()), RETRY_MS);
    });
    return socket;
  }

  private receive(news: News): void {
    if (news.type === 'screen') {
      sessionStorage.setItem(USER_KEY, news.screen.me.id);
      this.screen.set(news.screen);
    } else {
      this.waiting.get(news.id)?.(news.outcome);
      this.waiting.delete(news.id);
    }
  }
}
