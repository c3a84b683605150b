import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** The fixtures were written by release 1.0.0 itself (commit 4937b93), played on its sandbox. Never edit them. */
export const fixturePath = (name: string) => fileURLToPath(new URL(`fixtures/1.0.0/${name}`, import.meta.url));
export const fixture = (name: string) => readFileSync(fixturePath(name), 'utf8');

/** Gives a fixture's server, channel and people the ids of those in today's sandbox. */
export const withIds = (text: string, from: string[], to: string[]) =>
  from.reduce((changed, id, index) => changed.replaceAll(id, to[index]!), text);
