import type * as english from '../../en/messages/command-list.js';

export const commandList: typeof english.commandList = {
  about: 'Juega a One Night Ultimate Werewolf con la narración del Locutor',
  subcommands: {
    start: 'Abre una mesa en este canal',
    narrate: 'Narra una partida con cartas de verdad',
    stop: 'Termina la partida de este canal',
    help: 'Cómo jugar con el Locutor',
    rules: 'Explica el juego o un papel',
    stats: 'Partidas y victorias de alguien en este servidor',
    leaderboard: 'La clasificación de este servidor',
    history: 'Partidas anteriores, cada una con su registro',
    settings: 'Muestra o cambia los ajustes de este servidor (Gestionar servidor)',
    'forget-me': 'Borra tu id y tu nombre de todo lo que guarda el Locutor',
  },
  options: {
    language: 'El idioma de la mesa y de la voz',
    seconds: 'Segundos por papel de noche',
    minutes: 'Minutos de debate durante el día',
    deck: 'Un mazo predefinido, o uno guardado en este servidor',
    'lone-wolf': 'Si el lobo solitario puede mirar una carta del centro',
    'short-calls': 'Llamar a cada papel solo por su nombre',
    ambience: 'Sonidos nocturnos de fondo',
    'voice-pack': 'La voz que narra',
    players: 'Cuántas personas juegan',
    nudge: 'Si todos mueven un poco su carta antes del amanecer',
    'role-dms': 'Si cada persona también recibe su carta por mensaje directo',
    'delete-deck': 'Borra un mazo guardado',
    reset: 'Restablece todos los ajustes',
    role: 'El papel que quieres conocer',
    player: 'De quién quieres ver las estadísticas',
  },
};
