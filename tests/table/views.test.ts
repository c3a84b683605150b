import { describe, expect, test } from 'vitest';
import type { Body } from '../../src/discord/render.js';
import { cardMessage, tableBody } from '../discord/bodies.js';
import { wordingFor } from '../../src/discord/views/wording.js';
import { gameWords } from '../../src/i18n/game-words.js';
import { LANGUAGES } from '../../src/i18n/language.js';
import { seededRandom } from '../../src/lib/seeded-random.js';
import { rolesIn } from '../../src/rules/deck/deck.js';
import { randomAction } from '../../src/rules/night/question.js';
import { deckOf } from '../../src/rules/night/setup.js';
import { anyGame, cards } from '../rules/scene.js';
import { act, controlsOf, night, panelOf, read, storyOf, textOf } from './reading.js';
import { person, TableScene } from './scene.js';
import { dayWhim, voteWhim } from './whims.js';

const { roles, teams } = gameWords('en');

function toResult(scene: TableScene) {
  if (scene.table.phase !== 'result') scene.toResult();
  return storyOf(scene);
}

describe('the panel shows the power and goal of what a player knows they are', () => {
  test.each([
    ['dealt', () => night('bodyguard werewolf seer  villager villager robber')],
    ['copied', () => act(night('doppelganger bodyguard werewolf  villager villager robber'), 'doppelganger', 0, 1)],
    ['taken by the Witch', () => act(night('witch werewolf seer  bodyguard villager robber'), 'witch', 0, 'c0', 0)],
  ])('a Bodyguard, %s, is asked whom to protect', (_how, play) => {
    const scene = play().until('vote');
    scene.tick();
    scene.move(0, { type: 'vote', ballot: { target: 1, reason: null } });
    expect(read(scene, 0, 'own')).toContain(roles.bodyguard.power);
    expect(read(scene, 0)).toContain('Whom will you protect?');
    expect(read(scene, 0)).toContain('it protects P1');
    expect(textOf(tableBody(scene.view))).toContain('Bodyguard: this vote protects instead.');
  });

  test("the Hunter's shot is told by day and at the vote", () => {
    const scene = night('hunter werewolf seer  villager villager robber');
    for (const phase of ['day', 'vote'] as const)
      expect(read(scene.until(phase), 0, 'own')).toContain(roles.hunter.power);
  });

  test("a Werewolf whose card lies face up as a Villager has the village's goal", () => {
    const scene = act(night('werewolf villager troublemaker revealer  seer robber tanner'), 'troublemaker', 2, 0, 1);
    const text = read(act(scene, 'revealer', 3, 0).until('day'), 0, 'own');
    expect(text).toContain(teams.village.goal);
    expect(text).not.toContain(teams.wolves.goal);
  });

  test("a Witch who took a werewolf has the wolves' goal, and is promised no werewolf's night", () => {
    const text = read(act(night('witch seer robber  werewolf villager villager'), 'witch', 0, 'c0', 0), 0);
    expect(text).toContain('You are now: 🐺 Werewolf');
    expect(text).toContain(teams.wolves.goal);
    expect(text).not.toContain('You wake');
  });

  test("the Claw's holder has the wolves' goal", () => {
    const scene = night('seer curator robber  werewolf villager villager');
    const table = scene.as('night');
    scene.table = { ...table, secrets: { ...table.secrets, artifactPile: ['claw'] } };
    expect(read(act(scene, 'curator', 1, 0).until('day'), 0)).toContain(teams.wolves.goal);
  });

  test('the panel, the DM, the tips and the list of cards promise nothing that this game lacks', () => {
    const told = (cards: string, loneWolf: boolean) => {
      const scene = night(cards, { options: { loneWolf } });
      const [{ view }, words] = [scene, wordingFor(scene.view)];
      const dm = cardMessage(view, 'werewolf', words);
      const pages = [['own'], ['tips'], ['cards'], ['cards', '0', 'werewolf']].map((page) =>
        panelOf(scene, 0, ...page),
      );
      return [dm, ...pages].map(textOf);
    };
    for (const text of told('werewolf revealer minion  paranormal-investigator villager villager', false)) {
      expect(text).not.toMatch(/Tanner|vampire|If you are alone/);
    }
    for (const text of told('werewolf revealer minion  tanner villager villager', true)) {
      expect(text).toMatch(/Tanner/);
      expect(text).toMatch(/If you are alone/);
    }
  });
});

test('a lapse is not told as a choice, on the panel or in the result', () => {
  const scene = night('seer robber drunk  werewolf werewolf villager').until('robber');
  scene.move(1, { type: 'choose', key: scene.seat(1).night!.shown!.key, answer: [] });
  scene.until('day');
  expect(read(scene, 0, 'own')).toContain('You ran out of time.');
  expect(read(scene, 1, 'own')).toContain('You passed.');
  const result = toResult(scene);
  expect(result).toContain('P0 (🔮 Seer) ran out of time.');
  expect(result).toMatch(/P1 \(.* Robber\) did nothing\./);
  expect(result).toMatch(/◆1 P2 \(.* Drunk\) swapped .* Time had run out, so chance chose\./);
});

test('a second tap never lands on another choice: each button below keeps its place through a call', () => {
  const placesOf = ({ components }: Body) =>
    components
      .filter(({ type }) => type === 1)
      .toReversed()
      .map((row) => row.components.map((each) => ('label' in each ? each.label : 'menu')));
  let taps = 0;
  for (let seed = 1; seed <= 150; seed++) {
    const random = seededRandom(seed);
    const scene = new TableScene(deckOf(anyGame(seed).night.deal), { seed }).nightfall();
    for (; scene.table.phase === 'night'; scene.tick()) {
      for (const seat of scene.table.players.keys()) {
        for (let shown; (shown = scene.seat(seat).night!.shown)?.live; taps++) {
          const [target] = randomAction(shown.question, random);
          const before = panelOf(scene, seat)
            .components.filter(({ type }) => type === 1)
            .toReversed();
          const isTapped = ({ custom_id: id }) => id.endsWith(`:${typeof target === 'number' ? 's' : ''}${target}`);
          const height = before.findIndex((row) => row.components.some(isTapped));
          const places = placesOf(panelOf(scene, seat));
          scene.pick(seat, target!);
          const after = placesOf(panelOf(scene, seat));
          // The top row is the one place that a new role's early choice may take, which can still be changed.
          const mayChange = height === places.length - 1 && !scene.seat(seat).night!.shown?.live;
          if (height > 0 && after[height] && !mayChange) expect(after[height], `seed ${seed}`).toEqual(places[height]);
        }
      }
    }
  }
  expect(taps).toBeGreaterThan(500);
});

describe('the result on claims', () => {
  const robbery = () => act(night('robber werewolf seer  villager villager hunter'), 'robber', 0, 2).until('day');

  test('one who claims the card they ended with is told apart from a liar', () => {
    const scene = robbery();
    for (const seat of [0, 1]) scene.move(seat, { type: 'draft-claim', role: 'seer' });
    const result = toResult(scene);
    expect(result).toContain('🟡 P0, Seer: true at dawn, but was dealt Robber');
    expect(result).toContain('❌ P1, Seer: false, was dealt Werewolf');
  });

  test('a Drunk can say that a shield stopped the trade, and it counts as true', () => {
    const scene = act(night('drunk sentinel werewolf  villager villager seer'), 'sentinel', 1, 0).until('day');
    scene.move(0, { type: 'draft-claim', role: 'drunk' });
    expect(controlsOf(panelOf(scene, 0, 'details'))).toContainEqual(
      expect.objectContaining({ custom_id: 'game:tell:0:s0', label: 'A shield on my card stopped me' }),
    );
    expect(scene.move(0, { type: 'tell', step: 0, reply: [0] })).toBeNull();
    expect(textOf(tableBody(scene.view))).toContain('I could not act because of the shield');
    expect(toResult(scene)).toContain('✅ P0, Drunk: true');
  });

  test('a Squire can say that a werewolf’s card was shielded, and it counts as true', () => {
    const scene = act(night('werewolf sentinel squire  villager villager seer'), 'sentinel', 1, 0).until('day');
    scene.move(2, { type: 'draft-claim', role: 'squire' });
    scene.move(2, { type: 'tell', step: 0, reply: [0] });
    expect(controlsOf(panelOf(scene, 2, 'details'))).toContainEqual(
      expect.objectContaining({ custom_id: 'game:tell:1:s0', label: 'That card had a shield on it' }),
    );
    expect(scene.move(2, { type: 'tell', step: 1, reply: [2] })).toEqual({ kind: 'illegal' });
    expect(scene.move(2, { type: 'tell', step: 1, reply: [0] })).toBeNull();
    expect(toResult(scene)).toContain('✅ P2, Squire: true');
  });

  test('nobody can claim a shield that the deck lacks, or to have copied their own card', () => {
    const scene = night('drunk doppelganger werewolf  villager villager seer').until('day');
    scene.move(0, { type: 'draft-claim', role: 'drunk' });
    expect(scene.move(0, { type: 'tell', step: 0, reply: [0] })).toEqual({ kind: 'illegal' });
    scene.move(1, { type: 'draft-claim', role: 'doppelganger' });
    scene.move(1, { type: 'tell', step: 0, reply: [0] });
    expect(scene.move(1, { type: 'tell', step: 1, reply: 'doppelganger' })).toEqual({ kind: 'illegal' });
    expect(scene.move(1, { type: 'tell', step: 1, reply: 'drunk' })).toBeNull();
  });

  test('an invented story is called false, and shown', () => {
    const scene = robbery();
    scene.move(0, { type: 'draft-claim', role: 'robber' });
    scene.move(0, { type: 'tell', step: 0, reply: [1] });
    scene.move(0, { type: 'tell', step: 1, reply: 'hunter' });
    expect(toResult(scene)).toContain(
      "❌ P0, Robber: right card, false story\n> “I swapped my own card with P1's card.",
    );
  });
});

test.each(LANGUAGES)(
  'in %s 25 long names leave the story and the list of cards whole, and the score its leaders',
  (language) => {
    const seeds = Array.from({ length: 600 }, (_, seed) => seed).filter((seed) => anyGame(seed).votes.length === 10);
    for (const seed of seeds.slice(0, 25)) {
      const random = seededRandom(seed);
      const scene = new TableScene(deckOf(anyGame(seed).night.deal), { seed, options: { language } });
      const players = scene.table.players.map((player, seat) => ({ ...player, name: `${seat}_`.repeat(16) }));
      const queue = Array.from({ length: 15 }, (_, place) => ({
        ...person(10 + place),
        name: `${'_*'.repeat(15)}${place}`,
        wins: 20 + place,
      }));
      scene.table = { ...scene.table, players, queue, eveningId: 'earlier' };
      for (scene.nightfall(); scene.table.phase === 'night'; scene.tick()) {
        for (const seat of players.keys()) {
          const { shown } = scene.seat(seat).night!;
          if (shown?.live)
            scene.move(seat, { type: 'choose', key: shown.key, answer: randomAction(shown.question, random) });
        }
      }
      const words = wordingFor(scene.view);
      const guide = read(scene, 0, 'cards');
      for (const role of rolesIn(scene.table.deck)) expect(guide).toContain(words.roleLabel(role));
      for (let turn = 0; turn < 100; turn++) scene.move(turn % 10, dayWhim(scene, turn % 10, random));
      scene.until('vote').tick();
      for (const seat of players.keys()) scene.move(seat, voteWhim(scene, seat, random));
      const story = storyOf(scene.told());
      expect(story.match(/^(✅|❌|🟡)/gmu), `seed ${seed}`).toHaveLength(
        scene.as('result').board.claims.filter(Boolean).length,
      );
      for (const heading of ['votes', 'cards', 'night'] as const)
        expect(story).toContain(words.say.table.result[heading]);
      expect(textOf(tableBody(scene.view)), `seed ${seed}`).toMatch(
        new RegExp(`${words.say.table.result.score}: .* 34 · .* 33 · .* 32`),
      );
    }
  },
);

test('the score tells someone in the queue from a player of the same name', () => {
  const scene = night('seer robber werewolf  villager villager werewolf');
  scene.table = { ...scene.table, eveningId: 'earlier', queue: [{ ...person(3), name: 'P0', wins: 7 }] };
  expect(textOf(tableBody(scene.toResult().view))).toContain('P0 \\#4 7');
});

test.each([
  ['en', 'werewolf', 'to find a werewolf,'],
  ['en', 'vampire', 'to find a vampire,'],
  ['en', 'villager', 'to find a werewolf,'],
  ['en', 'werewolf vampire', 'to find a werewolf or a vampire,'],
  ['pt-BR', 'werewolf vampire', 'para achar um lobisomem ou um vampiro,'],
  ['es', 'werewolf vampire', 'para encontrar a un hombre lobo o a un vampiro,'],
] as const)('in %s a lobby with %s invites people "%s"', (language, added, words) => {
  const scene = new TableScene(cards(`seer robber troublemaker drunk hunter ${added}`), { options: { language } });
  expect(textOf(tableBody(scene.view))).toContain(words);
});
