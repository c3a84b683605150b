const CALLS =
  `sentinel doppelganger doppelganger-minion werewolf alpha-wolf mystic-wolf minion mason seer apprentice-seer
  paranormal-investigator robber witch troublemaker village-idiot drunk insomniac doppelganger-insomniac revealer
  doppelganger-revealer curator doppelganger-curator`.split(/\s+/);
const OUTCOMES = ['village', 'peace', 'wolves', 'minion', 'tanner', 'tanner-and-village', 'nobody'];

const variants = (line: string, count: number): string[] =>
  Array.from({ length: count }, (_, index) => `${line}.${index + 1}`);
const perCall = (part: string): string[] => CALLS.map((call) => `${part}.${call}.1`);

/** The first release's script, in order. People named their recordings by these numbers, so each keeps its own. */
export const FIRST_SCRIPT: readonly string[] = [
  ...variants('opening', 3),
  ...perCall('call'),
  'call.werewolf-no-look.1',
  ...perCall('sleep'),
  ...perCall('short'),
  ...variants('dawn', 3),
  'warning.minute.1',
  'warning.half-minute.1',
  'vote.1',
  ...OUTCOMES.flatMap((outcome) => variants(`outcome.${outcome}`, 2)),
];
