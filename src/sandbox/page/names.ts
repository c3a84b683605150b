import type { Named } from './protocol.js';

const tidy = (name: string): string => name.normalize().trim().replace(/\s+/g, ' ').toLowerCase();

/** Discord allows namesakes, but here a name is all that tells users apart, in the switch and in a typed option. */
export const isNameTaken = (name: string, users: readonly Named[]): boolean =>
  users.some((user) => tidy(user.name) === tidy(name));
