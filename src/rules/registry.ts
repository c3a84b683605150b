import type { Role } from './role.js';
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
};

type Registry = typeof REGISTRY;
export type RoleId = keyof Registry;
export type WakingRoleId = { [Id in RoleId]: Registry[Id] extends { order: number } ? Id : never }[RoleId];
export type EchoedRoleId = { [Id in RoleId]: Registry[Id] extends { copyOrder: number } ? Id : never }[RoleId];

export const ROLES: Readonly<Record<RoleId, Role>> = REGISTRY;

export function isRoleId(text: string): text is RoleId {
  return Object.hasOwn(REGISTRY, text);
}

const SLEEPS_THROUGH = Number.MAX_SAFE_INTEGER;

/** Every role in wake order, the sleepers last. */
export const ROLE_IDS: readonly RoleId[] = Object.keys(REGISTRY)
  .filter(isRoleId)
  .sort((a, b) => (ROLES[a].order ?? SLEEPS_THROUGH) - (ROLES[b].order ?? SLEEPS_THROUGH));

export const isWerewolf = (role: RoleId): boolean => ROLES[role].circle === 'wolves';
/** What the village hunts: a role in its team's own circle, as a werewolf is and a Minion is not. */
export const isMonster = (role: RoleId): boolean => ROLES[role].circle === ROLES[role].team;
