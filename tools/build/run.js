// The build's first step, in plain JavaScript: a production install has nothing that could run TypeScript.
import { execFileSync, execSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** The development packages that the build uses. */
const BUILD_PACKAGES = [
  '@fontsource/cinzel',
  '@fontsource/noto-emoji',
  '@fontsource/noto-sans',
  '@iconify-json/game-icons',
  '@prisma/client',
  'discord-markdown-parser',
  'esbuild',
  'mediabunny',
  'nosleep.js',
  'opus-decoder',
  'preact',
  'tsx',
];
const BUILD_INPUTS = ['src', 'tools/build', 'tools/prisma/schemas.ts', 'tsconfig.json', 'package-lock.json', 'LICENSE'];
/** Inside the clone, where the build also finds the packages that are installed. */
const SCRATCH = '.build';

/** The npm that started this keeps its memory meanwhile, so Node and esbuild (in Go) are told to collect garbage early. */
const env = { ...process.env, NODE_OPTIONS: '--max-semi-space-size=1 --max-old-space-size=160', GOGC: '25' };

/** @type {(folder: string) => void} */
function buildIn(folder) {
  execFileSync(process.execPath, ['--import', 'tsx', 'tools/build/main.ts'], { cwd: folder, env, stdio: 'inherit' });
}

/**
 * npm takes their versions and checksums from the copy of the lockfile, and leaves the rest of it out.
 * @type {(folder: string) => void}
 */
function installBuildPackages(folder) {
  /** @type {unknown} */
  const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
  const { devDependencies } = /** @type {{ devDependencies: Record<string, string> }} */ (manifest);
  const dependencies = Object.fromEntries(BUILD_PACKAGES.map((name) => [name, devDependencies[name]]));
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ type: 'module', dependencies }));
  const flags = '--include=optional --no-global --no-dry-run --ignore-scripts --no-audit --no-fund --maxsockets=1';
  execSync(`npm install --prefix=. ${flags}`, { cwd: folder, env, stdio: 'inherit' });
}

/** @type {(path: string) => void} */
function remove(path) {
  rmSync(path, { recursive: true, force: true, maxRetries: 3 });
}

if (BUILD_PACKAGES.every((name) => existsSync(join('node_modules', name, 'package.json')))) {
  buildIn('.');
} else {
  console.log('Fetching the packages that build Locutor. They are removed afterwards.');
  remove(SCRATCH);
  mkdirSync(SCRATCH);
  try {
    for (const input of BUILD_INPUTS) cpSync(input, join(SCRATCH, input), { recursive: true });
    installBuildPackages(SCRATCH);
    buildIn(SCRATCH);
    remove('dist');
    renameSync(join(SCRATCH, 'dist'), 'dist');
  } finally {
    remove(SCRATCH);
  }
}
