import { lobby } from './messages/lobby.js';

export const demo = {
  /** The Discord locale of its server and users. */
  locale: 'en-US',
  server: 'Game night',
  channel: 'general',
  room: 'Campfire',
  starting: 'Starting a stand-in for Discord and the real bot. Nothing leaves this machine.',
  open: (url: string): string =>
    `\nOpen ${url} in a browser, with the sound on.\nCtrl+C stops the demo and erases its games.`,
  hint: (isInVoice: boolean): string =>
    [
      'This is a stand-in for Discord, with the real Locutor in it.',
      isInVoice
        ? 'You are in the voice channel, so turn your sound on.\n'
        : 'Press **Join voice** to hear the narrator.\n',
      `**1.** Type \`/werewolf start\` below, and press Enter. If a game is open already, press **${lobby.buttons.join}** instead.`,
      `**2.** Press **${lobby.buttons.addComputer}** two or more times.`,
      `**3.** Press **${lobby.buttons.start}**, and listen.\n`,
      '-# New to the game? `/werewolf rules` explains it in a minute.',
    ].join('\n'),
  legend: 'Test players choose at random. Of each edit, only what its reader has not seen yet is printed.',
  dm: (name: string): string => `DM to ${name}`,
  panel: (name: string): string => `${name}'s panel`,
  private: (name: string): string => `only ${name}`,
  voice: 'voice',
  cutShort: 'cut short',
  finished: (lines: number, packets: number): string =>
    `The game finished. Narrated lines heard: ${lines}, in ${packets} Opus packets decrypted from the voice connection.`,
};
