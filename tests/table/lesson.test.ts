import { describe, expect, test } from 'vitest';
import { messages } from '../../src/i18n/messages.js';
import { TAUGHT_ROLES } from '../../src/i18n/spoken.js';
import { rolesIn } from '../../src/rules/deck/deck.js';
import { fixedDeck } from '../../src/rules/deck/presets.js';
import { HEAD_COUNTS, type Target } from '../../src/rules/places.js';
import { keptTable } from '../../src/runner/saving/kept-table.js';
import { deadlineOf } from '../../src/table/step.js';
import { cards } from '../rules/scene.js';
import { read } from './reading.js';
import { TableScene } from './scene.js';

const { hints } = messages('en').panel.lesson;
const TEACH = { type: 'teach', on: true } as const;

/** Seat 0 is the newcomer. */
function taught(deal: string) {
  const scene = new TableScene(cards(deal));
  scene.table = {
    ...scene.table,
    players: scene.table.players.with(0, { ...scene.table.players[0]!, newcomer: true }),
  };
  scene.move(0, TEACH);
  return scene;
}

describe('a taught game', () => {
  test.each(HEAD_COUNTS)(
    'for %i has a simple deck, a slow pace, and words on each of its cards before nightfall',
    (heads) => {
      const scene = new TableScene(fixedDeck('chaos', heads)!, { options: { atOnce: true } });
      scene.move(0, TEACH);
      const deck = fixedDeck('first-game', heads)!;
      expect(scene.table).toMatchObject({ deck, options: { roleSeconds: 15, atOnce: false } });
      expect(TAUGHT_ROLES).toEqual(expect.arrayContaining(rolesIn(deck)));
      scene.move(0, { type: 'start', voiceChannelId: '3' });
      const { said } = scene.until('werewolf');
      const lesson = ['goal', 'win', 'swaps', 'talk', ...rolesIn(deck)].map((topic) => `teach.${topic}`);
      expect(said.slice(0, said.indexOf('opening'))).toEqual(lesson);
    },
  );

  test('gives time to read the lesson where there is no voice', () => {
    const scene = taught('werewolf seer villager werewolf robber troublemaker');
    scene.send({ type: 'voice', voice: { kind: 'text', reason: 'kicked', channelId: null } });
    scene.nightfall();
    expect(read(scene, 1)).toContain('How to play');
    expect(deadlineOf(scene.table)! - scene.now).toBeGreaterThan(5000);
  });

  test('gives the deck and the pace back: if it is turned off, if another deck is chosen, and to the next game', () => {
    const lobby = () => {
      const scene = new TableScene(fixedDeck('chaos', 4)!, { options: { roleSeconds: 7 } });
      scene.move(0, TEACH);
      return scene;
    };
    const [off, other, played] = [lobby(), lobby(), lobby()];
    off.move(0, { type: 'teach', on: false });
    other.move(0, { type: 'choose-deck', choice: 'classic' });
    played.move(0, { type: 'start', voiceChannelId: '3' });
    const before = { deck: fixedDeck('chaos', 4), options: { roleSeconds: 7 } };
    expect(off.table).toMatchObject({ ...before, lesson: undefined });
    expect(other.table).toMatchObject({ ...before, deck: fixedDeck('classic', 4), lesson: undefined });
    expect(keptTable(played.toResult().table, 0)).toMatchObject(before);
  });

  test.each<[keyof typeof hints, string, Target[]]>([
    ['monster', 'werewolf werewolf seer robber troublemaker villager', []],
    ['sawMonster', 'seer werewolf villager robber troublemaker werewolf', [1]],
    ['saw', 'seer villager werewolf werewolf robber troublemaker', ['c0', 'c1']],
    ['robbed', 'robber seer werewolf werewolf villager troublemaker', [1]],
    ['turned', 'robber seer werewolf werewolf villager troublemaker', [2]],
    ['swapped', 'troublemaker seer werewolf werewolf villager robber', [1, 2]],
    ['nothing', 'villager seer werewolf werewolf troublemaker robber', []],
    ['sawOwn', 'insomniac seer werewolf werewolf troublemaker robber villager villager villager', []],
    ['met', 'mason mason seer werewolf werewolf troublemaker robber villager villager villager', []],
    [
      'helper',
      'minion werewolf mason mason seer hunter insomniac werewolf troublemaker robber villager villager villager',
      [],
    ],
    [
      'loneHelper',
      'minion villager mason mason seer hunter insomniac villager troublemaker robber villager werewolf werewolf',
      [],
    ],
  ])('opens a newcomer’s day with the hint "%s"', (hint, deal, targets) => {
    const scene = taught(deal).nightfall();
    if (targets.length > 0) scene.pick(0, ...targets);
    scene.until('day');
    expect(read(scene, 0)).toContain(hints[hint]);
    expect(read(scene, 1)).toContain('☀️ Day');
  });
});
