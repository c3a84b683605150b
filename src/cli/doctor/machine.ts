import { statfsSync } from 'node:fs';
import { totalmem } from 'node:os';
import { type Finding, ok, warning } from './finding.js';

const MIB = 2 ** 20;
const LEAST_MEMORY_MIB = 256;
const LEAST_OPEN_FILES = 256;
const LEAST_DISK_MIB = 50;
/** The types of overlayfs, tmpfs and ramfs, in statfs(2). */
const PASSING_FILE_SYSTEMS = [0x794c7630, 0x01021994, 0x858458f6];

/** A container's limit, if it has one. */
export const memoryAllowed = (): number => Math.min(totalmem(), process.constrainedMemory() || Infinity);

export function checkMemory(bytes: number): Finding {
  const detail = `${Math.floor(bytes / MIB)} MiB.`;
  if (bytes >= LEAST_MEMORY_MIB * MIB) return ok(detail);
  return warning(`${detail} The system may end the bot during a game.`, `Give it ${LEAST_MEMORY_MIB} MiB or more.`);
}

/** Windows has no such limit, and tells of none. */
export function checkOpenFiles(): Finding {
  const { userLimits } = process.report.getReport() as { userLimits?: { open_files?: { soft: number | string } } };
  const limit = userLimits?.open_files?.soft;
  if (typeof limit !== 'number') return ok('No limit.');
  if (limit >= LEAST_OPEN_FILES) return ok(`${limit} may be open.`);
  return warning(`Only ${limit} may be open, so saves can fail.`, `Raise the limit to ${LEAST_OPEN_FILES} or more.`);
}

/** The disk of a SQLite file. */
export function checkDisk(path: string): Finding {
  const { type, bavail, bsize } = statfsSync(path);
  const freeMib = Math.floor((bavail * bsize) / MIB);
  if (process.platform === 'linux' && PASSING_FILE_SYSTEMS.includes(type)) {
    return warning(
      "The database is in memory or on a container's own disk, so the next deploy or restart can erase it.",
      'Mount a volume on its folder, or set DATABASE_URL to a PostgreSQL database.',
    );
  }
  if (freeMib >= LEAST_DISK_MIB) return ok(`${freeMib} MiB free.`);
  return warning(`Only ${freeMib} MiB is free, and games wait once it is full.`, 'Free some space.');
}
