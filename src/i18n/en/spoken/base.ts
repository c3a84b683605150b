import type { SpokenCatalogue } from '../../catalogue/spoken.js';

export const base = {
  doppelganger: {
    call: [
      'Doppelgänger, choose a player and become what they are. Then see what your new role can do.',
      'The mirror is empty, Doppelgänger. Choose a player, and wear their face.',
      "Who will you be tonight, Doppelgänger? Look at another player's card, and take that role.",
    ],
    short: 'Doppelgänger.',
    sleep: ['Sleep now, Doppelgänger.', 'Fade, Doppelgänger.', 'Rest, Doppelgänger.'],
  },
  'doppelganger-minion': {
    call: 'Doppelgänger, if you became the Minion, wake and see whom you serve.',
    short: 'Doppelgänger Minion.',
    sleep: 'Sleep, Doppelgänger.',
  },
  werewolf: {
    call: [
      'Werewolves, rise and find your pack. If you hunt alone, you may peek at one center card.',
      'A howl in the dark! Werewolves, find each other. A lone wolf may peek at one center card.',
      'The moon is full, Werewolves. See who runs with you. If nobody does, you may see one center card.',
    ],
    short: 'Werewolves.',
    sleep: ['Back to sleep, Werewolves.', 'Lie low, Werewolves.', 'Claws away, Werewolves.'],
  },
  minion: {
    call: [
      'Minion, creep out of bed, and see which werewolves you serve.',
      'Your masters are near, Minion. Learn which players are werewolves.',
      'Follow the tracks in the mud, Minion, and see the werewolves you would die for.',
    ],
    short: 'Minion.',
    sleep: ['Back to bed, Minion.', 'Not a word, Minion.', 'Into the shadows, Minion.'],
  },
  mason: {
    call: [
      'Masons, the lodge is open. Wake, and see who stands with you.',
      'Three knocks on a hidden door. Masons, see who answers.',
      'Light your lanterns, Masons, and look for a friendly face.',
    ],
    short: 'Masons.',
    sleep: ['Good night, Masons.', 'Lights out, Masons.', 'Keep the secret, Masons.'],
  },
  seer: {
    call: [
      "Seer, your vision is waiting. You may see another player's card, or two from the center.",
      "The mist is clearing, Seer. You may look at another player's card, or at two in the center.",
      "Your crystal ball is glowing, Seer. It can show you one player's card, or two from the center.",
    ],
    short: 'Seer.',
    sleep: ['Sleep now, Seer.', 'The vision fades, Seer.', 'Rest your eyes, Seer.'],
  },
  robber: {
    call: [
      'Robber, the coast is clear. You may trade cards with another player, and see what you stole.',
      'Someone left a window open, Robber. You may trade cards with another player, and look at your prize.',
      "Tread softly, Robber. You may take another player's card, leave yours, and see what you got.",
    ],
    short: 'Robber.',
    sleep: ['Back to bed, Robber.', 'Slip away, Robber.', 'Run home, Robber.'],
  },
  troublemaker: {
    call: [
      'Troublemaker, time for mischief. You may swap the cards of two other players.',
      'It is far too quiet for the Troublemaker. You may swap the cards of two other players.',
      'Nobody is watching the Troublemaker. You may pick two other players, and switch their cards.',
    ],
    short: 'Troublemaker.',
    sleep: ['To bed, Troublemaker.', 'The Troublemaker naps.', 'The Troublemaker hides.'],
  },
  drunk: {
    call: [
      'Drunk, on your feet! Trade your card for one in the center, and no peeking.',
      'The tavern is closing, Drunk. Leave your card in the center, and take another without looking.',
      'Which card was yours again, Drunk? Never mind. Swap it for one in the center.',
    ],
    short: 'Drunk.',
    sleep: ['Sleep it off, Drunk.', 'Mind the step, Drunk.', 'Stagger home, Drunk.'],
  },
  insomniac: {
    call: [
      'Insomniac, still awake? See which card you hold now.',
      'Footsteps wake the Insomniac. Check which card you have now.',
      'The Insomniac has run out of sheep. Take another look at your card.',
    ],
    short: 'Insomniac.',
    sleep: ['Rest, Insomniac.', 'The Insomniac yawns.', 'To bed, Insomniac.'],
  },
  'doppelganger-insomniac': {
    call: 'Doppelgänger, if you became the Insomniac, see which card you hold now.',
    short: 'Doppelgänger Insomniac.',
    sleep: 'Sleep, Doppelgänger.',
  },
} satisfies Partial<SpokenCatalogue['calls']>;
