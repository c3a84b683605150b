import type { RoleId } from '../roles/registry.js';
import type { Face, Token } from './token.js';

export const ARTIFACTS = ['claw', 'brand', 'cudgel', 'void', 'mask', 'shroud'] as const;
export type Artifact = (typeof ARTIFACTS)[number];

const turnsInto = (role: RoleId, icon: string): Face => ({ icon, makes: () => role, replacesCard: true });

export const artifact: Token<Artifact> = {
  icon: 'amphora',
  placedUnseen: true,
  sign: 'artifactHolders',
  faces: {
    claw: turnsInto('werewolf', 'triple-claws'),
    brand: turnsInto('villager', 'house'),
    cudgel: turnsInto('tanner', 'wood-club'),
    void: { icon: 'vortex' },
    mask: { icon: 'silenced' },
    shroud: { icon: 'blindfold' },
  },
};
