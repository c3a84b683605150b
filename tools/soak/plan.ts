import { USUAL_HABITS, type Habits } from '../../src/cli/demo/test-player.js';
import { LANGUAGES, type Language } from '../../src/i18n/language.js';
import { MAX_PLAYERS, MIN_PLAYERS } from '../../src/rules/places.js';
import { PRESET_IDS, suits, type PresetId } from '../../src/rules/deck/presets.js';
import { pickOne, type Random } from '../../src/rules/random.js';

const NAMES = ['Ana', 'Bia', 'Caio', 'Duda', 'Edu', 'Fabi', 'Gil', 'Heitor', 'Isa', 'Juca'];
const CHOOSING: readonly Habits['chooses'][] = ['early', 'early', 'at-the-call', 'at-the-call', 'never'];

export interface Person {
  readonly name: string;
  readonly language: Language;
  readonly dmsClosed: boolean;
  /** Null for someone who sits down and is never heard of again. */
  readonly habits: Habits | null;
}

export interface Plan {
  /** For the players' choices. */
  readonly seed: number;
  readonly language: Language;
  readonly deck: PresetId;
  /** The host first. */
  readonly people: readonly Person[];
  readonly computers: number;
  readonly narrated: boolean;
  readonly atOnce: boolean;
  /** Whether the server lets the bot attach files. */
  readonly pictures: boolean;
}

export function planGame(random: Random, heads: number = MIN_PLAYERS + random(MAX_PLAYERS - MIN_PLAYERS + 1)): Plan {
  const oneIn = (odds: number): boolean => random(odds) === 0;
  const language = pickOne(LANGUAGES, random);
  const computers = oneIn(8) ? 1 + random(2) : 0;
  const present = heads - computers;
  const absentee = present >= MIN_PLAYERS && oneIn(15) ? present - 1 : null;
  const habits = (): Habits => ({
    ...USUAL_HABITS,
    chooses: pickOne(CHOOSING, random),
    claims: oneIn(4),
    talksMs: random(3000),
    pausesAfterMs: oneIn(10) ? random(40_000) : undefined,
    paceMs: 400 + random(800),
    patienceMs: 5000,
  });
  const people = NAMES.slice(0, present).map((name, index) => ({
    name,
    language: oneIn(6) ? pickOne(LANGUAGES, random) : language,
    dmsClosed: oneIn(6),
    habits: index === absentee ? null : habits(),
  }));
  const decks = PRESET_IDS.filter((preset) => suits(preset, heads));
  const deck = oneIn(3) ? 'random-all' : pickOne(decks, random);
  return {
    seed: random(2 ** 31),
    language,
    deck,
    people,
    computers,
    narrated: oneIn(10),
    pictures: oneIn(10),
    atOnce: oneIn(3),
  };
}
