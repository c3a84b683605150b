import { RESTJSONErrorCodes } from 'discord.js';
import type { Game } from '../runner/game.js';
import { within } from '../lib/deadline.js';
import { RateLimit } from '../lib/rate-limit.js';
import type { App } from './app.js';
import { PRIORITY } from './delivery/rate-limiter.js';
import { isRefusal } from './errors.js';
import { voiceChannelOf } from './interaction.js';

const CHECKS_PER_GAME = { count: 6, perMs: 60_000 } as const;
/** Short enough for the click that waits to be answered directly. */
const PATIENCE_MS = 700;

const limits = new WeakMap<Game, RateLimit>();

/**
 * Passes the table on if its host has left the server. Discord announces that only to bots with the privileged members
 * intent, but any bot may ask about one member. So we ask when there is a reason to.
 */
export async function checkHost(app: App, game: Game): Promise<void> {
  await within(PATIENCE_MS, replaceMissingHost(app, game));
}

async function replaceMissingHost(app: App, game: Game): Promise<void> {
  const { guildId, hostId } = game.table;
  const limit = limits.get(game) ?? new RateLimit(CHECKS_PER_GAME);
  limits.set(game, limit);
  if (voiceChannelOf(app.api.client.guilds.cache.get(guildId), hostId) || !limit.take(guildId)) return;
  try {
    await app.api.limiter.turn(guildId, PRIORITY.prompt);
    await app.api.fetchMember(guildId, hostId);
  } catch (error) {
    if (!isRefusal(error, RESTJSONErrorCodes.UnknownMember, RESTJSONErrorCodes.UnknownUser)) {
      return app.log.warn({ err: error, game: game.table.id }, 'Discord did not say whether the host is still there');
    }
    await game.report({ type: 'left-server', userId: hostId });
    if (game.table.hostId !== hostId) await replaceMissingHost(app, game);
  }
}
