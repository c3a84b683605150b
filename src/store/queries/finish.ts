import type { FinishedGame } from '../../runner/ports/store.js';
import { statementsOf, type PrismaModels } from '../connection.js';
import type { Game, Identity, MonthTally, Player, Seat, Tally } from '../generated/sqlite/client.js';
import { rating } from './rating.js';
import { blankIdentities, idEnding, ofUsers } from './identities.js';
import { monthNumber } from './leaderboard.js';
import { newPlayer } from './players.js';
import { namesIn } from './shapes.js';
import { upsertRows } from './upsert.js';

/** Stores a result and adds it to its players' totals, unless that has been done. */
export async function countGame(prisma: PrismaModels, game: FinishedGame): Promise<void> {
  const { id, guildId, record } = game;
  if (await prisma.game.findUnique({ where: { id }, select: { id: true } })) return;

  const userIds = game.seats.flatMap(({ userId }) => userId ?? []);
  const identities = await prisma.identity.findMany({ where: { guildId, ...ofUsers(...userIds) } });
  const known = await prisma.player.findMany({ where: { id: { in: identities.map(({ playerId }) => playerId) } } });
  const newlyNamed: Omit<Identity, 'id'>[] = [];
  const rated = !game.seats.some(({ computer }) => computer);
  const players: Player[] = [];
  const tallies: Tally[] = [];
  const month = monthNumber(game.finishedAt);
  const monthTallies: MonthTally[] = [];
  const seats = game.seats.map(({ userId, computer, dealt, role, team, won }, seat): Seat => {
    const row = { gameId: id, seat, computer, dealt, role, team, won };
    if (userId === null) return { ...row, playerId: null, nameIndex: null };
    const identity = identities.find((each) => each.userId === userId);
    const before = known.find((player) => player.id === identity?.playerId) ?? newPlayer(guildId);
    const name = record.names?.[seat] ?? '';
    const names = namesIn(identity?.names ?? '[]');
    if (!names.includes(name) || before.id !== identity?.playerId) {
      names.push(name);
      newlyNamed.push({
        playerId: before.id,
        guildId,
        idEnding: idEnding(userId),
        userId,
        names: JSON.stringify(names),
      });
    }
    players.push(afterGame(before, won, rated));
    tallies.push({ playerId: before.id, dealt, team, games: 1, wins: Number(won) });
    if (rated) monthTallies.push({ guildId, month, playerId: before.id, games: 1, wins: Number(won) });
    return { ...row, playerId: before.id, nameIndex: names.indexOf(name) };
  });

  const statements = statementsOf(prisma);
  const outdated = identities.filter((identity) => newlyNamed.some(({ userId }) => userId === identity.userId));
  await blankIdentities(
    prisma,
    outdated.map(({ playerId }) => playerId),
  );
  await upsertRows(statements, 'Identity', newlyNamed, { key: ['id'] });
  await upsertRows(statements, 'Game', [gameRow(game)], { key: ['id'] });
  await upsertRows(statements, 'Seat', seats, { key: ['gameId', 'seat'] });
  await upsertRows(statements, 'Player', players, { key: ['id'] });
  await upsertRows(statements, 'Tally', tallies, { key: ['playerId', 'dealt', 'team'], add: true });
  await upsertRows(statements, 'MonthTally', monthTallies, { key: ['guildId', 'month', 'playerId'], add: true });
  await prisma.server.upsert({
    where: { guildId },
    create: { guildId, games: 1 },
    update: { games: { increment: 1 } },
  });
}

function gameRow({
  id,
  guildId,
  eveningId,
  finishedAt,
  verdict,
  dead,
  deckSource,
  record,
  options,
  seats,
}: FinishedGame): Game {
  const names = record.names?.map((name, seat) => (seats[seat]?.computer ? name : ''));
  return {
    id,
    guildId,
    eveningId,
    finishedAt: BigInt(Math.round(finishedAt)),
    verdict,
    dead: dead && JSON.stringify(dead),
    deckSource,
    record: JSON.stringify({ ...record, names }),
    options: JSON.stringify(options),
  };
}

function afterGame(player: Player, won: boolean, rated: boolean): Player {
  const streak = won ? player.streak + 1 : 0;
  const counted = { ...player, streak, bestStreak: Math.max(streak, player.bestStreak) };
  if (!rated) return counted;
  const ratedGames = player.ratedGames + 1;
  const ratedWins = player.ratedWins + Number(won);
  return { ...counted, ratedGames, ratedWins, rating: rating(ratedWins, ratedGames) };
}
