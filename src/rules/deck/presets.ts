import { inWakeOrder, type Deck } from './deck.js';
import { HEAD_COUNTS } from '../places.js';
import { drawnDeck } from './random-deck.js';
import type { Random } from '../random.js';

export const PRESET_IDS = [
  'first-game',
  'classic',
  'bluffers',
  'chaos',
  'daybreak',
  'mixed',
  'first-vampire',
  'vampire',
  'first-alien',
  'alien',
  'epic',
  'bonus',
  'random',
  'random-all',
] as const;
export type PresetId = (typeof PRESET_IDS)[number];
/** With the deck that follows the head count. */
export const READY_DECKS = ['default', ...PRESET_IDS] as const;
export type ReadyDeck = (typeof READY_DECKS)[number];
export type FixedPresetId = Exclude<PresetId, 'random' | 'random-all'>;

/** How a deck changes as one more player sits down. */
interface Step {
  readonly add: Deck;
  readonly drop?: Deck;
}

/** By head count. A preset suits the counts that it lists. After a change, run `npm run balance`. */
const STEPS: Record<FixedPresetId, Readonly<Record<number, Step>>> = {
  'first-game': {
    3: { add: ['werewolf', 'werewolf', 'seer', 'robber', 'troublemaker', 'villager'] },
    4: { add: ['villager'] },
    5: { add: ['villager'] },
    6: { add: ['insomniac'] },
    7: { add: ['mason', 'mason'], drop: ['insomniac'] },
    8: { add: ['insomniac'] },
    9: { add: ['hunter'] },
    10: { add: ['minion'] },
  },
  classic: {
    3: { add: ['werewolf', 'werewolf', 'seer', 'robber', 'insomniac', 'villager'] },
    4: { add: ['drunk'] },
    5: { add: ['troublemaker'] },
    6: { add: ['villager'] },
    7: { add: ['mason', 'mason'], drop: ['insomniac'] },
    8: { add: ['minion', 'insomniac'], drop: ['villager'] },
    9: { add: ['hunter'] },
    10: { add: ['villager'] },
  },
  bluffers: {
    4: { add: ['werewolf', 'werewolf', 'seer', 'robber', 'troublemaker', 'insomniac', 'tanner'] },
    5: { add: ['hunter'] },
    6: { add: ['minion'] },
    7: { add: ['mason', 'mason'], drop: ['insomniac'] },
    8: { add: ['insomniac'] },
    9: { add: ['drunk'] },
    10: { add: ['villager'] },
  },
  chaos: {
    3: { add: ['werewolf', 'werewolf', 'doppelganger', 'robber', 'troublemaker', 'insomniac'] },
    4: { add: ['drunk'] },
    5: { add: ['hunter'] },
    6: { add: ['seer', 'minion'], drop: ['hunter'] },
    7: { add: ['hunter'] },
    8: { add: ['mason', 'mason'], drop: ['hunter'] },
    9: { add: ['hunter'] },
    10: { add: ['tanner'] },
  },
  daybreak: {
    3: { add: ['alpha-wolf', 'mystic-wolf', 'apprentice-seer', 'witch', 'sentinel', 'revealer'] },
    4: { add: ['paranormal-investigator', 'bodyguard'], drop: ['revealer'] },
    5: { add: ['revealer'] },
    6: { add: ['village-idiot'] },
    7: { add: ['curator'] },
    8: { add: ['dream-wolf'] },
  },
  mixed: {
    3: { add: ['werewolf', 'alpha-wolf', 'seer', 'robber', 'witch', 'sentinel'] },
    4: { add: ['troublemaker'] },
    5: { add: ['apprentice-seer'] },
    6: { add: ['minion'] },
    7: { add: ['revealer'] },
    8: { add: ['mason', 'mason'], drop: ['revealer'] },
    9: { add: ['mystic-wolf'] },
    10: { add: ['bodyguard'] },
  },
  'first-vampire': {
    4: { add: ['vampire', 'count', 'priest', 'marksman', 'pickpocket', 'villager', 'villager'] },
    5: { add: ['copycat'] },
    6: { add: ['master'] },
    7: { add: ['gremlin'] },
  },
  vampire: {
    3: { add: ['vampire', 'count', 'priest', 'marksman', 'pickpocket', 'gremlin'] },
    4: { add: ['copycat', 'cupid'], drop: ['gremlin'] },
    5: { add: ['gremlin'] },
    6: { add: ['diseased'] },
    7: { add: ['assassin'] },
    8: { add: ['master'] },
    9: { add: ['instigator'] },
    10: { add: ['renfield', 'apprentice-assassin'], drop: ['master'] },
  },
  'first-alien': {
    4: { add: ['alien', 'alien', 'cow', 'psychic', 'robber', 'troublemaker', 'villager'] },
    5: { add: ['villager'] },
    6: { add: ['insomniac'] },
    7: { add: ['exposer'] },
  },
  alien: {
    3: { add: ['oracle', 'alien', 'alien', 'cow', 'psychic', 'rascal'] },
    4: { add: ['exposer'] },
    5: { add: ['mortician'] },
    6: { add: ['groob', 'zerb', 'leader'], drop: ['alien', 'alien'] },
    7: { add: ['body-snatcher', 'empath'], drop: ['mortician'] },
    8: { add: ['synthetic-alien', 'mortician'], drop: ['empath'] },
    9: { add: ['blob', 'nostradamus'], drop: ['mortician'] },
    10: { add: ['alien', 'alien', 'mortician'], drop: ['body-snatcher', 'nostradamus'] },
  },
  epic: {
    5: { add: ['vampire', 'werewolf', 'werewolf', 'priest', 'seer', 'robber', 'pickpocket', 'villager'] },
    6: { add: ['count'] },
    7: { add: ['minion', 'marksman'], drop: ['villager'] },
    8: { add: ['troublemaker'] },
    9: { add: ['renfield'] },
    10: { add: ['cupid'] },
  },
  bonus: {
    3: { add: ['werewolf', 'werewolf', 'seer', 'robber', 'aura-seer', 'cursed'] },
    4: { add: ['thing'] },
    5: { add: ['prince'] },
    6: { add: ['troublemaker', 'squire'], drop: ['prince'] },
    7: { add: ['beholder'] },
    8: { add: ['prince'] },
    9: { add: ['tanner', 'apprentice-tanner'], drop: ['cursed'] },
    10: { add: ['cursed'] },
  },
};

/** Null where the preset does not suit that many players. */
export function fixedDeck(preset: FixedPresetId, players: number): Deck | null {
  const step = STEPS[preset][players];
  if (!step) return null;
  const cards = [...(fixedDeck(preset, players - 1) ?? []), ...step.add];
  for (const card of step.drop ?? []) cards.splice(cards.indexOf(card), 1);
  return inWakeOrder(cards);
}

export const isPreset = (text: string): text is PresetId => PRESET_IDS.some((preset) => preset === text);
export const isFixedPreset = (text: string): text is FixedPresetId => Object.hasOwn(STEPS, text);

export function suits(preset: PresetId, players: number): boolean {
  return !isFixedPreset(preset) || players in STEPS[preset];
}

/** The smallest and the largest table that it suits. It suits all between them. */
export function rangeOf(preset: PresetId): [least: number, most: number] {
  const suited = HEAD_COUNTS.filter((players) => suits(preset, players));
  return [Math.min(...suited), Math.max(...suited)];
}

/** For a head count that it does not suit, the deck of the nearest that it does. */
export function presetDeck(preset: PresetId, heads: number, random: Random): Deck {
  if (isFixedPreset(preset)) return nearestDeck(preset, heads);
  return drawnDeck(preset, nearestHeadCount(preset, heads), random);
}

function nearestHeadCount(preset: PresetId, heads: number): number {
  const [least, most] = rangeOf(preset);
  return Math.min(Math.max(heads, least), most);
}

function nearestDeck(preset: FixedPresetId, heads: number): Deck {
  return fixedDeck(preset, nearestHeadCount(preset, heads)) ?? [];
}

/** The fixed presets that suit this head count, those that share most cards with `preset` first. */
export function presetsLike(preset: FixedPresetId, players: number): FixedPresetId[] {
  const cards = nearestDeck(preset, players);
  const shared = (other: FixedPresetId): number =>
    nearestDeck(other, players).filter((card) => cards.includes(card)).length;
  return PRESET_IDS.filter(isFixedPreset)
    .filter((other) => suits(other, players))
    .sort((a, b) => shared(b) - shared(a));
}

const LARGEST_DEFAULT_FIRST_GAME = 5;

export function defaultPreset(players: number): FixedPresetId {
  return players <= LARGEST_DEFAULT_FIRST_GAME ? 'first-game' : 'classic';
}
