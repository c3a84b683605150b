import type { APIEmbedField } from 'discord.js';
import { faceWords } from '../../i18n/game-words.js';
import type { Knowledge } from '../../rules/knowledge.js';
import { isFrightened, knownMark } from '../../rules/known-role.js';
import { faceOf } from '../../rules/tokens/registry.js';
import { field } from './parts.js';
import type { Wording } from './wording.js';

/** From the end of dusk: the last mark that the player knew to be theirs, and what it means for them. */
export function markField({ seat, facts }: Knowledge, words: Wording): APIEmbedField[] {
  const deeds = facts.map(({ deed }) => deed);
  const face = deeds.some(({ kind }) => kind === 'found') ? knownMark(seat, deeds) : null;
  if (!face) return [];
  const { name, effect } = faceWords(words.language, face);
  const cameTooLate = faceOf({ token: 'mark', face })?.frightens && !isFrightened(deeds);
  return field(`🔖 ${name}`, [cameTooLate ? words.say.panel.spentMark : effect]);
}
