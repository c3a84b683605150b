import { describe, expect, test } from 'vitest';
import { conflictsOn } from '../../src/computer/explaining/conflicts.js';
import { publicReading } from '../../src/computer/coach/odds.js';
import { PublicEvidence } from '../../src/computer/explaining/public-evidence.js';
import { remarksOf } from '../../src/computer/explaining/remarks.js';
import { truthIn } from '../../src/computer/reasoning/truth.js';
import { reasonText } from '../../src/discord/views/computers/talk.js';
import { Wording } from '../../src/discord/views/wording.js';
import { seededRandom } from '../../src/lib/seeded-random.js';
import type { Night } from '../../src/rules/night/night.js';
import { playNight } from '../../src/rules/night/play.js';
import type { Reason } from '../../src/rules/day/remarks.js';
import { dealCards, drawSetup } from '../../src/rules/night/setup.js';
import { cards, idleChooser } from '../rules/scene.js';
import { day, knowledgeAt } from './table.js';

const CLASHES: Reason['kind'][] = ['rival', 'overclaimed', 'seen-otherwise', 'contradicted', 'elsewhere', 'in-center'];
const honestBoard = (night: Night) => ({
  claims: night.setup.seats.map((seat) => truthIn(night, seat)),
  suspicions: [],
});

describe.each([
  'copycat vampire count seer robber troublemaker insomniac marksman gremlin',
  'copycat doppelganger count werewolf mystic-wolf dream-wolf mason mason beholder seer',
  'copycat doppelganger master assassin apprentice-assassin renfield priest cupid',
  'copycat doppelganger count gremlin marksman pickpocket insomniac witch revealer drunk',
  'doppelganger count alpha-wolf werewolf squire minion village-idiot apprentice-tanner tanner aura-seer',
  'oracle alien groob zerb cow leader psychic rascal exposer mortician',
  'oracle alien synthetic-alien body-snatcher nostradamus robber drunk exposer empath',
  'copycat doppelganger oracle count alien body-snatcher cow leader rascal exposer',
])('when everyone tells the truth of %s', (deck) => {
  const nights = Array.from({ length: 100 }, (_, seed) => seededRandom(seed)).map((random) => {
    const setup = drawSetup(cards(deck), random);
    return playNight(setup, dealCards(setup, random), idleChooser(random));
  });
  const { setup } = nights[0]!;

  test('no computer calls a story false', () => {
    for (const night of nights) {
      const evidence = new PublicEvidence(knowledgeAt(night, 0, honestBoard(night)), setup.seats);
      for (const target of setup.seats.slice(1)) {
        const reason = evidence.against(target);
        expect(CLASHES, JSON.stringify([target, reason, honestBoard(night)])).not.toContain(reason?.kind);
      }
    }
  });

  test('the coach finds no conflict', () => {
    for (const night of nights) expect(conflictsOn(publicReading(night, honestBoard(night)).mind)).toEqual([]);
  });
});

describe('a bite', () => {
  const DEAL = 'vampire marksman villager gremlin | seer robber villager';
  const BITE = ['0 vampire m2', '1 marksman s3 m2'];
  const said = (reason: Reason) => reasonText(reason, 1, 2, new Wording('en', ['A', 'B', 'C', 'D']));

  test('that was seen is the reason given', () => {
    const { reason } = remarksOf(day(DEAL, BITE, { 2: null }).seat(1, [null, 2, null, null]), 1)!;
    expect(said(reason!)).toBe('I saw the Mark of the Vampire on **C**.');
  });

  test('that is admitted counts, whether its teller is believed or not', () => {
    const reason = new PublicEvidence(day(DEAL, ['0 vampire m2']).seat(1), []).against(2);
    expect(said(reason!)).toBe('**C** admits to the Mark of the Vampire, and may still have it.');
  });

  test('is not held against a player whose mark is said to have been moved', () => {
    const { seat } = day(DEAL, [...BITE, '3 gremlin m2 m3']);
    expect(new PublicEvidence(seat(1), [2, 3]).against(2)).toBeUndefined();
  });
});
