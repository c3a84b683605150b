import { parentPort, workerData } from 'node:worker_threads';
import { LineMixer } from './mixing.js';
import { asClip, loadOpus, type Clip } from './opus.js';

export interface MixSetup {
  readonly ambience: readonly Uint8Array[];
  readonly opusPackage: string | undefined;
  readonly needsBridges: boolean;
}

const { ambience, opusPackage, needsBridges } = workerData as MixSetup;
const desk = new LineMixer(loadOpus(opusPackage), asClip(ambience));

function mixOrNull(line: readonly Uint8Array[]): Clip | null {
  try {
    return desk.mix(asClip(line));
  } catch {
    // One clip that does not decode must not cost the others their mix.
    return null;
  }
}

if (needsBridges) parentPort?.postMessage(desk.bridges());
parentPort?.on('message', (line: Uint8Array[] | null) =>
  line ? parentPort?.postMessage(mixOrNull(line)) : parentPort?.close(),
);
