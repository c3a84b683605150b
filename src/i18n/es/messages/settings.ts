import type * as english from '../../en/messages/settings.js';

export const settings: typeof english.settings = {
  settings: {
    title: '⚙️ Ajustes del servidor',
    changed: 'Guardado. Se aplica a partir de la próxima mesa.',
    hint: 'Añade opciones al comando para cambiarlos. Las opciones de cada partida tienen prioridad.',
    labels: {
      language: 'Idioma',
      seconds: 'Segundos por papel',
      minutes: 'Duración del día (minutos)',
      deck: 'Mazo predeterminado',
      'lone-wolf': 'El lobo solitario mira',
      'short-calls': 'Llamadas cortas',
      'at-once': 'Noche simultánea',
      ambience: 'Sonidos nocturnos',
      'say-claims': 'Leer lo que declaran los bots',
      'voice-pack': 'Voz',
      'role-dms': 'Cartas por mensaje directo',
      'host-pauses': 'Solo pausa quien dirige',
      'ping-role': 'Rol al que avisar',
    },
    savedDecks: 'Mazos guardados',
    builtInVoice: 'La del Locutor',
    hostsLanguage: 'el de quien abre la mesa',
    noRole: 'ninguno',
    deletedRole: 'uno que se eliminó',
    was: (value) => `(antes: ${value})`,
    on: 'sí',
    off: 'no',
  },
};
