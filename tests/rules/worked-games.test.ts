import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseRecord } from '../../src/replay/parse.js';
import { replayRecord } from '../../src/replay/replay.js';
import { summaryOf } from '../../src/cli/replay/summary.js';

// Model-labelled.
const lines = ['worked-games.jsonl', 'vampire-games.jsonl', 'alien-games.jsonl'].flatMap((file) =>
  readFileSync(new URL(file, import.meta.url), 'utf8')
    .trim()
    .split('\n'),
);

for (const game of lines.map((line) => JSON.parse(line))) {
  test(`${game.case}`, () => {
    expect(summaryOf(replayRecord(parseRecord(game)))).toEqual(game.expect);
  });
}
