import { nounsOf } from '../../catalogue/in-play.js';

export const { aMonster, aThreat, aSeer } = nounsOf('en', {
  werewolf: 'a werewolf',
  vampire: 'a vampire',
  alien: 'an alien',
  tanner: 'the Tanner',
  seer: 'the Seer',
  'apprentice-seer': 'the Apprentice Seer',
});
