import { expect, test } from 'vitest';
import { catalogueOf, LANGUAGES } from '../../src/i18n/language.js';
import { WOLF_SEER_VILLAGER } from './scene.js';
import { scene } from './shared-bot.js';

test.each(LANGUAGES)('a server whose locale is of %s plays a whole game in it', async (language) => {
  const party = await scene.party(3, { language }).nightfall(WOLF_SEER_VILLAGER);
  const { game, telling } = catalogueOf(language);
  const seer = party.users[1];
  await party.act(seer, 'seer', 'Ana');
  await party.dawn();
  expect((await party.myNight(seer)).text).toContain(game.roles.werewolf.name);
  await party.callVote();
  expect((await party.vote([1, 0, 0])).text).toContain(telling.headlines.village);
});
