export const setUp = {
  setUp: {
    title: '⚙️ Set up the table',
    preset: 'Pick a preset deck',
    savedDeck: 'Pick a saved deck',
    forPlayers: (count: number): string => `For ${count}`,
    forRealCards: (count: number): string => `For ${count}, real cards only`,
    changeCards: 'Change cards',
    back: 'Back',
    boxes: { base: 'Base', daybreak: 'Daybreak', vampire: 'Vampire', alien: 'Alien', bonus: 'Bonus' },
    add: (box: string): string => `Add cards: ${box}`,
    remove: 'Remove cards',
    removePlayer: 'Remove a player',
    pair: 'as a pair',
    save: 'Save this deck',
    deckName: 'Name of the deck',
    saved: (name: string, players: number): string =>
      `**${name}** is saved, for ${players} players. Pick it in Set up, or with the \`deck\` option of \`/werewolf start\`.`,
    savedForRealCards: (name: string, players: number): string =>
      `**${name}** is saved, for ${players} players with real cards. The Locutor cannot deal it, so use it with \`/werewolf narrate\`.`,
    replaceQuestion: (name: string): string => `This server already has a deck called **${name}**. Replace it?`,
    asSaved: (cards: string): string => `**Saved:** ${cards}`,
    asOnTable: (cards: string): string => `**New:** ${cards}`,
    deleteQuestion: (name: string): string => `No deck has exactly that name. Delete **${name}**?`,
    replace: 'Replace it',
    delete: 'Delete it',
    keep: 'Keep it',
    kept: 'The saved deck stays as it was.',
    deleted: (name: string, cards: string): string => `🗑️ Deleted **${name}**: ${cards}`,
    changedMeanwhile: 'The deck has changed since that question, so nothing was done.',
    nameTaken: (name: string): string => `The name **${name}** is taken. Save your deck under another name.`,
    notYours: (name: string): string =>
      `This server already has a deck called **${name}**, and replacing it requires Manage Server. Save yours under another name.`,
    isDefault: (name: string): string =>
      `**${name}** is this server's default deck, so replacing it requires Manage Server. Save yours under another name.`,
    badName: 'Give the deck a name with at least one letter or digit.',
    shelfFull: (most: number): string =>
      `A server can save up to ${most} decks. Someone with Manage Server can delete one with \`/werewolf settings\`.`,
  },
};
