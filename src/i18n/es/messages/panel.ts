import type * as english from '../../en/messages/panel.js';

export const panel: typeof english.panel = {
  dealt: (role) => `Recibiste: ${role}`,
  team: (team) => `Equipo: ${team}`,
  teamOfCopy: 'el de la copia',
  goal: 'Cómo ganas',
  now: (role) => `Ahora eres: ${role}`,
  asFarAsYouKnow: 'que tú sepas',
  unknown: {
    name: 'Papel desconocido',
    text: 'No sabes cuál es tu papel ahora. Ganas con su equipo, así que dedúcelo de lo que digan los demás.',
  },
  tips: 'Ayuda',
  mayChange: 'Las cartas pueden cambiar de manos de noche. La que tengas al final decide tu equipo.',
  backToTable: 'Volver a la mesa',
  dmHint: (button) => `Aquí está tu carta. Para jugar, vuelve a la mesa y pulsa **${button}**.`,
  log: 'Tu noche',
  quietLog: 'Dormiste, y no viste nada.',
  byChance: 'Se acabó el tiempo, así que se eligió al azar por ti.',
  artifact: (name) => `Tu artefacto: ${name}`,
  spentMark: 'Ya no hace nada: el miedo solo afecta a quien lo tenía al final del atardecer.',
  ready: 'Todo listo',
  waitingForNight: 'Deja este panel abierto: aquí aparecerán tus botones de la noche.',
  won: '¡Ganaste!',
  lost: 'Perdiste',
  endedAs: (role) => `Tu papel al final: ${role}.`,
};
