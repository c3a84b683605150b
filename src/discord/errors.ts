import { DiscordAPIError, RESTJSONErrorCodes as Code } from 'discord.js';

/** The code for a bot that the anti-spam system has flagged. discord.js has no name for it. */
export const QUARANTINED = 20026;

const TEMPORARY: readonly number[] = [
  // Also what a reset token gets. The game must then stay saved, for the process that has the new one.
  Code.GeneralError,
  Code.OpeningDirectMessagesTooFast,
  Code.SendMessagesHasBeenTemporarilyDisabled,
  Code.ActionCannotBePerformedDueToSlowmodeRateLimit,
];

/** Discord's own code for a refusal. Null for an error on the way, which is worth another try. */
export function refusalCode(error: unknown): number | null {
  return error instanceof DiscordAPIError ? Number(error.code) : null;
}

export function isRefusal(error: unknown, ...codes: number[]): boolean {
  return codes.includes(refusalCode(error) ?? -1);
}

/** Discord has been seen to give either code for a user who has turned off a server's direct messages. */
export function isClosedInbox(error: unknown): boolean {
  return isRefusal(
    error,
    Code.CannotSendMessagesToThisUser,
    Code.CannotSendMessagesToThisUserDueToHavingNoMutualGuilds,
  );
}

/** Whether Discord would refuse the same request again. An error page from a proxy on the way has no code. */
export function isFinal(error: unknown): boolean {
  const code = refusalCode(error);
  return code !== null && !Number.isNaN(code) && !TEMPORARY.includes(code);
}
