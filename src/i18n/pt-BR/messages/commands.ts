import type * as english from '../../en/messages/commands.js';

export const commands: typeof english.commands = {
  start: {
    opened: 'Mesa aberta. Quem comanda é você.',
    otherLanguage:
      'Para jogar em português, mude o idioma em **Ajustar**, ou defina o idioma do servidor com `/werewolf settings`.',
    cannotPost:
      'O Locutor não consegue escrever aqui. Se for um tópico privado, mencione o bot nele antes. Se estiver trancado, destranque.',
    unknownDeck: (name) => `Não existe um baralho chamado **${name}**. Escolha um da lista enquanto digita.`,
    similarDecks: (names) => `Esse nome serve para mais de um baralho: ${names}. Escolha um na lista enquanto digita.`,
    unknownPack: (name) => `Não existe uma voz chamada **${name}**. Escolha uma da lista enquanto digita.`,
  },
  stopped: 'Partida encerrada.',
  forget: {
    question:
      'Isto apaga seu id e seu nome de todas as partidas guardadas, em todos os servidores, e zera suas estatísticas. Não dá para desfazer. As mensagens já publicadas no Discord continuam lá.',
    confirm: 'Apagar meus dados',
    cancel: 'Manter meus dados',
    kept: 'Nada foi apagado.',
    done: 'Pronto. O Locutor não guarda mais nada sobre você.',
    seated: 'Você está em uma partida agora. Saia ou termine, e peça de novo.',
    'traces-remain':
      'Seu id, seu nome e suas estatísticas foram apagados. O banco de dados está ocupado, então os últimos vestígios nos arquivos somem assim que ele for liberado. Você não precisa fazer mais nada.',
    unfinished: 'O banco de dados falhou antes de apagar tudo. Peça de novo daqui a um minuto para terminar.',
    'too-often': 'Você já pediu várias vezes seguidas. Espere dez minutos e peça de novo.',
  },
};
