import { fork } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { VOICED_LANGUAGES } from '../../src/i18n/language.js';
import { packageFile } from '../../src/lib/package-files.js';
import { callsFor } from '../../src/rules/night/calls.js';
import { defaultPreset, fixedDeck } from '../../src/rules/deck/presets.js';
import { DEFAULT_OPTIONS } from '../../src/table/options.js';
import { findFfmpeg, runFfmpeg } from '../../src/voice/packs/ffmpeg.js';
import { Company, NAMES } from './company.js';
import { childrenCpuMs, COUNTS_CHILDREN, Meter, PROBED } from './meter.js';
import { costOf, type Cost, type Rig } from './rig.js';

/** For the compiler, and for the clips to fall out of step. */
const SETTLE_MS = 5000;
/** On a shared machine, the cost in a window of 20 s varies by a third from one run to the next. */
const WINDOW_MS = 120_000;
const AMBIENCE = packageFile('audio', 'ambience.ogg');

export interface Orders {
  readonly way: 'floor' | 'usual';
  readonly apiUrl: string;
  readonly token: string;
  /** For each language, the files of one night. */
  readonly nights: readonly (readonly string[])[];
}

/** The bare libraries, playing Opus packets from memory. */
export function measureFloor(rig: Rig): Promise<Cost> {
  return measure(rig, 'floor', AMBIENCE);
}

/** A file given to `createAudioResource` for each clip. Null where FFmpeg is missing, or its CPU cannot be read. */
export async function measureUsual(rig: Rig): Promise<Cost | null> {
  const ffmpeg = findFfmpeg();
  if (!ffmpeg || !COUNTS_CHILDREN) return null;
  // Cut to a role's time, since FFmpeg works ahead and would be charged for sound that is never sent.
  const wait = join(rig.directory, 'wait.ogg');
  await runFfmpeg(ffmpeg, ['-i', AMBIENCE, '-t', String(DEFAULT_OPTIONS.roleSeconds), '-c', 'copy', wait]);
  return measure(rig, 'usual', wait);
}

function nightsWith(wait: string): string[][] {
  const calls = callsFor(fixedDeck(defaultPreset(NAMES.length), NAMES.length) ?? []);
  return VOICED_LANGUAGES.map((language) => {
    const file = (line: string): string => packageFile('audio', language, `${line}.1.ogg`);
    return [
      file('opening'),
      ...calls.flatMap(({ id }) => [file(`call.${id}`), wait, file(`sleep.${id}`)]),
      file('dawn'),
    ];
  });
}

async function measure(rig: Rig, way: Orders['way'], wait: string): Promise<Cost> {
  const { sandbox, games } = rig;
  const guilds = Array.from({ length: games }, (_, index) => new Company(sandbox, index).guild);
  const meter = new Meter();
  const child = fork(new URL('baseline-process.ts', import.meta.url), {
    execArgv: [...process.execArgv, ...PROBED],
    env: { PATH: process.env.PATH, SystemRoot: process.env.SystemRoot, NODE_EXTRA_CA_CERTS: sandbox.certificateFile },
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  });
  if (child.stdout) createInterface({ input: child.stdout }).on('line', meter.read);
  const exited = once(child, 'exit');

  async function listen(): Promise<Cost> {
    child.send({ way, apiUrl: sandbox.apiUrl, token: sandbox.token, nights: nightsWith(wait) } satisfies Orders);
    await once(child, 'message');
    await sandbox.waitFor(() => guilds.every(({ voice }) => voice.ready), { what: 'the keys of every connection' });
    await sleep(SETTLE_MS);
    const cpuMs = async (): Promise<number> => (await meter.next()).cpuMs + childrenCpuMs(child.pid);
    return costOf(rig, cpuMs, () => sleep(WINDOW_MS));
  }

  try {
    return await Promise.race([listen(), exited.then(() => Promise.reject(new Error(`The ${way} baseline exited.`)))]);
  } finally {
    child.kill('SIGKILL');
    await exited;
    for (const guild of guilds) guild.drop();
  }
}
