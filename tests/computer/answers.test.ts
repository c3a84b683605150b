import { describe, expect, test } from 'vitest';
import { articleOf } from '../../src/cli/demo/screen.js';
import { remarksOf } from '../../src/computer/explaining/remarks.js';
import { mindOf, ownBelief } from '../../src/computer/reasoning/belief.js';
import { hasSecret } from '../../src/computer/reasoning/secrets.js';
import { vote } from '../../src/computer/vote.js';
import { speechOf } from '../../src/discord/views/computers/talk.js';
import { wordingFor } from '../../src/discord/views/wording.js';
import { seededRandom } from '../../src/lib/seeded-random.js';
import { SECOND } from '../../src/lib/time.js';
import { accusersOf, emptyBoard, reasonOf, standOf, withClaim } from '../../src/rules/day/board.js';
import type { Claim } from '../../src/rules/day/claims.js';
import type { Board } from '../../src/rules/day/knowledge.js';
import { countOf } from '../../src/rules/deck/deck.js';
import { fixedDeck } from '../../src/rules/deck/presets.js';
import { pickOne, shuffled } from '../../src/rules/random.js';
import type { ViewOf } from '../../src/table/views/public-view.js';
import { askBody, tableBody } from '../discord/bodies.js';
import { scene } from '../rules/scene.js';
import { ComputerDay } from './day.js';
import { day, knowledgeAt, plain, monsterOdds } from './table.js';

const seeds = (count: number) => Array.from({ length: count }, (_, index) => index + 1);
/** A day with one person, at seat 0, after the computers have all had their say. */
const settled = (deck: Parameters<typeof fixedDeck>, seed: number) =>
  new ComputerDay(shuffled(fixedDeck(...deck)!, seededRandom(seed)), 1, { seed }).pass(70 * SECOND);
const said = ({ view }: ComputerDay, seat: number) => speechOf(view as ViewOf<'day'>, seat, wordingFor(view)).join(' ');
const saw = (role: Claim['role'], place: number | `c${number}`, card: Claim['role']): Claim => ({
  role,
  deeds: [{ kind: 'looked', place, card }],
});

describe('a computer answers on the board within ten seconds, whether or not its vote moves,', () => {
  test('when a person claims its card, and does not vouch for them if asked', () => {
    let [trials, unmoved] = [0, 0];
    for (const seed of seeds(25)) {
      const table = settled(['classic', 6], seed);
      const seat = table.board.claims.findIndex((claim) => claim && countOf(table.table.deck, claim.role) === 1);
      table.claim(0, table.board.claims[seat]!.role).pass(10 * SECOND);
      // It may have given the claim up instead.
      if (table.board.claims[seat]!.role !== table.board.claims[0]!.role) continue;
      trials++;
      if (standOf(table.board, seat) !== 0) unmoved++;
      expect(said(table, seat)).toMatch(/\d of us claim .+, and I am telling the truth\./);
      const board = articleOf(tableBody(table.view))!.sections[0]!.text;
      expect(board).toContain(speechOf(table.view as ViewOf<'day'>, seat, wordingFor(table.view))[0]);
      const answer = articleOf(askBody(table.view as ViewOf<'day'>, seat, 0, wordingFor(table.view)))!.body;
      expect(answer).not.toMatch(/could well be true|Probably innocent/);
    }
    expect(trials).toBeGreaterThan(20);
    expect(unmoved).toBeGreaterThan(2);
  });

  test('when a person says that they saw another card at its seat', () => {
    for (const seed of seeds(10)) {
      const table = settled(['classic', 6], seed);
      const seat = table.board.claims.findIndex((claim) => claim && !['seer', 'werewolf'].includes(claim.role));
      table.claim(0, 'seer', [seat], 'werewolf').pass(10 * SECOND);
      if (table.board.claims[seat]!.role !== 'werewolf') expect(said(table, seat)).toContain('P0');
    }
  });
});

describe('what a computer disputes', () => {
  const met = (role: Claim['role'], circle: 'masons' | 'wolves', ...seats: number[]): Claim => ({
    role,
    deeds: [{ kind: 'met', circle, seats }],
  });
  const BASE = 'werewolf hunter mason mason villager | seer minion werewolf';

  test.each<[string, number, Claim]>([
    ['its card, seen in the center', 1, saw('seer', 'c0', 'hunter')],
    ['being named by a Minion', 1, met('minion', 'wolves', 1)],
    ['being named by a Mason', 1, met('mason', 'masons', 1)],
    ['a third Mason, but not its partner', 2, met('mason', 'masons')],
  ])('%s', (_, seat, lie) => expect(remarksOf(day(BASE, [], { 0: lie }).seat(seat), 1)!.disputes).toEqual([0]));

  test('a mark that it did not find', () => {
    const lie: Claim = { role: 'marksman', deeds: [{ kind: 'inspected', token: 'mark', target: 1, face: 'vampire' }] };
    const { seat } = day('vampire villager seer | marksman robber villager', ['0 vampire m2'], { 0: lie, 2: null });
    expect(remarksOf(seat(1), 1)!.disputes).toEqual([0]);
  });

  test('nothing, at a table that tells the truth', () => {
    const { seat } = day('seer robber troublemaker insomniac villager | werewolf werewolf villager', [
      '0 seer s1',
      '1 robber s3',
      '2 troublemaker s3 s4',
    ]);
    for (const each of [0, 1, 2, 3, 4]) expect(remarksOf(seat(each), 1)!.disputes).toEqual([]);
  });
});

describe('reasons', () => {
  const hunch = { reason: { kind: 'hunch' as const }, opinions: [] };
  const accusing = (remarks: Board['remarks']): Board => ({
    ...emptyBoard([0, 1, 2, 3]),
    suspicions: [null, 0, 0, 0],
    remarks,
  });

  test('computers follow others only while someone leads', () => {
    const kinds = (board: Board) => accusersOf(board, 0).map((seat) => reasonOf(board, seat)?.kind);
    expect(kinds(accusing([null, hunch, hunch, hunch]))).toEqual(['hunch', 'hunch', 'hunch']);
    expect(kinds(accusing([null, null, hunch, hunch]))).toEqual([undefined, 'joins-others', 'joins-others']);
  });

  test('what was said of a claim goes as soon as the claim changes', () => {
    const silent = { reason: { kind: 'silent' as const }, opinions: [] };
    const board = accusing([null, silent, null, null]);
    expect(reasonOf(withClaim(board, 2, plain('seer')), 1)).toEqual({ kind: 'silent' });
    expect(reasonOf(withClaim(board, 0, plain('seer')), 1)).toBeNull();
  });

  test('nobody says that there is no enemy while a player admits the bite', () => {
    const bitten: Claim = { role: 'villager', deeds: [{ kind: 'found', token: 'mark', face: 'vampire' }] };
    const table = day('villager seer marksman | vampire count villager', ['1 seer c0 c1'], { 0: bitten });
    const known = table.seat(1);
    const inCircle = (board: Board) => remarksOf({ ...known, board: { ...board, circle: [1] } }, 1)!.reason?.kind;
    expect(inCircle(withClaim(known.board, 0, null))).toBe('no-enemy');
    expect(inCircle(known.board)).not.toBe('no-enemy');
  });

  test('a vote is called a best bet for an enemy only if it was one', () => {
    let tactical = 0;
    for (const seed of seeds(30)) {
      const table = settled(['classic', 5], seed);
      for (const each of [1, 2, 3, 4]) {
        const { knowledge } = table.seat(each);
        const { target, reason } = vote(knowledge, seed);
        const odds = monsterOdds(ownBelief(mindOf(knowledge, seed), 300), target);
        if (reason.motive === 'hunt') expect(odds).toBeGreaterThan(0.1);
        if (reason.motive === 'tactics') tactical++;
      }
    }
    expect(tactical).toBeGreaterThan(0);
  });
});

test('with nothing said, a computer votes for each seat about as often', () => {
  const { night } = scene('villager werewolf seer robber troublemaker mason mason | werewolf drunk insomniac');
  const votes = seeds(300).map((seed) => vote(knowledgeAt(night, 0), seed).target);
  for (const seat of [1, 2, 3, 4, 5, 6]) {
    expect(countOf(votes, seat)).toBeGreaterThan(30);
    expect(countOf(votes, seat)).toBeLessThan(70);
  }
});

test('a token seldom goes back to where it was, and never twice, however often a person changes their claim', () => {
  let returns = 0;
  for (const seed of seeds(20)) {
    const random = seededRandom(seed);
    const table = settled(['classic', 6], seed);
    const village = table.table.deck.filter((card) => !hasSecret(card));
    const paths = [1, 2, 3, 4, 5].map((seat) => ({ seat, stands: [standOf(table.board, seat)] }));
    for (let second = 0; second < 120; second++) {
      if (second % 30 === 0) table.claim(0, pickOne(village, random));
      table.pass(SECOND);
      for (const { seat, stands } of paths) {
        if (stands.at(-1) !== standOf(table.board, seat)) stands.push(standOf(table.board, seat));
      }
    }
    for (const { stands } of paths) {
      returns += stands.length - new Set(stands).size;
      for (const stand of stands) expect(countOf(stands, stand)).toBeLessThanOrEqual(2);
    }
  }
  expect(returns).toBeLessThan(8);
});
