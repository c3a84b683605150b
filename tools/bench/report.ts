import { cpus } from 'node:os';
import type { Ours } from './ours.js';
import type { Cost } from './rig.js';

export interface Runs {
  readonly ours: Ours;
  /** The same run as `ours`, if that had no more games. */
  readonly oursFew: Ours;
  readonly floor: Cost;
  readonly usual: Cost | null;
}

export interface Report extends Runs {
  readonly games: number;
  readonly machine: string;
  readonly cpuOverFloor: number;
  readonly usualOverOurs: number | null;
  readonly ackP99Ms: number;
  readonly gapOverFloor: number;
  readonly rssMb: number;
  readonly rateLimited: number;
  /** Requests that count toward the global limit, with those that the dropped role DMs would have made. */
  readonly limitedPerGame: number;
  /** CPU per second of audio with all the games, over that with few. */
  readonly costGrowth: number;
}

const GOALS = [
  ['cpuOverFloor', 'at most', 1.75],
  ['usualOverOurs', 'at least', 4.5],
  ['ackP99Ms', 'at most', 100],
  ['gapOverFloor', 'at most', 1.25],
  ['rssMb', 'at most', 400],
  ['rateLimited', 'at most', 0],
  ['limitedPerGame', 'at most', 35],
  ['costGrowth', 'at most', 1],
] as const;

/** One to open the channel, and one to post. */
const REQUESTS_PER_DM = 2;

const totalOf = (counts: Record<string, number>): number =>
  Object.values(counts).reduce((sum, count) => sum + count, 0);

export function reportOf(runs: Runs): Report {
  const { ours, oursFew, floor, usual } = runs;
  return {
    games: ours.games,
    machine: `${cpus().length} cores of ${cpus()[0]?.model}, ${process.platform}, Node ${process.versions.node}`,
    cpuOverFloor: ours.cpuMsPerAudioSecond / floor.cpuMsPerAudioSecond,
    usualOverOurs: usual && usual.cpuMsPerAudioSecond / oursFew.cpuMsPerAudioSecond,
    ackP99Ms: ours.ackP99Ms,
    gapOverFloor: ours.gapP99Ms / floor.gapP99Ms,
    rssMb: ours.rssMb,
    rateLimited: ours.rateLimited + (oursFew === ours ? 0 : oursFew.rateLimited),
    limitedPerGame: totalOf(ours.limitedPerGame) + REQUESTS_PER_DM * ours.droppedDmsPerGame,
    costGrowth: ours.cpuMsPerAudioSecond / oursFew.cpuMsPerAudioSecond,
    ...runs,
  };
}

const rounded = (figure: number): number => Math.round(figure * 100) / 100;

export function asJson(report: Report): string {
  return JSON.stringify(report, (_, value: unknown) => (typeof value === 'number' ? rounded(value) : value), 2);
}

export function asText(report: Report): string {
  const { ours, oursFew, floor, usual } = report;
  const goals = GOALS.map(([key, bound, goal]) => {
    const figure = report[key];
    if (figure === null) return `${key.padEnd(14)} not measured: it needs Linux and FFmpeg`;
    const isMet = bound === 'at most' ? figure <= goal : figure >= goal;
    return `${key.padEnd(14)}${String(rounded(figure)).padStart(7)}  ${isMet ? 'met' : 'MISSED'} (${bound} ${goal})`;
  });
  return [
    `${report.games} games on ${report.machine}`,
    '',
    ...goals,
    '',
    ...[...new Set([ours, oursFew])].map((run) => costLine('Locutor', run)),
    costLine('The floor', floor),
    ...(usual ? [costLine('The usual way', usual)] : []),
    '',
    `Start-up, not counted above: ${Math.round(ours.startUpCpuMs)} ms of CPU. Clicks unanswered: ${ours.unanswered}. Games that lost their voice: ${ours.voicesLost}`,
    `The sandbox itself stalled for ${Math.round(ours.sandboxStallMs.p99)} ms (p99), and ${Math.round(ours.sandboxStallMs.longest)} ms at most`,
    `A game has ${rounded(ours.clicksPerGame)} clicks and ${rounded(ours.picturesPerGame)} pictures. Role DMs dropped: ${rounded(ours.droppedDmsPerGame)}`,
    `Its limited requests: ${byRoute(ours.limitedPerGame)}`,
    `Its exempt requests: ${byRoute(ours.exemptPerGame)}`,
  ].join('\n');
}

function costLine(name: string, cost: Cost): string {
  return (
    `${name}, ${cost.games} games: ${rounded(cost.cpuMsPerAudioSecond)} ms of CPU per second of audio, ` +
    `gap p99 ${rounded(cost.gapP99Ms)} ms; ${Math.round(cost.audioSeconds)} s of audio in ` +
    `${Math.round(cost.windowSeconds)} s, up to ${cost.mostSpeaking} speaking at once`
  );
}

function byRoute(counts: Record<string, number>): string {
  const parts = Object.entries(counts).map(([route, count]) => `${rounded(count)} ${route}`);
  return `${rounded(totalOf(counts))} (${parts.join(', ')})`;
}
