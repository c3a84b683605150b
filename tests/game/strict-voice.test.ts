import { expect, test, vi } from 'vitest';
import type { RoleId } from '../../src/rules/roles/registry.js';
import { ThreadedNarrator } from '../../src/voice/thread/threaded-narrator.js';
import { needsOpus } from '../voice/listening.js';
import { ending, useListener } from './narration.js';
import { expectResult, learns, saw, useDiscord, type Six } from './scene.js';

/** So that a busy machine makes the voice give up on nothing. */
const waits = { joinMs: 60_000, holdMs: 60_000 };
const scene = useDiscord({
  realTime: true,
  sandbox: { daveTransitionMs: 30_000 },
  createNarrator: (options) => new ThreadedNarrator({ ...options, waits }),
});
const tellSounds = useListener();

test('a whole game is narrated in real time, to a group that people join and leave at night', async (context) => {
  needsOpus(context);
  const { sandbox, logged } = scene.discord;
  sandbox.faults.add({ kind: 'voiceServerFirst' });
  const party = scene.party(3, { voice: true, language: 'pt-BR' });
  const { room, guild } = party;
  const [, bia] = party.users as Six;
  const cards: RoleId[] = ['werewolf', 'seer', 'villager', 'werewolf', 'villager', 'villager'];
  await party.gather({ seconds: 4, 'short-calls': true });
  await party.buildDeck(cards);
  await party.waitForTable(party.say.table.speaking(`<#${room.id}>`));
  await party.deal(cards);
  await party.lookAtCards();
  await party.choose(bia, 'Ana');

  const onlooker = guild.addUser({ name: 'Zeca' });
  await party.untilCall('werewolf');
  onlooker.joinVoice(room);
  await party.untilCall('seer');
  onlooker.leaveVoice();
  await learns(party, bia, saw(0, 'werewolf'));
  await party.dawn();
  await party.callVote();
  await party.vote([1, 0, 0]);
  expectResult(party, 'village', [1, 2]);

  const said = ['opening', 'short.werewolf', 'short.seer', ...ending('village')];
  let examined = 0;
  const hasSaidAll = async () => {
    const isStill = room.heard.length === examined;
    examined = room.heard.length;
    return isStill && (await tellSounds(party)).said.at(-1) === said.at(-1);
  };
  await vi.waitUntil(hasSaidAll, { timeout: 60_000, interval: 300 });
  const sounds = await tellSounds(party);
  expect(sounds.said).toEqual(said);
  const dawn = sounds.heard.findIndex(({ kind }) => kind === 'cue');
  const night = sounds.heard.slice(0, dawn);
  expect(night.map(({ kind }) => kind)).not.toContain('silence');
  expect(night).toContainEqual(expect.objectContaining({ mixed: true }));
  expect(guild.voice.joins).toHaveLength(1);
  expect(logged.filter((line) => line.includes('"level":"warn"'))).toEqual([]);
});
