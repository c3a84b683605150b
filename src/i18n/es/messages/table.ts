import type * as english from '../../en/messages/table.js';

export const table: typeof english.table = {
  resumed: 'El Locutor se reinició, y no se perdió nada. Si tu panel dejó de actualizarse, ábrelo de nuevo.',
  stalePanel: (button) =>
    `Discord congela el panel tras 15 minutos sin tocarlo. Si el tuyo se quedó quieto, pulsa **${button}**.`,
  outage: {
    waiting: (when) =>
      `El Locutor tiene un problema técnico, así que la partida espera y nadie pierde su turno. Si el problema sigue, se anulará ${when}.`,
    back: {
      deal: 'El Locutor volvió. Hay tiempo de nuevo para mirar tu carta.',
      night: 'El Locutor volvió y repite este turno. Revisa tu elección en tu panel.',
      day: 'El Locutor volvió. Si algo que pulsaste no se registró, púlsalo de nuevo.',
      vote: 'El Locutor volvió, y el tiempo para votar empieza de nuevo. Si tu nombre sigue en la lista de abajo, vota otra vez.',
    },
  },
  deck: 'El mazo, en el orden de la noche',
  openPanel: 'Mi panel',
  deal: {
    title: '🃏 Cartas repartidas',
    text: (when) =>
      `Pulsa **Ver mi carta** para abrir tu panel privado. La noche cae ${when}, o cuando todos hayan mirado.`,
    center: 'Tres de estas cartas no se repartieron: están boca abajo en el centro.',
    waiting: 'Faltan por mirar',
    seeCard: 'Ver mi carta',
  },
  dusk: { falls: '🌆 Se pone el sol', title: (call, calls) => `🌆 Atardecer · ${call} de ${calls}` },
  night: {
    falls: '🌙 Cae la noche',
    title: (call, calls) => `🌙 Noche · ${call} de ${calls}`,
    ends: (when) => `Este turno termina ${when}.`,
    lastLook: '🌙 La noche termina',
    held: (when) => `La noche continúa ${when}.`,
  },
  bringBack: {
    moved: 'La mesa volvió al final del chat.',
    isThere: 'Este botón te lleva a la mesa.',
    go: 'Ir a la mesa',
  },
  past: {
    moved: 'La mesa está más abajo.',
    lobby: 'La mesa está lista.',
    day: 'El día terminó.',
    vote: 'La votación terminó.',
  },
  closed: {
    title: 'Mesa cerrada',
    again: 'Abre otra con `/werewolf start`.',
    stopped: 'La partida se detuvo.',
    empty: 'Todos se fueron.',
    idle: 'No pasó nada en 15 minutos.',
    abandoned: 'Lo sentimos: el Locutor estuvo ausente más de 30 minutos, demasiado para seguir con esta partida.',
    void: 'Lo sentimos: un problema técnico impidió seguir, y la partida queda anulada. No cuenta para nadie.',
    'no-votes': 'Nadie votó, así que esta partida no tiene ganadores y no cuenta para nadie.',
    fault: 'Lo sentimos: algo falló por nuestra parte, y esta partida no puede seguir.',
    'channel-lost': 'La partida terminó: su canal se eliminó o se bloqueó, o el Locutor ya no puede escribir en él.',
  },
  permissions: {
    ViewChannel: 'Ver canal',
    SendMessages: 'Enviar mensajes',
    SendMessagesInThreads: 'Enviar mensajes en hilos',
  },
  missingPermissions: (permissions, channel) =>
    `El Locutor necesita ${permissions} en ${channel}. Quien administre el servidor puede permitirlo en los ajustes del canal.`,
};
