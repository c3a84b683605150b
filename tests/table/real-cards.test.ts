import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { wordingFor } from '../../src/discord/views/wording.js';
import { LANGUAGES } from '../../src/i18n/language.js';
import { upgradedTable } from '../../src/runner/saving/upgrade.js';
import { scriptFor } from '../../src/script/script.js';
import { gameTimeline } from '../../src/script/timeline.js';
import type { Move } from '../../src/table/input.js';
import type { VoiceStatus } from '../../src/table/voice/status.js';
import { nightLengthMs } from '../../src/table/lobby/pace.js';
import type { NarratedNight, Table } from '../../src/table/state.js';
import { deadlineOf } from '../../src/table/step.js';
import { tableBody } from '../discord/bodies.js';
import { textOf } from './reading.js';
import { CARDS, RealTable, SPEAKING, START } from './real-table.js';
import { TableScene } from './scene.js';

const JOINING: VoiceStatus = { kind: 'joining', channelId: '3' };
const LOST: VoiceStatus = { kind: 'text', reason: 'failed', channelId: '3' };
const KICKED: VoiceStatus = { kind: 'text', reason: 'kicked', channelId: '3' };
const MINION = 'signal.wolves wake.minion do.minion';

describe('a table with real cards', () => {
  test('needs one person, deals nothing, and closes when nobody wants another game', () => {
    const scene = new RealTable();
    expect(scene.press(START)).toBeNull();
    while (scene.table.phase === 'narrating') {
      expect(scene.table).not.toHaveProperty('secrets');
      scene.next();
    }
    expect(scene.table).toMatchObject({ phase: 'closed', closing: { reason: 'idle' } });
    expect(scene.heard().slice(-5)).toEqual([
      'night.nudge',
      'dawn day.no-looking',
      'warning.minute',
      'warning.half-minute',
      'day.vote',
    ]);
  });

  test('does not start with a deck that does not suit the head count', () => {
    const scene = new RealTable();
    scene.press({ type: 'set-players', players: 5 });
    expect(scene.send({ by: 'u0', move: START })).toEqual({
      kind: 'bad-deck',
      faults: [{ kind: 'too-few-cards', count: 2 }],
    });
    scene.press({ type: 'choose-deck', choice: 'classic' });
    expect(scene.table.deck).toHaveLength(8);
    scene.press({ type: 'set-players', players: 7 });
    expect(scene.table.deck).toHaveLength(10);
    expect(scene.press(START)).toBeNull();
  });

  test('takes the head count from a saved deck', () => {
    const scene = new RealTable();
    scene.press({ type: 'choose-deck', choice: { name: 'Friday', cards: [...CARDS, 'robber', 'tanner'] } });
    expect(scene.table.realCards!.players).toBe(5);
  });

  test('can be closed by anyone once it has waited five minutes for a game, and never during one', () => {
    const stopAfter = (scene: RealTable, ms: number) => ((scene.now += ms), scene.press({ type: 'stop' }, 'u1'));
    const [lobby, played] = [new RealTable(), new RealTable()];
    played.until('wake.minion').press({ type: 'pause' });
    expect(stopAfter(played, 9 * 60_000)).toBe('cannot-stop');
    for (; played.stage !== 'over'; played.next()) expect(stopAfter(played, 0)).toBe('cannot-stop');
    for (const scene of [lobby, played]) {
      expect([stopAfter(scene, 5 * 60_000 - 1), stopAfter(scene, 1)]).toEqual(['cannot-stop', null]);
    }
    const dealt = new TableScene(CARDS);
    dealt.now += 5 * 60_000;
    expect(dealt.move(1, { type: 'stop' })).toEqual({ kind: 'cannot-stop' });
  });

  test.for<[Move, VoiceStatus]>([
    [
      { type: 'start', voiceChannelId: '4' },
      { kind: 'joining', channelId: '4' },
    ],
    [START, { kind: 'text', reason: 'host-not-in-voice', channelId: null }],
    [{ type: 'lay-out' }, JOINING],
  ])('does without a Locutor who was disconnected for that game only: %j', ([move, voice]) => {
    const scene = new RealTable().atDay();
    scene.voice(KICKED);
    scene.until('day.vote').next();
    scene.send({ type: 'host-in-voice', channelId: '3' });
    expect(scene.table.voice).toEqual(KICKED);
    scene.press(move);
    expect(scene.table.voice).toEqual(voice);
    expect(scene.effects.some(({ type }) => type === 'attend')).toBe(voice.kind === 'joining');
  });

  test('has no seats, and obeys only its host and managers', () => {
    const scene = new RealTable();
    expect(scene.press({ type: 'join', player: { ...scene.table.players[0]!, id: 'u1' } }, 'u1')).toBe('not-host');
    expect(scene.press({ type: 'add-computer', seen: 0 })).toBe('too-late');
    scene.until(MINION);
    expect(scene.press({ type: 'pause' }, 'u1')).toBe('not-host');
    expect(scene.press({ type: 'pause', manager: true }, 'u1')).toBeNull();
  });
});

describe('at night', () => {
  test('a call is said again from its start, even once its eyes are being closed', () => {
    const scene = new RealTable().until(MINION);
    scene.press({ type: 'repeat' });
    scene.next();
    scene.press({ type: 'repeat' });
    expect(scene.heard()).toEqual(['hush', MINION, 'night.thumbs-away night.close', 'hush', MINION]);
  });

  test("the Doppelgänger's eyes are opened again before her list is repeated", () => {
    const scene = new RealTable(['doppelganger', ...CARDS]).until('copy-wakes');
    scene.press({ type: 'repeat' });
    expect(scene.heard()).toEqual([
      'hush',
      'night.again wake.doppelganger do.doppelganger night.copy-only night.copy-list short.seer night.copy-acts',
    ]);
  });

  test('a skipped call still closes its eyes, however often Skip is tapped', () => {
    const scene = new RealTable().until(MINION);
    const seen = scene.as('narrating').said;
    expect([scene.skip(), scene.press({ type: 'skip', seen }), scene.skip()]).toEqual([
      null,
      'already-done',
      'already-done',
    ]);
    scene.next();
    expect(scene.heard()).toEqual(['hush', 'night.thumbs-away night.close', 'wake.seer do.seer']);
  });

  test.for([SPEAKING, LOST])('only a role can be skipped, and never the closing of eyes or the dawn: %j', (voice) => {
    const skipAt = (line: string) => new RealTable(CARDS, voice).until(line).skip();
    expect(['opening', 'thumbs-away', 'nudge'].map(skipAt)).toEqual(Array(3).fill('already-done'));
    expect(['dawn', MINION].map(skipAt)).toEqual(['too-late', null]);
  });

  test('a pause at dawn closes no eyes', () => {
    const scene = new RealTable().until('dawn');
    scene.press({ type: 'pause' });
    scene.press({ type: 'unpause' });
    expect([scene.stage, scene.heard()]).toEqual(['day', ['hush']]);
  });

  test('a game that release 1.1.0 saved during the words of dawn goes on with the day', () => {
    const scene = new RealTable().until('nudge');
    const night = scene.table as NarratedNight;
    const script = night.script.map(({ call, before, waitMs, after }) => ({
      phase: 'night',
      call,
      before,
      waitMs,
      after,
    }));
    const table = { ...night, narration: night.voice, script, position: script.length - 1 };
    scene.table = upgradedTable(JSON.stringify({ version: 2, table })) as Table;
    scene.send({ type: 'resume' });
    scene.voice(SPEAKING);
    expect([scene.stage, scene.heard()]).toEqual(['day', ['hush', 'dawn day.no-looking']]);
  });

  test('after a pause all eyes are closed, and the call is given in full, as often as the host needs', () => {
    const scene = new RealTable().until(MINION);
    for (let pauses = 0; pauses < 6; pauses++) {
      expect([scene.press({ type: 'pause' }), scene.skip(), scene.press({ type: 'unpause' })]).toEqual([
        null,
        'paused',
        null,
      ]);
      scene.next();
      expect(scene.heard()).toEqual(['hush', 'night.close-all', MINION]);
    }
  });

  test('a pause while thumbs are being put away does not wake that role twice', () => {
    const scene = new RealTable().until('thumbs-away');
    scene.press({ type: 'pause' });
    scene.next(2);
    expect(scene.heard()).toEqual(['hush', 'night.thumbs-away night.close-all', 'wake.seer do.seer']);
  });

  test('nothing is said until the voice can be heard', () => {
    const scene = new RealTable(CARDS, JOINING);
    scene.press(START);
    expect(scene.heard()).toEqual(['hush']);
    scene.voice(SPEAKING);
    expect(scene.heard()).toEqual(['opening']);
    scene.until(MINION).voice(JOINING);
    scene.now += 20_000;
    scene.voice(SPEAKING);
    scene.next();
    expect(scene.heard()).toEqual(['hush', 'night.close-all', MINION]);
  });

  test.for<[string, (scene: RealTable) => unknown]>([
    ['Resume', (scene) => scene.press({ type: 'unpause' })],
    ['the end of a pause', (scene) => scene.next()],
  ])('%s waits for a voice that is still connecting, and so do Say again and Skip', ([, endPause]) => {
    const scene = new RealTable().until(MINION);
    scene.press({ type: 'pause' });
    scene.send({ type: 'resume' });
    endPause(scene);
    expect([scene.press({ type: 'repeat' }), scene.skip()]).toEqual(['too-late', 'too-late']);
    expect(scene.heard()).toEqual(['hush', 'hush']);
    scene.voice(SPEAKING);
    scene.next();
    expect(scene.heard()).toEqual(['night.close-all', MINION]);
  });

  test('a voice that never connects is waited for only once', () => {
    const scene = new RealTable().until(MINION);
    scene.voice(JOINING);
    scene.next(2);
    expect(scene.heard()).toEqual(['hush', 'night.close-all', MINION]);
  });

  test('the loss of the voice pauses the game, since nobody is looking at the table', () => {
    const scene = new RealTable().until(MINION);
    scene.voice(LOST);
    expect(scene.table.pauses.current).not.toBeNull();
    scene.press({ type: 'unpause' });
    scene.next();
    expect(scene.view).toMatchObject({ lines: ['real.signal.wolves', 'real.wake.minion', 'real.do.minion'] });
  });

  test.for(LANGUAGES)('a table that lost its voice says why, and plays in text only once resumed: %s', (language) => {
    const inText = /in text|por texto|partida sem voz/i;
    for (const reason of ['failed', 'kicked', 'channel-empty', 'channel-deleted', 'no-speak'] as const) {
      const scene = new RealTable().until(MINION);
      scene.table = { ...scene.table, options: { ...scene.table.options, language } };
      scene.voice({ kind: 'text', reason, channelId: '3' });
      const { table, evening } = wordingFor(scene.view).say;
      const shown = () => textOf(tableBody(scene.view));
      const cause = table.silences[reason]('<#3>').replaceAll('**', '');
      expect(shown()).toContain('⏸️');
      expect(shown()).not.toMatch(inText);
      expect(shown()).toContain(cause);
      expect(shown()).toContain(evening.pause.resume);

      scene.press({ type: 'unpause' });
      expect(shown()).not.toContain('⏸️');
      expect(shown()).toMatch(inText);
      expect(shown()).toContain(cause);
    }
  });

  test('nor does a dealt game say that it plays in text while it is paused', () => {
    const scene = new TableScene(CARDS).nightfall();
    scene.send({ type: 'voice', voice: LOST });
    expect(textOf(tableBody(scene.view))).toContain('in text');
    scene.move(1, { type: 'pause' });
    expect(textOf(tableBody(scene.view))).not.toContain('in text');
  });

  test('a reader has the whole time of a call from when the table shows it', () => {
    const scene = new RealTable(CARDS, LOST).until('opening');
    scene.showsAtOnce = false;
    scene.next();
    scene.now += 20_000;
    scene.send({ type: 'shown', moment: scene.view.moment });
    const speechMs = scene.speakingMs(scene.as('narrating').lines);
    expect(deadlineOf(scene.table)! - scene.now).toBe(2000 + speechMs + 10_000);
  });
});

describe('by day', () => {
  test('a minute is added once for a double tap, and the warnings come again', () => {
    const scene = new RealTable().until('half-minute');
    const before = scene.as('narrating').timer.endsAt;
    const extend: Move = { type: 'extend', seen: 0 };
    expect([scene.press(extend), scene.press(extend)]).toEqual([null, 'already-done']);
    scene.next(3);
    expect(scene.heard()).toEqual(['warning.minute', 'warning.half-minute', 'day.vote']);
    expect(scene.now).toBe(before + 60_000);
  });

  test('a pause stops the clock', () => {
    const scene = new RealTable().atDay();
    scene.press({ type: 'pause' });
    scene.now += 200_000;
    scene.press({ type: 'unpause' });
    expect(scene.as('narrating').timer.endsAt - scene.now).toBe(300_000);
  });

  test('Vote now counts at once, and then the same deck can be played again or changed', () => {
    const scene = new RealTable().atDay();
    scene.press({ type: 'call-vote' });
    expect([scene.heard(), scene.press(START)]).toEqual([['hush', 'day.vote'], 'too-late']);
    scene.next();
    scene.press(START);
    expect(scene.heard()).toEqual(['opening']);
    scene.until('day.vote').next();
    scene.press({ type: 'lay-out' });
    expect(scene.table).toMatchObject({ phase: 'lobby', deck: CARDS, realCards: { players: 3 } });
  });

  test('a restart that cuts the count gives a last minute, and counts again', () => {
    const scene = new RealTable().until('day.vote');
    scene.send({ type: 'resume' });
    const resumedAt = scene.now;
    scene.next(2);
    expect([scene.heard(), scene.now - resumedAt]).toEqual([['warning.half-minute', 'day.vote'], 60_000]);
  });
});

test('the lobby, the table and the printed script agree on when each line comes', () => {
  const scene = new RealTable(['doppelganger', 'witch', 'count', 'cupid', ...CARDS]);
  const promisedMs = nightLengthMs(scene.table, scene.context);
  const printed = gameTimeline(scriptFor(scene.table), 300_000, scene.speakingMs);
  const said: object[] = [];
  scene.onStep = (effects) =>
    said.push(...effects.flatMap((effect) => ('lines' in effect ? { startMs: scene.now, lines: effect.lines } : [])));
  expect(scene.until('dawn').now).toBe(promisedMs);
  scene.until('day.vote');
  expect(printed).toMatchObject(said);
});

test('whatever happens to it, a game with real cards can be saved, and ends once it is left alone', () => {
  const moves: Move[] = ['pause', 'unpause', 'repeat', 'call-vote', 'lay-out'].map((type) => ({ type }) as Move);
  const events = fc.constantFrom<(scene: RealTable) => unknown>(
    ...[START, ...moves].map((move) => (scene) => scene.press(move)),
    ...[SPEAKING, JOINING, LOST].map((voice) => (scene) => scene.voice(voice)),
    (scene) => scene.send({ type: 'resume' }),
    (scene) => scene.table.phase === 'narrating' && scene.skip(),
    ...[1, 1, 3].map(
      (times) => (scene) => scene.table.phase === 'narrating' && scene.stage !== 'over' && scene.next(times),
    ),
  );
  fc.assert(
    fc.property(fc.array(events, { maxLength: 80, size: 'max' }), (happen) => {
      const scene = new RealTable(['doppelganger', ...CARDS]);
      for (const event of happen) {
        event(scene);
        scene.table = JSON.parse(JSON.stringify(scene.table));
        expect(scene.view.phase).toBe(scene.table.phase);
      }
      for (let beats = 0; beats < 30 && scene.table.phase !== 'closed'; beats++) scene.next();
      expect(scene.table).toMatchObject({ closing: { reason: 'idle' } });
    }),
    { seed: 16, numRuns: 50 },
  );
});
