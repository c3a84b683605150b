export const settings = {
  settings: {
    title: '⚙️ Server settings',
    changed: 'Saved. It applies from the next table.',
    hint: "Add options to the command to change these. A game's own options override them.",
    labels: {
      language: 'Language',
      seconds: 'Seconds per role',
      minutes: 'Day length (minutes)',
      deck: 'Default deck',
      'lone-wolf': 'Lone wolf looks',
      'short-calls': 'Short calls',
      ambience: 'Night ambience',
      'voice-pack': 'Voice',
      'role-dms': 'Cards by direct message',
    },
    savedDecks: 'Saved decks',
    builtInVoice: "The Locutor's own",
    hostsLanguage: 'that of whoever opens the table',
    was: (value: string): string => `(was ${value})`,
    on: 'on',
    off: 'off',
  },
};
