import type { Worker } from 'node:worker_threads';
import { expect, onTestFinished, test } from 'vitest';
import { isPaused } from '../../src/table/state.js';
import { deadlineOf } from '../../src/table/step.js';
import { hangThread } from '../lib/hang.js';
import { startDiscord } from '../support/discord.js';
import { Party } from '../support/party.js';

test('a night with real cards pauses when the voice hangs, and the voice comes back', async () => {
  const discord = await startDiscord({ sandbox: { daveTransitionMs: 60_000 } });
  onTestFinished(() => discord.stop());
  const voiceThread = new Promise<Worker>((resolve) => process.once('worker', resolve));
  const party = new Party(discord, 3, { voice: true });
  await party.host.command(party.channel, 'werewolf narrate', { players: 3 }).reply();
  await party.waitForTable(party.say.table.speaking(`<#${party.room.id}>`));
  party.press(party.host, party.table, 'start');
  await expect.poll(() => party.state).toMatchObject({ stage: 'night' });
  await party.settled();
  // Past the opening, all eyes are closed.
  discord.clock.advance(deadlineOf(party.state!)! - discord.clock.now());
  await party.settled();
  expect(isPaused(party.state!)).toBe(false);

  await hangThread(await voiceThread);
  await expect.poll(() => isPaused(party.state!)).toBe(true);
  await expect.poll(() => party.state!.voice.kind).toBe('speaking');
  expect(party.guild.voice.joins).toHaveLength(2);
  expect(discord.logged.filter((line) => line.includes('The voice thread hung'))).toHaveLength(1);
});
