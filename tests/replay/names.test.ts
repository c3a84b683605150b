import { expect, test } from 'vitest';
import { findRole, foldName, namesOfRole } from '../../src/i18n/game-words.js';
import { namesOfFace } from '../../src/replay/fields.js';
import { ROLE_IDS } from '../../src/rules/roles/registry.js';
import { ARTIFACTS } from '../../src/rules/tokens/artifact.js';
import { MARKS } from '../../src/rules/tokens/mark.js';

test('no name of a role, in any language, is also that of another role', () => {
  for (const role of ROLE_IDS) for (const name of namesOfRole(role)) expect(findRole(name), name).toBe(role);
});

test('no name of an artifact or a mark, in any language, is also that of another', () => {
  const names = [...ARTIFACTS, ...MARKS].flatMap((face) => [...new Set([face, ...namesOfFace(face)].map(foldName))]);
  expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([]);
});
