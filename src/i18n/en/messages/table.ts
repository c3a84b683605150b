export const table = {
  resumed: 'The Locutor restarted, and nothing was lost. If your panel has stopped updating, open it again.',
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
    held: (when: string): string => `The night continues ${when}.`,
  },
  past: {
    lobby: 'The table is set.',
    night: 'The night has passed.',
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
    fault: 'Sorry: something went wrong on our side, and this game cannot go on.',
    'channel-lost': 'The game ended: its channel was deleted or locked, or the Locutor can no longer post there.',
  },
  permissions: {
    ViewChannel: 'View Channel',
    SendMessages: 'Send Messages',
    SendMessagesInThreads: 'Send Messages in Threads',
    EmbedLinks: 'Embed Links',
  },
  missingPermissions: (permissions: string, channel: string): string =>
    `The Locutor needs ${permissions} in ${channel}. A server admin can allow that in the channel's settings.`,
};
