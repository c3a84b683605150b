import type { SpokenCatalogue } from '../../catalogue/spoken.js';

export const base = {
  doppelganger: {
    call: 'Doppelgänger, choose a player and become what they are. Then see what your new role can do.',
    short: 'Doppelgänger.',
    sleep: 'Sleep now, Doppelgänger.',
  },
  'doppelganger-minion': {
    call: 'Doppelgänger, if you became the Minion, wake and see whom you serve.',
    short: 'Doppelgänger Minion.',
    sleep: 'Sleep, Doppelgänger.',
  },
  werewolf: {
    call: 'Werewolves, rise and find your pack. If you hunt alone, you may peek at one center card.',
    short: 'Werewolves.',
    sleep: 'Back to sleep, Werewolves.',
  },
  minion: {
    call: 'Minion, creep out of bed, and see which werewolves you serve.',
    short: 'Minion.',
    sleep: 'Back to bed, Minion.',
  },
  mason: {
    call: 'Masons, the lodge is open. Wake, and see who stands with you.',
    short: 'Masons.',
    sleep: 'Good night, Masons.',
  },
  seer: {
    call: "Seer, a vision is waiting. You may see another player's card, or two from the center.",
    short: 'Seer.',
    sleep: 'Sleep now, Seer.',
  },
  robber: {
    call: 'Robber, the coast is clear. You may trade cards with another player, and see what you stole.',
    short: 'Robber.',
    sleep: 'Back to bed, Robber.',
  },
  troublemaker: {
    call: 'Troublemaker, time for mischief. You may swap the cards of two other players.',
    short: 'Troublemaker.',
    sleep: 'To bed, Troublemaker.',
  },
  drunk: {
    call: 'Drunk, on your feet! Trade your card for one in the center, and no peeking.',
    short: 'Drunk.',
    sleep: 'Sleep it off, Drunk.',
  },
  insomniac: {
    call: 'Insomniac, still awake? See which card you hold now.',
    short: 'Insomniac.',
    sleep: 'Rest, Insomniac.',
  },
  'doppelganger-insomniac': {
    call: 'Doppelgänger, if you became the Insomniac, see which card you hold now.',
    short: 'Doppelgänger Insomniac.',
    sleep: 'Sleep, Doppelgänger.',
  },
} satisfies Partial<SpokenCatalogue['calls']>;
