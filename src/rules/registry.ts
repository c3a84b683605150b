import type { MonsterTeam, Role } from './role.js';
import { doppelganger } from './roles/base/doppelganger.js';
import { drunk } from './roles/base/drunk.js';
import { hunter } from './roles/base/hunter.js';
import { insomniac } from './roles/base/insomniac.js';
import { mason } from './roles/base/mason.js';
import { minion } from './roles/base/minion.js';
import { robber } from './roles/base/robber.js';
import { seer } from './roles/base/seer.js';
import { tanner } from './roles/base/tanner.js';
import { troublemaker } from './roles/base/troublemaker.js';
import { villager } from './roles/base/villager.js';
import { werewolf } from './roles/base/werewolf.js';
import { alphaWolf } from './roles/daybreak/alpha-wolf.js';
import { apprenticeSeer } from './roles/daybreak/apprentice-seer.js';
import { bodyguard } from './roles/daybreak/bodyguard.js';
import { curator } from './roles/daybreak/curator.js';
import { dreamWolf } from './roles/daybreak/dream-wolf.js';
import { mysticWolf } from './roles/daybreak/mystic-wolf.js';
import { paranormalInvestigator } from './roles/daybreak/paranormal-investigator.js';
import { revealer } from './roles/daybreak/revealer.js';
import { sentinel } from './roles/daybreak/sentinel.js';
import { villageIdiot } from './roles/daybreak/village-idiot.js';
import { witch } from './roles/daybreak/witch.js';
import { apprenticeTanner } from './roles/bonus/apprentice-tanner.js';
import { auraSeer } from './roles/bonus/aura-seer.js';
import { beholder } from './roles/bonus/beholder.js';
import { cursed } from './roles/bonus/cursed.js';
import { prince } from './roles/bonus/prince.js';
import { squire } from './roles/bonus/squire.js';
import { thing } from './roles/bonus/thing.js';
import { apprenticeAssassin } from './roles/vampire/apprentice-assassin.js';
import { assassin } from './roles/vampire/assassin.js';
import { copycat } from './roles/vampire/copycat.js';
import { count } from './roles/vampire/count.js';
import { cupid } from './roles/vampire/cupid.js';
import { diseased } from './roles/vampire/diseased.js';
import { gremlin } from './roles/vampire/gremlin.js';
import { instigator } from './roles/vampire/instigator.js';
import { marksman } from './roles/vampire/marksman.js';
import { master } from './roles/vampire/master.js';
import { pickpocket } from './roles/vampire/pickpocket.js';
import { priest } from './roles/vampire/priest.js';
import { renfield } from './roles/vampire/renfield.js';
import { vampire } from './roles/vampire/vampire.js';

const REGISTRY = {
  doppelganger,
  werewolf,
  minion,
  mason,
  seer,
  robber,
  troublemaker,
  drunk,
  insomniac,
  villager,
  hunter,
  tanner,
  sentinel,
  'alpha-wolf': alphaWolf,
  'mystic-wolf': mysticWolf,
  'dream-wolf': dreamWolf,
  'apprentice-seer': apprenticeSeer,
  'paranormal-investigator': paranormalInvestigator,
  witch,
  'village-idiot': villageIdiot,
  revealer,
  curator,
  bodyguard,
  copycat,
  vampire,
  master,
  count,
  renfield,
  diseased,
  cupid,
  instigator,
  priest,
  assassin,
  'apprentice-assassin': apprenticeAssassin,
  marksman,
  pickpocket,
  gremlin,
  'apprentice-tanner': apprenticeTanner,
  thing,
  'aura-seer': auraSeer,
  squire,
  beholder,
  cursed,
  prince,
};

type Registry = typeof REGISTRY;
export type RoleId = keyof Registry;
export type WakingRoleId = { [Id in RoleId]: Registry[Id] extends { order: number } ? Id : never }[RoleId];
export type EchoedRoleId = { [Id in RoleId]: Registry[Id] extends { copyOrder: number } ? Id : never }[RoleId];

export const ROLES: Readonly<Record<RoleId, Role>> = REGISTRY;

export function isRoleId(text: string): text is RoleId {
  return Object.hasOwn(REGISTRY, text);
}

export const hasOwnCall = (role: RoleId): role is WakingRoleId => ROLES[role].order !== undefined;

/** Whether a Doppelgänger who copies this role uses its power during her own call. */
export function isCopiedAtOnce(role: RoleId): boolean {
  const { act, copyOrder, wakesWith, copiesRoles } = ROLES[role];
  return act !== undefined && copyOrder === undefined && wakesWith !== role && !copiesRoles;
}

const SLEEPS_THROUGH = Number.MAX_SAFE_INTEGER;
const firstCallOf = (role: RoleId): number =>
  ROLES[role].order ?? ROLES[ROLES[role].wakesWith ?? role].order ?? SLEEPS_THROUGH;

/** Every role in wake order, the sleepers last. */
export const ROLE_IDS: readonly RoleId[] = Object.keys(REGISTRY)
  .filter(isRoleId)
  .sort((a, b) => firstCallOf(a) - firstCallOf(b));

/** The same test, answered from a set: reading a field of so many shapes of role is slow, for what every night asks. */
export function roleTest(test: (role: Role) => boolean): (role: RoleId) => boolean {
  const passing = new Set(ROLE_IDS.filter((role) => test(ROLES[role])));
  return (role) => passing.has(role);
}

/** What the village hunts: a role in its team's own circle, as a werewolf is and a Minion is not. */
export const isMonster = roleTest(({ circle, team }) => circle === team);

const TEAM_OF_MONSTER = new Map(ROLE_IDS.filter(isMonster).map((role) => [role, ROLES[role].team as MonsterTeam]));

/** Null if the role is no monster. */
export const monsterTeamOf = (role: RoleId): MonsterTeam | null => TEAM_OF_MONSTER.get(role) ?? null;

export const isWerewolf = (role: RoleId): boolean => monsterTeamOf(role) === 'wolves';
export const isVampire = (role: RoleId): boolean => monsterTeamOf(role) === 'vampires';
