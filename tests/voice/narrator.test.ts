import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { variantFor } from '../../src/i18n/spoken.js';
import { packageFile } from '../../src/lib/package-files.js';
import { createNarrator } from '../../src/voice/narrator.js';
import { FRAME_MS } from '../../src/voice/playback/opus.js';
import { NOTHING_LOST, told } from './listening.js';
import { until, voiceScenes } from './scene.js';

const scene = voiceScenes(['en', 'pt-BR']);
const withoutOpus = { narrator: (options: any) => createNarrator({ ...options, opusPackage: './not-installed.js' }) };

describe.concurrent('the narrator', () => {
  test('plays dry lines with ambience between them when Opus is missing, and says so once', async () => {
    const { newGame, play, playUntilQuiet, sounds, logged } = await scene(withoutOpus);
    const game = newGame({ ambience: true });
    await game.attend();
    game.say('opening');
    await play(game.lengthMs('opening') + 500);
    game.say('short.sentinel', 'dawn');
    await playUntilQuiet();
    const heard = told(await sounds());
    expect(heard).toEqual(['opening', 'ambience', 'short.sentinel', 'ambience', 'cue dawn', 'dawn', 'silence']);
    await until(() => logged.length > 0);
    expect(logged).toEqual([expect.stringContaining('lines play dry')]);
  });

  test('with the ambience off, sends silence through the night, and nothing through the day', async () => {
    const { room, game, play, playUntilQuiet, sounds } = await scene();
    await game.attend();
    game.say('opening');
    await play(1000);
    const before = room.heard.length;
    await play(15_000);
    expect(room.heard.length - before).toBe(15_000 / FRAME_MS);
    game.say('dawn');
    await playUntilQuiet();
    const atDawn = room.heard.length;
    await play(1000);
    expect(room.heard).toHaveLength(atDawn);
    expect(told(await sounds())).toEqual(['opening', 'silence', 'cue dawn', 'dawn', 'silence']);
  });

  test('says that it is speaking before its first packet, again after a resume, and that it has stopped', async () => {
    const { voice, room, game, play } = await scene();
    await game.attend();
    const announced: [speaking: number, packetsBefore: number][] = [];
    const link = voice.link!;
    const receive = link.receive.bind(link);
    vi.spyOn(link, 'receive').mockImplementation((frame: any) => {
      if (frame.op === 5) announced.push([frame.d.speaking, room.audio.packets]);
      receive(frame);
    });
    game.say('outcome.village');
    await until(() => announced.length === 1);
    expect(room.audio.packets).toBe(0);
    await play(10 * FRAME_MS);
    voice.close(4015);
    await until(() => game.reports.length > 2);
    await game.heard();
    await until(() => announced.length === 3);
    expect(announced).toEqual([
      [1, 0],
      [1, 10],
      [0, room.audio.packets],
    ]);
    expect(room.audio).toMatchObject(NOTHING_LOST);
  });

  test("says the game's own variant in its language, for as long as it promised", async () => {
    const { newGame, playUntilQuiet, sounds } = await scene();
    const game = newGame({ language: 'pt-BR' });
    await game.attend();
    game.say('vote', 'outcome.wolves');
    game.release();
    await playUntilQuiet();
    const variant = variantFor(game.id, 'pt-BR', 'outcome.wolves');
    expect(await sounds()).toMatchObject([
      { kind: 'cue', cue: 'vote', complete: true },
      { line: 'vote', language: 'pt-BR', complete: true },
      { kind: 'silence' },
      { line: 'outcome.wolves', language: 'pt-BR', variant, complete: true, start: game.lengthMs('vote') / FRAME_MS },
      { kind: 'silence' },
    ]);
  });

  test('stops the sounds of a night that is called off', async () => {
    const { newGame, play, sounds } = await scene(withoutOpus);
    const game = newGame({ ambience: true });
    await game.attend();
    game.say('call.doppelganger', 'sleep.doppelganger');
    await play(1000);
    game.release();
    await play(1000);
    expect(await sounds()).toMatchObject([
      { line: 'call.doppelganger', complete: false },
      { kind: 'silence', packets: 5 },
    ]);
  });

  test('falls silent at the next frame when hushed, and can say the call again in full', async () => {
    const { newGame, play, sounds } = await scene(withoutOpus);
    const game = newGame({ ambience: true });
    await game.attend();
    game.say('call.seer', 'sleep.seer');
    await play(1000);
    game.hush();
    await play(2000);
    game.say('call.seer');
    await play(game.lengthMs('call.seer'));
    expect(await sounds()).toMatchObject([
      { line: 'call.seer', complete: false },
      { kind: 'silence', packets: 2000 / FRAME_MS },
      { line: 'call.seer', complete: true },
      { kind: 'ambience' },
    ]);
  });

  test('does not join for a language with no voice, unless the pack has that language', async () => {
    const { voice, room, packsDir, newGame } = await scene();
    const language = 'tlh' as any;
    await newGame({ language }).attend(room, 'no-voice');
    expect(voice.joins).toEqual([]);
    cpSync(packageFile('audio', 'en', 'opening.1.ogg'), join(packsDir, 'worf', language, 'opening.1.ogg'));
    await newGame({ language, voicePack: 'worf' }).attend();
  });

  test('plays a pack that was imported while it ran, and our own lines where the pack has none', async () => {
    const { narrator, packsDir, newGame } = await scene();
    expect(narrator.packs()).toEqual([]);
    cpSync(packageFile('audio', 'en', 'sleep.witch.1.ogg'), join(packsDir, 'grandma', 'en', 'opening.2.ogg'));
    expect(narrator.packs()).toEqual(['grandma']);
    const game = newGame({ voicePack: 'grandma' });
    await game.attend();
    game.say('opening', 'sleep.seer');
    expect(await game.heard()).toEqual(['sleep.witch', 'sleep.seer']);
    expect(game.lengthMs('opening')).toBe(game.lengthMs('sleep.witch'));
  });

  test('counts its connections, outlives a listener that throws, and leaves when closed', async () => {
    const { voice, room, game, newGame, narrator, logged } = await scene();
    await game.attend();
    expect(narrator.connections()).toBe(1);
    narrator.attend(newGame(), room.id, () => {
      throw new Error('The table is gone');
    });
    await until(() => logged.join().includes('The table is gone'));
    await narrator.close();
    await until(() => !voice.botChannel);
    game.ask();
    expect(narrator.connections()).toBe(0);
  });
});
