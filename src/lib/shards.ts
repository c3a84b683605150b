/** The part of Discord's servers that one process serves. */
export interface Shards {
  readonly ids: readonly number[];
  readonly count: number;
}

export const ALL_SERVERS: Shards = { ids: [0], count: 1 };

export function serves({ ids, count }: Shards, guildId: string): boolean {
  return ids.includes(Number((BigInt(guildId) >> 22n) % BigInt(count)));
}
