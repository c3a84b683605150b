import type { Headline, Side, Stalemate } from '../i18n/catalogue/telling.js';
import { catalogueOf, type Language } from '../i18n/language.js';
import { possibleBreeds } from '../rules/deck/advice.js';
import { usesAlienRules } from '../rules/deck/boxes.js';
import type { Deck } from '../rules/deck/deck.js';
import { isHunt } from '../rules/draws/oracle-questions.js';
import { at } from '../rules/places.js';
import type { PlayedGame } from '../rules/record/record.js';
import { isMonster, type RoleId } from '../rules/roles/registry.js';
import type { MonsterTeam } from '../rules/roles/role.js';
import { isGoalMet } from '../rules/teams/line-up.js';
import { slainMonsters } from '../rules/teams/monster-goal.js';
import { MONSTER_TEAMS } from '../rules/teams/monster-teams.js';
import { foretoldGoals } from '../rules/teams/nostradamus.js';
import { TEAMS } from '../rules/teams/registry.js';
import type { Outcome, Verdict } from '../rules/vote/outcome.js';
import type { Trial } from '../rules/vote/trial.js';
import { trialOf } from './trial.js';

const MONSTERS = Object.keys(MONSTER_TEAMS) as readonly MonsterTeam[];
/** The wins of a team that no player of its own role was on. */
const STAND_INS: Readonly<Partial<Record<Verdict, Side>>> = {
  minion: 'henchmen',
  henchmen: 'henchmen',
  'tanners-heir': 'apprentice-tanner',
  'assassins-heir': 'apprentice-assassin',
};

/** Who won and why. */
export function tellHeadline(played: PlayedGame, language: Language): string {
  const trial = trialOf(played);
  const fallen = slainMonsters(trial);
  const slain = MONSTERS.filter((team) => fallen.includes(team)).map((team) => MONSTER_TEAMS[team].breed);
  const headlines = new Set(played.outcome.verdicts.map((verdict) => headlineFor(verdict, trial)));
  return [...headlines]
    .map((each) => inWords(each, played.night.setup.deck, language, trial.epic ? slain : []))
    .join(' ');
}

/** For a game that cannot be played again. With the Alien box a verdict can have several reasons, so it gives none. */
export function tellStoredVerdict(verdict: Verdict, deck: Deck, language: Language): string {
  if (usesAlienRules(deck)) return `${catalogueOf(language).picture.headlines[verdict]}.`;
  const slain = verdict === 'village-epic' ? possibleBreeds(deck) : [];
  return inWords(verdict === 'nobody' ? 'no-goal-met' : verdict, deck, language, slain);
}

/** With the Alien box six sides can win at once, and a heading has no room for the reason of each. */
const isCrowded = ({ verdicts }: Outcome, deck: Deck): boolean => verdicts.length > 1 && usesAlienRules(deck);

/** The headline, or only who won where that is too long for a heading. */
export function tellTitle(played: PlayedGame, language: Language): string {
  const { outcome, night } = played;
  const { deck } = night.setup;
  return isCrowded(outcome, deck) ? `${tellBriefly(outcome, deck, language)}.` : tellHeadline(played, language);
}

/** Who won, with no reason and no full stop. */
export function tellBriefly(outcome: Outcome, deck: Deck, language: Language): string {
  const { picture, telling } = catalogueOf(language);
  const { verdicts, victories, teams } = outcome;
  if (!isCrowded(outcome, deck)) return verdicts.map((verdict) => picture.headlines[verdict]).join('. ');
  const sides = victories.map((victory, index) => STAND_INS[victory] ?? at(teams, index));
  return telling.sharedWin(verdicts.includes('traitor') ? [...sides, 'traitor'] : sides);
}

/** `slain` are the kinds of monster that died, if the battle was epic. */
function inWords(headline: Headline, deck: Deck, language: Language, slain: readonly RoleId[]): string {
  const words = catalogueOf(language).telling;
  if (headline === 'village-epic') return words.epicHeadline('village', null, slain);
  const monsters = MONSTERS.find((team) => team === headline);
  if (monsters && slain.length > 0) return words.epicHeadline(monsters, MONSTER_TEAMS[monsters].breed, slain);
  return { ...words.headlines, ...words.monsterless(possibleBreeds(deck)) }[headline];
}

function headlineFor(verdict: Verdict, trial: Trial): Headline {
  const { dawn, dead, sides } = trial;
  if (verdict === 'nobody') return stalemateOf(trial);
  if (verdict === 'nostradamus' && foretoldGoals(trial).length === 0) return 'village-stood-in';
  if (verdict !== 'groob' && verdict !== 'zerb') return verdict;
  const lived = sides.some((side, seat) => side === verdict && !dead.includes(seat));
  return lived && TEAMS[verdict].quarry?.(dawn).some((seat) => dead.includes(seat)) ? verdict : 'leader-taken';
}

function stalemateOf(trial: Trial): Stalemate {
  const { dawn, dead, roles, sides, epic } = trial;
  if (isHunt(dawn.announced)) return sides.includes('oracle') || dead.length === 0 ? 'no-goal-met' : 'hunt-in-vain';
  const fallen = dead.map((seat) => at(roles, seat));
  if (!roles.some(isMonster) && fallen.length > 0) {
    if (dead.some((seat) => sides[seat] !== 'wolves')) return 'no-wolf-to-kill';
    return fallen.every((role) => role === 'minion') ? 'only-minions-died' : 'only-henchmen-died';
  }
  return !epic && isGoalMet(trial, 'village', 0) && !sides.includes('village') ? 'no-village' : 'no-goal-met';
}
