// Plays nights by the rules, while a listener in each seat follows the script. The two must agree.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { gameWords } from '../../src/i18n/game-words.js';
import { LANGUAGES } from '../../src/i18n/language.js';
import { layOutSteps } from '../../src/i18n/lay-out.js';
import { spokenVariants, type Line } from '../../src/i18n/spoken.js';
import { MAX_REAL_CARDS, MIN_REAL_CARDS } from '../../src/rules/deck/real-cards.js';
import type { Fact } from '../../src/rules/night/facts.js';
import { Night } from '../../src/rules/night/night.js';
import { playNight, playOut, randomChooser } from '../../src/rules/night/play.js';
import { drawSetup, makeUpAnnouncements } from '../../src/rules/night/setup.js';
import { neighboursOf } from '../../src/rules/places.js';
import { ROLE_IDS, type RoleId } from '../../src/rules/roles/registry.js';
import { MARKS } from '../../src/rules/tokens/mark.js';
import { told } from '../../src/script/announcements.js';
import { scriptFor } from '../../src/script/script.js';
import { DEFAULT_OPTIONS } from '../../src/table/options.js';
import { Listener } from './listener.js';

/** The cards in the order of the deal, the center last. `picks` decide every draw and choice. */
interface Game {
  readonly cards: readonly RoleId[];
  readonly picks: readonly number[];
}

function tableOf({ cards, picks }: Game) {
  let picked = 0;
  const random = (bound: number) => picks[picked++ % picks.length]! % bound;
  const setup = drawSetup(cards, random);
  const center = [...cards.slice(-3), ...setup.extraCards];
  const deal = { seats: cards.slice(0, -3), center, madeUp: makeUpAnnouncements(setup, random) };
  return { setup, deal, chooser: randomChooser(random) };
}

/** Whether a shield stopped a power that picks no card, or made it pass one over. */
const metShield = (night: Night, { deed, as }: Fact): boolean =>
  (deed.kind === 'blocked' && !deed.faceUp) ||
  (deed.kind === 'shifted' && deed.seats.length < night.setup.seats.length - 1) ||
  (deed.kind === 'met' && (as === 'squire' || as === 'beholder') && deed.seats.some((seat) => night.isGuarded(seat)));

/** Each way in which the listeners part from the rules. */
function faultsOf(game: Game, shortCalls: boolean): string[] {
  const { setup, deal, chooser } = tableOf(game);
  const night = new Night(setup, deal);
  const listeners = deal.seats.map((card, seat) => new Listener(seat, card, shortCalls));
  const say = (lines: readonly Line[]) => lines.forEach((line) => listeners.forEach((each) => each.hear(line)));
  const who = (state: 'awake' | 'signals' | 'hand' | 'bothThumbs') =>
    setup.seats.filter((seat) => listeners[seat]![state]);
  const faults: string[] = [];
  const compare = (what: string, found: readonly number[], meant: readonly number[]) => {
    if (found.join() !== meant.join()) faults.push(`${what}: seats [${found.join()}], and not [${meant.join()}]`);
  };

  const options = { ...DEFAULT_OPTIONS, shortCalls };
  let awake: number[] = [];
  let facts: Fact[] = [];
  let tapped: number[] = [];
  for (const step of scriptFor({ deck: game.cards, options, nightCalls: setup.calls, realCards: { nudge: true } })) {
    const { call: id, hour, before, after, tells } = told(step, night.announced);
    const call = setup.calls.find((each) => each.id === id);
    say(before);
    if (call) {
      awake = setup.seats.filter((seat) => night.wakes(seat, call) || night.watches(seat, call));
      // The Cow is only told what a tap means, and those whom the Empath asks point with their eyes closed.
      if (id === 'cow') awake = [];
      if (id === 'empath') {
        compare(
          'pointing',
          who('signals'),
          awake.filter((seat) => !night.watches(seat, call)),
        );
        awake = awake.filter((seat) => night.watches(seat, call));
      }
      const known = night.facts.length;
      facts = playOut(night, chooser, [call]).facts.slice(known);
    }
    if (tells?.by === 'oracle') {
      const acted = night.facts.filter(({ deed }) => deed.kind === 'looked' || deed.kind === 'swapped');
      const oracles = setup.seats.filter((seat) => deal.seats[seat] === 'oracle');
      awake = acted.length > 0 ? oracles : [];
      // Of two Oracles, one answers for both.
      if (oracles.length > 1) awake = who('awake');
    }
    if (before.includes('real.night.tap')) {
      const sitsByAlien = (seat: number) => neighboursOf(seat, listeners.length).some((each) => awake.includes(each));
      tapped = setup.seats.filter((seat) => listeners[seat]!.hand === 'fist' && sitsByAlien(seat));
    }
    if (id === 'cow')
      compare(
        'tapped',
        tapped,
        facts.flatMap(({ seat, deed }) => (deed.kind === 'sensed' && deed.found ? seat : [])),
      );
    if (id === 'rivals') {
      const met = awake.map((seat) => listeners[seat]!);
      for (const each of met) each.meetRivals(met.filter((other) => other !== each));
    }
    compare(`awake at ${before[0]}`, who('awake'), hour === 'dawn' ? setup.seats : awake);
    for (const { seat, deed } of facts) {
      if (deed.kind === 'met' && deed.circle === 'cows') compare('Cows shown', who('hand'), deed.seats);
      if (deed.kind === 'met' && deed.circle === 'rivals' && id !== 'rivals')
        compare('rivals shown', who('bothThumbs'), deed.seats);
      if (deed.kind !== 'met' || !/wolves|vampires|tanners|seers|masons|aliens/.test(deed.circle)) continue;
      const meets = !before[0]!.startsWith('real.signal');
      const seen = setup.seats.filter((each) => who('signals').includes(each) || (meets && awake.includes(each)));
      compare(
        `shown at ${id}`,
        seen.filter((each) => each !== seat),
        deed.seats,
      );
    }
    if (after.length === 0) {
      if (awake.length === 0) facts = [];
      continue;
    }
    if (!shortCalls && facts.some((fact) => metShield(night, fact)) && !before.includes('real.night.shield'))
      faults.push(`no word of the shield at ${before[0]}`);
    if (awake.length > 1 && after.at(-1) !== 'real.night.close-all') faults.push(`one of several closes at ${id}`);
    for (const listener of listeners) listener.learn(facts);
    say(after);
    [awake, facts] = [[], []];
    compare(`left awake or signalling after ${id}`, [...who('awake'), ...who('signals'), ...who('hand')], []);
  }
  return faults;
}

const picks = fc.array(fc.nat(1000), { minLength: 40, maxLength: 40 });
/** The cards that reach into other roles' calls come up more often. */
const card = fc.oneof(
  { weight: 5, arbitrary: fc.constantFrom(...ROLE_IDS) },
  { weight: 1, arbitrary: fc.constantFrom<RoleId>('doppelganger', 'copycat', 'sentinel', 'count', 'squire') },
  { weight: 1, arbitrary: fc.constantFrom<RoleId>('alien', 'cow', 'groob', 'zerb', 'leader', 'oracle') },
);
const games = fc.record({
  cards: fc.array(card, { minLength: MIN_REAL_CARDS, maxLength: MAX_REAL_CARDS, size: 'max' }),
  picks,
});
const RUNS = { seed: 26, numRuns: 2000 };

/** Every signal is asked for, and every group meets. */
const ONLOOKERS: RoleId[] = ['minion', 'squire', 'beholder', 'apprentice-tanner', 'renfield', 'werewolf', 'vampire'];
const VISITORS: RoleId[] = ['groob', 'cow', 'zerb', 'leader', 'empath'];

describe.each([
  ['full', false],
  ['short', true],
])('with %s calls, the right players wake and signal, and all go back to sleep', (_, shortCalls) => {
  // Everyone picks the first target on offer: the first other seat, or the first center card.
  test.each<[string, (role: RoleId) => RoleId[]]>([
    ['as dealt', (role) => [role, ...ONLOOKERS, 'villager', 'villager', 'villager']],
    ['as the Doppelgänger', (role) => [role, 'doppelganger', ...ONLOOKERS, 'villager', 'villager', 'villager']],
    ['as the Copycat', (role) => ['doppelganger', 'hunter', 'copycat', ...ONLOOKERS, role, 'villager', 'villager']],
    ['as a Copycat Doppelgänger', (role) => [role, 'copycat', ...ONLOOKERS, 'doppelganger', 'villager', 'villager']],
    ['among aliens', (role) => [role, 'doppelganger', ...VISITORS, 'villager', 'villager', 'villager']],
    ['as one who saw the Copycat', (role) => ['copycat', 'doppelganger', ...ONLOOKERS, role, 'villager', 'villager']],
  ])('for each role %s', (_, dealFor) => {
    for (const role of ROLE_IDS) expect(faultsOf({ cards: dealFor(role), picks: [0] }, shortCalls), role).toEqual([]);
  });

  test('in any deck, however unusual', () => {
    fc.assert(
      fc.property(games, (game) => {
        expect(faultsOf(game, shortCalls)).toEqual([]);
      }),
      RUNS,
    );
  });
});

test.each<RoleId>(['robber', 'paranormal-investigator'])('a wolf gained as the %s joins no pack', (role) => {
  const center: RoleId[] = ['villager', 'villager', 'villager'];
  // The Doppelgänger copies seat 0, and then she and the original each pick the Werewolf.
  expect(faultsOf({ cards: [role, 'werewolf', 'doppelganger', 'squire', ...center], picks: [0, 1] }, false)).toEqual(
    [],
  );
  expect(faultsOf({ cards: ['werewolf', role, 'squire', ...center], picks: [0] }, false)).toEqual([]);
});

test('the lay-out has a shield and a spare mark for each that a night uses', () => {
  const { marks } = gameWords('en');
  const check = (game: Game) => {
    const { setup, deal, chooser } = tableOf(game);
    const placed = playNight(setup, deal, chooser).facts.flatMap(({ deed }) =>
      deed.kind === 'placed' ? (deed.face ?? deed.token) : [],
    );
    const steps = layOutSteps(game.cards, 'en', String).join(' ');
    const shields = Number(/(\d+) shield tokens/.exec(steps)?.[1] ?? steps.includes('the shield token'));
    const used = (kind: string) => placed.filter((each) => each === kind).length;
    expect(shields).toBeGreaterThanOrEqual(used('shield'));
    for (const mark of MARKS) {
      const spares = Number(new RegExp(`${marks[mark].name} ×(\\d+)`).exec(steps)?.[1] ?? 0);
      expect(spares, mark).toBeGreaterThanOrEqual(used(mark));
    }
  };
  fc.assert(fc.property(games, check), RUNS);
});

test.each(LANGUAGES)('any deck has its lay-out and its lines in %s', (language) => {
  const check = (game: Game, shortCalls: boolean) => {
    const { deck, calls: nightCalls } = tableOf(game).setup;
    const script = scriptFor({
      deck,
      nightCalls,
      options: { ...DEFAULT_OPTIONS, shortCalls },
      realCards: { nudge: true },
    });
    const lines = script.flatMap(({ before, after }) => [...before, ...after]);
    expect(lines.filter((line) => !spokenVariants(language, line))).toEqual([]);
    expect(lines.filter((line) => !/^(real\.|short\.|draw\.|lead\.|number\.|dusk$|opening$|dawn$)/.test(line))).toEqual(
      [],
    );
    const steps = layOutSteps(deck, language, String);
    expect(steps).toEqual([...new Set(steps)]);
  };
  fc.assert(fc.property(games, fc.boolean(), check), { ...RUNS, numRuns: 300 });
});
