import { faceWords } from '../../../i18n/game-words.js';
import type { Knowledge } from '../../../rules/day/knowledge.js';
import { isFrightened, knownMark } from '../../../rules/day/known-role.js';
import { faceOf, TOKENS } from '../../../rules/tokens/registry.js';
import { section, type Maybe, type Section } from '../screen.js';
import type { Wording } from '../wording.js';

/** From the end of dusk: the last mark that the player knew to be theirs, and what it means for them. */
export function markSection({ seat, facts, artifact }: Knowledge, isHunt: boolean, words: Wording): Maybe<Section> {
  const deeds = facts.map(({ deed }) => deed);
  const face = deeds.some(({ kind }) => kind === 'found') ? knownMark(seat, deeds) : null;
  if (!face) return null;
  const { name, effect } = faceWords(words.language, face);
  const { panel } = words.say;
  const rules = faceOf({ token: 'mark', face });
  const cameTooLate = rules?.frightens && !isFrightened(deeds);
  const isOverridden = rules?.makes && artifact && faceOf({ token: 'artifact', face: artifact })?.replacesCard;
  return section(`🔖 ${name}`, [
    cameTooLate ? panel.spentMark : isOverridden ? panel.overriddenMark : effect,
    isHunt && face !== TOKENS.mark.blank && words.say.draws.goals.huntFirst,
  ]);
}
