import { nounsOf } from '../../catalogue/nouns.js';

export const { oneOf, oneEach, many, aMonster, aThreat, aSeer } = nounsOf('en', {
  one: {
    monster: 'a monster',
    werewolf: 'a werewolf',
    vampire: 'a vampire',
    alien: 'an alien',
    tanner: 'the Tanner',
    seer: 'the Seer',
    'apprentice-seer': 'the Apprentice Seer',
  },
  many: { werewolf: 'werewolves', vampire: 'vampires', alien: 'aliens' },
});
