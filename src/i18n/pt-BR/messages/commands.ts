import type * as english from '../../en/messages/commands.js';

export const commands: typeof english.commands = {
  start: {
    opened: 'Mesa aberta. Quem comanda é você.',
    otherLanguage:
      'Para jogar em português, use a opção `language`, ou defina o idioma do servidor com `/werewolf settings`.',
    cannotPost:
      'O Locutor não consegue escrever aqui. Se for um tópico privado, mencione o bot nele antes. Se estiver trancado, destranque.',
    unknownDeck: (name) => `Não existe um baralho chamado **${name}**. Escolha um da lista enquanto digita.`,
    unknownPack: (name) => `Não existe uma voz chamada **${name}**. Escolha uma da lista enquanto digita.`,
  },
  stopped: 'Partida encerrada.',
  forget: {
    question:
      'Isto apaga seu id e seu nome de todas as partidas guardadas, em todos os servidores, e zera suas estatísticas. Não dá para desfazer. As mensagens já publicadas no Discord continuam lá.',
    confirm: 'Apagar meus dados',
    cancel: 'Manter meus dados',
    done: 'Pronto. O Locutor não guarda mais nada sobre você.',
    kept: 'Nada foi apagado.',
    seated: 'Você está em uma partida agora. Saia ou termine, e peça de novo.',
  },
};
