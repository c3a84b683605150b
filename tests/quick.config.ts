import { allTestsBut } from '../vitest.config.js';

/** They start processes, wait in real time or play hundreds of games. `npm run test:full` has them. */
const SLOW = [
  'resilience/*',
  'live-check/*',
  '*/{command,commands,narrate-command,voice-command,outages}',
  'computer/{talk,any-deck,vampire,players,presets}',
  'discord/long-waits',
  'game/{field-faults,strict-voice,retention,controls}',
  'ops/{service,start,doctor}',
  'released/{busy-evening,interfaces}',
  'store/{leases,descriptors,erasure,exit,start-up}',
  'voice/thread',
];

export default allTestsBut(SLOW.map((name) => `tests/${name}.test.ts`));
