import { MAX_SAVED_DECKS, type DeckSaving, type SavedDeck, type ServerStore } from '../../runner/ports/store.js';
import { deckKey, isSavedSource, savedName } from '../../rules/deck/source.js';
import type { PrismaModels } from '../connection.js';
import { enrol, playerIdOf } from './players.js';
import { changeSettings, settings } from './servers.js';
import { cardsShape, fromJson, type Unreadable } from './shapes.js';

export async function decks(prisma: PrismaModels, guildId: string, unreadable: Unreadable): Promise<SavedDeck[]> {
  const rows = await prisma.deck.findMany({ where: { guildId } });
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
  prisma: PrismaModels,
  guildId: string,
  deck: SavedDeck,
  { userId, replacing }: DeckSaving,
): ReturnType<ServerStore['saveDeck']> {
  const key = keyOf(deck.name);
  const where = { guildId_key: { guildId, key } };
  const old = await prisma.deck.findUnique({ where });
  if (old && old.cards !== JSON.stringify(replacing)) return 'taken';
  // An unreadable deck is not listed, so nobody could delete it to make room.
  if (!old && (await decks(prisma, guildId, () => undefined)).length >= MAX_SAVED_DECKS) return 'full';
  const playerId = (await playerIdOf(prisma, guildId, userId)) ?? (await enrol(prisma, guildId, userId));
  const data = { name: storable(deck.name), cards: JSON.stringify(deck.cards), playerId };
  await prisma.deck.upsert({ where, create: { guildId, key, ...data }, update: data });
  return 'saved';
}

export async function isDeckOf(prisma: PrismaModels, guildId: string, name: string, userId: string): Promise<boolean> {
  const playerId = await playerIdOf(prisma, guildId, userId);
  return playerId !== undefined && (await prisma.deck.count({ where: { guildId, key: keyOf(name), playerId } })) > 0;
}

export async function deleteDeck(prisma: PrismaModels, guildId: string, name: string): Promise<boolean> {
  // Any host can save a deck under a free name, and must not set the server's default that way.
  const { deck = '' } = await settings(prisma, guildId, () => undefined);
  if (isSavedSource(deck) && keyOf(savedName(deck)) === keyOf(name)) {
    await changeSettings(prisma, guildId, { deck: undefined });
  }
  return (await prisma.deck.deleteMany({ where: { guildId, key: keyOf(name) } })).count > 0;
}

const keyOf = (name: string): string => deckKey(storable(name));

/** PostgreSQL's text holds no NUL, and UTF-8 no half of a surrogate pair. */
function storable(name: string): string {
  return Buffer.from(name.replaceAll('\0', '')).toString();
}
