export const help = {
  help: {
    title: '🐺 How to play',
    steps: [
      'Sit in a voice channel with your friends, and type `/werewolf start`.',
      'Everyone presses **Join**, then the host presses **Start**. Fewer than three? Add computer players.',
      'Press **See my card**. That private panel is where you act at night.',
      'By day, talk, bluff and work out who is a werewolf now. Then vote.',
    ],
    commands: 'Commands',
    privacy: (url: string): string => `[Privacy policy](${url})`,
    unofficial: 'Locutor is an unofficial fan project, with no tie to the publisher of the game.',
  },
  rules: {
    title: '📜 The rules',
    pages: { basics: 'Back', roles: 'Roles', details: 'Details', expansions: 'Expansions', aliens: 'Aliens' },
    titles: { details: '📜 The base game in full', expansions: '📜 The expansions', aliens: '📜 The Alien box' },
    roles: (count: number): string => `📜 The ${count} roles`,
    rolesIntro: 'Pick one below to read about it.',
    pickRole: 'Goal, tips and rulings of…',
    marks: '🔖 The marks, for whoever holds one',
    cards: 'Cards',
    deckTitle: '📖 The cards of this deck',
    deckIntro: 'In wake order. “You” is whoever is dealt the card.',
    rulings: 'Rulings',
    unknownRole: (name: string): string => `There is no role called **${name}**. Pick one from the list as you type.`,
  },
};
