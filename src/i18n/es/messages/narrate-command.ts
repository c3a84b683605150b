import type * as english from '../../en/messages/narrate-command.js';
import { either } from '../grammar.js';

export const narrateCommand: typeof english.narrateCommand = {
  noDeck:
    'Indica cuántas personas juegan, como en --players 5, o cuáles son las cartas, como en --deck "2 hombres lobo, vidente, ladrón, alborotadora, aldeano".',
  presetNeedsPlayers: (preset) =>
    `El mazo "${preset}" depende de cuántas personas juegan. Indícalo, como en --players 5.`,
  deckSize: (cards, least, most) =>
    `Un mazo tiene de ${least} a ${most} cartas: una por persona, y tres en el centro. Este tiene ${cards}.`,
  needsAnswers: (roles) =>
    `Un guion impreso o un archivo de audio no puede recibir respuestas de noche, así que no narra mazos con ${either(roles)}. Usa la página del narrador, donde la respuesta se toca en el teléfono: ejecuta "locutor site --host". O elige otro mazo.`,
  readAs: (cards) => `El mazo se leyó así: ${cards}.`,
  warning: (text) => `Aviso: ${text}`,
  badNumber: (flag, typed, least, most) => `${flag} admite un número entero de ${least} a ${most}, y no "${typed}".`,
  stray: (typed) =>
    `"${typed}" no es una opción de este comando. Las cartas van después de --deck, entre comillas, y "locutor narrate --help" muestra las opciones.`,
  noPack: (pack, folder) => `--voice-pack: no hay ningún paquete de voz "${pack}" en ${folder}.`,
  packs: (packs) => `Los paquetes son: ${packs.join(', ')}.`,
  makePack: 'Crea uno con "locutor voice import".',
  unplayable: (file, cause) => `No se puede reproducir ${file}: ${cause}`,
  noMixer: (mixer) => `${mixer} no funciona, así que el sonido ambiente suena entre las frases, y no de fondo.`,
  noVoice: (language) => `--out: el Locutor todavía no tiene voz en ${language}.`,
  badEnding: (file, endings) =>
    `--out: "${file}" no indica el formato del audio. Termina el nombre en ${either(endings)}.`,
  unwritable: (file, code) =>
    `--out: no se puede guardar ${file} (${code}). Elige un archivo en el que puedas escribir, en una carpeta que exista y tenga espacio.`,
  noFfmpeg: (ending) => `--out: los archivos ${ending} necesitan FFmpeg, y no se encontró.`,
  noEncoder: (ending, encoder, ffmpeg) =>
    `--out: los archivos ${ending} necesitan un FFmpeg con ${encoder}, y "${ffmpeg}" no lo tiene.`,
  getFfmpeg: (commands) =>
    `Termina el nombre en .ogg, que no lo necesita, o instala FFmpeg:\n${commands}\nSi está instalado fuera de PATH, pon la ruta del programa en FFMPEG_BIN.`,
  ffmpegFailed: (file, log) => `--out: FFmpeg falló, así que no se guardó ${file}. ${log}`,
  replace: (file) => `${file} ya existe. ¿Quieres reemplazarlo?`,
  leftAlone: (file) => `${file} quedó como estaba. Elige otro nombre.`,
  yesOrNo: '[s/N]',
  cancelled: 'Cancelado.',
};
