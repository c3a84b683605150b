import type * as english from '../en/demo.js';
import { lobby } from './messages/lobby.js';

export const demo: typeof english.demo = {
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
      `**1.** Digite \`/werewolf start\` aqui embaixo e aperte Enter. Se já houver uma partida aberta, aperte **${lobby.buttons.join}**.`,
      `**2.** Aperte **${lobby.buttons.addComputer}** duas vezes ou mais.`,
      `**3.** Aperte **${lobby.buttons.start}** e escute.\n`,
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
};
