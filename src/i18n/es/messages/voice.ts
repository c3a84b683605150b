import type * as english from '../../en/messages/voice.js';

export const voice: typeof english.voice = {
  speaking: (channel) => `El Locutor habla en ${channel}.`,
  joining: (channel) => `El Locutor está entrando en ${channel}…`,
  silences: {
    'host-not-in-voice': () =>
      'Partida por texto. Para que el Locutor hable, quien dirige la mesa debe entrar en un canal de voz.',
    busy: () => 'Partida por texto: el Locutor está narrando otra partida en este servidor, y vendrá cuando termine.',
    'no-connect': (channel) => `Partida por texto: el Locutor necesita el permiso **Conectar** en ${channel}.`,
    'no-speak': (channel) =>
      `Partida por texto: el Locutor necesita el permiso **Hablar** en ${channel}, y no estar silenciado.`,
    'channel-full': (channel) => `Partida por texto: ${channel} está lleno. Hagan espacio, o vayan a otro canal.`,
    stage: (channel) =>
      `Partida por texto: para hablar en el escenario ${channel}, el Locutor necesita **Silenciar miembros**. También sirve un canal de voz normal.`,
    kicked: () => 'Desconectaron al Locutor, así que esta partida sigue por texto.',
    'channel-deleted': () =>
      'El canal de voz ya no existe, así que la partida sigue por texto hasta que quien dirige la mesa entre en otro.',
    'channel-empty': () =>
      'Todos salieron del canal de voz, así que la partida sigue por texto hasta que quien dirige la mesa vuelva a uno.',
    'too-many-moves': (channel) =>
      `Partida por texto: el Locutor cambió de canal demasiadas veces, y llegará a ${channel} en menos de un minuto.`,
    'no-voice': () => 'Partida por texto: el Locutor todavía no tiene voz en este idioma.',
    failed: () =>
      'La conexión de voz falló, así que la partida sigue por texto. Quien dirige la mesa puede volver a entrar en el canal para reintentarlo.',
  },
};
