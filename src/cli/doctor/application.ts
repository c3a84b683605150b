import { z } from 'zod';
import { inviteUrl, lackingOfInvitation } from '../../discord/permissions.js';
import type { Settings } from '../../ops/settings.js';
import { type Finding, ok, problem, skipped, warning } from './finding.js';
import { askDiscord } from './request.js';

/** Discord's Date header is in whole seconds, and takes a moment to arrive. */
const CLOCK_TOLERANCE_S = 5;
const UNANSWERED = skipped('Discord did not say.');

export const CLICKS_GO_ELSEWHERE = problem(
  'The application has an Interactions Endpoint URL, so Discord sends the bot no command or click.',
  'Clear it in the Developer Portal, under General Information.',
);

const applicationSchema = z.object({
  id: z.string(),
  interactions_endpoint_url: z.string().nullish(),
  bot_require_code_grant: z.boolean().optional(),
});
const serversSchema = z.array(z.object({ permissions: z.string().regex(/^\d+$/) }));

async function read<T>(settings: Settings, path: string, schema: z.ZodType<T>): Promise<T | undefined> {
  const body = await askDiscord(settings, path)
    .then((response) => response.json())
    .catch(() => undefined);
  return schema.safeParse(body).data;
}

/** The switches of the Developer Portal. */
export async function checkApplication(settings: Settings): Promise<Finding> {
  const application = await read(settings, '/applications/@me', applicationSchema);
  if (!application) return UNANSWERED;
  if (application.interactions_endpoint_url) return CLICKS_GO_ELSEWHERE;
  if (application.bot_require_code_grant) {
    return warning(
      'The application requires an OAuth2 code grant, so its invitation fails.',
      'Turn that off in the Developer Portal, under Bot.',
    );
  }
  return ok(`Add it to a server: ${inviteUrl(application.id)}`);
}

/** What the bot's roles allow in its first 200 servers, which is all that one request gives. A channel may differ. */
export async function checkServers(settings: Settings): Promise<Finding> {
  const servers = await read(settings, '/users/@me/guilds', serversSchema);
  if (!servers) return UNANSWERED;
  if (servers.length === 0) return warning('The bot is in no server.', 'Open its invitation, and pick yours.');
  const gaps = servers
    .map(({ permissions }) => lackingOfInvitation(BigInt(permissions)))
    .filter(({ length }) => length);
  if (gaps.length === 0) return ok(`It has its permissions in ${servers.length} of ${servers.length}.`);
  return warning(
    `In ${gaps.length} of ${servers.length}, the bot's roles lack ${[...new Set(gaps.flat())].join(', ')}.`,
    'Invite it there again, or allow those in the channels where you play.',
  );
}

/** Players' apps count down to a time of this machine's. */
export async function checkClock(settings: Settings): Promise<Finding> {
  const asked = Date.now();
  const response = await askDiscord(settings, '/users/@me').catch(() => undefined);
  const theirs = Date.parse(response?.headers.get('date') ?? '');
  await response?.body?.cancel();
  if (Number.isNaN(theirs)) return UNANSWERED;
  const seconds = Math.round(Math.max(asked - theirs, theirs - Date.now()) / 1000);
  if (seconds <= CLOCK_TOLERANCE_S) return ok("It agrees with Discord's.");
  return warning(
    `It is ${seconds} s ${asked > theirs ? 'ahead of' : 'behind'} Discord's, and so every countdown is as far off.`,
    'Have this machine set its time from the network.',
  );
}
