import { EXIT_TOKEN_REJECTED, Failure } from '../../lib/failure.js';
import { preferSpeedOnceBusy } from '../../ops/heap.js';
import { openLog } from '../../ops/log.js';
import type { RunningBot } from '../../ops/running-bot.js';
import { runService, type StartUp } from '../../ops/service.js';
import { inspectSettings, settingsFrom, type Settings } from '../../ops/settings.js';
import { locate } from '../../store/location.js';
import { checkDisk } from '../doctor/machine.js';

/** A host may keep the old process for minutes after the new one has passed its health check. */
const HANDOVER_MINUTES = 10;

export async function run(): Promise<never> {
  const inspection = inspectSettings();
  const isFirstRun = inspection.lacksOnlyToken && process.stdin.isTTY && process.stderr.isTTY;
  const settings = isFirstRun
    ? await (await import('./first-run.js')).firstRun(inspection.settings)
    : settingsFrom(inspection);
  const { log, output } = openLog(settings);
  for (const ignored of inspection.ignored) log.warn(ignored);

  // The libraries take a while to load, so they load once signals and the liveness route are being answered.
  async function start({ stopping, waiting, takenOver }: StartUp): Promise<RunningBot> {
    const { startBot } = await import('../bot.js');
    async function onWait(reason: string): Promise<void> {
      await refuseBadToken(settings);
      log.warn(`${reason} This one takes over when it stops, and waits up to ${HANDOVER_MINUTES} minutes for that.`);
      waiting();
    }
    const handover = { patienceMs: HANDOVER_MINUTES * 60_000, signal: stopping, onWait };
    const bot = await startBot({ settings, log, handover, beforeLogIn: takenOver });
    preferSpeedOnceBusy(() => Object.values(bot.readings().gamesByPhase).reduce((sum, count) => sum + count, 0));
    const location = locate(settings.databaseUrl);
    const disk = location.provider === 'sqlite' && checkDisk(location.path);
    if (disk && 'fix' in disk) log.warn(`${disk.detail} ${disk.fix}`);
    return bot;
  }
  return runService({ settings, log, output, start });
}

/** A host must not stop a bot that works for one that cannot log in. */
async function refuseBadToken(settings: Settings): Promise<void> {
  const { checkToken, REJECTED } = await import('../doctor/token.js');
  if ((await checkToken(settings)) === REJECTED)
    throw new Failure(`DISCORD_TOKEN: ${REJECTED.detail} ${REJECTED.fix}`, EXIT_TOKEN_REJECTED);
}
