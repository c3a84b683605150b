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
  ping: {
    call: (role, host, join) =>
      `${role} ${host} abriu uma mesa de Werewolf. Toque em **${join}** aí em cima para jogar!`,
    tooSoon: (role, time) => `O cargo ${role} não foi marcado: o limite é de uma vez por hora. Próxima: ${time}.`,
    hostMayNot: (role) => `O cargo ${role} não foi marcado, porque você não pode mencioná-lo aqui.`,
    botMayNot: (role) =>
      `O cargo ${role} não foi marcado, porque o Locutor não pode mencioná-lo. Quem administra o servidor pode liberar a menção nas configurações do cargo.`,
    deleted:
      'Ninguém foi marcado: o cargo foi excluído. Quem gerencia o servidor pode escolher outro com `/werewolf settings`.',
    failed: (role) => `Não deu para marcar o cargo ${role}, por causa de um problema técnico.`,
    notMentionable: (role) =>
      `Nem todo mundo pode mencionar ${role}, então o cargo só é marcado se quem abre a mesa e o Locutor puderem mencionar todos os cargos.`,
    notEveryone: 'O Locutor não marca o servidor inteiro. Escolha um cargo de quem quer jogar. Nada mudou.',
    oneOrTheOther: 'Use `ping-role` ou `no-ping`, não os dois juntos. Nada mudou.',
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
