import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { vi } from 'vitest';
import { packageFile } from '../../src/lib/package-files.js';

/** `locutor demo` in an empty folder, which is also its place for temporary files. */
export function runDemo(args: string[], env: Record<string, string> = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'locutor-demo-test-'));
  const child = spawn(process.execPath, [packageFile('dist', 'cli', 'locutor.js'), 'demo', ...args], {
    cwd: folder,
    env: { PATH: process.env.PATH, SystemRoot: process.env.SystemRoot, TMPDIR: folder, TEMP: folder, ...env },
  });
  let [out, err] = ['', ''];
  child.stdout.setEncoding('utf8').on('data', (text) => (out += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (err += text));
  const ended = once(child, 'close').then(([status]) => {
    const left = readdirSync(folder);
    rmSync(folder, { recursive: true });
    return { status, out, err, left };
  });
  return {
    ended,
    printed: (pattern: RegExp) =>
      vi.waitFor(() => pattern.exec(out)?.[0] ?? Promise.reject(new Error(`No ${pattern} in:\n${out}${err}`)), {
        timeout: 200_000,
      }),
    interrupt: () => (child.kill('SIGINT'), ended),
  };
}
