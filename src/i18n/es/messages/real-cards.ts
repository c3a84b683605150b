import type * as english from '../../en/messages/real-cards.js';
import { either } from '../grammar.js';

export const realCards: typeof english.realCards = {
  title: '🎙️ Partida con cartas de verdad',
  invitation: 'Ustedes reparten, y el Locutor narra. Basta un teléfono en la mesa.',
  opened: 'Prepara las cartas como indica la mesa. Para oír al Locutor, entra en un canal de voz y activa el altavoz.',
  players: (count) => `${count} personas`,
  layOut: {
    title: 'Preparen la partida',
    seats: (players) =>
      `Numeren los asientos del 1 al ${players} en el sentido del reloj: el siguiente queda a la izquierda. Cada cual recuerda su número.`,
    deal: (cards, players) =>
      `Mezclen estas ${cards} cartas y repartan una boca abajo a cada una de las ${players} personas.`,
    center: 'Pongan las otras tres boca abajo en el centro.',
    extraCard: (role) => `Pongan al lado una carta más de ${role}, boca abajo y atravesada.`,
    tokens: {
      shield: 'Dejen a mano la ficha de escudo.',
      artifact: 'Mezclen las fichas de artefacto y déjenlas a mano, boca abajo.',
    },
    artifacts: (names) => `Mezclen estos artefactos y déjenlos a mano, boca abajo: ${names}.`,
    shields: (count) => `Dejen a mano ${count} fichas de escudo.`,
    marks: 'Den a cada persona una Marca de la Claridad, boca abajo.',
    spareMarks: (marks) =>
      `Dejen a mano estas marcas, boca abajo y en un montón por tipo, y acuerden cuál es cuál: ${marks}.`,
    oldMarks:
      'Quien dé una marca toma la de arriba y pone la vieja debajo del mismo montón, sin mirarla. Así los montones se ven igual toda la noche.',
    phone: (roles) =>
      `Dejen el teléfono al alcance de todos. De noche, quien sea ${either(roles)} toca ahí su respuesta.`,
    look: 'Cada cual mira su carta en secreto y la deja boca abajo, al alcance de todos.',
  },
  ready: (start) => `Luego pulsa **${start}**.`,
  taps: {
    ask: { oracle: 'Toca tu respuesta.', nostradamus: 'Toca la última carta que viste. Si lleva ✋, no mires más.' },
    unseen: 'La pantalla no cambia. Vale el último toque.',
    replies: { yes: 'Sí', no: 'No', even: 'Par', odd: 'Impar' },
  },
  told: 'Lo que se dijo de noche',
  readAloud: 'Alguien que no juegue lee esto en voz alta:',
  goesOn: (when) => `La siguiente frase llega ${when}.`,
  awaitsVoice: 'Esperando a que se conecte la voz.',
  paused: (when) => `En pausa. Si nadie la reanuda, la partida sigue ${when}.`,
  resumed: 'El Locutor se reinició y siguió donde estaba.',
  past: 'Esa partida se jugó con cartas de verdad.',
  kept: 'El mazo y las opciones se guardan un día.',
  over: {
    title: '🃏 Cartas boca arriba',
    text: (again) =>
      `Las cartas dicen quién ganó. Para otra partida, mezclen, repartan, miren sus cartas y pulsen **${again}**.`,
  },
  buttons: {
    start: 'Empezar la noche',
    nudge: 'Mover un poco las cartas',
    repeat: 'Repetir',
    skip: 'Saltar',
    again: 'Otra con este mazo',
    layOut: 'Cambiar el mazo',
    close: 'Cerrar',
  },
  noSeats:
    'En esta mesa se juega con cartas de verdad, así que no hay asientos. Solo quien la dirige necesita un teléfono.',
  deserted: (minutes) =>
    `Si quien dirige la mesa se ha ido, cualquiera puede cerrarla con \`/werewolf stop\` cuando lleve ${minutes} minutos sin actividad entre partidas.`,
  script: {
    title: 'Guion',
    wait: (seconds) => `(esperar ${seconds} s)`,
    talk: '(todos hablan)',
    once: 'Sirve para una sola partida: algunas llamadas salen por sorteo. Para la siguiente, vuelve a ejecutar el comando.',
    written: (file, length) => `Se guardó ${file} (${length}).`,
  },
};
