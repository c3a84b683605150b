import { DiscordAPIError, HTTPError, RateLimitError, RESTJSONErrorCodes as Code } from 'discord.js';
import { QUARANTINED } from '../../../discord/errors.js';
import { waitOf } from '../../../discord/gateway/long-waits.js';
import { Failure } from '../../../lib/failure.js';
import { adviceOn } from '../../../lib/rate-limit-advice.js';
import { problem, reasonOf, type Finding } from '../finding.js';
import { REJECTED } from '../token.js';

export const CHECK_NETWORK = "Check this machine's connection, any proxy, and https://discordstatus.com.";
const REPORT_IT = 'Please report this, with all that the check printed.';
export const COPY_ID = 'Turn on Developer Mode in Discord, right-click the channel, and choose Copy Channel ID.';

const FIXES = new Map<number | string, string>([
  [Code.UnknownChannel, COPY_ID],
  [Code.MissingAccess, 'Invite the bot to that server, and give it View Channel in the channel.'],
  [Code.MissingPermissions, 'Give the bot View Channel, Send Messages and Attach Files in the channel.'],
  [Code.UnknownMessage, "Someone, or another bot, deleted the check's message. Try another channel."],
  [Code.UnknownInteraction, "The answer took more than 3 seconds. Check this machine's load and connection."],
  [Code.OpeningDirectMessagesTooFast, 'Wait ten minutes, and try again.'],
  [QUARANTINED, "Discord's anti-spam system has flagged the bot. Appeal at https://dis.gd/app-quarantine."],
]);

/** An error's request and address are left out: they hold ids and tokens. */
export function findingFor(error: unknown): Finding {
  if (error instanceof Failure) return problem(error.message);
  if (error instanceof RateLimitError) return { status: 'problem', ...adviceOn(waitOf(error)) };
  if (error instanceof HTTPError) return problem(`Discord answered with HTTP ${error.status}.`, CHECK_NETWORK);
  if (!(error instanceof DiscordAPIError)) return problem(`It failed (${reasonOf(error)}).`, CHECK_NETWORK);
  if (error.status === 401 && error.code === Code.GeneralError) {
    return problem('Discord rejected the token.', REJECTED.fix);
  }
  const detail = `Discord refused it with HTTP ${error.status}, code ${error.code}: ${error.message}`;
  return problem(detail, FIXES.get(error.code) ?? REPORT_IT);
}
