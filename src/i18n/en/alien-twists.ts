import type { AlienTwists } from '../catalogue/alien-twists.js';
import { either, list, plural } from './grammar.js';
import { aRole } from './roles/index.js';
import { theTeam } from './team-phrases.js';

const HUNT = "The Oracle missed the Locutor's number, so it was a hunt, and no other goal counted.";

export const alienTwists: AlienTwists = {
  hunt: (oracles, count) =>
    count === 0
      ? `${HUNT} No player was the Oracle at dawn, so all would win if nobody died.`
      : `${HUNT} As ${plural(count, 'the Oracle', 'Oracles')} at dawn, ${oracles} had to survive. Everyone else, the posse, needed ${plural(count, 'the', 'an')} Oracle dead.`,
  leaderTaken: (aliens, leaders) =>
    `Every alien (${aliens}) voted for the Leader (${leaders}), so he was taken: the village loses, and the aliens win even if one of them dies.`,
  takenInVain: 'But a dead Tanner or Synthetic Alien still defeats them.',
  rivals: (groobs, zerbs) =>
    `Groob (${groobs}) and Zerb (${zerbs}) were both at the table, so they left the aliens' team and were rivals: each needed to live and see the other die.`,
  rivalsUnited: 'But a taken Leader is a win for both.',
  peacemaker: (leaders) => `The Leader (${leaders}) left the village, and needed both alive.`,
  epic: (parties) =>
    `With ${list(parties.map(theTeam))} all in play, it was an epic battle: ${parties.includes('village') ? 'the village needed monsters of two kinds dead, and ' : ''}each kind of monster needed one of another dead and none of its own.`,
  syntheticDied: (player) => `${player} wanted to die, and did, which defeats both the village and the aliens.`,
  syntheticLived: (player) => `${player} was not on the aliens' team, and could have won only by dying.`,
  blob: (player, absorbed) => `${player} needed to survive together with ${absorbed}, whom the Blob absorbed,`,
  mortician: (player, neighbours) => `${player} needed a neighbor (${either(neighbours)}) to die,`,
  prophecy: (player, foretold) =>
    `${player} needed to live and see the prophecy come true (a win for ${theTeam(foretold)}),`,
  villageStoodIn: (player, foretold) =>
    `The prophecy named ${theTeam(foretold)}, but no player was on that side. So ${player} needed to live and see the village's goal met,`,
  joined: (player, side) =>
    `${player} ended with the Oracle's card, which had joined ${theTeam(side)}, and so was one of them.`,
  snatched: (player, card) =>
    `${player} ended with a card (${card}) that the Body Snatcher had taken, and so was a plain alien.`,
  artifact: (player, artifact, role, name) =>
    `${player} had the ${artifact}, and so was ${aRole(role, name)}, whatever the card said.`,
  doubleVote: (players, count) =>
    `A ripple made ${plural(count, `${players}'s vote`, `the votes of ${players}`)} count twice.`,
  tannerDied: (player) => `${player} died as the Tanner, which defeats every kind of monster.`,
};
