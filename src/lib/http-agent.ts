import { Agent, EnvHttpProxyAgent, type Dispatcher } from 'undici';

/** Left alone, undici opens a socket for each request under way. The bot has three pools, and must fit in 256 files. */
export const SOCKETS_PER_POOL = 40;

export interface Proxying {
  /** For HTTPS only. It may hold a password. */
  readonly proxyUrl?: string;
  /** The hosts that are reached without it. */
  readonly noProxy?: string;
}

/** A new pool of sockets. */
export function httpAgent({ proxyUrl, noProxy = '' }: Proxying): Dispatcher {
  const pool = { connections: SOCKETS_PER_POOL };
  return proxyUrl ? new EnvHttpProxyAgent({ ...pool, httpsProxy: proxyUrl, httpProxy: '', noProxy }) : new Agent(pool);
}
