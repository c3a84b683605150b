import type { GameWords } from '../catalogue/game.js';
import { roles } from './roles/index.js';
import { teams } from './teams.js';

export const game: GameWords = {
  roles,
  nobodyToSee: 'You wake, but this deck has nobody for you to see.',
  teams,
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
    bow: {
      name: 'Bow',
      effect: 'You are now a Hunter, whatever your card says. If you die, so does the player you voted for.',
    },
    cloak: {
      name: 'Cloak',
      effect: 'You are now a Prince, whatever your card says. Neither votes nor a shot can kill you.',
    },
    sword: {
      name: 'Sword',
      effect: 'You are now a Bodyguard, whatever your card says. Your vote protects the player it goes to.',
    },
    mist: { name: 'Mist', effect: 'You are now a Vampire, whatever your card says.' },
    'alien-artifact': { name: 'Alien Artifact', effect: 'You are now an Alien, whatever your card says.' },
    dagger: {
      name: 'Dagger',
      effect: 'You keep your role. If you have teammates, you win only if one of them dies, however your team does.',
      goal: 'As a traitor, you win only if another player on your team dies.',
    },
  },
  marks: {
    clarity: { name: 'Mark of Clarity', effect: 'It does nothing.' },
    vampire: {
      name: 'Mark of the Vampire',
      effect: 'You keep your power, but you are now a vampire, and win only with the vampires.',
    },
    fear: { name: 'Mark of Fear', effect: 'You sleep through the whole night, even if your role is called.' },
    bat: { name: 'Mark of the Bat', effect: 'It does nothing.' },
    disease: { name: 'Mark of Disease', effect: 'Whoever votes for you cannot win, but you still can.' },
    love: { name: 'Mark of Love', effect: 'If anyone with this mark dies, all who have it die too.' },
    traitor: {
      name: 'Mark of the Traitor',
      effect: 'If you have teammates, you win only if one of them dies, however your team does.',
      goal: 'As a traitor, you win only if another player on your team dies.',
    },
    assassin: { name: 'Mark of the Assassin', effect: 'Your team is the same, but the Assassin wins if you die.' },
  },
  directions: { up: 'To the next seat', down: 'To the previous seat' },
  howToPlay: {
    basics: [
      {
        title: 'Goal',
        text: 'Everyone gets a secret card. The village wins if a werewolf dies, and the werewolves if none does. If no player is one, the village must kill nobody.',
      },
      {
        title: 'Night',
        text: 'Roles wake in turn. Some look at cards, and some swap them, even with the three in the center.',
      },
      {
        title: 'Day',
        text: 'You are now whatever card lies at your seat, and you cannot look. Talk, and work out who is who. You may lie.',
      },
      {
        title: 'Vote',
        text: 'All vote at once. Whoever has the most votes dies, ties included. It takes at least two votes.',
      },
    ],
    details: [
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
        text: 'A dead Tanner always defeats the werewolves and the Minion. With no werewolf among the players, the Minion wins if someone who is not a Minion dies, even if he dies too.',
      },
    ],
    expansions: [
      {
        title: 'Daybreak',
        text: 'The Alpha, Mystic and Dream Wolf are werewolves in every rule. At dawn, everyone sees the shields, the face-up cards and who holds an artifact.',
      },
      {
        title: 'Dusk and marks',
        text: 'A deck with cards of the Vampire box has a dusk before the night. Everyone starts with a hidden Mark of Clarity, which dusk roles replace with others, and you see yours when dusk ends. A mark stays at its seat when cards move, and acts on whoever holds it at dawn. The vampires win if no vampire and no Tanner dies, and the village wins if a vampire dies.',
      },
      {
        title: 'Epic battles',
        text: 'The battle is epic if three sides are at the table at dawn, out of werewolves, vampires, aliens and the village. When the vote kills just one player, those in second place die too. The village needs monsters of two kinds dead. Each kind of monster needs one of another kind dead, and none of its own.',
      },
    ],
    aliens: [
      {
        title: 'Aliens',
        text: 'They are a third kind of monster, and win if no alien and no Tanner dies. The Synthetic Alien wakes with them but wins by dying, which defeats both them and the village.',
      },
      {
        title: 'Draws and seat numbers',
        text: 'Most of these roles get a different power every game. The Locutor draws it before the deal and tells everyone at its call, even if the card is in the center. You can read the draws all day. They name seats by number, counted from 1.',
      },
      {
        title: 'Ripples',
        text: 'In a deck with an alien card, most nights end with a ripple. It picks seats by number, whatever their cards. They may get to look at or move cards, be silenced, or have their votes count twice. Or the day may be cut to one minute.',
      },
      {
        title: 'Announcements',
        text: "The Oracle's answer and Nostradamus's prophecy are told to everyone. If nobody gave one, the Locutor makes it up, and it counts all the same. So an announcement never proves that a player has the card.",
      },
      {
        title: 'A hunt',
        text: 'If the Oracle is asked to guess a number and misses, every other goal is void. Whoever is the Oracle at dawn wins by living, and all the others by killing her. If no player is the Oracle, everyone wins if nobody dies.',
      },
      {
        title: 'A taken Leader',
        text: 'The Leader knows the aliens, but must not be found out. If every alien votes for him, he is taken: the village loses, and the aliens win even if one of them dies.',
      },
      {
        title: 'Rivals',
        text: 'If one player is Groob at dawn and another is Zerb, each wins if the other dies and he lives. The Leader then leaves the village, and wins if both live.',
      },
      {
        title: 'A prophecy',
        text: 'Nostradamus looks at up to three cards, and foretells the team of the last. He wins if he lives and that team wins. If no player is on it, he needs the village to win.',
      },
    ],
  },
  centerCard: (index) => `Center ${index + 1}`,
  unnamedPlayer: (seat) => `Player ${seat + 1}`,
};
