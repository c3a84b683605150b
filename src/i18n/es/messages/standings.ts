import type * as english from '../../en/messages/standings.js';
import { counted } from '../grammar.js';

export const standings: typeof english.standings = {
  stats: {
    title: (name) => `📊 ${name}`,
    none: 'Esta persona todavía no ha terminado ninguna partida aquí.',
    tally: (wins, games) =>
      `${counted(wins, 'victoria', 'victorias')} en ${counted(games, 'partida', 'partidas')} (${Math.round((100 * wins) / games)}%)`,
    streak: (now, best) => `Racha de victorias: ${now} (la mejor: ${best})`,
    byTeam: 'Por equipo al amanecer',
    byRole: 'Por carta recibida',
  },
  leaderboard: {
    title: '🏆 Clasificación',
    none: 'Todavía no hay nadie en la clasificación. Las partidas con bots no cuentan.',
    points: (points) => `${points} pts`,
    method: 'Puntos: % de victorias, ajustado si hay pocas partidas. No cuentan las jugadas con bots.',
    lastHours: (hours) => `Partidas de las últimas ${hours} horas.`,
    monthSince: (start) => `Desde el ${start} (mes en UTC).`,
    unranked: (who) => `${who} todavía no está en esta clasificación.`,
    inFile: (count) => `El archivo incluye a ${counted(count, 'persona', 'personas')}.`,
    cannotAttach:
      'El Locutor necesita **Adjuntar archivos** en este canal para enviar el archivo. Prueba en otro canal, o habla con quien administra el servidor.',
    columns: {
      place: 'Puesto',
      name: 'Nombre',
      userId: 'Id de Discord',
      points: 'Puntos',
      wins: 'Victorias',
      games: 'Partidas',
    },
  },
  history: {
    title: (total) => `📚 Partidas anteriores (${total})`,
    none: 'Todavía no hay partidas terminadas en este servidor.',
    download: 'Abrir una partida…',
    game: (number) => `Partida ${number}`,
    newer: 'Más recientes',
    older: 'Más antiguas',
    record: 'El archivo es el registro de esta partida, por si quieres guardarlo.',
    unreadable: 'Esta partida ya no se puede leer.',
    judgedThen:
      'Las reglas del Locutor cambiaron desde esta partida, así que solo se muestra el resultado, tal como se decidió entonces.',
    gone: 'Esa partida ya no está guardada.',
  },
};
