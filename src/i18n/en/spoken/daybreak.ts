import type { SpokenCatalogue } from '../../catalogue/spoken.js';

export const daybreak = {
  sentinel: {
    call: "Sentinel, take up your watch. You may shield another player's card.",
    short: 'Sentinel.',
    sleep: 'Rest now, Sentinel.',
  },
  'alpha-wolf': {
    call: 'Alpha Wolf, the pack must grow. Give the extra werewolf card to another player.',
    short: 'Alpha Wolf.',
    sleep: 'Rest now, Alpha Wolf.',
  },
  'mystic-wolf': {
    call: "Mystic Wolf, follow the scent. You may look at another player's card.",
    short: 'Mystic Wolf.',
    sleep: 'Sleep now, Mystic Wolf.',
  },
  'apprentice-seer': {
    call: 'Apprentice Seer, try your gift. You may look at one center card.',
    short: 'Apprentice Seer.',
    sleep: 'Sleep now, Apprentice.',
  },
  'paranormal-investigator': {
    call: 'Paranormal Investigator, you may inspect up to two players. Beware of what you find.',
    short: 'Paranormal Investigator.',
    sleep: 'Rest, Investigator.',
  },
  witch: {
    call: "Wake, Witch. You may look at one center card. If you do, you must swap it with any player's card.",
    short: 'Witch.',
    sleep: 'Sleep well, Witch.',
  },
  'village-idiot': {
    call: "Village Idiot, you may send everyone else's card one seat around the table.",
    short: 'Village Idiot.',
    sleep: 'Sleep, Village Idiot.',
  },
  revealer: {
    call: "Revealer, bring a secret to light. You may turn over another player's card.",
    short: 'Revealer.',
    sleep: 'Rest now, Revealer.',
  },
  'doppelganger-revealer': {
    call: "Doppelgänger, if you became the Revealer, you may turn over another player's card.",
    short: 'Doppelgänger Revealer.',
    sleep: 'Rest now, Doppelgänger.',
  },
  curator: {
    call: 'Curator, open your collection. You may leave an artifact with any player.',
    short: 'Curator.',
    sleep: 'Good night, Curator.',
  },
  'doppelganger-curator': {
    call: 'Doppelgänger, if you became the Curator, you may leave an artifact with a player who has none.',
    short: 'Doppelgänger Curator.',
    sleep: 'Good night, Doppelgänger.',
  },
} satisfies Partial<SpokenCatalogue['calls']>;
