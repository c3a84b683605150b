import type * as english from '../../en/messages/lobby.js';
import { counted, plural } from '../grammar.js';

export const lobby: typeof english.lobby = {
  title: '🐺 One Night Ultimate Werewolf',
  invitation: (monsters) =>
    `Papéis secretos, uma noite e uma votação para achar um ${monsters.join(' ou um ')}, em uns dez minutos. Toque em **Entrar** para jogar.`,
  players: (count, most) => `Jogadores (${count}/${most})`,
  host: 'comanda a mesa',
  deck: (name, cards) => `Baralho: ${name} (${counted(cards, 'carta', 'cartas')})`,
  emptyDeck: 'Nenhuma carta ainda.',
  extraCard: (role) => `Uma carta extra de ${role} fica no centro.`,
  needPlayers: (count) =>
    `${plural(count, 'Falta 1 jogador', `Faltam ${count} jogadores`)}. Não tem mais ninguém? Quem comanda a mesa pode chamar robôs.`,
  canStart: (host) => `Quando todo mundo entrar, ${host} toca em **Começar**.`,
  lesson: 'O Locutor explica o jogo antes, e a partida vai devagar, com um baralho simples.',
  noLoneWolf: 'lobo solitário não olha o centro',
  shortCalls: 'chamadas curtas',
  buttons: {
    teach: 'Ensinar o jogo',
    teaching: 'Com explicação',
    atOnce: 'Noite simultânea',
    join: 'Entrar',
    leave: 'Sair',
    start: 'Começar',
    setUp: 'Ajustar',
    addComputer: 'Chamar robô',
  },
};
