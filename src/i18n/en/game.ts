import type { GameWords } from '../catalogue/game.js';
import { roles } from './roles/index.js';

export const game: GameWords = {
  roles,
  teams: {
    village: {
      name: 'Village',
      goal: 'You win if a werewolf dies. If no player is a werewolf, you win only if nobody dies.',
    },
    wolves: { name: 'Werewolves', goal: 'You win if no werewolf dies. If the Tanner dies, you lose.' },
    tanner: { name: 'Tanner', goal: 'You win only if you die.' },
  },
  artifacts: {
    claw: { name: 'Claw', effect: 'You are now a Werewolf, whatever your card says.' },
    brand: { name: 'Brand', effect: 'You are now a plain Villager, whatever your card says.' },
    cudgel: { name: 'Cudgel', effect: 'You are now a Tanner, whatever your card says. You win only if you die.' },
    void: { name: 'Void', effect: 'It does nothing, but only you know that.' },
    mask: { name: 'Mask', effect: 'You may not speak today. You are on your honor.' },
    shroud: {
      name: 'Shroud',
      effect: 'You may not look at the table today, except to vote. You are on your honor.',
    },
  },
  directions: { up: 'To the next seat', down: 'To the previous seat' },
  howToPlay: [
    {
      title: 'The idea',
      text: 'One night, one day, one vote, for 3 to 10 players. Everyone gets a secret card, and three more lie in the center. You all know which cards are in the deck, but not where they are. The village hunts the werewolves, and the werewolves lie.',
    },
    {
      title: 'The night',
      text: 'The Locutor calls the roles in order, even those lying in the center. At your call, use your power from your panel, or choose early and relax. You act as the card you were dealt, even if someone has already taken it. If time runs out, an optional action is skipped, and a required one is chosen for you at random.',
    },
    {
      title: 'The day',
      text: 'Cards may have moved. You are now whatever card lies at your seat, and you cannot look at it. Talk, compare stories and work out who you all are. Lying is allowed.',
    },
    {
      title: 'The vote',
      text: 'Everyone votes for another player, all at once. Whoever has the most votes dies, and in a tie all the tied players die. If nobody has more than one vote, nobody dies. A missing vote is an abstention.',
    },
    {
      title: 'Who wins',
      text: 'The village wins if a werewolf dies, or if no player is a werewolf and nobody dies. The werewolves and the Minion win if a player is a werewolf and none dies. The Tanner wins only by dying. The dead win with their team. Two teams can win at once, and sometimes nobody does.',
    },
    {
      title: 'Fine print',
      text: 'A dead Tanner always defeats the werewolves and the Minion. With no werewolf among the players, the Minion wins if someone who is not a Minion dies, even if he dies too. The Alpha, Mystic and Dream Wolf are werewolves in every rule. At dawn, everyone sees the shields, the face-up cards and who holds an artifact.',
    },
  ],
  centerCard: (index) => `Center ${index + 1}`,
  unnamedPlayer: (seat) => `Player ${seat + 1}`,
};
