import { expect, test, vi } from 'vitest';
import { spokenText } from '../../src/i18n/spoken.js';
import { createNarrator } from '../../src/voice/narrator.js';
import { useDiscord, WOLF_SEER_VILLAGER } from './scene.js';

vi.mock('../../src/i18n/es/index.js', async (original) => {
  const { catalogue } = await original<typeof import('../../src/i18n/es/index.js')>();
  return { catalogue: { ...catalogue, voiced: false } };
});

// In this thread, where the mock reaches it.
const scene = useDiscord({ createNarrator });

test('a language with no voice plays a whole game in text, says why, and shows what would be spoken', async () => {
  const party = await scene.party(3, { language: 'es', voice: true }).gather();
  await party.deal(WOLF_SEER_VILLAGER);
  await party.waitForTable(party.say.table.silences['no-voice']());
  await party.lookAtCards();
  await party.untilCall('seer');
  expect(party.table.text).toContain(spokenText('es', 'call.seer', party.state.id));
  await party.dawn();
  await party.callVote();
  expect((await party.vote([1, 0, 0])).text).toContain('Gana la aldea');
});
