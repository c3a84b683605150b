import { readFileSync } from 'node:fs';
import { packageFile } from '../lib/package-files.js';

interface Manifest {
  readonly version: string;
  readonly description: string;
  readonly engines: { readonly node: string };
}

export const MANIFEST = JSON.parse(readFileSync(packageFile('package.json'), 'utf8')) as Manifest;
