import { existsSync } from 'node:fs';
import { pino } from 'pino';
import { satisfies } from 'semver';
import { Failure } from '../../lib/failure.js';
import { checkVoiceStack, type VoicePart } from '../../voice/check.js';
import { requireFfmpeg } from '../../voice/packs/ffmpeg.js';
import { locate } from '../../store/location.js';
import { MANIFEST } from '../../ops/manifest.js';
import type { Inspection } from '../../ops/settings.js';
import { checkApplication, checkClock, checkServers } from './application.js';
import { type Finding, ok, problem, reasonOf, skipped, warning } from './finding.js';
import { checkDisk, checkMemory, checkOpenFiles, memoryAllowed } from './machine.js';
import { checkPictures } from './pictures.js';
import { checkToken } from './token.js';

export type Check = readonly [name: string, finding: Finding];

const VOICE_PARTS: Record<VoicePart, string> = {
  clips: 'Clips',
  packs: 'Voices',
  opus: 'Opus',
  dave: 'DAVE',
  ciphers: 'Ciphers',
};

export function checkNode(version: string): Finding {
  const { node } = MANIFEST.engines;
  if (satisfies(version, node)) return ok(version);
  const fix = 'Install Node 24 from https://nodejs.org, then run npm ci.';
  return problem(`Locutor does not run on ${version}. It needs ${node.replaceAll('||', 'or')}.`, fix);
}

/** Where every native library comes prebuilt. */
export const PLATFORMS = ['linux-x64', 'linux-arm64', 'linux-arm', 'darwin-x64', 'darwin-arm64', 'win32-x64'];

export function checkPlatform(platform: string, databaseUrl: string): Finding {
  if (PLATFORMS.includes(platform)) return ok(platform);
  if (platform !== 'win32-arm64') {
    return problem(`Locutor's libraries are not built for ${platform}.`, `Use one of ${PLATFORMS.join(', ')}.`);
  }
  if (!databaseUrl.startsWith('file:')) return ok(`${platform}, with PostgreSQL.`);
  return problem(
    'SQLite is not built for Windows on Arm.',
    'Install the x64 build of Node and run npm ci, or use WSL or PostgreSQL.',
  );
}

/** A line of .env that cannot be read may have been meant for any setting. */
function inDoubt({ problems }: Inspection, name: string): boolean {
  return problems.some(({ setting = name }) => setting === name);
}

async function* discord(inspection: Inspection): AsyncGenerator<Check, void, void> {
  if (inspection.token === undefined) return yield ['Token', problem(inspection.tokenProblem ?? '')];
  // Otherwise the token would go to the default address, which the operator did not ask for.
  if (inDoubt(inspection, 'DISCORD_API_URL')) return yield ['Token', skipped('Fix the settings first.')];
  const settings = { ...inspection.settings, token: inspection.token };
  const token = await checkToken(settings);
  yield ['Token', token];
  if (token.status === 'problem') return;
  yield ['Portal', await checkApplication(settings)];
  yield ['Servers', await checkServers(settings)];
  yield ['Clock', await checkClock(settings)];
}

async function database(inspection: Inspection): Promise<Finding> {
  if (inDoubt(inspection, 'DATABASE_URL')) return skipped('Fix the settings first.');
  const url = inspection.settings.databaseUrl;
  try {
    // Loaded here, so that a missing driver is a finding and not the end of the doctor.
    const { openStore } = await import('../../store/open.js');
    const store = await openStore({ url, shards: null, log: pino({ level: 'silent' }) });
    await store.ping().finally(() => store.close());
    return ok(`${url.startsWith('file:') ? `SQLite, at ${url}` : 'PostgreSQL'}. Its tables are up to date.`);
  } catch (error) {
    if (error instanceof Failure) return problem(error.message);
    return problem(
      reasonOf(error),
      'Check DATABASE_URL. If a module is missing, install again without --omit=optional.',
    );
  }
}

function ffmpeg(ffmpegBin: string | undefined): Finding {
  try {
    const found = requireFfmpeg(ffmpegBin);
    if (ffmpegBin === undefined || found === ffmpegBin) return ok(found);
    const flaw = existsSync(ffmpegBin) ? 'does not run as FFmpeg' : 'names no file';
    return warning(`FFMPEG_BIN ${flaw}, so ${found} is used.`, 'Correct FFMPEG_BIN, or leave it out.');
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    return warning('Games need none, but "locutor voice import" does.', error.message);
  }
}

/** Yields each result as it comes, since a check may have to wait for an answer. */
export async function* runChecks(inspection: Inspection): AsyncGenerator<Check, void, void> {
  yield ['Node', checkNode(process.versions.node)];
  yield ['Platform', checkPlatform(`${process.platform}-${process.arch}`, inspection.settings.databaseUrl)];
  yield ['Memory', checkMemory(memoryAllowed())];
  yield ['Files', checkOpenFiles()];
  if (inspection.problems.length + inspection.ignored.length === 0) yield ['Settings', ok('All are valid.')];
  for (const { message } of inspection.problems) yield ['Settings', problem(message)];
  for (const message of inspection.ignored) yield ['Settings', warning(message)];
  yield* discord(inspection);
  const stored = await database(inspection);
  yield ['Database', stored];
  const location = stored.status === 'ok' ? locate(inspection.settings.databaseUrl) : undefined;
  if (location?.provider === 'sqlite') yield ['Disk', checkDisk(location.path)];
  for (const check of await checkVoiceStack(inspection.settings.voicePacksDir)) {
    const finding = check.ok ? ok(check.detail) : (check.isOptional ? warning : problem)(check.detail, check.fix);
    yield [VOICE_PARTS[check.part], finding];
  }
  yield ['Pictures', await checkPictures()];
  yield ['FFmpeg', ffmpeg(inspection.settings.ffmpegBin)];
}
