import type * as english from '../../en/messages/voice.js';

export const voice: typeof english.voice = {
  speaking: (channel) => `O Locutor fala em ${channel}.`,
  joining: (channel) => `O Locutor está entrando em ${channel}…`,
  silences: {
    'host-not-in-voice': () => 'Partida em texto. Para ouvir o Locutor, basta o anfitrião entrar em um canal de voz.',
    busy: () => 'Partida em texto: o Locutor está narrando outra partida neste servidor, e vem quando ela acabar.',
    'no-connect': (channel) => `Partida em texto: o Locutor precisa da permissão **Conectar** em ${channel}.`,
    'no-speak': (channel) =>
      `Partida em texto: o Locutor precisa da permissão **Falar** em ${channel}, e não pode estar silenciado.`,
    'channel-full': (channel) => `Partida em texto: ${channel} está lotado. Abram uma vaga ou mudem de canal.`,
    stage: (channel) =>
      `Partida em texto: para falar no palco ${channel}, o Locutor precisa de **Silenciar membros**. Um canal de voz comum também serve.`,
    kicked: () => 'O Locutor foi desconectado, então esta partida segue em texto.',
    'channel-deleted': () => 'O canal de voz foi apagado. A partida segue em texto até o anfitrião entrar em outro.',
    'channel-empty': () => 'Todo mundo saiu do canal de voz. A partida segue em texto até o anfitrião voltar.',
    failed: () =>
      'A conexão de voz falhou, então a partida segue em texto. Para tentar de novo, o anfitrião sai do canal e volta.',
  },
};
