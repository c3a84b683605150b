import { indefinite } from '../grammar.js';

export const day = {
  day: {
    title: '☀️ Day',
    talk: (monsters: readonly string[]): string => `Talk it over: who is ${monsters.map(indefinite).join(' or ')} now?`,
    vote: (when: string): string => `Vote ${when}`,
    voteNow: 'Vote now',
    extend: '+1 min',
  },
  board: {
    title: 'What players say they were dealt',
    lies: 'Lies are allowed.',
    suspects: (name: string): string => `suspects ${name}`,
    pinned: (role: string, by: string): string => `${role}, says ${by}`,
    overclaimed: (role: string, claims: number, cards: number): string =>
      `${claims} players claim ${role}, and the deck has ${cards}.`,
    signs: 'Seen at dawn',
    shield: (name: string): string => `${name}'s card is shielded.`,
    faceUp: (name: string, role: string): string => `${name}'s card is face up: ${role}.`,
    artifact: (name: string): string => `${name} holds an artifact.`,
  },
  vote: {
    title: '🗳️ The vote',
    question: 'Who should die?',
    text: (when: string): string => `The vote closes ${when}.`,
    waiting: 'Still to vote',
    placeholder: 'Vote for…',
    confirmed: (name: string): string => `Your vote is for ${name}.`,
  },
};
