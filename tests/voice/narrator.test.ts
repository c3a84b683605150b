import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pino } from 'pino';
import { describe, expect, test } from 'vitest';
import { variantFor } from '../../src/i18n/spoken.js';
import { packageFile } from '../../src/lib/package-files.js';
import type { Channel } from '../../src/sandbox/index.js';
import { needsOpus, told } from './listening.js';
import { until, voiceWorld } from './scene.js';

const { packsDir, server, gameIn, newNarrator, sounds, heardUpTo } = voiceWorld();

async function playNight(game: ReturnType<typeof gameIn>, room: Channel) {
  game.say('opening');
  await sleep(game.lengthMs('opening') + 500);
  game.say('short.sentinel', 'dawn');
  await heardUpTo(room, 'dawn');
  return told(await sounds(room));
}

/** Mixes are shared, so a rehearsal in another server tells when the worker has got going. */
async function waitForMixes() {
  const { guild, room } = server();
  const rehearsal = gameIn(guild, { ambience: true });
  await rehearsal.attend(room);
  await until(async () => {
    rehearsal.say('short.sentinel');
    await sleep(rehearsal.lengthMs('short.sentinel'));
    return told(await sounds(room)).includes('short.sentinel (mixed)');
  });
  rehearsal.release();
}

describe.concurrent('the narrator', () => {
  test('runs the ambience under the lines and between them, with no gap until dawn', async (context) => {
    needsOpus(context);
    const { guild, room } = server();
    const game = gameIn(guild, { ambience: true });
    await game.attend(room);
    await waitForMixes();
    expect(await playNight(game, room)).toEqual([
      'opening (mixed)',
      'ambience',
      'short.sentinel (mixed)',
      'ambience',
      'cue dawn',
      'dawn',
      'silence',
    ]);
  });

  test('plays dry lines with ambience between them when Opus is missing, and says so once', async () => {
    const { guild, room } = server();
    const logged: string[] = [];
    const log = pino({}, { write: (entry) => logged.push(JSON.parse(entry).msg) });
    const game = gameIn(guild, { ambience: true }, await newNarrator({ log, opusPackage: './not-installed.js' }));
    await game.attend(room);
    const heard = await playNight(game, room);
    expect(heard).toEqual(['opening', 'ambience', 'short.sentinel', 'ambience', 'cue dawn', 'dawn', 'silence']);
    expect(logged).toEqual([expect.stringContaining('lines play dry')]);
  });

  test('plays no ambience in a game that turned it off', async () => {
    const { room, game } = server();
    await game.attend(room);
    const heard = await playNight(game, room);
    expect(heard).toEqual(['opening', 'silence', 'short.sentinel', 'silence', 'cue dawn', 'dawn', 'silence']);
  });

  test("says the game's own variant in its language, for as long as it promised", async () => {
    const { guild, room } = server();
    const game = gameIn(guild, { language: 'pt-BR' });
    await game.attend(room);
    game.say('vote', 'outcome.wolves');
    game.release();
    await heardUpTo(room, 'outcome.wolves');
    const variant = variantFor(game.id, 'pt-BR', 'outcome.wolves');
    expect(await sounds(room)).toMatchObject([
      { kind: 'cue', cue: 'vote', complete: true },
      { line: 'vote', language: 'pt-BR', complete: true },
      { kind: 'silence' },
      { line: 'outcome.wolves', language: 'pt-BR', variant, complete: true, start: game.lengthMs('vote') / 20 },
      { kind: 'silence' },
    ]);
  });

  test('stops the sounds of a night that is called off', async () => {
    const { guild, room } = server();
    const game = gameIn(guild, { ambience: true });
    await game.attend(room);
    game.say('call.doppelganger', 'sleep.doppelganger');
    await until(() => room.heard.length > 30);
    game.release();
    await until(() => room.heard.at(-1)!.silence);
    await sleep(500);
    expect(await sounds(room)).toMatchObject([
      { line: 'call.doppelganger', complete: false },
      { kind: 'silence', packets: 5 },
    ]);
  });

  test('plays a pack that was imported while it ran, and our own lines where the pack has none', async () => {
    const { guild, room } = server();
    const narrator = await newNarrator();
    expect(narrator.packs()).toEqual([]);
    cpSync(packageFile('audio', 'en', 'sleep.witch.1.ogg'), join(packsDir, 'grandma', 'en', 'opening.2.ogg'));
    expect(narrator.packs()).toEqual(['grandma']);
    const game = gameIn(guild, { voicePack: 'grandma' }, narrator);
    await game.attend(room);
    game.say('opening', 'sleep.seer');
    expect(await heardUpTo(room, 'sleep.seer')).toEqual(['sleep.witch', 'sleep.seer']);
    expect(game.lengthMs('opening')).toBe(game.lengthMs('sleep.witch'));
  });

  test('counts its connections, outlives a listener that throws, and leaves when closed', async () => {
    const { guild, voice, room, game } = server();
    const narrator = await newNarrator();
    await gameIn(guild, {}, narrator).attend(room);
    expect(narrator.connections()).toBe(1);
    narrator.attend(game, room.id, () => {
      throw new Error('The table is gone');
    });
    await sleep(50);
    await narrator.close();
    await until(() => !voice.botChannel);
    narrator.attend(game, room.id, () => {});
    expect(narrator.connections()).toBe(0);
  });
});
