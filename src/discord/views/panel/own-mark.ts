import { faceWords } from '../../../i18n/game-words.js';
import type { Knowledge } from '../../../rules/day/knowledge.js';
import { isFrightened, knownMark } from '../../../rules/day/known-role.js';
import { faceOf } from '../../../rules/tokens/registry.js';
import { section, type Maybe, type Section } from '../screen.js';
import type { Wording } from '../wording.js';

/** From the end of dusk: the last mark that the player knew to be theirs, and what it means for them. */
export function markSection({ seat, facts }: Knowledge, words: Wording): Maybe<Section> {
  const deeds = facts.map(({ deed }) => deed);
  const face = deeds.some(({ kind }) => kind === 'found') ? knownMark(seat, deeds) : null;
  if (!face) return null;
  const { name, effect } = faceWords(words.language, face);
  const cameTooLate = faceOf({ token: 'mark', face })?.frightens && !isFrightened(deeds);
  return section(`🔖 ${name}`, [cameTooLate ? words.say.panel.spentMark : effect]);
}
