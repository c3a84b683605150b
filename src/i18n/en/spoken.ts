import type { FatalVotes, SpokenCatalogue } from '../catalogue/spoken.js';
import { capitalised } from './grammar.js';
import { roles, withArticle } from './roles/index.js';

const IN_WORDS: Readonly<Record<FatalVotes, string>> = {
  2: 'two',
  3: 'three',
  4: 'four',
  5: 'five',
  6: 'six',
  7: 'seven',
  8: 'eight',
  9: 'nine',
};

export const spoken: SpokenCatalogue = {
  dusk: [
    'The sun is setting, and the bats are out. Close your eyes, all of you.',
    'Twilight creeps over the village. Close your eyes, and cover your necks.',
  ],
  opening: [
    'Night falls on the village. Hush now, and close your eyes.',
    'The moon is rising, and something stirs in the woods. Close your eyes, all of you.',
    'The last candle goes out. Lock your doors, and close your eyes.',
  ],
  usual: (role) => {
    const { name } = roles[role];
    return {
      short: `${name}.`,
      wake: `${name}, open your eyes.`,
      also: `That includes you, ${name}.`,
      claim: `I started as ${withArticle(role, name)}.`,
      dead: `${capitalised(withArticle(role, name))} is dead.`,
      echo: {
        short: `Doppelgänger ${name}.`,
        sleep: 'Sleep now, Doppelgänger.',
        wake: `Doppelgänger, if you became ${withArticle(role, name)}, open your eyes.`,
      },
    };
  },
  rolelessCalls: {
    marks: {
      call: 'Dusk is over. Everyone, look at your own mark.',
      sleep: 'Back to sleep, all of you.',
      short: 'Marks.',
      wake: 'Everyone, open your eyes.',
      do: 'Look at your own mark in secret, and put it back.',
    },
    lovers: {
      call: 'Lovers, wake and see whose heart is tied to yours.',
      sleep: 'Sweet dreams, Lovers.',
      short: 'Lovers.',
      wake: 'If you have the mark of love, open your eyes.',
      do: 'Look around, and see who else is awake.',
    },
  },
  atOnce: {
    open: 'Night falls. Everyone, look at your panel and choose.',
    more: 'Check your panel for another choice.',
    look: 'See what the night showed you.',
  },
  dawn: [
    'The sun is up! Open your eyes, and find the monsters among you.',
    'Good morning, village! Open your eyes. Who can you still trust?',
    'Dawn at last. Wake up, everyone, and tell your stories.',
  ],
  minuteLeft: 'One minute left. Who is lying?',
  halfMinuteLeft: 'Thirty seconds. Make up your minds.',
  vote: 'The time has come. Get ready to vote. Three, two, one!',
  says: (name) => `${name} says:`,
  ending: {
    noDeaths: 'The votes are in, and nobody dies.',
    votes: (count) => `The votes are in, and ${IN_WORDS[count]} of them seal someone's fate.`,
    several: 'The votes are in, and more than one of you will fall.',
  },
  outcomes: {
    village: [
      'A werewolf has fallen. The village wins!',
      'The beast is dead, and the streets are safe again. The village wins!',
    ],
    peace: [
      'No monsters, and no blood spilled. The village wins!',
      'There was nothing to fear, and you kept your heads. The village wins!',
    ],
    wolves: ['The pack is still among you. The werewolves win!', 'Do you hear that howling? The werewolves win!'],
    minion: [
      'There were no wolves, yet blood was spilled. The Minion wins!',
      'You turned on each other, with no wolf in sight. The Minion wins!',
    ],
    tanner: ['You gave him just what he wanted. The Tanner wins!', 'One of you died with a smile. The Tanner wins!'],
    'tanner-and-village': [
      'The Tanner got his wish, and a werewolf fell too. He wins with the village!',
      'A wolf is dead, and so is the Tanner. The village and the Tanner both win!',
    ],
    'village-vampire': [
      'A vampire has turned to dust. The village wins!',
      'One coffin will stay empty tonight. The village wins!',
    ],
    'village-epic': ['The village wins!'],
    henchmen: ["The werewolves' team wins!"],
    vampires: ['There are fangs behind those smiles. The vampires win!', 'Dinner is served tonight. The vampires win!'],
    'tanners-heir': ['The Apprentice Tanner wins!'],
    'apprentice-tanner': ['The Apprentice Tanner wins!'],
    assassin: ['The Assassin wins!'],
    'assassins-heir': ['The Apprentice Assassin wins!'],
    'apprentice-assassin': ['The Apprentice Assassin wins!'],
    traitor: ['A traitor wins!'],
    nobody: ['What a sorry day. Nobody wins.', 'All that talk, and all for nothing. Nobody wins.'],
  },
  realCards: {
    signal: {
      wolves: 'Werewolves, keep your eyes closed, and put out a thumb.',
      vampires: 'Vampires, keep your eyes closed, and point at the player you bit.',
      tanners: 'Tanner, keep your eyes closed, and put out a thumb.',
      seers: 'Seer and Apprentice Seer, keep your eyes closed, and put out a thumb.',
      auras: 'If your power let you see or move a card or a mark, keep your eyes closed, and put out a thumb.',
    },
    night: {
      close: ['Now close your eyes again.', 'Time is up. Close your eyes.'],
      'close-all': 'All of you, close your eyes again.',
      'thumbs-away': 'Put your thumbs away.',
      'hands-down': 'Vampires, lower your hands.',
      'lone-wolf': 'If you find no other wolf, you may look at one center card.',
      'vampires-too': 'The same goes for a vampire.',
      'who-bites': 'The Master bites. Without him, the Count does, and failing that, the Vampire.',
      'copy-list': 'Listen for your new role in this list.',
      'copy-acts': 'If you heard it, use its power now.',
      'copy-wakes': 'From now on, wake only when I call the Doppelgänger, or a group that you have joined.',
      fear: 'If you have the mark of fear, keep your eyes closed all night, even when you are called.',
      'unless-afraid': 'But not if you found the mark of fear.',
      nudge: 'Keep your eyes closed, everyone, and give your own card a little nudge.',
      again: 'I will say that again. Whoever has already acted does not act twice.',
      'new-role': 'If you end up with a new role, do not wake or signal for it.',
      'copy-only': 'This is for the Doppelgänger alone. Everyone else, stay asleep.',
      'copy-stays': 'Doppelgänger, you join only the group of the card that you copied, and give only its signals.',
      'copy-copycat': 'If you saw the Copycat, you share his role without knowing it, and never wake for it.',
      shield: 'Skip any card with a shield on it. Not even its owner may touch it.',
      'nudge-shield': 'Whoever feels a shield on their card leaves it alone.',
      'take-turns': 'If more than one of you has this role, take turns.',
      'old-marks': 'Whoever gives a mark puts the old one under the same pile, without looking.',
    },
    day: {
      'no-looking': 'From now on, nobody may look at a card.',
      'no-marks': 'The same goes for the marks.',
      artifacts: 'Whoever has an artifact may look at it now, in secret.',
      vote: 'Time is up. On my count, point at another player. Three, two, one!',
    },
  },
  teach: {
    goal: 'Each of you has a secret card, and three more lie in the center.',
    win: 'There is just one vote. The village wins if a werewolf dies, and the wolves if none does.',
    swaps: 'Cards may be swapped at night. You are the card you end up with, and you cannot check it by day.',
    talk: 'When morning comes, talk it over. Lying is allowed!',
    werewolf: 'Werewolves see each other, and try to blend in.',
    minion: 'The Minion knows the wolves, and is on their side.',
    mason: 'The two Masons see each other.',
    seer: "The Seer may see one player's card, or two in the center.",
    robber: 'The Robber may trade cards with someone, and see what he got.',
    troublemaker: "The Troublemaker may swap two other players' cards.",
    insomniac: 'The Insomniac checks her card as the night ends.',
    hunter: 'If the Hunter dies, so does the player he voted for.',
    villager: 'Villagers have only their wits.',
  },
};
