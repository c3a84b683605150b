import { allTestsBut } from '../vitest.config.js';

/** They start processes, wait in real time, play hundreds of games or test the sandbox itself. `npm run test:full` has them. */
const SLOW = [
  '{resilience,live-check,sandbox}/*',
  '*/{command,commands,narrate-command,voice-command,outages,thread}',
  'coach/{honesty,symmetry}',
  'computer/{answers,talk,any-deck,vampire,players,presets,reasoning}',
  'discord/{long-waits,delivery}',
  'game/{field-faults,strict-voice,retention,controls}',
  'narration/sound-file',
  'ops/{service,start,doctor,first-run}',
  'released/{busy-evening,interfaces}',
  'store/{locks,descriptors,erasure,exit,start-up,postgres-urls,pooler}',
  'voice/{connection,encryption}',
];

export default allTestsBut(SLOW.map((name) => `tests/${name}.test.ts`));
