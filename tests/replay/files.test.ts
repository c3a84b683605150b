import { mkdtempSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test, vi } from 'vitest';
import { MAX_FILE_BYTES } from '../../src/cli/replay/record-file.js';
import { replayFile, type ReplayOptions } from '../../src/cli/replay/run.js';

const PRETTY = readFileSync(new URL('game.json', import.meta.url), 'utf8');
const GAME = JSON.parse(PRETTY);
const LINE = JSON.stringify(GAME);
const STORY = `The night
  1. Ana (Doppelgänger) copied João (Seer), saw the Robber at Center 1, and saw a Werewolf at Center 2.
  2. Bia (Werewolf) found no werewolf among the others and did no more.
  3. João (Seer) did nothing.

The cards
  Ana: Doppelgänger, counts as Seer
  Bia: Werewolf
  João: Seer
  Center 1: Robber · Center 2: Werewolf · Center 3: Villager

The vote
  2 votes for Bia: Ana and João
  1 vote for Ana: Bia
  Bia died, with 2 votes.

The village wins: a werewolf died!
Winners: Ana and João.
`;

const folder = mkdtempSync(join(tmpdir(), 'locutor-replay-'));
const path = join(folder, 'game.json');
afterAll(() => rmSync(folder, { recursive: true }));

async function replay(content: string | Uint8Array, options: Partial<ReplayOptions> = {}) {
  writeFileSync(path, content);
  let output = '';
  let failure = '';
  const write = vi.spyOn(process.stdout, 'write').mockImplementation((text) => Boolean((output += String(text))));
  await replayFile(path, { language: 'en', json: false, ...options }).catch((error) => (failure = error.message));
  write.mockRestore();
  return { output, failure };
}

test.each([
  ['over many lines', PRETTY],
  ['on one line', LINE],
  ['with a byte-order mark and CRLF', `\ufeff${PRETTY.replaceAll('\n', '\r\n')}`],
  ['among blank lines', `\n \n${PRETTY.replaceAll('\n', '\n\n')}\t\n`],
  ['in a code fence', `\`\`\`json\n${PRETTY}\`\`\`\n`],
  ['in UTF-16', Buffer.from(`\ufeff${PRETTY}`, 'utf16le')],
  ['in big-endian UTF-16 with no mark', Buffer.from(PRETTY, 'utf16le').swap16()],
  ['in Windows-1252', Buffer.from(PRETTY, 'latin1')],
  ['with accents apart from their letters', PRETTY.normalize('NFD')],
  ['with roles as people type them', PRETTY.replaceAll('doppelganger', 'SÓSIA').replace('robber', ' ladrao ')],
  ['with places in capitals', PRETTY.replace('s2', 'S2').replace('c1', 'C1')],
  ['with its entries out of order', JSON.stringify({ ...GAME, night: GAME.night.toReversed() })],
  ['with unknown fields', JSON.stringify({ ...GAME, note: { seats: 1 } })],
])('a record %s tells the same story', async (_form, content) => {
  expect(await replay(content)).toEqual({ output: STORY, failure: '' });
});

test.each(['utf8', 'latin1'] as const)('an accent in %s is read rightly however late it comes', async (encoding) => {
  for (const spaces of [2 ** 17 - LINE.search(/ã|ä/) - 1, 500_000]) {
    expect((await replay(Buffer.from(' '.repeat(spaces) + LINE, encoding))).output).toBe(STORY);
  }
});

test('a bad record is named by number and line, and the others are still told', async () => {
  const bad = JSON.stringify({ ...GAME, votes: [0, 0, 1] });
  const { output, failure } = await replay(`{"version":\n\n\ufeff${LINE}\r\n${bad}\n${LINE}`);
  expect(output).toBe(`=== Game 2 ===\n\n${STORY}\n=== Game 4 ===\n\n${STORY}\n`);
  expect(failure.split('\n')).toEqual([
    expect.stringContaining('game.json, record 1 (line 1): this is not JSON'),
    expect.stringContaining('game.json, record 3 (line 4): votes[0]: players cannot vote for themselves'),
  ]);
});

test.each([
  [' \n', 'is empty'],
  [`[${LINE}]`, 'a record must be a JSON object, not a list'],
  [`\n${PRETTY.replace('"seer"],', '"seer"]')}`, 'at line 6'],
  [PRETTY + PRETTY, 'A file holds one record, or one on each line'],
  [`${LINE}\n${'{}\n'.repeat(30)}`, 'Records with errors: 30 in all'],
  [`${LINE}\n${'{}\n'.repeat(5000)}`, 'Stopped at line 1001'],
  [`${'\r\n'.repeat(99_999)} ${'\r\n'.repeat(99_999)}{}`, '(line 199999)'],
  [readFileSync(new URL('../../docs/images/day.png', import.meta.url)), 'is not text'],
  [`${'['.repeat(600_000)}${']'.repeat(600_000)}`, 'a record is at most 1,000,000 characters long'],
])('file %# is refused with its reason', async (content, reason) => {
  expect((await replay(content)).failure).toContain(reason);
});

test('a file that is missing, a folder or too large is refused', async () => {
  const options = { language: 'en', json: true } as const;
  await expect(replayFile(join(folder, 'none'), options)).rejects.toThrow('there is no such file');
  await expect(replayFile(folder, options)).rejects.toThrow('it is a folder');
  writeFileSync(path, LINE);
  truncateSync(path, MAX_FILE_BYTES + 1);
  await expect(replayFile(path, options)).rejects.toThrow('larger than 64 MiB');
});

test('control characters reach the terminal neither in a story nor in an error', async () => {
  const nasty = 'A\u001b[2J\u0007\u0085\r\n\u202eB';
  const told = await replay(JSON.stringify({ ...GAME, names: [nasty] }));
  const refused = await replay(`${JSON.stringify({ ...GAME, seats: [nasty] })}\n\u001b[2J`);
  expect(told.output).toContain('A B: Doppelgänger');
  expect((told.output + refused.failure).replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]/u);
});

test('players with no name, or the same one, can be told apart', async () => {
  const winners = async (names: unknown[], language: ReplayOptions['language']) =>
    (await replay(JSON.stringify({ ...GAME, names }), { language })).output.trim().split('\n').at(-1);
  expect(await winners([' \u200b', null], 'pt-BR')).toBe('Vitória de Jogador 1 e Jogador 3.');
  expect(await winners(['Ana', 'Bia', 'Ana'], 'en')).toBe('Winners: Ana #1 and Ana #3.');
});

test('a picture of a file with several records needs one to be picked', async () => {
  const file = `${LINE}\n${LINE.replace('Ana', 'Eva')}`;
  const draw = vi.fn(async () => {});
  expect((await replay(file, { draw })).failure).toContain('holds several. Pick one, as in --record 1');
  expect((await replay(file, { draw, record: 3 })).failure).toContain('There is no record 3');
  await replay(file, { draw, record: 2 });
  expect(draw).toHaveBeenCalledExactlyOnceWith(expect.anything(), ['Eva', 'Bia', 'João']);
});
