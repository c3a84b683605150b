import { expect, it } from 'vitest';
import { KEPT_FOR_MS, type KeptTable } from '../../src/runner/ports/store.js';
import { DEFAULT_OPTIONS } from '../../src/table/options.js';
import { emptyDatabase, newGuild, newPerson, onBothDatabases, open } from './scene.js';

function keptBy(guildId: string, change: Partial<KeptTable> = {}): KeptTable {
  const people = ['Ana', 'Bia', 'Caio\0'].map((name) => {
    return { id: newPerson(name).userId, name, language: 'pt-BR', computer: false, wins: 1 } as const;
  });
  return {
    gameId: 'game',
    eveningId: 'evening',
    guildId,
    channelId: '5',
    savedAt: KEPT_FOR_MS,
    hostId: people[0]!.id,
    players: people.slice(0, 2),
    queue: people.slice(2),
    removed: [],
    options: DEFAULT_OPTIONS,
    serverSettings: { dayMinutes: 3 },
    deck: ['werewolf', 'seer'],
    deckSource: 'custom',
    voiceChannelId: null,
    ...change,
  };
}

onBothDatabases((provider) => {
  it("keeps an evening's last table, for its own server and for a day", async () => {
    const store = await open(await emptyDatabase(provider));
    const guild = newGuild();
    const last = keptBy(guild, { gameId: 'second' });
    await store.keepTable(keptBy(guild));
    await store.keepTable(last);
    expect(await store.keptTable(guild, 'evening')).toEqual(last);
    expect(await store.keptTable(newGuild(), 'evening')).toBeNull();
    await store.expireTables(2 * KEPT_FOR_MS - 1);
    expect(await store.keptTable(guild, 'evening')).toEqual(last);
    await store.expireTables(2 * KEPT_FOR_MS);
    expect(await store.keptTable(guild, 'evening')).toBeNull();
  });

  it('takes a forgotten host out of a kept table, and deletes it with its server', async () => {
    const store = await open(await emptyDatabase(provider));
    const guild = newGuild();
    const kept = keptBy(guild);
    await store.keepTable(kept);
    expect(await store.forgetUser(kept.hostId)).toBe('forgotten');
    const players = [kept.players[1]!, kept.queue[0]!];
    expect(await store.keptTable(guild, 'evening')).toEqual({ ...kept, hostId: players[0]!.id, players, queue: [] });
    expect(await store.serverIds()).toEqual([guild]);
    await store.forgetServer(guild);
    expect(await store.serverIds()).toEqual([]);
  });
});
