import type * as english from '../en/demo.js';
import { lobby } from './messages/lobby.js';

export const demo: typeof english.demo = {
  locale: 'es-419',
  server: 'Noche de juegos',
  channel: 'general',
  room: 'Fogata',
  starting: 'Iniciando un Discord simulado y el bot de verdad. Nada sale de este equipo.',
  open: (url) =>
    `\nAbre ${url} en un navegador, con el sonido activado.\nCtrl+C detiene la demostración y borra sus partidas.`,
  hint: (isInVoice) =>
    [
      'Esto es un Discord simulado, con el Locutor de verdad.',
      isInVoice
        ? 'Estás en el canal de voz, así que activa el sonido.\n'
        : 'Pulsa **Entrar al canal de voz** para oír al Locutor.\n',
      `**1.** Escribe \`/werewolf start\` abajo y pulsa Enter. Si ya hay una partida abierta, pulsa **${lobby.buttons.join}**.`,
      `**2.** Pulsa **${lobby.buttons.addComputer}** dos veces o más.`,
      `**3.** Pulsa **${lobby.buttons.start}** y escucha.\n`,
      '-# ¿No conoces el juego? `/werewolf rules` lo explica en un minuto.',
    ].join('\n'),
  legend: 'Los jugadores de prueba eligen al azar. De cada edición, solo se muestra lo que su lector aún no ha visto.',
  dm: (name) => `MD para ${name}`,
  panel: (name) => `panel de ${name}`,
  private: (name) => `solo ${name}`,
  voice: 'voz',
  cutShort: 'interrumpida',
  finished: (lines, packets) =>
    `La partida terminó. Frases narradas que se oyeron: ${lines}, en ${packets} paquetes Opus descifrados de la conexión de voz.`,
};
