export const table = {
  resumed: 'The Locutor restarted, and nothing was lost. If your panel has stopped updating, open it again.',
  stalePanel: (button: string): string =>
    `Discord freezes a panel after 15 minutes without a tap. If yours stands still, press **${button}**.`,
  outage: {
    waiting: (when: string): string =>
      `The Locutor has a technical problem, so the game is waiting and nobody loses a turn. If the problem lasts, the game is void ${when}.`,
    back: {
      deal: 'The Locutor is back. There is time again to look at your card.',
      night: 'The Locutor is back, and gives this call again. Check your choice on your panel.',
      day: 'The Locutor is back. If a tap of yours did not go through, tap again.',
      vote: 'The Locutor is back, and the vote gets its full time again. If your name is still listed below, vote again.',
    },
  },
  deck: 'Deck, in wake order',
  openPanel: 'My panel',
  deal: {
    title: '🃏 The cards are dealt',
    text: (when: string): string =>
      `Press **See my card** to open your private panel. Night falls ${when}, or once everyone has looked.`,
    center: 'Three of these cards were not dealt: they lie face down in the center.',
    waiting: 'Still to look',
    seeCard: 'See my card',
  },
  dusk: {
    falls: '🌆 The sun sets',
    title: (call: number, calls: number): string => `🌆 Dusk · ${call} of ${calls}`,
  },
  night: {
    falls: '🌙 Night falls',
    title: (call: number, calls: number): string => `🌙 Night · ${call} of ${calls}`,
    ends: (when: string): string => `This turn ends ${when}.`,
    lastLook: '🌙 The night ends',
    held: (when: string): string => `The night continues ${when}.`,
  },
  bringBack: {
    moved: 'The table is at the end of the chat again.',
    isThere: 'This button takes you to the table.',
    go: 'Go to the table',
  },
  past: {
    moved: 'The table is further down.',
    lobby: 'The table is set.',
    day: 'The day is over.',
    vote: 'The votes are in.',
  },
  closed: {
    title: 'Table closed',
    again: 'Open a new one with `/werewolf start`.',
    stopped: 'The game was stopped.',
    empty: 'Everyone left.',
    idle: 'Nothing happened for 15 minutes.',
    abandoned: 'Sorry: the Locutor was away for over 30 minutes, too long to go on with this game.',
    void: 'Sorry: a technical problem kept the game from going on, so it is void. It counts for nobody.',
    'no-votes': 'Nobody voted, so this game has no winners and counts for nobody.',
    fault: 'Sorry: something went wrong on our side, and this game cannot go on.',
    'channel-lost': 'The game ended: its channel was deleted or locked, or the Locutor can no longer post there.',
  },
  permissions: {
    ViewChannel: 'View Channel',
    SendMessages: 'Send Messages',
    SendMessagesInThreads: 'Send Messages in Threads',
  },
  missingPermissions: (permissions: string, channel: string): string =>
    `The Locutor needs ${permissions} in ${channel}. A server admin can allow that in the channel's settings.`,
};
