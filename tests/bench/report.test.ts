import { expect, test } from 'vitest';
import { asJson, asText, reportOf } from '../../tools/bench/report.js';

const cost = (games: number, cpuMsPerAudioSecond: number, gapP99Ms: number) => ({
  games,
  cpuMsPerAudioSecond,
  gapP99Ms,
  windowSeconds: 20,
  audioSeconds: games * 20,
  mostSpeaking: games,
});
const whole = {
  startUpCpuMs: 8000,
  sandboxStallMs: { p99: 30, longest: 200 },
  droppedDmsPerGame: 0,
  unanswered: 0,
  voicesLost: 0,
  clicksPerGame: 60,
  picturesPerGame: 17,
  limitedPerGame: { openDm: 8, editMessage: 20 },
  exemptPerGame: { callback: 60 },
};
const ours = { ...cost(200, 6, 52), ...whole, rssMb: 401, ackP99Ms: 100, rateLimited: 1 };
const oursFew = { ...cost(20, 8, 21), ...whole, rssMb: 200, ackP99Ms: 10, rateLimited: 2 };
const runs = { ours, oursFew, floor: cost(200, 4, 40), usual: cost(20, 56, 30) };

test('each figure sets a run against the baseline with as many games', () => {
  expect(JSON.parse(asJson(reportOf(runs)))).toMatchObject({
    games: 200,
    cpuOverFloor: 1.5,
    usualOverOurs: 7,
    ackP99Ms: 100,
    gapOverFloor: 1.3,
    rssMb: 401,
    rateLimited: 3,
    costGrowth: 0.75,
  });
  expect(reportOf({ ...runs, oursFew: ours }).rateLimited).toBe(1);
});

test('a game does not look cheaper for the role DMs that it dropped', () => {
  const dropping = { ...ours, droppedDmsPerGame: 6, limitedPerGame: { openDm: 2, createMessage: 4, editMessage: 20 } };
  const report = reportOf({ ...runs, ours: dropping });
  expect(report.limitedPerGame).toBe(38);
  expect(asText(report)).toMatch(/^limitedPerGame +38 +MISSED/m);
  expect(asText(report)).toContain('Role DMs dropped: 6');
});

test('the text marks the goals that were missed, and one that was not measured', () => {
  const missed = [...asText(reportOf(runs)).matchAll(/^(\w+) .* MISSED/gm)].map(([, key]) => key);
  expect(missed).toEqual(['gapOverFloor', 'rssMb', 'rateLimited']);
  expect(asText(reportOf({ ...runs, usual: null }))).toMatch(/^usualOverOurs +not measured/m);
});
