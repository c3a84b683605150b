import { refuse } from '../errors.js';
import { commandsSchema, type Command } from '../schemas/commands.js';
import { parse } from '../schemas/parse.js';
import { newId } from '../world/ids.js';
import { userPayload } from '../world/payloads.js';
import type { ApiRequest, Route } from './route.js';

function getGateway({ world }: ApiRequest): object {
  return {
    url: `ws://${world.address}`,
    shards: world.settings.recommendedShards,
    session_start_limit: {
      total: 1000,
      remaining: Math.max(0, 1000 - world.counters.gateway.identifies),
      reset_after: 86_400_000,
      max_concurrency: world.settings.maxConcurrency,
    },
  };
}

function getUser({ world, params: { user = '' } }: ApiRequest): object {
  if (user === '@me' || user === world.bot.id) return userPayload(world.bot);
  return userPayload(world.users.get(user) ?? refuse('unknownUser'));
}

function getOwnGuilds({ world }: ApiRequest): object {
  const joined = [...world.guilds.values()].filter(({ hasBot }) => hasBot).slice(0, 200);
  return joined.map(({ id, name, everyone, botRole }) => ({
    id,
    name,
    permissions: String(everyone.permissions | botRole.permissions),
  }));
}

function getApplication({ world: { bot, owners, interactionsEndpoint } }: ApiRequest): object {
  const { id, name } = bot;
  const users = owners.map((owner) => userPayload(owner));
  const team = users.length > 1 ? { members: users.map((user) => ({ user, membership_state: 2 })) } : null;
  return {
    id,
    name,
    icon: null,
    description: '',
    bot_public: true,
    flags: 0,
    bot: userPayload(bot),
    owner: team ? undefined : users[0],
    team,
    interactions_endpoint_url: interactionsEndpoint,
  };
}

function scopeOf({ world, params }: ApiRequest): { commands: Command[] } {
  if (params.application !== world.bot.id) refuse('unknownApplication');
  if (!params.guild) return world;
  const guild = world.guilds.get(params.guild);
  return guild?.hasBot ? guild : refuse('missingAccess');
}

/** Translations come back only when asked for, which a bot that compares its commands must know. */
function getCommands(request: ApiRequest): object {
  const { commands } = scopeOf(request);
  if (request.query.get('with_localizations') === 'true') return commands;
  const json = JSON.stringify(commands, (key, value: unknown) => (key.endsWith('_localizations') ? undefined : value));
  return JSON.parse(json) as object;
}

function putCommands(request: ApiRequest): object {
  const scope = scopeOf(request);
  scope.commands = parse(commandsSchema, request.body).map((command) => ({
    ...command,
    id: scope.commands.find(({ name }) => name === command.name)?.id ?? newId(),
    application_id: request.world.bot.id,
    version: newId(),
    guild_id: request.params.guild,
  }));
  return scope.commands;
}

export const applicationRoutes: Route[] = [
  { name: 'getGateway', method: 'GET', path: '/gateway/bot', handle: getGateway },
  { name: 'getUser', method: 'GET', path: '/users/:user', handle: getUser },
  { name: 'getOwnGuilds', method: 'GET', path: '/users/@me/guilds', handle: getOwnGuilds },
  { name: 'getApplication', method: 'GET', path: '/applications/@me', handle: getApplication },
  { name: 'getApplication', method: 'GET', path: '/oauth2/applications/@me', handle: getApplication },
  ...['/applications/:application/commands', '/applications/:application/guilds/:guild/commands'].flatMap(
    (path): Route[] => [
      { name: 'getCommands', method: 'GET', path, handle: getCommands },
      { name: 'putCommands', method: 'PUT', path, handle: putCommands },
    ],
  ),
];
