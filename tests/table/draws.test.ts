import { describe, expect, test } from 'vitest';
import { gameWords } from '../../src/i18n/game-words.js';
import { MINUTE } from '../../src/lib/time.js';
import { readTable, savedGame } from '../../src/runner/saving/saved-game.js';
import { cardsOf } from '../../src/table/night/cards.js';
import { tableBody } from '../discord/bodies.js';
import { cards } from '../rules/scene.js';
import { act, controlsOf, night, panelOf, read, textOf } from './reading.js';
import { TableScene, type SceneOptions } from './scene.js';

const { teams, artifacts } = gameWords('en');
const onTable = (scene: TableScene) => textOf(tableBody(scene.view));
const offered = (scene: TableScene, seat: number, ...page: string[]) =>
  controlsOf(panelOf(scene, seat, ...page))
    .filter(({ custom_id: id, disabled }) => /:(pick|tell|page:details):/.test(id) && !disabled)
    .map(({ label }) => label.replace('\u00a0', ' '));

const ORACLE = 'oracle werewolf seer villager  robber tanner hunter';
const HUNT: SceneOptions = { draws: { oracle: { do: 'number' } }, madeUp: { oracle: { answer: 'n2', number: 7 } } };
const ALIENS = 'alien alien psychic villager seer  robber tanner hunter';

describe('the Oracle', () => {
  test('learns of her hunt at once, and the others only when her time is up', () => {
    const scene = night(ORACLE, HUNT).until('oracle');
    const others = () => [onTable(scene), read(scene, 1), read(scene, 1, 'own'), read(scene, 1, 'draws')];
    const before = others();
    expect(offered(scene, 0)).toEqual('1 2 3 4 5 6 7 8 9 10'.split(' '));
    scene.pick(0, 'n3');
    expect(read(scene, 0)).toContain('guessed 3, but the number was 7');
    expect(read(scene, 0, 'own')).toContain(teams.oracle.goal);
    expect(others()).toEqual(before);
    scene.tick();
    for (const text of [onTable(scene), read(scene, 1)]) expect(text).toContain('guessed 3, but the number was 7');
    expect(scene.said.at(-1)).toBe('oracle.hunt');
  });

  test.each([
    [{ do: 'join', role: 'werewolf' }, { answer: 'no', refuse: true }, 'yes', 'but was turned down'],
    [{ do: 'peek' }, { answer: 0, seat: 2 }, 1, "was offered P2's instead"],
  ] as const)('asked %j with the twist %j is told what came of it', (oracle, twist, answer, outcome) => {
    const scene = act(night(ORACLE, { draws: { oracle }, madeUp: { oracle: twist } }), 'oracle', 0, answer);
    expect(read(scene, 0)).toContain(outcome);
    expect(read(scene, 0, 'own')).toContain(teams.village.goal);
  });

  test('who lets her time run out is told that the Locutor answered', () => {
    expect(read(night(ORACLE, HUNT).until('day'), 0, 'own')).toMatch(/Locutor answered for you\.\n.*guessed 2/);
  });

  test('who says yes to three center cards picks them one by one, and a second tap picks nothing', () => {
    const draws = { oracle: { do: 'center', count: 3 } } as const;
    const scene = act(night('oracle alpha-wolf seer  robber tanner hunter', { draws }), 'oracle', 0, 'yes');
    expect(scene.move(0, { type: 'pick', key: '0.0', target: 'yes' })).toEqual({ kind: 'stands', answer: ['yes'] });
    scene.pick(0, 'c3');
    expect(read(scene, 0)).toContain('Center 4, and… pick two more.');
    expect(scene.pick(0, 'c0', 'c3')).toEqual({ kind: 'stands', answer: ['c3', 'c0'] });
    expect(offered(scene, 0)).toEqual(['Center 2', 'Center 3']);
    scene.pick(0, 'c1');
    expect(read(scene, 0, 'own')).toMatch(/Werewolf[^]*Robber[^]*Tanner/);
  });
});

describe('the goal on a panel', () => {
  test("in a hunt is the hunt's, on every page, whatever the card or the artifact", () => {
    const scene = night('oracle werewolf curator drunk  robber tanner hunter', HUNT);
    const table = scene.as('night');
    scene.table = { ...table, secrets: { ...table.secrets, artifactPile: ['dagger'] } };
    act(scene, 'curator', 2, 1).until('day');
    for (const page of ['own', 'tips']) {
      expect(read(scene, 0, page)).toContain(teams.oracle.goal);
      for (const seat of [1, 2, 3]) expect(read(scene, seat, page)).toContain(teams.posse.goal);
      expect(read(scene, 1, page)).not.toMatch(/Team: Werewolves|no werewolf dies|As a traitor/);
      expect(read(scene, 3, page)).toContain('If you are the Oracle by dawn');
    }
  });

  test("of a joined Oracle is her new side's, as it is at once for a Robber who takes her card", () => {
    const luck = {
      draws: { oracle: { do: 'join', role: 'werewolf' } },
      madeUp: { oracle: { answer: 'yes' } },
    } as const;
    const scene = act(night('oracle werewolf robber  seer tanner hunter', luck), 'robber', 2, 0);
    for (const seat of [0, 2]) expect(read(scene, seat, 'own')).toContain(teams.wolves.goal);
    expect(onTable(scene.until('day'))).toContain('Oracle = 🐺 Werewolf');
  });

  test("of a Body Snatcher is still the aliens', whatever card he took", () => {
    const draws = { alien: { do: 'none' }, 'body-snatcher': { do: 'rob', group: 'any' }, ripple: null } as const;
    const scene = act(night('body-snatcher tanner seer  robber villager hunter', { draws }), 'body-snatcher', 0, 1);
    expect(read(scene, 0, 'own')).toContain(teams.aliens.goal);
    expect(read(scene, 0, 'own')).not.toContain(teams.tanner.goal);
  });

  test("names the Blob's group and the prophecy once they are told, and the Mortician's neighbours", () => {
    const scene = night('blob mortician nostradamus werewolf seer  robber tanner hunter', {
      draws: { blob: { do: 'absorb', group: 'previous', reach: 2 } },
    });
    expect(read(scene, 0, 'own')).not.toContain('P3');
    expect(read(scene, 1, 'own')).toContain('Your neighbors are P0 and P2.');
    act(scene, 'nostradamus', 2, 4, 3).until('day');
    expect(read(scene, 0, 'own')).toContain('You absorbed P3 and P4.');
    expect(read(scene, 2, 'own')).toContain('The prophecy: Werewolves.');
  });

  test("of the Dagger's holder is the traitor's", () => {
    const scene = night('cow curator werewolf  robber tanner hunter');
    const table = scene.as('night');
    scene.table = { ...table, secrets: { ...table.secrets, artifactPile: ['dagger'] } };
    expect(read(act(scene, 'curator', 1, 0).until('day'), 0)).toContain(`🏆 ${artifacts.dagger.goal}`);
  });
});

describe('an early choice', () => {
  test('says its draw, and of a shared look counts only for the lowest alien', () => {
    const scene = night(ALIENS, { draws: { alien: { do: 'share', group: 'any' }, ripple: null } });
    expect(read(scene, 1)).toMatch(/look together at another player's card.* counts only if that is you/);
    scene.pick(1, 3);
    scene.pick(0, 4);
    expect(read(scene.until('day'), 1, 'own').match(/P\d's card was .*/g)).toEqual(["P4's card was the 🔮 Seer."]);
  });

  test("for the Empath's question stays that, though its player then copies a role", () => {
    const empath = { do: 'point', group: 'any', question: 'nicest' } as const;
    const scene = night('doppelganger mystic-wolf empath rascal  robber tanner hunter', {
      draws: { empath, rascal: { do: 'rob', group: 'any' } },
    });
    scene.move(0, { type: 'focus', key: scene.seat(0).night!.prompts[1]!.key });
    expect(read(scene, 0)).toContain("The Empath's question: You may point at the nicest player.");
    scene.pick(0, 1);
    act(scene, 'doppelganger', 0, 3).until('day');
    expect(cardsOf(scene.as('day')).night.cardAt(0)).toBe('doppelganger');
    expect(read(scene, 2, 'own')).toMatch(/P0 point\w* at P1/);
  });
});

describe('the table', () => {
  test.each([false, true])('shows a draw from its call until the vote (at once: %s)', (atOnce) => {
    const draws = { alien: { do: 'share', group: [3] }, psychic: { do: 'look', group: 'odd' } } as const;
    const ripple = { do: 'rob', seats: [2], group: [4] } as const;
    const scene = night(ALIENS, { draws: { ...draws, ripple }, options: { atOnce } }).until('alien');
    expect(onTable(scene)).toContain("Aliens: may look together at P3's card.");
    expect(onTable(scene)).toContain('1 P0 · 2 P1');
    for (const text of [onTable(scene), read(scene, 0, 'draws')]) expect(text).not.toContain('Ripple');
    expect(onTable(scene.until('ripple'))).toContain("Ripple: P2 may trade for P4's card");
    expect(offered(scene, 2)).toEqual(['5 P4']);
    expect(read(scene.until('vote'), 0, 'draws')).toMatch(/Aliens: .*\n.*Psychic: .*\n.*Ripple: /);
  });

  test('shows the center cards that were turned up at dawn, and not before', () => {
    const scene = night('exposer werewolf seer  robber tanner hunter', {
      draws: { exposer: { do: 'expose', count: 2 } },
    });
    act(scene, 'exposer', 0, 'c2', 'c1');
    expect(onTable(scene) + read(scene, 1, 'draws')).not.toMatch(/Tanner|Hunter/);
    for (const phase of ['day', 'vote'] as const)
      for (const text of [onTable(scene.until(phase)), read(scene, 1)])
        expect(text).toMatch(/Center 2: \S+ Tanner[^]*Center 3: \S+ Hunter/);
  });

  test.each([
    ['mask', 'Silenced: P1 and P3', 'You may not speak today.'],
    ['shroud', 'Looking away: P1 and P3', 'You may not look at the table today'],
    ['double-vote', 'Double vote: P1 and P3', 'Your vote counts twice.'],
  ] as const)('names those whom a %s binds, and their panels open on it at dawn', (power, named, own) => {
    const scene = night(ALIENS, { draws: { ripple: { do: power, seats: [1, 3] } } }).until('day');
    expect(onTable(scene)).toContain(named);
    expect([0, 1, 2, 3].filter((seat) => read(scene, seat).includes(own))).toEqual([1, 3]);
  });
});

describe('a day that a draw shortens', () => {
  const leftAfterDawn = (scene: TableScene) =>
    scene.as('day').timer.endsAt -
    scene.now -
    scene.as('day').lines.reduce((ms, line) => ms + scene.context.speechMs(line), 0);

  test.each([
    [{ do: 'half-day' }, null, 2.5],
    [{ do: 'none' }, { do: 'short-day' }, 1],
    [{ do: 'half-day' }, { do: 'short-day' }, 1],
  ] as const)('by %j and %j lasts %d of five minutes, and can be extended', (alien, ripple, minutes) => {
    const scene = night(ALIENS, { draws: { alien, ripple } }).until('day');
    expect(leftAfterDawn(scene)).toBe(minutes * MINUTE);
    expect(onTable(scene)).toContain('Shorter day');
    scene.move(0, { type: 'extend', seen: 0 });
    expect(leftAfterDawn(scene)).toBe((minutes + 1) * MINUTE);
  });

  test('does not get its usual length from a restart under a clock that was set back', () => {
    const scene = night(ALIENS, { draws: { ripple: { do: 'short-day' } } }).until('day');
    scene.now -= 60 * MINUTE;
    scene.send({ type: 'resume' });
    expect(scene.as('day').timer.endsAt - scene.now).toBeLessThanOrEqual(1.5 * MINUTE);
  });
});

test('a game saved at any moment of its night resumes with the same draws and announcements', () => {
  const play = () => act(night('oracle alien nostradamus rascal  blob seer hunter', HUNT), 'oracle', 0, 'n5');
  const { told } = play().until('day').view;
  expect(told.announced).toEqual({ oracle: { answer: 'n5', number: 7 }, nostradamus: expect.any(String) });
  for (const original = play(); original.table.phase === 'night'; original.tick()) {
    const resumed = night(ORACLE, { seed: 99 });
    resumed.table = readTable(savedGame(original.table, 0, original.now))!;
    resumed.now = original.now;
    resumed.send({ type: 'resume' });
    expect(resumed.until('day').view.told).toEqual(told);
  }
});

test.each([false, true])(
  "the lobby's estimate is within a tenth of an Alien night's mean length (at once: %s)",
  (atOnce) => {
    const deal = 'oracle alien psychic rascal empath nostradamus  blob mortician exposer';
    const lengths = Array.from({ length: 20 }, (_, seed) => {
      const scene = night(deal, { seed, options: { atOnce } });
      return -scene.now + scene.until('day').now;
    });
    const mean = lengths.reduce((sum, ms) => sum + ms) / lengths.length;
    const { nightMs } = new TableScene(cards(deal), { options: { atOnce } }).as('lobby');
    expect(Math.abs(nightMs - mean)).toBeLessThan(mean / 10);
  },
);

describe('a claim', () => {
  const tell = (scene: TableScene, seat: number, ...replies: unknown[]) => {
    for (const reply of replies)
      expect(scene.move(seat, { type: 'tell', step: scene.seat(seat).draft!.step, reply })).toBeNull();
  };

  test("of a Cow tells of her tap, and of what the Empath's question and a ripple had her do", () => {
    const empath = { do: 'point', group: [0], question: 'suspect' } as const;
    const draws = { empath, ripple: { do: 'look', seats: [0], group: 'center' } } as const;
    const scene = night('cow alien seer villager  empath tanner hunter', { draws }).until('day');
    scene.move(0, { type: 'draft-claim', role: 'cow' });
    expect(offered(scene, 0, 'details')).toEqual(['Yes', 'No']);
    expect(scene.move(0, { type: 'tell', step: 0, reply: ['odd'] })).toEqual({ kind: 'illegal' });
    tell(scene, 0, ['yes']);
    expect(read(scene, 0, 'details')).toContain('Whom did you point at?');
    tell(scene, 0, [1]);
    expect(read(scene, 0, 'details')).toContain('Ripple: P0 may look at a center card.');
    tell(scene, 0, ['c1'], 'tanner');
    expect(onTable(scene)).toMatch(/1 P0 .*Cow\n.*pointed at P1.*Tanner/);
  });

  test('of an Oracle has the answer that everyone heard', () => {
    const scene = act(night(ORACLE, HUNT), 'oracle', 0, 'n4').until('day');
    scene.move(1, { type: 'draft-claim', role: 'oracle' });
    expect(scene.as('day').board.claims[1]!.deeds).toEqual([{ kind: 'answered', answer: 'n4' }]);
  });
});
