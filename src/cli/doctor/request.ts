import { fetch, type Response } from 'undici';
import { httpAgent } from '../../lib/http-agent.js';
import { MANIFEST } from '../../ops/manifest.js';
import type { Settings } from '../../ops/settings.js';

export const DISCORD_API = 'https://discord.com/api';
const PATIENCE_MS = 10_000;

/** One request, which is not repeated, and waits out no rate limit. */
export function askDiscord(settings: Settings, path: string): Promise<Response> {
  return fetch(`${settings.apiUrl ?? DISCORD_API}/v10${path}`, {
    headers: { authorization: `Bot ${settings.token}`, 'user-agent': `DiscordBot (locutor, ${MANIFEST.version})` },
    dispatcher: httpAgent(settings),
    redirect: 'manual',
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
}
