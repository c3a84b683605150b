import type * as english from '../../en/messages/commands.js';

export const commands: typeof english.commands = {
  start: {
    opened: 'Tu mesa está abierta, y la diriges tú.',
    otherLanguage:
      'Para jugar en español, cambia el idioma en **Configurar**, o elígelo para el servidor con `/werewolf settings`.',
    cannotPost:
      'El Locutor no puede escribir aquí. Si es un hilo privado, menciona antes al bot en él. Si está bloqueado, desbloquéalo.',
    unknownDeck: (name) => `No hay ningún mazo llamado **${name}**. Elige uno de la lista mientras escribes.`,
    similarDecks: (names) => `Puede ser más de un mazo: ${names}. Elige uno de la lista mientras escribes.`,
    unknownPack: (name) => `No hay ninguna voz llamada **${name}**. Elige una de la lista mientras escribes.`,
  },
  ping: {
    call: (role, host, join) =>
      `${role} ${host} abrió una mesa de Werewolf. ¡Pulsa **${join}** aquí arriba para jugar!`,
    tooSoon: (role, time) => `No se avisó a ${role}: se hace como mucho una vez por hora. Próxima vez: ${time}.`,
    hostMayNot: (role) => `No se avisó a ${role}, porque no puedes mencionar ese rol aquí.`,
    botMayNot: (role) =>
      `No se avisó a ${role}, porque el Locutor no puede mencionarlo. Quien administra el servidor puede permitirlo en los ajustes del rol.`,
    deleted:
      'No se avisó a nadie: el rol se eliminó. Quien gestiona el servidor puede elegir otro con `/werewolf settings`.',
    failed: (role) => `No se pudo avisar a ${role} por un problema técnico.`,
    notMentionable: (role) =>
      `No todo el mundo puede mencionar a ${role}, así que solo se le avisa si quien abre la mesa y el Locutor pueden mencionar todos los roles.`,
    notEveryone: 'El Locutor no avisa a todo el servidor. Elige un rol para quienes quieren jugar. No cambió nada.',
    oneOrTheOther: 'Usa `ping-role` o `no-ping`, no los dos a la vez. No cambió nada.',
  },
  stopped: 'Partida detenida.',
  forget: {
    question:
      'Esto borra tu id y tu nombre de todas las partidas guardadas, en todos los servidores, y elimina tus estadísticas. No se puede deshacer. Los mensajes ya publicados en Discord se quedan.',
    confirm: 'Borrar mis datos',
    cancel: 'Conservar mis datos',
    kept: 'No se borró nada.',
    done: 'Listo. El Locutor ya no guarda nada sobre ti.',
    seated: 'Ahora estás en una partida. Sal o termínala, y vuelve a pedirlo.',
    'traces-remain':
      'Tu id, tu nombre y tus estadísticas se borraron. La base de datos está ocupada, así que los últimos rastros en sus archivos se eliminarán en cuanto quede libre. No tienes que hacer nada más.',
    unfinished: 'La base de datos falló antes de borrarlo todo. Vuelve a pedirlo en un minuto para terminar.',
    'too-often': 'Lo pediste varias veces seguidas. Espera diez minutos y vuelve a pedirlo.',
  },
};
