import type { MonsterTeam, Role } from './role.js';
import { doppelganger } from './base/doppelganger.js';
import { drunk } from './base/drunk.js';
import { hunter } from './base/hunter.js';
import { insomniac } from './base/insomniac.js';
import { mason } from './base/mason.js';
import { minion } from './base/minion.js';
import { robber } from './base/robber.js';
import { seer } from './base/seer.js';
import { tanner } from './base/tanner.js';
import { troublemaker } from './base/troublemaker.js';
import { villager } from './base/villager.js';
import { werewolf } from './base/werewolf.js';
import { alphaWolf } from './daybreak/alpha-wolf.js';
import { apprenticeSeer } from './daybreak/apprentice-seer.js';
import { bodyguard } from './daybreak/bodyguard.js';
import { curator } from './daybreak/curator.js';
import { dreamWolf } from './daybreak/dream-wolf.js';
import { mysticWolf } from './daybreak/mystic-wolf.js';
import { paranormalInvestigator } from './daybreak/paranormal-investigator.js';
import { revealer } from './daybreak/revealer.js';
import { sentinel } from './daybreak/sentinel.js';
import { villageIdiot } from './daybreak/village-idiot.js';
import { witch } from './daybreak/witch.js';
import { apprenticeTanner } from './bonus/apprentice-tanner.js';
import { auraSeer } from './bonus/aura-seer.js';
import { beholder } from './bonus/beholder.js';
import { cursed } from './bonus/cursed.js';
import { prince } from './bonus/prince.js';
import { squire } from './bonus/squire.js';
import { thing } from './bonus/thing.js';
import { apprenticeAssassin } from './vampire/apprentice-assassin.js';
import { assassin } from './vampire/assassin.js';
import { copycat } from './vampire/copycat.js';
import { count } from './vampire/count.js';
import { cupid } from './vampire/cupid.js';
import { diseased } from './vampire/diseased.js';
import { gremlin } from './vampire/gremlin.js';
import { instigator } from './vampire/instigator.js';
import { marksman } from './vampire/marksman.js';
import { master } from './vampire/master.js';
import { pickpocket } from './vampire/pickpocket.js';
import { priest } from './vampire/priest.js';
import { renfield } from './vampire/renfield.js';
import { vampire } from './vampire/vampire.js';
import { alien } from './alien/alien.js';
import { blob } from './alien/blob.js';
import { cow } from './alien/cow.js';
import { exposer } from './alien/exposer.js';
import { groob } from './alien/groob.js';
import { leader } from './alien/leader.js';
import { mortician } from './alien/mortician.js';
import { oracle } from './alien/oracle.js';
import { psychic } from './alien/psychic.js';
import { rascal } from './alien/rascal.js';
import { syntheticAlien } from './alien/synthetic-alien.js';
import { zerb } from './alien/zerb.js';
import { bodySnatcher } from './bonus/body-snatcher.js';
import { empath } from './bonus/empath.js';
import { nostradamus } from './bonus/nostradamus.js';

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
  oracle,
  alien,
  'synthetic-alien': syntheticAlien,
  cow,
  groob,
  zerb,
  leader,
  psychic,
  rascal,
  exposer,
  blob,
  mortician,
  'apprentice-tanner': apprenticeTanner,
  thing,
  'aura-seer': auraSeer,
  squire,
  beholder,
  cursed,
  prince,
  'body-snatcher': bodySnatcher,
  empath,
  nostradamus,
};

type Registry = typeof REGISTRY;
export type RoleId = keyof Registry;
export type WakingRoleId = { [Id in RoleId]: Registry[Id] extends { order: number } ? Id : never }[RoleId];
export type EchoedRoleId = { [Id in RoleId]: Registry[Id] extends { copyOrder: number } ? Id : never }[RoleId];
export type DrawnRoleId = { [Id in RoleId]: Registry[Id] extends { variants: unknown } ? Id : never }[RoleId];

export const ROLES: Readonly<Record<RoleId, Role>> = REGISTRY;

export function isRoleId(text: string): text is RoleId {
  return Object.hasOwn(REGISTRY, text);
}

export const hasOwnCall = (role: RoleId): role is WakingRoleId => ROLES[role].order !== undefined;

/** Whether a Doppelgänger who copies this role uses its power during her own call. */
export function isCopiedAtOnce(role: RoleId): boolean {
  const { act, copyOrder, wakesWith, copiesRoles, copiesSleep } = ROLES[role];
  return act !== undefined && copyOrder === undefined && wakesWith !== role && !copiesRoles && !copiesSleep;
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
