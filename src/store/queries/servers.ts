import { PINGS_APART_MS, type ServerSettings } from '../../runner/ports/store.js';
import type { PrismaModels } from '../connection.js';
import type { ServerFilter } from './running.js';
import { fromJson, settingsShape, type Unreadable } from './shapes.js';

export async function settings(prisma: PrismaModels, guildId: string, unreadable: Unreadable): Promise<ServerSettings> {
  const stored = fromJson((await prisma.server.findUnique({ where: { guildId } }))?.settings ?? '{}');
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

export async function changeSettings(
  prisma: PrismaModels,
  guildId: string,
  change: ServerSettings,
): Promise<ServerSettings> {
  const before = await settings(prisma, guildId, () => undefined);
  const after = validSettings({ ...before, ...settingsShape.parse(change) });
  const data = { settings: JSON.stringify(after) };
  await prisma.server.upsert({ where: { guildId }, create: { guildId, ...data }, update: data });
  return after;
}

/** A time that is far ahead was noted by a wrong clock, and must not silence the server until then. */
export async function takePing(
  prisma: PrismaModels,
  guildId: string,
  now: number,
): Promise<'taken' | { nextAt: number }> {
  const last = Number((await prisma.server.findUnique({ where: { guildId } }))?.pingedAt ?? -Infinity);
  if (Math.abs(now - last) < PINGS_APART_MS) return { nextAt: last + PINGS_APART_MS };
  const data = { pingedAt: Math.round(now) };
  await prisma.server.upsert({ where: { guildId }, create: { guildId, ...data }, update: data });
  return 'taken';
}

export async function serverIds(prisma: PrismaModels, isOurs: ServerFilter): Promise<string[]> {
  const rows = await prisma.$queryRaw<{ guildId: string }[]>`
    SELECT "guildId" FROM "Server" UNION SELECT "guildId" FROM "Deck" UNION SELECT "guildId" FROM "RunningGame"
    UNION SELECT "guildId" FROM "KeptTable"`;
  return rows
    .map(({ guildId }) => guildId)
    .filter(isOurs)
    .sort();
}
