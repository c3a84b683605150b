import { serve, threadData } from '../../lib/in-thread.js';
import { LineMixer } from './mixing.js';
import { asClip, loadOpus, type Packets } from './opus.js';

export interface MixSetup {
  readonly ambience: Packets;
  /** The package that mixes, if not @discordjs/opus. */
  readonly opusPackage?: string | undefined;
}

const { ambience, opusPackage } = threadData<MixSetup>();
const mixer = new LineMixer(loadOpus(opusPackage), asClip(ambience));

const api = {
  bridges: (): Packets => mixer.bridges(),
  mix: (line: Packets): Packets => mixer.mix(asClip(line)),
};
export type MixApi = typeof api;
serve(api);
