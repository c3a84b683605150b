import type * as english from '../../en/messages/evening.js';
import { counted, plural } from '../grammar.js';

export const evening: typeof english.evening = {
  pause: {
    pause: 'Pausar',
    resume: 'Continuar',
    aManager: 'Alguém que gerencia o servidor',
    pausedBy: (name) => `${name} pausou a partida.`,
    whoResumes: (when) =>
      `Quem pausou, quem comanda a mesa ou a maioria pode continuar. Senão, a partida volta sozinha ${when}.`,
  },
  queue: {
    nextGame: 'Próxima partida',
    title: 'Na fila para a próxima',
    invitation: 'A mesa está cheia. Toque em **Próxima partida** para jogar depois desta.',
    leave: 'Sair da fila',
    left: 'Você não está mais esperando para jogar.',
    sitOut: (names, count) => `${names} ${plural(count, 'cede', 'cedem')} a vez na próxima partida.`,
    youSitOut: (channel) => `Você fica de fora da próxima partida em ${channel}, para dar a vez a quem espera.`,
    youWereIdle: (channel) => `Você não fez nada nesta partida, então fica de fora da próxima em ${channel}.`,
  },
  host: {
    players: 'Jogadores',
    handOver: 'Passar o comando da mesa',
    takeOver: 'Assumir a mesa',
    idle: (host) => `${host} não mexe em nada há dois minutos, então qualquer jogador pode **Assumir a mesa**.`,
    removed: (name) => `Tiraram ${name} da mesa.`,
    youWereRemoved: (channel) =>
      `Tiraram você da mesa em ${channel} pelo resto da noitada. Suas vitórias continuam valendo.`,
    removalLasts: 'Quem você tirar fica de fora pelo resto da noitada, a não ser que você deixe voltar.',
    readmit: 'Deixar alguém voltar',
    seatOrder: 'Em volta da mesa',
    shuffle: 'Sortear lugares',
  },
  options: {
    title: 'Opções',
    paces: { relaxed: 'Tranquilo', normal: 'Normal', fast: 'Rápido', 'at-once': 'Simultâneo' },
    atOnce: 'Todos ao mesmo tempo',
    pace: (name) => `Ritmo ${name.toLowerCase()}`,
    night: (minutes, seconds) => `noite de ${minutes > 0 ? `${minutes} min ` : ''}${seconds} s`,
    seconds: (count) => `${count} s por papel`,
    minutes: (count) => `dia de ${count} min`,
    builtInVoice: 'Voz: a do Locutor',
    voice: (name) => `Voz: ${name}`,
    switches: {
      loneWolf: 'Lobo solitário olha',
      shortCalls: 'Chamadas curtas',
      ambience: 'Sons da noite',
      sayClaims: 'Narrar os robôs',
    },
  },
  advice: {
    seated: 'Você já tem lugar nela.',
    join: (button) => `Toque em **${button}** na mesa para se sentar.`,
    queue: (button) => `Toque em **${button}** na mesa para entrar na fila.`,
    place: (place) => `Seu lugar é o ${place}º, e você entra automaticamente quando chegar a sua vez.`,
    gameWaits: 'A partida está esperando, então você não perde tempo. A mesa avisa quando continuar.',
    watch: 'A fila está cheia, mas fique à vontade para assistir.',
    takeOverNow: (host) => `${host} sumiu, então você pode assumir pelo botão na mesa.`,
  },
  voteNow: {
    keepTalking: 'Seguir conversando',
    takeBack: 'Voltar atrás',
    takenBack: 'Pedido retirado. A conversa continua.',
  },
  stopWaiting: 'Seguir sem quem falta',
  podium: {
    title: '🏆 O pódio de hoje',
    wins: (count) => counted(count, 'vitória', 'vitórias'),
    thanks: (games) => `Foram ${games} partidas. Valeu, pessoal!`,
    ended: 'Noitada encerrada. Aí vem o pódio.',
  },
  comeToVoice: (names, channel) => `${names}: a partida está começando. O pessoal está em ${channel}!`,
  reopen: 'Reabrir a mesa',
  kept: 'Os lugares e o placar ficam guardados por um dia.',
};
