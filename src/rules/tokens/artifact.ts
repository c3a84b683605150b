import { usesAlienRules } from '../deck/boxes.js';
import { deckFactsOf, type Deck } from '../deck/deck.js';
import { ROLES, type RoleId } from '../roles/registry.js';
import { betrayal } from './mark.js';
import type { Face, Token } from './token.js';

const FIRST_ARTIFACTS = ['claw', 'brand', 'cudgel', 'void', 'mask', 'shroud'] as const;
export const ARTIFACTS = [...FIRST_ARTIFACTS, 'bow', 'cloak', 'sword', 'mist', 'alien-artifact', 'dagger'] as const;
export type Artifact = (typeof ARTIFACTS)[number];

/** The Curator's pile. No artifact brings a kind of monster that the deck lacks, but for the Claw. */
export function artifactsFor(deck: Deck): readonly Artifact[] {
  if (!usesAlienRules(deck)) return FIRST_ARTIFACTS;
  const { has } = deckFactsOf(deck);
  return ARTIFACTS.filter(
    (face) => (face !== 'mist' || has('vampires')) && (face !== 'alien-artifact' || has('aliens')),
  );
}

const turnsInto = (role: RoleId, icon: string): Face => ({
  icon,
  makes: () => role,
  replacesCard: true,
  vote: ROLES[role].vote,
});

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
    bow: turnsInto('hunter', 'pocket-bow'),
    cloak: turnsInto('prince', 'cape'),
    sword: turnsInto('bodyguard', 'winged-sword'),
    mist: turnsInto('vampire', 'fog'),
    'alien-artifact': turnsInto('alien', 'ufo'),
    dagger: { icon: 'curvy-knife', vote: { wins: betrayal } },
  },
};
