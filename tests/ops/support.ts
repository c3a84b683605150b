import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { spellingsOf } from '../../src/ops/env-file.js';
import { SETTING_NAMES } from '../../src/ops/settings-schema.js';
import { packageFile } from '../../src/lib/package-files.js';
import { Sandbox } from '../../src/sandbox/index.js';

export const TOKEN = 'made-up.token.for-these-tests';

export function folderWith(files: Record<string, string | Buffer> = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'locutor-ops-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}

export async function listening(listener?: RequestListener) {
  const server = createServer(listener).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { server, port: (server.address() as AddressInfo).port };
}

export async function discord() {
  const sandbox = await Sandbox.start({ waitMs: 30_000, identifyWindowMs: 0 });
  onTestFinished(() => sandbox.stop());
  return { sandbox, guild: sandbox.addGuild() };
}

export const withoutSettings = () => ({
  ...process.env,
  ...Object.fromEntries(SETTING_NAMES.flatMap(spellingsOf).map((name) => [name, undefined])),
});

/** Starts Node in an empty folder, with none of the developer's own settings. */
export function node(args: string[], settings: Record<string, string> = {}, cwd = folderWith(), stdout?: number) {
  const child = spawn(process.execPath, args, {
    cwd,
    env: { ...withoutSettings(), ...settings },
    stdio: ['pipe', stdout ?? 'pipe', 'pipe'],
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  const output = { stdout: '', stderr: '' };
  child.stdout?.setEncoding('utf8').on('data', (text) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text));
  return {
    child,
    ended: once(child, 'close').then(([status]) => ({ status, ...output })),
    prints: (text: string) =>
      vi.waitFor(
        () => {
          if (!(output.stdout + output.stderr).includes(text))
            throw new Error(`No "${text}" in: ${output.stdout}${output.stderr}`);
        },
        { timeout: 30_000 },
      ),
  };
}

export function locutor(args: string[], settings?: Record<string, string>, cwd?: string) {
  return node([packageFile('dist', 'cli', 'locutor.js'), ...args], settings, cwd);
}
