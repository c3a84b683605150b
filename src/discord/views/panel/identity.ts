import { faceWords, goalOf } from '../../../i18n/game-words.js';
import type { Knowledge } from '../../../rules/day/knowledge.js';
import { knownMark, knownPower, knownRole } from '../../../rules/day/known-role.js';
import { ROLES, type RoleId } from '../../../rules/roles/registry.js';
import { TEAMS } from '../../../rules/teams/registry.js';
import type { PublicView } from '../../../table/views/public-view.js';
import type { SeatView } from '../../../table/views/seat-view.js';
import { powerAt, teamLine } from '../guide/card.js';
import { lines } from '../text.js';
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

/** The goal that a player's mark gives them, as far as they know, in place of their team's. */
function markGoal({ seat, facts }: Knowledge, { language }: Wording): string | undefined {
  const deeds = facts.map(({ deed }) => deed);
  const mark = knownMark(seat, deeds);
  return mark ? faceWords(language, mark).goal : undefined;
}

/** The role whose own goal a player has, as far as they know. Null if they have a mark's goal, or cannot know. */
export function roleToWinAs(view: PublicView, own: SeatView, words: Wording): RoleId | null {
  const role = currentRole(view, own);
  return role && markGoal(own.knowledge, words) && !TEAMS[ROLES[role].team].solitary ? null : role;
}

/** In one line, what a player takes themselves for. The role is left out if it is `unless`. */
export function standing(view: PublicView, own: SeatView, words: Wording, unless?: RoleId): string {
  const { panel } = words.say;
  const role = currentRole(view, own);
  if (!role) return `❔ ${panel.unknown.name}`;
  const mayHaveChanged = view.phase === 'day' || view.phase === 'vote';
  const team = teamLine(role, words, view) + (mayHaveChanged ? ` (${panel.asFarAsYouKnow})` : '');
  return role === unless ? team : `${words.role(role)} · ${team}`;
}

/** What a player can do and how they win, as far as they know. */
export function powerAndGoal(view: PublicView, own: SeatView, words: Wording): string {
  const { panel } = words.say;
  const { knowledge } = own;
  const role = currentRole(view, own);
  const ownGoal = markGoal(knowledge, words);
  if (!role) return ownGoal ? lines(panel.unknown.withOwnGoal, `🏆 ${ownGoal}`) : panel.unknown.text;

  // A card that was taken brings its power at the vote, and no night action.
  const power = ROLES[role].copiesRoles ? role : knownPower(knowledge);
  const hasPower = power && (power === actingRole(knowledge) || ROLES[power].vote || !ROLES[power].act);
  // A bitten Cursed stays a vampire, whoever votes for him.
  const isSpent = power && power !== role && ROLES[power].vote?.becomes;
  const goal = goalOf(words.language, role, view.deck);
  const replaced = !roleToWinAs(view, own, words);
  return lines(
    role !== knowledge.card && `**${panel.now(words.role(role))}**`,
    hasPower && !isSpent && powerAt(view, power, words),
    `🏆 ${replaced ? lines(ownGoal, panel.withNoTeammate(goal)) : goal}`,
  );
}
