import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, it } from 'vitest';
import { packageFile } from '../../src/lib/package-files.js';
import { ALL_SERVERS } from '../../src/lib/shards.js';
import { DEFAULT_OPTIONS } from '../../src/table/options.js';
import { emptyDatabase, finished, newGuild, newPerson, open, saved, scratchFolder } from './scene.js';

const GAMES = 1000;

function callsOfGame(guildId: string, index: number) {
  const players = ['Ana', 'Bia', 'Caio'].map(newPerson);
  const { userId } = players[0]!;
  const game = finished(guildId, players);
  const running = saved(guildId, { id: game.id });
  const deck = ['werewolf', 'seer', 'robber', 'villager', 'villager', 'drunk'];
  const table = {
    guildId,
    channelId: '5',
    gameId: game.id,
    savedAt: Date.now(),
    players: [],
    queue: [],
    removed: [],
    options: DEFAULT_OPTIONS,
    deck,
  };
  const chores = [
    ['saveDeck', guildId, { name: 'Ours', cards: deck }, { userId }],
    ['deleteDeck', guildId, 'Ours'],
    ['forgetUser', userId],
    ['forgetServer', newGuild()],
  ];
  return [
    ['changeSettings', guildId, { ambience: index % 2 === 0 }],
    ['saveGame', running],
    ['finishGame', running, game],
    ['keepTable', { ...table, eveningId: 'evening' }],
    ['deleteGame', game.id],
    ...(index % 10 === 0 ? chores : []),
  ];
}

it.skipIf(process.platform === 'win32')('stores a thousand games under a hard limit of 256 open files', async () => {
  const [url, guildId] = [await emptyDatabase('sqlite'), newGuild()];
  const calls = Array.from({ length: GAMES }, (_, index) => callsOfGame(guildId, index)).flat();
  const orders = join(scratchFolder(), 'calls.json');
  writeFileSync(orders, JSON.stringify({ url, shards: ALL_SERVERS, calls }));

  const program = [process.execPath, packageFile('tests', 'store', 'calling-process.mjs'), orders];
  await promisify(execFile)('sh', ['-c', 'ulimit -n 256 && exec "$@"', 'sh', ...program]);
  expect((await (await open(url)).history(guildId, 0, 1)).total).toBe(GAMES);
});
