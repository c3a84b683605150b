import { execFileSync, spawnSync } from 'node:child_process';
import { chmodSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { packageFile } from '../../src/lib/package-files.js';
import { folderWith } from '../ops/support.js';

const { PWSH } = process.env;
const FOR_USERS = [
  'README.md',
  ...['hosts', 'narrate', 'operating', 'page', 'troubleshooting'].map((name) => `docs/${name}.md`),
];

const commandsIn = (page: string) =>
  [...readFileSync(packageFile(page), 'utf8').matchAll(/(?:^|`)((?:npm|node|git) [^`\n]+)/gm)].map(([, it]) => it!);

test.each(FOR_USERS)('no command of %s has the && that Windows PowerShell lacks, or the -- that it drops', (page) => {
  expect(commandsIn(page)).not.toEqual([]);
  expect(commandsIn(page).filter((command) => /&&| -- /.test(command))).toEqual([]);
});

test.skipIf(process.platform === 'win32')(
  'flags that npm kept for itself are named, with the command that works',
  () => {
    const typed = ['run', '--silent', 'narrate', '--deck', 'seer,robber'];
    const { status, stderr } = spawnSync('npm', typed, { cwd: packageFile(), encoding: 'utf8' });
    expect([status, stderr]).toEqual([1, expect.stringMatching(/npm kept --deck.*"node \. narrate"/)]);
  },
);

describe.skipIf(!PWSH)('in PowerShell (needs PWSH)', () => {
  const pwsh = (script: string, options = {}) =>
    execFileSync(PWSH!, ['-NoProfile', '-Command', script], { cwd: packageFile(), encoding: 'utf8', ...options });

  test("each of the README's commands gets the arguments that it gets in sh", () => {
    const echo = '#!/bin/sh\nprintf "[%s]" "$@"; echo\n';
    const files = { node: echo, npm: echo, git: echo, 'npm.ps1': '& "$PSScriptRoot/npm" $args' };
    const folder = folderWith(files);
    for (const name of Object.keys(files)) chmodSync(join(folder, name), 0o755);
    const options = { env: { ...process.env, PATH: folder + delimiter + process.env.PATH }, encoding: 'utf8' } as const;
    const typed = (commands: string[]) => pwsh(commands.join('\n').replace(/^npm /gm, 'npm.ps1 '), options);

    expect(typed(['npm run demo -- --headless'])).toBe('[run][demo][--headless]\n');
    const commands = commandsIn('README.md');
    expect(typed(commands)).toBe(execFileSync('sh', ['-c', commands.join('\n')], options));
  });

  test('a deck with commas and no quotes is narrated', () => {
    const script = pwsh('node . narrate --language en --deck werewolf,werewolf,seer,robber,drunk,villager');
    expect(script).toMatch(/Werewolves.*Seer.*Robber.*Drunk/s);
  });
});
