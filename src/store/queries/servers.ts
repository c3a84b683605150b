import { MAX_SAVED_DECKS, type SavedDeck, type ServerSettings } from '../../host/store.js';
import type { Tables } from '../connection.js';
import type { ServerFilter } from './running.js';
import { cardsShape, fromJson, settingsShape, type Unreadable } from './shapes.js';

export async function settings(tables: Tables, guildId: string, unreadable: Unreadable): Promise<ServerSettings> {
  const stored = fromJson((await tables.server.findUnique({ where: { guildId } }))?.settings ?? '{}');
  if (!settingsShape.safeParse(stored).success) unreadable('Server', guildId);
  return validSettings(stored);
}

/** One bad value goes back to its default, and the others stand. */
function validSettings(stored: unknown): ServerSettings {
  const valid = Object.entries(stored ?? {}).map(([key, value]: [string, unknown]) =>
    value === undefined ? {} : settingsShape.safeParse({ [key]: value }).data,
  );
  return valid.reduce<ServerSettings>((all, one) => ({ ...all, ...one }), {});
}

export async function changeSettings(tables: Tables, guildId: string, change: ServerSettings): Promise<ServerSettings> {
  const before = await settings(tables, guildId, () => undefined);
  const after = validSettings({ ...before, ...settingsShape.parse(change) });
  const data = { settings: JSON.stringify(after) };
  await tables.server.upsert({ where: { guildId }, create: { guildId, ...data }, update: data });
  return after;
}

export async function decks(tables: Tables, guildId: string, unreadable: Unreadable): Promise<SavedDeck[]> {
  const rows = await tables.deck.findMany({ where: { guildId } });
  // Sorted here, since the two databases collate differently.
  return rows
    .sort((a, b) => a.key.localeCompare(b.key, 'en'))
    .flatMap((row) => {
      const cards = cardsShape.safeParse(fromJson(row.cards)).data;
      if (!cards) unreadable('Deck', guildId);
      return cards ? { name: row.name, cards } : [];
    });
}

export async function saveDeck(
  tables: Tables,
  guildId: string,
  deck: SavedDeck,
): Promise<'saved' | 'replaced' | 'full'> {
  const key = keyOf(deck.name);
  // An unreadable deck is not listed, so nobody could delete it to make room.
  const listed = await decks(tables, guildId, () => undefined);
  const replacing = listed.some(({ name }) => keyOf(name) === key);
  if (!replacing && listed.length >= MAX_SAVED_DECKS) return 'full';
  const data = { name: storable(deck.name), cards: JSON.stringify(deck.cards) };
  await tables.deck.upsert({
    where: { guildId_key: { guildId, key } },
    create: { guildId, key, ...data },
    update: data,
  });
  return replacing ? 'replaced' : 'saved';
}

export async function deleteDeck(tables: Tables, guildId: string, name: string): Promise<boolean> {
  return (await tables.deck.deleteMany({ where: { guildId, key: keyOf(name) } })).count > 0;
}

function keyOf(name: string): string {
  return storable(name).trim().normalize('NFC').toLowerCase();
}

/** PostgreSQL's text holds no NUL, and UTF-8 no half of a surrogate pair. */
function storable(name: string): string {
  return Buffer.from(name.replaceAll('\0', '')).toString();
}

export async function serverIds(tables: Tables, isOurs: ServerFilter): Promise<string[]> {
  const rows = await tables.$queryRaw<{ guildId: string }[]>`
    SELECT "guildId" FROM "Server" UNION SELECT "guildId" FROM "Deck" UNION SELECT "guildId" FROM "RunningGame"
    UNION SELECT "guildId" FROM "KeptTable"`;
  return rows
    .map(({ guildId }) => guildId)
    .filter(isOurs)
    .sort();
}
