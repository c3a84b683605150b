import { expect, test } from 'vitest';
import { summaryOf } from '../../src/cli/replay/summary.js';
import { parseRecord } from '../../src/replay/parse.js';
import { replayRecord } from '../../src/replay/replay.js';
import { record } from '../rules/scene.js';

const replay = (json: unknown) => summaryOf(replayRecord(parseRecord(json)));

const DRAWS = { oracle: { do: 'join', role: 'alien' }, alien: { do: 'look', group: 'even' } };
const ANNOUNCED = { oracle: 'no', nostradamus: 'village' };
const GAME = {
  ...record('alien oracle nostradamus seer | villager hunter robber'),
  draws: DRAWS,
  announced: ANNOUNCED,
};

const drawing = (draws: object) => ({ draws: { ...DRAWS, ...draws } });
const announcing = (announced: object) => ({ announced: { ...ANNOUNCED, ...announced } });
const choosing = (seat: number, as: string, ...targets: string[]) => ({ night: [{ seat, as, targets }] });

// prettier-ignore
test.each([
  [{ draws: undefined }, 'draws.oracle: is missing'],
  [{ draws: [] }, 'draws: must be an object'],
  [drawing({ seer: { do: 'look' } }), 'draws: has a draw for something that has none'],
  [drawing({ psychic: { do: 'look', group: 'odd' } }), 'draws.psychic: this deck has no such call'],
  [drawing({ alien: { do: 'dance' } }), 'draws.alien.do: must be a power or a question'],
  [drawing({ alien: { do: 'rob', group: 'any' } }), 'draws.alien.do: in this game it can only be "look" or "share"'],
  [drawing({ alien: { do: 'look' } }), 'draws.alien.group: in this game it can only be "any" or "even"'],
  [drawing({ alien: { do: 'look', group: 'any', count: 2 } }), 'draws.alien.count: in this game it can only be left out, and it is 2'],
  [drawing({ alien: { do: 'share', group: [0, 1, 2] } }), 'draws.alien.group'],
  [drawing({ alien: { do: 'none', refuse: true } }), 'draws.alien.refuse'],
  [drawing({ oracle: { do: 'join', role: 'werewolf' } }), 'draws.oracle.role: in this game it can only be "alien"'],
  [drawing({ oracle: { do: 'number' } }), 'draws.oracle.number: in this game it can only be 1 or 2'],
  [drawing({ oracle: { do: 'center', refuse: true } }), 'draws.oracle.refuse'],
  [drawing({ ripple: { do: 'look', seats: [4], group: 'any' } }), 'draws.ripple.seats'],
  [drawing({ ripple: { do: 'look', seats: [2], group: [2] } }), 'draws.ripple.group'],
  [{ announced: undefined }, 'announced.oracle: is missing'],
  [announcing({ oracle: 7 }), 'announced.oracle: the answer to "join" is one of "yes", "no"'],
  [announcing({ nostradamus: 'wolves' }), "announced.nostradamus: this deck's cards foretell aliens or village, not wolves"],
  [choosing(2, 'nostradamus', 's0'), 'announced.nostradamus: the last card that he saw foretells aliens, not village'],
  [choosing(2, 'nostradamus', 's0', 's1'), "must stop at the first card that is not the village's"],
  [choosing(0, 'alien', 's2'), 's2 is not in the drawn group: the alien may choose one of s1, s3'],
  [choosing(1, 'oracle', 'c0'), 'seat 1 has no choice to make as oracle'],
  [choosing(3, 'ripple', 's0'), 'seat 3 has no choice to make as ripple: no ripple gives it one'],
  [{ ...drawing({ oracle: { do: 'trade' } }), ...announcing({ oracle: 'yes' }) }, 'seat 1 must choose as oracle'],
  [{ ...drawing({ ripple: { do: 'trade', seats: [3], group: 'center' } }) }, 'seat 3 must choose as ripple'],
])('a record with %j is refused', (change, message) => {
  expect(() => replay({ ...GAME, ...change })).toThrow(message);
});

test('draws as people type them give the same game as clean ones', () => {
  const night = [{ seat: 3, as: 'ripple', targets: ['s0', 's2'] }];
  const clean = {
    ...GAME,
    night,
    draws: {
      oracle: { do: 'number', number: 7 },
      alien: { do: 'look', group: 'neighbours' },
      ripple: { do: 'look', seats: [3], group: [0, 2], count: 2 },
    },
    announced: { oracle: 7, nostradamus: 'aliens' },
  };
  const typed = {
    ...GAME,
    night: [{ ...night[0], as: 'Ripple' }],
    draws: {
      Oráculo: { do: 'Number', number: 7, refuse: false },
      ALIENIGENA: { do: 'LOOK', group: 'Neighbors', count: 1, reach: 1, seats: null },
      Ripple: { do: 'look', seats: [3], group: [2, 0], count: 2 },
      psychic: null,
    },
    announced: { oraculo: ' 7', Nostradamus: 'Alienígenas' },
  };
  expect(replay(typed)).toEqual(replay(clean));
  expect(replay(clean).saw.map((sights) => sights.length)).toEqual([0, 3, 0, 2]);
});
