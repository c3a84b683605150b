import type * as english from '../../en/messages/table.js';

export const table: typeof english.table = {
  resumed: 'O Locutor reiniciou, e nada se perdeu. Se o seu painel parou de atualizar, abra de novo.',
  stalePanel: (button) =>
    `O Discord congela o painel depois de 15 minutos sem um toque. Se o seu parou, toque em **${button}**.`,
  outage: {
    waiting: (when) =>
      `O Locutor está com um problema técnico, então a partida espera e ninguém perde a vez. Se o problema continuar, ela será anulada ${when}.`,
    back: {
      deal: 'O Locutor voltou. Ainda dá tempo de olhar a carta.',
      night: 'O Locutor voltou e repete este turno. Confira sua escolha no painel.',
      day: 'O Locutor voltou. Se algum toque seu não valeu, toque de novo.',
      vote: 'O Locutor voltou, e o tempo da votação recomeça. Se o seu nome ainda está na lista abaixo, vote de novo.',
    },
  },
  deck: 'Baralho, na ordem da noite',
  openPanel: 'Meu painel',
  deal: {
    title: '🃏 Cartas na mesa',
    text: (when) =>
      `Toque em **Ver minha carta** para abrir o painel que só você vê. A noite cai ${when}, ou assim que todo mundo olhar.`,
    center: 'Três destas cartas não foram para ninguém: ficam no centro, viradas para baixo.',
    waiting: 'Ainda falta olhar',
    seeCard: 'Ver minha carta',
  },
  dusk: {
    falls: '🌆 O sol se põe',
    title: (call, calls) => `🌆 Entardecer · ${call} de ${calls}`,
  },
  night: {
    falls: '🌙 Cai a noite',
    title: (call, calls) => `🌙 Noite · ${call} de ${calls}`,
    ends: (when) => `Este turno acaba ${when}.`,
    lastLook: '🌙 A noite termina',
    held: (when) => `A noite continua ${when}.`,
  },
  bringBack: {
    moved: 'A mesa voltou para o fim do chat.',
    isThere: 'Este botão leva você até a mesa.',
    go: 'Ir para a mesa',
  },
  past: {
    moved: 'A mesa está mais abaixo.',
    lobby: 'Mesa formada.',
    day: 'O dia acabou.',
    vote: 'Votação encerrada.',
  },
  closed: {
    title: 'Mesa fechada',
    again: 'Abra outra com `/werewolf start`.',
    stopped: 'A partida foi encerrada.',
    empty: 'Todo mundo saiu.',
    idle: 'A mesa ficou 15 minutos parada.',
    abandoned: 'Desculpem: o Locutor ficou mais de 30 minutos fora do ar, tempo demais para retomar esta partida.',
    void: 'Desculpem: um problema técnico impediu a partida de continuar, e ela foi anulada. Não conta para ninguém.',
    'no-votes': 'Ninguém votou, então esta partida fica sem vencedores e não conta para ninguém.',
    fault: 'Desculpem: algo deu errado do nosso lado, e esta partida não pode continuar.',
    'channel-lost': 'A partida acabou: o canal dela foi apagado, foi trancado ou não aceita mais as nossas mensagens.',
  },
  permissions: {
    ViewChannel: 'Ver canal',
    SendMessages: 'Enviar mensagens',
    SendMessagesInThreads: 'Enviar mensagens em tópicos',
  },
  missingPermissions: (permissions, channel) =>
    `O Locutor precisa de ${permissions} em ${channel}. Quem administra o servidor pode liberar isso nas configurações do canal.`,
};
