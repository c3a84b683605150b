import { counted } from '../grammar.js';

export const standings = {
  stats: {
    title: (name: string): string => `📊 ${name}`,
    none: 'This player has no finished games here yet.',
    tally: (wins: number, games: number): string =>
      `${counted(wins, 'win', 'wins')} in ${counted(games, 'game', 'games')} (${Math.round((100 * wins) / games)}%)`,
    streak: (now: number, best: number): string => `Winning streak: ${now} (best: ${best})`,
    byTeam: 'By team at dawn',
    byRole: 'By card dealt',
  },
  leaderboard: {
    title: '🏆 Leaderboard',
    none: 'Nobody is ranked yet. Games with computer players do not count.',
    points: (points: number): string => `${points} pts`,
    method: 'Points are the win rate, adjusted for few games. Games with computers do not count.',
    lastHours: (hours: number): string => `Games of the last ${hours} hours.`,
    monthSince: (start: string): string => `Since ${start} (UTC month).`,
    unranked: (who: string): string => `${who} has no place here yet.`,
    inFile: (count: number): string => `The file has ${counted(count, 'player', 'players')}.`,
    cannotAttach:
      'The Locutor needs **Attach Files** in this channel to send the file. Try another channel, or ask an admin.',
    columns: { place: 'Place', name: 'Name', userId: 'Discord id', points: 'Points', wins: 'Wins', games: 'Games' },
  },
  history: {
    title: (total: number): string => `📚 Past games (${total})`,
    none: 'No finished games on this server yet.',
    download: 'Open a game…',
    game: (number: number): string => `Game ${number}`,
    newer: 'Newer',
    older: 'Older',
    record: 'The file is the record of this game, if you want to keep it.',
    unreadable: 'This game can no longer be read.',
    judgedThen: "The Locutor's rules have changed since this game, so only its result is shown, as it was judged then.",
    gone: 'That game is no longer stored.',
  },
};
