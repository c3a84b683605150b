import type { SpokenCatalogue } from '../../catalogue/spoken.js';

// A name said alone is heard best with the punctuation that it has here.
export const vampire = {
  copycat: {
    call: 'Copycat, look at one center card. From now on, that is who you are.',
    short: 'Copycat!',
    sleep: 'Sleep now, Copycat.',
  },
  vampire: {
    call: 'Vampires, rise and find each other. One of you must bite another player.',
    short: 'Vampires.',
    sleep: 'Sleep now, Vampires.',
  },
  count: {
    call: 'Count, spread some terror. Give the mark of fear to a player who was not bitten.',
    short: 'Count.',
    sleep: 'Good night, Count.',
  },
  'doppelganger-count': {
    call: 'Doppelgänger, if you became the Count, give the mark of fear to a player.',
    short: 'Doppelgänger Count.',
    sleep: 'Sleep now, Doppelgänger.',
  },
  renfield: {
    call: 'Renfield, see the vampires you serve, and whom they bit.',
    short: 'Renfield.',
    sleep: 'Rest now, Renfield.',
  },
  'doppelganger-renfield': {
    call: 'Doppelgänger, if you became Renfield, see the vampires, and whom they bit.',
    short: 'Doppelgänger Renfield.',
    sleep: 'Sleep now, Doppelgänger.',
  },
  diseased: {
    call: 'That cough is catching, Diseased. Give the mark of disease to one of your neighbors.',
    short: 'Diseased!',
    sleep: 'Back to bed, Diseased.',
  },
  cupid: {
    call: 'Cupid, take aim. You may give the mark of love to any two players.',
    short: 'Cupid.',
    sleep: 'Sweet dreams, Cupid.',
  },
  instigator: {
    call: 'Instigator, stir things up. You may give the mark of the traitor to any player.',
    short: 'Instigator.',
    sleep: 'Sleep now, Instigator.',
  },
  priest: {
    call: 'Priest, your own mark is washed clean. You may cleanse one other player too.',
    short: 'Priest…',
    sleep: 'Good night, Priest.',
  },
  'doppelganger-priest': {
    call: 'Doppelgänger, if you became the Priest, your mark is clean, and you may cleanse another.',
    short: 'Doppelgänger Priest.',
    sleep: 'Sleep now, Doppelgänger.',
  },
  assassin: {
    call: 'Assassin, choose your target, and give that player your mark.',
    short: 'Assassin.',
    sleep: 'Sleep now, Assassin.',
  },
  'doppelganger-assassin': {
    call: 'Doppelgänger, if you became the Assassin, mark your target.',
    short: 'Doppelgänger Assassin.',
    sleep: 'Sleep now, Doppelgänger.',
  },
  'apprentice-assassin': {
    call: 'Apprentice Assassin, look for your teacher. If there is none, mark a target yourself.',
    short: 'Apprentice Assassin.',
    sleep: 'Sleep now, Apprentice.',
  },
  'doppelganger-apprentice-assassin': {
    call: 'Doppelgänger, if you became the Apprentice Assassin, look for your teacher.',
    short: 'Doppelgänger-Apprentice-Assassin.',
    sleep: 'Sleep now, Doppelgänger.',
  },
  marksman: {
    call: "Marksman, you may look at one player's card, and at a different player's mark.",
    short: 'Marksman.',
    sleep: 'Rest now, Marksman.',
  },
  'doppelganger-marksman': {
    call: 'Doppelgänger, if you became the Marksman, you may look at a card and a mark.',
    short: 'Doppelgänger Marksman.',
    sleep: 'Sleep now, Doppelgänger.',
  },
  pickpocket: {
    call: 'Pickpocket, you may trade marks with another player, and see the one you took.',
    short: 'Pickpocket.',
    sleep: 'Lie low, Pickpocket.',
  },
  'doppelganger-pickpocket': {
    call: 'Doppelgänger, if you became the Pickpocket, you may trade marks with another player.',
    short: 'Doppelgänger, Pickpocket.',
    sleep: 'Sleep now, Doppelgänger.',
  },
  gremlin: {
    call: 'Gremlin, you may swap the cards of any two players, or their marks.',
    short: 'Gremlin.',
    sleep: 'To bed, Gremlin.',
  },
  'doppelganger-gremlin': {
    call: 'Doppelgänger, if you became the Gremlin, you may swap two cards or two marks.',
    short: 'Doppelgänger Gremlin!',
    sleep: 'Sleep now, Doppelgänger.',
  },
  marks: {
    call: 'Dusk is over. Everyone, look at your own mark.',
    short: 'Marks.',
    sleep: 'Back to sleep, all of you.',
  },
  lovers: {
    call: 'Lovers, wake and see whose heart is tied to yours.',
    short: 'Lovers.',
    sleep: 'Sweet dreams, Lovers.',
  },
} satisfies Partial<SpokenCatalogue['calls']>;
