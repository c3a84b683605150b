import {
  ChannelType,
  Routes,
  ShardClientUtil,
  type APIApplication,
  type APIChannel,
  type APIGatewayBotInfo,
  type REST,
  TeamMemberMembershipState,
} from 'discord.js';
import type { Shards } from '../../../lib/shards.js';
import { CLICKS_GO_ELSEWHERE } from '../application.js';
import { problem } from '../finding.js';
import { COPY_ID } from './advice.js';
import { passed, type Outcome } from './steps.js';

const WITHOUT_MESSAGES: readonly ChannelType[] = [
  ChannelType.GuildCategory,
  ChannelType.GuildForum,
  ChannelType.GuildMedia,
];

export interface Target {
  readonly guildId: string;
  readonly channelId: string;
  /** Only the server's own, since each shard spends one of the day's logins. */
  readonly shards: Shards;
}

/** The ids of those whose presses count. */
export async function findOperators(
  rest: REST,
  named: string | undefined,
  signal: AbortSignal,
): Promise<Outcome<string[]>> {
  const { owner, team, interactions_endpoint_url } = (await rest.get(Routes.currentApplication(), {
    signal,
  })) as APIApplication;
  if (interactions_endpoint_url) return CLICKS_GO_ELSEWHERE;
  if (named) return passed('Only the user given with --operator can answer.', [named]);
  const members = team?.members.filter((member) => member.membership_state === TeamMemberMembershipState.Accepted);
  if (members)
    return passed(
      "Only the application's team can answer.",
      members.map(({ user }) => user.id),
    );
  if (owner) return passed("Only the application's owner can answer.", [owner.id]);
  return problem('Discord named no owner of the application.', 'Give your own user id with --operator.');
}

export async function findTarget(
  rest: REST,
  channelId: string,
  shards: Shards | null,
  signal: AbortSignal,
): Promise<Outcome<Target>> {
  const channel = (await rest.get(Routes.channel(channelId), { signal })) as APIChannel;
  const guildId = 'guild_id' in channel ? channel.guild_id : undefined;
  if (!guildId || WITHOUT_MESSAGES.includes(channel.type))
    return problem("It is not a server's text channel.", COPY_ID);
  const count = shards?.count ?? ((await rest.get(Routes.gatewayBot(), { signal })) as APIGatewayBotInfo).shards;
  const id = ShardClientUtil.shardIdForGuildId(guildId, count);
  return passed('The bot can see it.', { guildId, channelId, shards: { ids: [id], count } });
}
