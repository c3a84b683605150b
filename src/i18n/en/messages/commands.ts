export const commands = {
  start: {
    opened: 'Your table is open, and you are its host.',
    otherLanguage:
      'To play in English, change the language under **Set up**, or set it for the server with `/werewolf settings`.',
    cannotPost:
      'The Locutor cannot post here. If this is a private thread, mention the bot in it first. If it is locked, unlock it.',
    unknownDeck: (name: string): string => `There is no deck called **${name}**. Pick one from the list as you type.`,
    similarDecks: (names: string): string =>
      `That could be more than one deck: ${names}. Pick one from the list as you type.`,
    unknownPack: (name: string): string =>
      `There is no voice pack called **${name}**. Pick one from the list as you type.`,
  },
  ping: {
    call: (role: string, host: string, join: string): string =>
      `${role} ${host} has opened a Werewolf table. Press **${join}** above to play!`,
    tooSoon: (role: string, time: string): string =>
      `${role} was not pinged: that happens once an hour at most, and next from ${time}.`,
    hostMayNot: (role: string): string => `${role} was not pinged, since you may not mention that role here.`,
    botMayNot: (role: string): string =>
      `${role} was not pinged, since the Locutor may not mention it. An admin can make the role mentionable.`,
    deleted: "Nobody was pinged: the server's role was deleted. A manager can pick another with `/werewolf settings`.",
    failed: (role: string): string => `${role} could not be pinged, because of a technical problem.`,
    notMentionable: (role: string): string =>
      `Not everyone may mention ${role}, so it is pinged only if both the host and the Locutor may mention all roles.`,
    notEveryone: 'The Locutor does not ping the whole server. Pick a role for those who want to play. Nothing changed.',
    oneOrTheOther: 'Give either `ping-role` or `no-ping`, not both. Nothing changed.',
  },
  stopped: 'Game stopped.',
  forget: {
    question:
      'This removes your id and name from every stored game, on every server, and wipes your statistics. It cannot be undone. Messages already posted on Discord stay.',
    confirm: 'Forget me',
    cancel: 'Keep my data',
    kept: 'Nothing was removed.',
    done: 'Done. The Locutor no longer stores anything about you.',
    seated: 'You are in a game right now. Leave or finish it, then ask again.',
    'traces-remain':
      'Your id, name and statistics are deleted. The database is busy, so the last traces in its files will be wiped as soon as it is free. You need do nothing more.',
    unfinished: 'The database failed before everything was deleted. Please ask again in a minute to finish.',
    'too-often': 'You have asked several times in a row. Please wait ten minutes, then ask again.',
  },
};
