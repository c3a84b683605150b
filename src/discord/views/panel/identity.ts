import { faceWords, goalOf } from '../../../i18n/game-words.js';
import type { Knowledge } from '../../../rules/day/knowledge.js';
import { knownMark, knownPower, knownRole } from '../../../rules/day/known-role.js';
import { ROLES, type RoleId } from '../../../rules/roles/registry.js';
import { TEAMS } from '../../../rules/teams/registry.js';
import type { PublicView } from '../../../table/views/public-view.js';
import type { SeatView } from '../../../table/views/seat-view.js';
import { powerAt, teamLine } from '../guide/card.js';
import { lines } from '../text.js';
import { goalDetail, knowsOfHunt, teamInHunt } from './tonight.js';
import type { Wording } from '../wording.js';

/** The role whose night action is the player's to use, wherever their card has gone. */
export function actingRole({ card, facts }: Knowledge): RoleId {
  return facts.flatMap(({ deed }) => (deed.kind === 'copied' ? [deed.role] : [])).at(-1) ?? card;
}

/** What a player knows they are now, or null. One who has yet to copy is the card that copies. */
export function currentRole(view: PublicView, { knowledge, night }: SeatView): RoleId | null {
  const acting = actingRole(knowledge);
  const yetToCopy = ROLES[acting].copiesRoles && (view.phase === 'deal' || night?.shown);
  return yetToCopy ? acting : knownRole(knowledge);
}

/** The goal that a player's artifact or mark gives them, as far as they know, in place of their team's. */
function tokenGoal({ seat, facts, artifact }: Knowledge, { language }: Wording): string | undefined {
  const deeds = facts.map(({ deed }) => deed);
  return [artifact, knownMark(seat, deeds)].flatMap((face) => (face && faceWords(language, face).goal) ?? [])[0];
}

/** The role whose own goal a player has, as far as they know. Null if a token or a hunt gives them another, or they cannot know. */
export function roleToWinAs(view: PublicView, own: SeatView, words: Wording): RoleId | null {
  const role = currentRole(view, own);
  if (knowsOfHunt(view, own.knowledge)) return null;
  return role && tokenGoal(own.knowledge, words) && !TEAMS[ROLES[role].team].solitary ? null : role;
}

/** In one line, what a player takes themselves for. The role is left out if it is `unless`. */
export function standing(view: PublicView, own: SeatView, words: Wording, unless?: RoleId): string {
  const { panel } = words.say;
  const role = currentRole(view, own);
  if (!role) return `❔ ${panel.unknown.name}`;
  const mayHaveChanged = view.phase === 'day' || view.phase === 'vote';
  const inHunt = knowsOfHunt(view, own.knowledge) && panel.team(words.game.teams[teamInHunt(role)].name);
  const team = (inHunt || teamLine(role, words, view)) + (mayHaveChanged ? ` (${panel.asFarAsYouKnow})` : '');
  return role === unless ? team : `${words.role(role)} · ${team}`;
}

/** Undefined for one who knows neither their role nor any goal that holds without it. */
function ownGoal(view: PublicView, own: SeatView, words: Wording): string | undefined {
  const { knowledge } = own;
  const role = currentRole(view, own);
  if (knowsOfHunt(view, knowledge)) {
    const mayBeOracle = !role || ROLES[role].copiesRoles;
    return lines(words.game.teams[teamInHunt(role)].goal, mayBeOracle && words.say.draws.goals.ifOracle);
  }
  const ofToken = tokenGoal(knowledge, words);
  if (!role) return ofToken;
  const goal = lines(goalOf(words.language, role, view.deck), goalDetail(view, role, knowledge, words));
  return roleToWinAs(view, own, words) ? goal : lines(ofToken, words.say.panel.withNoTeammate(goal));
}

/** What a player can do and how they win, as far as they know. */
export function powerAndGoal(view: PublicView, own: SeatView, words: Wording): string {
  const { panel } = words.say;
  const { knowledge } = own;
  const role = currentRole(view, own);
  const goal = ownGoal(view, own, words);
  if (!role) return goal ? lines(panel.unknown.withOwnGoal, `🏆 ${goal}`) : panel.unknown.text;

  // A card that was taken brings its power at the vote, and no night action.
  const power = ROLES[role].copiesRoles ? role : knownPower(knowledge);
  const hasPower = power && (power === actingRole(knowledge) || ROLES[power].vote || !ROLES[power].act);
  // A bitten Cursed stays a vampire, whoever votes for him.
  const isSpent = power && power !== role && ROLES[power].vote?.becomes;
  return lines(
    role !== knowledge.card && `**${panel.now(words.role(role))}**`,
    hasPower && !isSpent && powerAt(view, power, words),
    `🏆 ${goal}`,
  );
}
