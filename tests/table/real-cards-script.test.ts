import { describe, expect, test } from 'vitest';
import { LANGUAGES } from '../../src/i18n/language.js';
import { layOutSteps } from '../../src/i18n/lay-out.js';
import { ALL_LINES, spokenVariants } from '../../src/i18n/spoken.js';
import { deckFactsOf } from '../../src/rules/deck/deck.js';
import { allDraws } from '../../src/rules/draws/variants.js';
import { ALL_CALLS, callsFor, variantsOf } from '../../src/rules/night/calls.js';
import { ROLE_IDS, ROLES, type RoleId } from '../../src/rules/roles/registry.js';
import { DEFAULT_OPTIONS } from '../../src/table/options.js';
import { linesToTell } from '../../src/script/announcements.js';
import { scriptFor } from '../../src/script/script.js';

const scriptOf = (deck: readonly RoleId[], { nudge = true, ...options } = {}) =>
  scriptFor({ deck, options: { ...DEFAULT_OPTIONS, ...options }, realCards: { nudge } });
const told = ({ before, waitMs, after }) =>
  [...before, `${waitMs / 1000}s`, ...after].join(' ').replaceAll('real.', '');
const callOf = (id: string, deck: RoleId[], options = {}) =>
  told(scriptOf(deck, options).find(({ call }) => call === id)!);
/** A script for each row of each table of draws. */
const scriptsOfEachKind = (deck: RoleId[]) =>
  Array.from({ length: 14 }, (_, row) => {
    const nightCalls = callsFor(deck).map((call) => {
      const variant = variantsOf(call)?.[row];
      return variant ? { ...call, variant: allDraws([variant], { ...deckFactsOf(deck), players: 4 })[0] } : call;
    });
    return scriptFor({ deck, nightCalls, options: DEFAULT_OPTIONS, realCards: { nudge: true } });
  });

describe('the script for closed eyes', () => {
  test('opens, gives ten seconds for each choice, closes its eyes, nudges the cards and ends at dawn', () => {
    expect(scriptOf(['werewolf', 'werewolf', 'minion', 'seer', 'witch', 'villager']).map(told)).toEqual([
      'opening 2s',
      'wake.werewolf do.werewolf night.lone-wolf 10s night.close-all',
      'signal.wolves wake.minion do.minion 10s night.thumbs-away night.close',
      'wake.seer do.seer 10s night.close',
      'wake.witch do.witch 20s night.close',
      'night.nudge 4s',
      'dawn day.no-looking 0s',
    ]);
  });

  test('follows the options', () => {
    const options = { roleSeconds: 4, loneWolf: false, nudge: false };
    expect(scriptOf(['werewolf', 'curator'], options).map(told)).toEqual([
      'opening 2s',
      'wake.werewolf do.werewolf 4s night.close-all',
      'wake.curator do.curator 4s night.close',
      'dawn day.no-looking day.artifacts 0s',
    ]);
  });

  test('has the Dream Wolf put out a thumb for the pack and for the Minion', () => {
    const deck: RoleId[] = ['werewolf', 'dream-wolf', 'minion'];
    expect(callOf('werewolf', deck)).toBe(
      'sleeper.dream-wolf wake.werewolf do.werewolf night.lone-wolf 10s night.thumbs-away night.close-all',
    );
    expect(callOf('minion', deck)).toMatch(/^signal.wolves sleeper-too.dream-wolf wake.minion/);
  });

  test('keeps the thumbs and the closing in a short call', () => {
    expect(callOf('minion', ['werewolf', 'minion'], { shortCalls: true })).toBe(
      'signal.wolves short.minion 10s night.thumbs-away night.close',
    );
  });

  test('tells the Doppelgänger which roles of this deck act at once, and calls her again for the others', () => {
    const deck: RoleId[] = ['doppelganger', 'werewolf', 'mystic-wolf', 'minion', 'mason', 'seer', 'drunk', 'insomniac'];
    expect(scriptOf(deck).slice(1, 4).map(told)).toEqual([
      'wake.doppelganger do.doppelganger 10s',
      'night.copy-only night.copy-list short.mystic-wolf short.seer short.drunk night.copy-acts 10s night.copy-stays night.copy-wakes night.close',
      'signal.wolves also.mystic-wolf wake.doppelganger-minion do.minion 10s night.thumbs-away night.close',
    ]);
    expect(callOf('doppelganger-insomniac', deck)).toBe('wake.doppelganger-insomniac do.insomniac 10s night.close');
    expect(callOf('doppelganger', deck, { shortCalls: true })).toBe('short.doppelganger 20s night.close');
    expect(callOf('doppelganger', ['doppelganger', 'werewolf'])).toBe(
      'wake.doppelganger do.doppelganger 10s night.copy-stays night.copy-wakes night.close',
    );
  });

  test('tells a Doppelgänger who saw the Copycat that she has nothing to do', () => {
    const steps = scriptOf(['copycat', 'doppelganger', 'werewolf', 'seer']).map(told);
    expect(steps[3]).toMatch(/^night.copy-only night.copy-list .* night.copy-wakes night.copy-copycat night.close$/);
  });

  test('names each card that the name of its group leaves out, in short calls too', () => {
    const deck: RoleId[] = ['alpha-wolf', 'mystic-wolf', 'minion', 'master'];
    expect(callOf('werewolf', deck)).toMatch(/^wake.werewolf also.alpha-wolf also.mystic-wolf do.werewolf/);
    expect(callOf('minion', deck)).toMatch(/^signal.wolves also.alpha-wolf also.mystic-wolf wake.minion/);
    expect(callOf('vampire', deck, { shortCalls: true })).toBe('short.vampire also.master 10s night.close-all');
  });

  test('warns a player whose role may change, unless no other role is called after it', () => {
    expect(callOf('robber', ['robber', 'troublemaker'])).toContain('do.robber night.new-role');
    expect(callOf('robber', ['seer', 'robber'])).not.toContain('new-role');
  });

  test('keeps the Village Idiot and the nudge off a shielded card, in a deck with a shield', () => {
    expect(scriptOf(['sentinel', 'seer', 'village-idiot']).slice(2, -1).map(told)).toEqual([
      'wake.seer do.seer 10s night.close',
      'wake.village-idiot do.village-idiot night.shield 10s night.close',
      'night.nudge night.nudge-shield 4s',
    ]);
    expect(scriptOf(['seer', 'village-idiot']).map(told).join()).not.toContain('shield');
  });

  test.each<RoleId>(['witch', 'paranormal-investigator', 'marksman'])('gives the %s time for two choices', (role) => {
    for (const shortCalls of [false, true]) {
      const script = scriptOf(['doppelganger', role], { shortCalls });
      const turns = script.filter(({ call, after }) => call !== null || after.length > 0);
      // Ten seconds for her look, and twenty each for her and the original.
      expect(turns.reduce((total, { waitMs }) => total + waitMs, 0)).toBe(50_000);
      expect(callOf(role, [role], { shortCalls })).toContain(' 20s ');
    }
  });

  test('has two of a role take turns, with time for each, and close their eyes together', () => {
    const deck: RoleId[] = ['werewolf', 'werewolf', 'werewolf', 'minion', 'minion', 'seer', 'seer'];
    expect(scriptOf(deck).slice(1, -2).map(told)).toEqual([
      'wake.werewolf do.werewolf night.lone-wolf 10s night.close-all',
      'signal.wolves wake.minion do.minion 10s night.thumbs-away night.close-all',
      'wake.seer do.seer night.take-turns 20s night.close-all',
    ]);
  });

  test('has a dusk, at which the bitten is pointed at and the frightened are told to sleep', () => {
    const deck: RoleId[] = ['count', 'renfield', 'cupid', 'werewolf', 'dream-wolf', 'revealer'];
    expect(scriptOf(deck, { loneWolf: false }).slice(0, -2).map(told)).toEqual([
      'dusk night.old-marks 2s',
      'wake.vampire also.count do.vampire 10s night.close-all',
      'wake.count do.count 10s night.close',
      'signal.vampires also.count wake.renfield do.renfield 10s night.hands-down night.close',
      'wake.cupid do.cupid 10s night.close',
      'wake.marks do.marks night.fear 10s night.close-all',
      'opening 2s',
      'wake.lovers do.lovers 10s night.close-all',
      'sleeper.dream-wolf night.unless-afraid wake.werewolf do.werewolf 10s night.thumbs-away night.close-all',
      'wake.revealer do.revealer night.vampires-too 10s night.close',
    ]);
    expect(callOf('marks', ['vampire', 'cupid'])).not.toContain('fear');
  });

  test('forbids a look at the marks by day, in a deck that has them', () => {
    expect(told(scriptOf(['vampire', 'pickpocket']).at(-1)!)).toBe('dawn day.no-looking day.no-marks 0s');
    expect(scriptOf(['copycat', 'werewolf']).map(told).join()).not.toContain('marks');
  });

  test('says which vampire bites where that decides who signals to the Aura Seer', () => {
    expect(callOf('vampire', ['vampire', 'master', 'aura-seer'])).toContain('do.vampire night.who-bites');
    expect(callOf('vampire', ['vampire', 'master', 'seer'])).not.toContain('who-bites');
    expect(callOf('vampire', ['vampire', 'aura-seer'])).not.toContain('who-bites');
  });

  test('wakes the Assassin again for his Apprentice, if the deck has him', () => {
    const id = 'apprentice-assassin';
    expect(callOf(id, ['vampire', 'assassin', id])).toBe(`audience.assassin wake.${id} do.${id} 10s night.close-all`);
    expect(callOf(id, ['vampire', id])).toBe(`wake.${id} do.${id} 10s night.close`);
  });

  test('makes the calls of a dealt game, in their order, and closes the eyes that each opens', () => {
    const script = scriptOf(ROLE_IDS, { shortCalls: true }).filter(({ call }) => call !== null);
    expect(script.map(({ call }) => call)).toEqual(ALL_CALLS.map(({ id }) => id));
    const unclosed = script.filter(({ after }) => !after.at(-1)?.startsWith('real.night.close'));
    expect(unclosed.map(({ call }) => call)).toEqual(['cow', 'blob']);
  });

  test('asks for a signal whenever the rules show a role players who are asleep', () => {
    const script = scriptOf(ROLE_IDS);
    for (const { id, role } of callsFor(ROLE_IDS).filter(({ role }) => role !== null)) {
      const { act, wakesWith, audience } = ROLES[role!];
      const [, circle] = /\.meet\(["'](\w+)/.exec(String(act)) ?? [];
      const areAsleep = circle && wakesWith !== role && !audience;
      expect(/signal\.(\w+)/.exec(told(script.find(({ call }) => call === id)!))?.[1], id).toBe(
        areAsleep ? circle : undefined,
      );
    }
  });

  test.each(LANGUAGES)('has words in %s for every line that it can say, and no others', (language) => {
    const deck: RoleId[] = [...ROLE_IDS, 'seer'];
    const said = new Set(
      scriptsOfEachKind(deck).flatMap((script) => [
        ...script.flatMap(({ before, after }) => [...before, ...after]),
        ...linesToTell(script),
      ]),
    );
    const real = (lines) => new Set(lines.filter((line) => line.startsWith('real.')));
    expect(real([...said, 'real.night.again', 'real.day.vote'])).toEqual(real(ALL_LINES));
    for (const line of real([...said])) expect(spokenVariants(language, line)[0], line).toMatch(/[.!?]$/);
  });
});

describe('the lay-out', () => {
  const stepsFor = (...roles: RoleId[]) =>
    layOutSteps([...roles, 'villager', 'villager', 'villager'], 'en', String).join('\n');

  test('of a plain deck has cards alone', () => {
    const steps = stepsFor('werewolf', 'seer', 'robber', 'tanner');
    expect(steps).toContain('Shuffle these 7 cards, and deal one face down to each of the 4 players.');
    expect(steps).not.toMatch(/token|Mark|one more/);
  });

  test('has the extra card, the tokens and the marks that the deck needs', () => {
    expect(stepsFor('alpha-wolf', 'sentinel', 'curator')).toMatch(/one more werewolf card.*shield.*artifact/s);
    expect(stepsFor('count', 'cupid', 'seer')).toMatch(
      /each player a Mark of Clarity.*face down.*: Mark of the Vampire ×1, Mark of Fear ×1,? and Mark of Love ×2\..*under/s,
    );
  });

  test('has a shield and marks for each player who can give them', () => {
    expect(stepsFor('sentinel', 'seer', 'robber')).toContain('the shield token');
    expect(stepsFor('sentinel', 'doppelganger', 'robber')).toContain('2 shield tokens');
    expect(stepsFor('sentinel', 'sentinel', 'robber')).toContain('2 shield tokens');
    expect(stepsFor('doppelganger', 'vampire', 'master', 'priest', 'assassin', 'apprentice-assassin')).toMatch(
      /: Mark of Clarity ×4, Mark of the Vampire ×1,? and Mark of the Assassin ×2\./,
    );
  });

  test('has marks only if a card uses them, and spares only if a card gives them', () => {
    expect(stepsFor('copycat', 'werewolf', 'seer')).not.toMatch(/mark/i);
    expect(stepsFor('gremlin', 'werewolf', 'seer').match(/mark/gi)).toEqual(['Mark']);
  });

  test('has one extra center card, which two Alpha Wolves share', () => {
    expect(stepsFor('alpha-wolf', 'alpha-wolf', 'seer').match(/one more/g)).toHaveLength(1);
  });
});
