import type { SpokenCatalogue } from '../../catalogue/spoken.js';

export const bonus = {
  'apprentice-tanner': {
    call: 'Apprentice Tanner, wake and see who the Tanner is.',
    short: 'Apprentice Tanner.',
    sleep: 'Sleep now, Apprentice.',
  },
  'doppelganger-apprentice-tanner': {
    call: 'Doppelgänger, if you became the Apprentice Tanner, see who the Tanner is.',
    short: 'Doppelgänger Apprentice Tanner.',
    sleep: 'Sleep now, Doppelgänger.',
  },
  thing: {
    call: 'Thing, reach out in the dark. You may tap one of your neighbors.',
    short: 'Thing.',
    sleep: 'Lie still, Thing.',
  },
  'aura-seer': {
    call: 'Aura Seer, see who has looked at or moved a card or a mark tonight.',
    short: 'Aura Seer.',
    sleep: 'Sleep now, Aura Seer.',
  },
  'doppelganger-aura-seer': {
    call: 'Doppelgänger, if you became the Aura Seer, see who has been busy tonight.',
    short: 'Doppelgänger Aura Seer.',
    sleep: 'Sleep now, Doppelgänger.',
  },
  squire: {
    call: 'Squire, see who woke as a werewolf, and which cards they hold now.',
    short: 'Squire.',
    sleep: 'Rest now, Squire.',
  },
  'doppelganger-squire': {
    call: 'Doppelgänger, if you became the Squire, see the werewolves and their cards.',
    short: 'Doppelgänger Squire.',
    sleep: 'Sleep now, Doppelgänger.',
  },
  beholder: {
    call: 'Beholder, see who the seers are, and which cards they hold now.',
    short: 'Beholder.',
    sleep: 'Sleep now, Beholder.',
  },
  'doppelganger-beholder': {
    call: 'Doppelgänger, if you became the Beholder, see the seers and their cards.',
    short: 'Doppelgänger Beholder.',
    sleep: 'Sleep now, Doppelgänger.',
  },
} satisfies Partial<SpokenCatalogue['calls']>;
