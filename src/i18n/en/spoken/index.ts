import type { SpokenCatalogue } from '../../catalogue/spoken.js';
import { base } from './base.js';
import { bonus } from './bonus.js';
import { claims } from './claims.js';
import { daybreak } from './daybreak.js';
import { realCards } from './real-cards.js';
import { vampire } from './vampire.js';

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
  calls: { ...base, ...daybreak, ...vampire, ...bonus },
  werewolfNoLook: [
    'Werewolves, the moon is calling. Rise and find your pack.',
    'A howl in the dark! Werewolves, wake and find each other.',
    'The moon is full, Werewolves. See who runs with you tonight.',
  ],
  dawn: [
    'The sun is up! Open your eyes, and find the monsters among you.',
    'Good morning, village! Open your eyes. Who can you still trust?',
    'Dawn at last. Wake up, everyone, and tell your stories.',
  ],
  minuteLeft: 'One minute left. Who is lying?',
  halfMinuteLeft: 'Thirty seconds. Make up your minds.',
  vote: 'The time has come. Get ready to vote. Three, two, one!',
  says: (name) => `${name} says:`,
  claims,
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
  realCards,
};
