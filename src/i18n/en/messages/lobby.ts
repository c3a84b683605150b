import { counted, indefinite } from '../grammar.js';

export const lobby = {
  title: '🐺 One Night Ultimate Werewolf',
  invitation: (monsters: readonly string[]): string =>
    `Secret roles, one night and one vote to find ${monsters.map(indefinite).join(' or ')}, in about ten minutes. Press **Join** to play.`,
  players: (count: number, most: number): string => `Players (${count}/${most})`,
  host: 'host',
  deck: (name: string, cards: number): string => `Deck: ${name} (${counted(cards, 'card', 'cards')})`,
  emptyDeck: 'No cards yet.',
  extraCard: (role: string): string => `An extra ${role} card lies in the center.`,
  needPlayers: (count: number): string =>
    `Waiting for ${counted(count, 'more player', 'more players')}. No friends around? The host can add computer players.`,
  canStart: (host: string): string => `${host} can press **Start** once everyone is in.`,
  lesson: 'The Locutor explains the game first, and plays it slowly, with a simple deck.',
  noLoneWolf: 'a lone wolf sees no center card',
  shortCalls: 'short calls',
  buttons: {
    teach: 'Teach the game',
    teaching: 'Teaching',
    atOnce: 'Night at once',
    join: 'Join',
    leave: 'Leave',
    start: 'Start',
    setUp: 'Set up',
    addComputer: 'Add computer',
  },
};
