import { EnvHttpProxyAgent, type Dispatcher } from 'undici';

/** It leaves out plain HTTP, and the hosts in NO_PROXY. */
export function proxyAgent(proxyUrl: string | undefined): Dispatcher | undefined {
  return proxyUrl ? new EnvHttpProxyAgent({ httpsProxy: proxyUrl, httpProxy: '' }) : undefined;
}
