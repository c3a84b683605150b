export const settings = {
  settings: {
    title: '⚙️ Server settings',
    changed: 'Saved. It applies from the next `/werewolf start`.',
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
    on: 'on',
    off: 'off',
  },
};
