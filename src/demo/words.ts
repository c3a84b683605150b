import type { Language } from '../i18n/language.js';
import { messages } from '../i18n/messages.js';

const [EN, PT] = [messages('en').lobby.buttons, messages('pt-BR').lobby.buttons];

const ENGLISH = {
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
      `**1.** Type \`/werewolf start\` below, and press Enter. If a game is open already, press **${EN.join}** instead.`,
      `**2.** Press **${EN.addComputer}** two or more times.`,
      `**3.** Press **${EN.start}**, and listen.\n`,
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

const WORDS: Readonly<Record<Language, typeof ENGLISH>> = {
  en: ENGLISH,
  'pt-BR': {
    locale: 'pt-BR',
    server: 'Noite de jogos',
    channel: 'geral',
    room: 'Fogueira',
    starting: 'Iniciando um Discord de mentira e o bot de verdade. Nada sai desta máquina.',
    open: (url) => `\nAbra ${url} no navegador, com o som ligado.\nCtrl+C encerra a demonstração e apaga as partidas.`,
    hint: (isInVoice) =>
      [
        'Este é um Discord de mentira, com o Locutor de verdade.',
        isInVoice
          ? 'Você está no canal de voz, então ligue o som.\n'
          : 'Aperte **Entrar na voz** para ouvir a narração.\n',
        `**1.** Digite \`/werewolf start\` aqui embaixo e aperte Enter. Se já houver uma partida aberta, aperte **${PT.join}**.`,
        `**2.** Aperte **${PT.addComputer}** duas vezes ou mais.`,
        `**3.** Aperte **${PT.start}** e escute.\n`,
        '-# Nunca jogou? `/werewolf rules` explica tudo em um minuto.',
      ].join('\n'),
    legend: 'Os jogadores de teste escolhem ao acaso. De cada edição, só aparece o que quem lê ainda não viu.',
    dm: (name) => `DM para ${name}`,
    panel: (name) => `painel de ${name}`,
    private: (name) => `só ${name}`,
    voice: 'voz',
    cutShort: 'interrompida',
    finished: (lines, packets) =>
      `A partida terminou. Falas ouvidas: ${lines}, em ${packets} pacotes Opus decifrados da conexão de voz.`,
  },
};

export type DemoWords = typeof ENGLISH;
export const demoWords = (language: Language): DemoWords => WORDS[language];
