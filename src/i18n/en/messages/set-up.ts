export const setUp = {
  setUp: {
    title: '⚙️ Set up the table',
    preset: 'Pick a preset deck',
    savedDeck: 'Pick a saved deck',
    forPlayers: (count: number): string => `For ${count}`,
    changeCards: 'Change cards',
    back: 'Back',
    boxes: { base: 'Base', daybreak: 'Daybreak', vampire: 'Vampire', bonus: 'Bonus' },
    add: (box: string): string => `Add cards: ${box}`,
    remove: 'Remove cards',
    removePlayer: 'Remove a player',
    pair: 'as a pair',
    save: 'Save this deck',
    deckName: 'Name of the deck',
    saved: (name: string): string =>
      `Saved. Pick **${name}** here, or with the \`deck\` option of \`/werewolf start\`.`,
    nameTaken: (name: string): string =>
      `This server already has a deck called **${name}**. Replacing it requires Manage Server.`,
    badName: 'Give the deck a name with at least one letter or digit.',
    shelfFull: (most: number): string =>
      `A server can save up to ${most} decks. Delete one with \`/werewolf settings\`.`,
  },
};
