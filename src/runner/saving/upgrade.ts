import { z } from 'zod';
import { toVersion2 } from './upgrades/to-version-2.js';
import { toVersion3 } from './upgrades/to-version-3.js';
import { toVersion4 } from './upgrades/to-version-4.js';
import { toVersion5 } from './upgrades/to-version-5.js';

/** The first takes a table of version 1, and each other what the one before it gives. */
const UPGRADES: readonly ((table: unknown) => unknown)[] = [toVersion2, toVersion3, toVersion4, toVersion5];

/** The version of `table/state.ts` that is saved today. */
export const STATE_VERSION = UPGRADES.length + 1;

const savedState = z.object({ version: z.int().min(1).max(STATE_VERSION), table: z.json() });

/** The table of a saved game of any version, in today's shape. Throws if the text is no saved game. */
export function upgradedTable(state: string): unknown {
  const { version, table } = savedState.parse(JSON.parse(state));
  return UPGRADES.slice(version - 1).reduce<unknown>((older, upgrade) => upgrade(older), table);
}
