import { expect, test } from 'vitest';
import type { Night } from '../../src/rules/night/night.js';
import { playNight } from '../../src/rules/night/play.js';
import { actionsFor, PASS, type Answer, type Question } from '../../src/rules/night/question.js';
import type { RoleId } from '../../src/rules/roles/registry.js';
import { setUp, type Deal, type Setup } from '../../src/rules/night/setup.js';
import { cards } from './scene.js';

function orders(deck: RoleId[]): RoleId[][] {
  if (deck.length === 0) return [[]];
  return [...new Set(deck)].flatMap((card) =>
    orders(deck.toSpliced(deck.indexOf(card), 1)).map((rest) => [card, ...rest]),
  );
}

function nightsOf(setup: Setup, deal: Deal, answers: Answer[] = []): Night[] {
  const left = [...answers];
  let open: Question | undefined;
  const night = playNight(setup, deal, {
    choose: (question) => left.shift() ?? ((open ??= question), null),
    draw: () => 'void',
  });
  if (!open) return [night];
  const next = [...actionsFor(open), ...(open.required ? [] : [PASS])];
  return next.flatMap((answer) => nightsOf(setup, deal, [...answers, answer]));
}

function everyNight(deck: RoleId[]): Night[] {
  const setup = setUp(deck);
  return orders(deck).flatMap((order) => nightsOf(setup, { seats: order.slice(0, 3), center: order.slice(3) }));
}

// The ways to act at a table of three, the pass included, counted from the rules alone.
const SEER = 2 + 3 + 1;
const ROBBER = 2 + 1;
const TROUBLEMAKER = 1 + 1;
const LONE_WOLF = 3 + 1;
const DRUNK = 3;
const WITCH = 3 * 3 + 1;

test('the first-game deck has 8,280 nights', () => {
  // Sums of the products of the four other cards' ways, taken one, two and three at a time.
  const [a, b, c, d] = [SEER, ROBBER, TROUBLEMAKER, 1];
  const singles = a + b + c + d;
  const pairs = a * b + a * c + a * d + b * c + b * d + c * d;
  const triples = a * b * c + a * b * d + a * c * d + b * c * d;
  // Three different cards have 6 orders, and three with both werewolves have 3: at the seats, then in the center.
  const total = 6 * 3 * triples + 6 * 6 * LONE_WOLF * pairs + 3 * 6 * singles;

  expect(everyNight(cards('werewolf werewolf seer robber troublemaker villager'))).toHaveLength(total);
  expect(total).toBe(8280);
});

test('a deck with a Doppelgänger has as many nights as her copies allow', () => {
  const ways: Partial<Record<RoleId, number>> = {
    werewolf: LONE_WOLF,
    drunk: DRUNK,
    witch: WITCH,
    insomniac: 1,
    minion: 1,
  };
  const others = Object.keys(ways) as RoleId[];
  let total = 0;
  for (const [index, first] of others.entries()) {
    for (const [offset, second] of others.slice(index + 1).entries()) {
      // Copying the werewolf leaves him with company, and so with no look.
      const copying = (copied: RoleId, other: RoleId) =>
        (copied === 'werewolf' ? 1 : ways[copied]! ** 2) * ways[other]!;
      total += copying(first, second) + copying(second, first);
      for (const third of others.slice(index + offset + 2)) total += ways[first]! * ways[second]! * ways[third]!;
    }
  }
  // The order of the center changes no count, so one order of it stands for all six.
  const setup = setUp(['doppelganger', ...others]);
  const deals = orders([...setup.deck]).filter((order) => order.slice(3).join() === order.slice(3).sort().join());
  const nights = deals.flatMap((order) => nightsOf(setup, { seats: order.slice(0, 3), center: order.slice(3) }));
  expect(nights).toHaveLength(6 * total);
});
