import type * as english from '../../en/messages/standings.js';
import { counted } from '../grammar.js';

export const standings: typeof english.standings = {
  stats: {
    title: (name) => `📊 ${name}`,
    none: 'Esta pessoa ainda não terminou nenhuma partida aqui.',
    tally: (wins, games) =>
      `${counted(wins, 'vitória', 'vitórias')} em ${counted(games, 'partida', 'partidas')} (${Math.round((100 * wins) / games)}%)`,
    streak: (now, best) => `Vitórias seguidas: ${now} (recorde: ${best})`,
    byTeam: 'Por time ao amanhecer',
    byRole: 'Por carta recebida',
  },
  leaderboard: {
    title: '🏆 Ranking',
    none: 'Ninguém no ranking ainda. Partidas com robôs não contam.',
    points: (points) => `${points} pts`,
    method: 'Pontos: aproveitamento, ajustado para quem jogou pouco. Partidas com robôs não contam.',
    lastHours: (hours) => `Partidas das últimas ${hours} horas.`,
    monthSince: (start) => `Desde ${start} (mês em UTC).`,
    unranked: (who) => `${who} ainda não está neste ranking.`,
    inFile: (count) => `O arquivo tem ${counted(count, 'jogador', 'jogadores')}.`,
    cannotAttach:
      'O Locutor precisa de **Anexar arquivos** neste canal para enviar o arquivo. Tente em outro canal, ou fale com quem administra o servidor.',
    columns: {
      place: 'Posição',
      name: 'Nome',
      userId: 'Id no Discord',
      points: 'Pontos',
      wins: 'Vitórias',
      games: 'Partidas',
    },
  },
  history: {
    title: (total) => `📚 Partidas anteriores (${total})`,
    none: 'Nenhuma partida terminada neste servidor ainda.',
    download: 'Abrir uma partida…',
    game: (number) => `Partida ${number}`,
    newer: 'Mais recentes',
    older: 'Mais antigas',
    record: 'O arquivo é o registro desta partida, se você quiser guardar.',
    unreadable: 'Não dá mais para ler esta partida.',
    judgedThen:
      'As regras do Locutor mudaram desde esta partida, então só aparece o resultado, como foi decidido na época.',
    gone: 'Essa partida não está mais guardada.',
  },
};
