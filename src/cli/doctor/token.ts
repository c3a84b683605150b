import type { Response } from 'undici';
import { z } from 'zod';
import { adviceOn } from '../../lib/rate-limit-advice.js';
import { WHERE_TOKENS_COME_FROM } from '../../ops/settings-schema.js';
import type { Settings } from '../../ops/settings.js';
import { problem, type Finding, ok, reasonOf, warning } from './finding.js';
import { askDiscord, DISCORD_API } from './request.js';

const FEW_LOGINS = 100;

export const REJECTED = {
  status: 'problem',
  detail: 'Discord rejected it.',
  fix: `Put a new one in DISCORD_TOKEN: ${WHERE_TOKENS_COME_FROM}.`,
} as const satisfies Finding;

const gatewaySchema = z.object({
  shards: z.number(),
  session_start_limit: z.object({ total: z.number(), remaining: z.number(), reset_after: z.number() }),
});

function checkLoginsAndShards(
  { shards: advised, session_start_limit: logins }: z.infer<typeof gatewaySchema>,
  shards: Settings['shards'],
): Finding {
  const detail = `Accepted, with ${logins.remaining} of the day's ${logins.total} logins left.`;
  if (logins.remaining < (shards?.ids.length ?? advised)) {
    const minutes = Math.ceil(logins.reset_after / 60_000);
    return problem(detail, `Find what keeps restarting the bot. Discord gives new logins in ${minutes} min.`);
  }
  if (logins.remaining < FEW_LOGINS) return warning(detail, 'Find what keeps restarting the bot.');
  if (shards && shards.count < advised) {
    return warning(`${detail} Discord recommends more shards.`, `Raise SHARD_COUNT to ${advised} in every process.`);
  }
  return ok(detail);
}

function rateLimited({ headers }: Response): Finding {
  const seconds = Number(headers.get('Retry-After'));
  if (!(seconds > 0)) {
    const detail = 'Not checked: Discord has blocked this IP address, and does not say for how long.';
    return problem(detail, 'Wait an hour and try again, or run the bot from another address.');
  }
  const { detail, fix } = adviceOn({ seconds, isGlobal: headers.has('X-RateLimit-Global') });
  return problem(`Not checked: ${detail}`, fix);
}

/** Makes one request, which does not count against Discord's daily limit of logins. */
export async function checkToken(settings: Settings): Promise<Finding> {
  const { apiUrl, proxyUrl, shards } = settings;
  const base = apiUrl ?? DISCORD_API;
  const connectionFix = apiUrl
    ? 'Check DISCORD_API_URL, and that the proxy there is running.'
    : `Check ${proxyUrl ? 'HTTPS_PROXY' : "this machine's connection"}, and https://discordstatus.com.`;
  let response: Response;
  try {
    response = await askDiscord(settings, '/gateway/bot');
  } catch (error) {
    return problem(`Not checked: ${base} did not answer (${reasonOf(error)}).`, connectionFix);
  }
  const gateway = gatewaySchema.safeParse(await response.json().catch(() => null));
  if (response.status === 401) return REJECTED;
  if (response.status === 429) return rateLimited(response);
  if (!gateway.success)
    return problem(`Not checked: ${base} did not answer as Discord does (HTTP ${response.status}).`, connectionFix);
  return checkLoginsAndShards(gateway.data, shards);
}
