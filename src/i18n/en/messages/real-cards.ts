import { either } from '../grammar.js';

export const realCards = {
  title: '🎙️ A game with real cards',
  invitation: 'You deal, and the Locutor narrates. One phone on the table is enough.',
  opened: 'Lay the cards out as the table says. To hear the Locutor, join a voice channel and turn on the speaker.',
  players: (count: number): string => `${count} players`,
  layOut: {
    title: 'Lay the game out',
    seats: (players: number): string =>
      `Number the seats from 1 to ${players}, clockwise, so that the next seat is on your left. Remember your number.`,
    deal: (cards: number, players: number): string =>
      `Shuffle these ${cards} cards, and deal one face down to each of the ${players} players.`,
    center: 'Put the other three face down in the center.',
    extraCard: (role: string): string => `Put one more ${role} card face down beside them, turned sideways.`,
    tokens: {
      shield: 'Put the shield token within reach.',
      artifact: 'Shuffle the artifact tokens, and put them face down within reach.',
    },
    artifacts: (names: string): string => `Shuffle these artifacts, and put them face down within reach: ${names}.`,
    shields: (count: number): string => `Put ${count} shield tokens within reach.`,
    marks: 'Give each player a Mark of Clarity, face down.',
    spareMarks: (marks: string): string =>
      `Put these spare marks face down within reach, in a pile for each kind, and agree on which pile is which: ${marks}.`,
    oldMarks:
      'Whoever gives a mark takes the top one, and puts the old mark under that pile, unseen. The piles then look the same all night.',
    phone: (roles: readonly string[]): string =>
      `Put the phone where all can reach it. At night, whoever is ${either(roles)} taps an answer on it.`,
    look: 'Everyone looks at their own card in secret, and puts it face down where all can reach it.',
  },
  ready: (start: string): string => `Then press **${start}**.`,
  taps: {
    ask: {
      oracle: 'Tap your answer.',
      nostradamus: 'Tap the last card that you saw. After one with ✋, look no further.',
    },
    unseen: 'The screen will not change. The last tap counts.',
    replies: { yes: 'Yes', no: 'No', even: 'Even', odd: 'Odd' },
  },
  told: 'What the night told',
  readAloud: 'Someone who is not playing reads this aloud:',
  goesOn: (when: string): string => `The next line comes ${when}.`,
  awaitsVoice: 'Waiting for the voice to connect.',
  paused: (when: string): string => `Paused. If nobody resumes, the game goes on ${when}.`,
  resumed: 'The Locutor restarted, and went on from where it was.',
  past: 'That game was played with real cards.',
  kept: 'The deck and the options are kept for a day.',
  over: {
    title: '🃏 Turn the cards over',
    text: (again: string): string =>
      `The cards say who won. For another game, shuffle, deal and look at your cards, then press **${again}**.`,
  },
  buttons: {
    start: 'Start the night',
    nudge: 'Nudge cards before dawn',
    repeat: 'Say again',
    skip: 'Skip',
    again: 'Same deck again',
    layOut: 'Change the deck',
    close: 'Close',
  },
  noSeats: 'This table is played with real cards, so there is no seat to take. Only its host needs a phone.',
  deserted: (minutes: number): string =>
    `If the host has gone, anyone can close the table with \`/werewolf stop\` once it has stood idle for ${minutes} minutes between games.`,
  script: {
    title: 'Script',
    wait: (seconds: number): string => `(wait ${seconds} s)`,
    talk: '(everyone talks)',
    once: 'Good for one game only: some calls are drawn at random. Run the command again for the next game.',
    written: (file: string, length: string): string => `Wrote ${file} (${length}).`,
  },
};
