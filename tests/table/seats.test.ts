import { describe, expect, test } from 'vitest';
import { chosenOptions } from '../../src/discord/clicks/chosen-options.js';
import { parseControl } from '../../src/discord/controls.js';
import { advice } from '../../src/discord/views/refusals/advice.js';
import { setUpPanel, tableBody } from '../discord/bodies.js';
import { Wording } from '../../src/discord/views/wording.js';
import { LANGUAGES } from '../../src/i18n/language.js';
import { defaultPreset, fixedDeck } from '../../src/rules/deck/presets.js';
import { keptTable } from '../../src/runner/saving/kept-table.js';
import { computerPlayer } from '../../src/table/lobby/lobby.js';
import { DEFAULT_OPTIONS } from '../../src/table/options.js';
import { nightLengthMs, PACE_IDS, PACES } from '../../src/table/lobby/pace.js';
import type { ViewOf } from '../../src/table/views/public-view.js';
import { LONGEST_QUEUE, type Seats } from '../../src/table/lobby/queue.js';
import { rotate } from '../../src/table/lobby/rotation.js';
import { MINUTE } from '../../src/lib/time.js';
import { HOST_IDLE_MS, LOBBY_IDLE_MS } from '../../src/table/time/durations.js';
import { ClipLibrary } from '../../src/voice/playback/clip-library.js';
import { lineLengthMs } from '../../src/voice/playback/utterance.js';
import { controlsOf } from './reading.js';
import { person, TableScene } from './scene.js';

const tableOf = (heads: number) => new TableScene(fixedDeck(defaultPreset(heads), heads)!);
const ids = (players: readonly { id: string }[]) => players.map(({ id }) => id).join(' ');
const people = (from: number, to: number) => Array.from({ length: to - from }, (_, index) => person(from + index));
const join = (scene: TableScene, seat: number) => scene.move(seat, { type: 'join', player: person(seat) });
const labels = (scene: TableScene) =>
  tableBody(scene.view).components.flatMap((row) => row.components.map((each) => 'label' in each && each.label));

describe('the queue', () => {
  test('takes computers’ seats first, though there are free ones', () => {
    const players = [person(0), ...['A', 'B'].map((name) => computerPlayer(name, DEFAULT_OPTIONS))];
    expect(ids(rotate({ hostId: 'u0', players, queue: people(1, 2) }).players)).toBe('u0 computer-A u1');
    expect(ids(rotate({ hostId: 'u0', players, queue: people(1, 4) }).players)).toBe('u0 u1 u2 u3');
  });

  test.for([11, 12, 15, 19, 25])('gives each of %i people as many games as the next, give or take one', (heads) => {
    let seats: Seats = { hostId: 'u0', players: people(0, 10), queue: people(10, heads) };
    const games = new Map(people(1, heads).map(({ id }) => [id, 0]));
    for (let game = 0; game < 40; game++, seats = rotate(seats)) {
      expect([seats.players[0]!.id, seats.players.length, seats.queue.length]).toEqual(['u0', 10, heads - 10]);
      for (const { id } of seats.players.slice(1)) games.set(id, games.get(id)! + 1);
      expect(Math.max(...games.values()) - Math.min(...games.values())).toBeLessThanOrEqual(1);
    }
  });

  test.for([
    [3, 8, 'u0 u2 u3 u4 u5 u6 u7 u8 u9 u10', 'u1'],
    [3, 12, 'u0 u3 u4 u5 u6 u7 u8 u9 u10 u11', 'u12 u13 u14 u1 u2'],
  ] as const)('after a game of %i with %i waiting, only those who played sit out', ([heads, waiting, seats, queue]) => {
    const scene = tableOf(heads).deal();
    for (let seat = heads; seat < heads + waiting; seat++) join(scene, seat);
    const next = keptTable(scene.toResult().table, 0)!;
    expect([ids(next.players), ids(next.queue)]).toEqual([seats, queue]);
  });

  test('forms at a full table, has an end, and fills a seat that is left', () => {
    const scene = tableOf(10);
    for (let seat = 10; seat < 10 + LONGEST_QUEUE; seat++) expect(join(scene, seat)).toBeNull();
    expect([join(scene, 10), join(scene, 99)]).toEqual([{ kind: 'already-queued' }, { kind: 'queue-full' }]);
    scene.move(10, { type: 'leave' });
    scene.move(4, { type: 'leave' });
    expect([scene.table.players.at(-1)!.id, scene.table.queue[0]!.id]).toEqual(['u11', 'u12']);
  });

  test('is not needed where a computer has a seat at a full table', () => {
    const scene = tableOf(9);
    scene.move(0, { type: 'add-computer', seen: 0 });
    join(scene, 9);
    expect(scene.table).toMatchObject({ players: people(0, 10), queue: [] });
  });
});

describe('the host', () => {
  test('can be replaced after two idle minutes, which the others’ moves do not restart', () => {
    const scene = tableOf(4);
    scene.now += MINUTE;
    join(scene, 4);
    expect(scene.move(1, { type: 'take-over' })).toEqual({ kind: 'not-host' });
    scene.tick();
    expect([scene.now, labels(scene).at(-1)]).toEqual([HOST_IDLE_MS, 'Take over']);
    expect(scene.move(9, { type: 'take-over' })).toEqual({ kind: 'not-seated' });
    scene.move(2, { type: 'take-over' });
    expect(scene.move(1, { type: 'take-over' })).toEqual({ kind: 'not-host' });
    expect(scene.table.hostId).toBe('u2');
    expect(scene.until('closed').now).toBe(HOST_IDLE_MS + LOBBY_IDLE_MS);
  });

  test('who comes back keeps the table, and can hand it to a person', () => {
    const scene = tableOf(4);
    scene.tick();
    scene.move(0, { type: 'add-computer', seen: 0 });
    expect(labels(scene)).not.toContain('Take over');
    expect(scene.move(0, { type: 'hand-over', playerId: scene.table.players[4]!.id })).toEqual({ kind: 'illegal' });
    expect(scene.move(1, { type: 'hand-over', playerId: 'u1' })).toEqual({ kind: 'not-host' });
    scene.move(0, { type: 'hand-over', playerId: 'u3' });
    expect(scene.table.hostId).toBe('u3');
  });

  test('is offered for replacement only to those who have a seat', () => {
    const [lone, full] = [tableOf(3), tableOf(10)];
    for (const seat of [1, 2]) lone.move(seat, { type: 'leave' });
    join(full, 10);
    full.tick();
    const words = new Wording('en');
    const told = ({ view }: TableScene, userId: string) => advice({ kind: 'not-host' }, { view, userId }, words);
    const say = words.say.evening.advice;
    expect([told(lone, 'u20'), told(full, 'u20'), told(full, 'u10'), told(full, 'u1')]).toEqual([
      say.join('Join'),
      say.queue('Next game'),
      say.place(1),
      say.takeOverNow('**P0**'),
    ]);
  });

  test('who leaves the server in a game is replaced, and leaves the card in play', () => {
    const scene = tableOf(4).nightfall();
    scene.send({ type: 'left-server', userId: 'u0' });
    expect([scene.table.hostId, scene.table.players.length]).toEqual(['u1', 4]);
  });
});

describe('the pace', () => {
  test.for(PACE_IDS)('%s: the night lasts as long as the lobby said', (pace) => {
    const scene = tableOf(7);
    scene.move(0, { type: 'set-options', change: PACES[pace] });
    const { nightMs } = scene.as('lobby');
    const nightfall = scene.nightfall().now;
    expect(scene.until('day').now - nightfall).toBe(nightMs);
  });

  test.for(LANGUAGES)('fast takes under a minute for ten, with the real clips in %s', (language) => {
    const library = new ClipLibrary('no-packs', () => {});
    const scene = tableOf(10);
    const table = { ...scene.table, options: { ...DEFAULT_OPTIONS, ...PACES.fast, language } };
    const nightMs = nightLengthMs(table, { ...scene.context, speechMs: (line) => lineLengthMs(library, table, line) });
    expect(nightMs).toSatisfy((ms: number) => ms > 40_000 && ms < 60_000);
  });

  test('Set up has a control for every game option', () => {
    const packs = ['Vovó'];
    const scene = tableOf(5);
    scene.move(0, { type: 'add-computer', seen: 0 });
    const view = scene.view as ViewOf<'lobby'>;
    const changes = (['main', 'options'] as const)
      .flatMap((page) => controlsOf(setUpPanel(view, page, { saved: [], packs }, new Wording('en'))))
      .map((each: any) =>
        chosenOptions(parseControl(each.custom_id), each.options ? [each.options.at(-1).value] : [], packs),
      );
    const changed = Object.assign({}, ...changes);
    expect(Object.entries(DEFAULT_OPTIONS).filter(([key, value]) => (changed[key] ?? value) === value)).toEqual([]);
  });
});

test.for([
  ['an open lobby', () => tableOf(4)],
  ['a full lobby', () => tableOf(10)],
  ...(['deal', 'night', 'day', 'vote'] as const).map((phase) => [phase, () => tableOf(4).deal().until(phase)] as const),
] as const)('a stranger at %s is told to press a button that is there, and works', ([, setUp]) => {
  const scene = setUp();
  for (const refusal of [{ kind: 'not-seated' }, { kind: 'channel-taken', channelId: '2' }] as const) {
    const told = advice(refusal, { view: scene.view, userId: 'u20' }, new Wording('pt-BR'))!;
    expect(labels(scene)).toContain(/\*\*(.+)\*\*/.exec(told)![1]);
  }
  expect(join(scene, 20)).toBeNull();
});
