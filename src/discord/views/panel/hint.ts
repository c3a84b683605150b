import type { Knowledge } from '../../../rules/day/knowledge.js';
import { knownRole } from '../../../rules/day/known-role.js';
import { isSeat } from '../../../rules/places.js';
import { isMonster, ROLES } from '../../../rules/roles/registry.js';
import type { Wording } from '../wording.js';

type Hint = keyof Wording['say']['panel']['lesson']['hints'];

/** In a taught game: what to do with what the player knows. */
export const dawnHint = (knowledge: Knowledge, words: Wording): string =>
  words.say.panel.lesson.hints[hintFor(knowledge)];

function hintFor(knowledge: Knowledge): Hint {
  const { seat, card, facts } = knowledge;
  const role = knownRole(knowledge) ?? card;
  const deeds = facts.map(({ deed }) => deed);
  const looks = deeds.filter((deed) => deed.kind === 'looked');
  const swap = deeds.find((deed) => deed.kind === 'swapped');
  const met = deeds.find((deed) => deed.kind === 'met');
  if (ROLES[role].team !== 'village') {
    if (role !== card) return 'turned';
    if (isMonster(role)) return 'monster';
    return met?.seats.length === 0 ? 'loneHelper' : 'helper';
  }
  if (swap) return swap.places.includes(seat) ? 'robbed' : 'swapped';
  if (looks.some(({ place }) => place === seat)) return 'sawOwn';
  if (looks.some((look) => isSeat(look.place) && isMonster(look.card))) return 'sawMonster';
  if (looks.length > 0) return 'saw';
  return met ? 'met' : 'nothing';
}
