export const lesson = {
  title: '🎓 How to play',
  hint: 'What to do now',
  hints: {
    monster:
      'Keep it secret. Say that you were dealt another card, such as the Villager, and steer the votes to someone else.',
    turned:
      "You are on the werewolves' team now, so keep that quiet. Whoever had this card may not know that it is gone.",
    helper: 'Keep the votes off the werewolves, even if that draws them to you. Lie if it helps.',
    loneHelper: 'No player is a werewolf. Keep your card secret, and get someone else voted out.',
    sawMonster:
      'You saw a werewolf. Let them claim a card first, then tell. Ask too whether anyone swapped that card later.',
    saw: 'Let the others claim their cards, then tell what you saw. It may catch a liar.',
    sawOwn: 'Tell whether your card changed. That shows who is telling the truth about a swap.',
    robbed: 'Tell whom you robbed, and what you took. Ask too whether anyone swapped your card after that.',
    swapped:
      'Ask those two what they were dealt, then tell that you swapped them. A werewolf who has lost the card may own up.',
    met: 'Tell who the other Mason is, or that you were alone. Two Masons can vouch for each other.',
    nothing: 'Say which card you were dealt. Then listen for stories that cannot both be true.',
  },
};
