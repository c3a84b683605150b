import { expect, test } from 'vitest';
import { HINDSIGHT_LIMIT } from '../../src/discord/clicks/hindsight.js';
import { catalogueOf } from '../../src/i18n/language.js';
import { fillIn, playGame, privately, textOnly, WOLF_SEER_VILLAGER, type Six } from './scene.js';
import { scene } from './shared-bot.js';

const { coach } = catalogueOf('en');

test('the coach reads the stored claims for each presser, after a restart too, and forgets a name', async () => {
  const party = scene.party(3, { names: ['Ana', 'Bianca Esquecida', 'Caio'] });
  const [ana, bia, caio] = party.users as Six;
  await party.nightfall(WOLF_SEER_VILLAGER);
  await party.dawn();
  await fillIn(party, bia, ['draft-claim', 'seer'], ['tell', 's0']);
  await fillIn(party, bia, ['tell', 'werewolf']);
  await fillIn(party, ana, ['draft-claim', 'seer']);
  await party.callVote();
  const result = await party.vote([1, 0, 0]);

  const reply = await party.press(caio, result, 'coach').reply();
  expect(reply.onlyFor?.id).toBe(caio.id);
  expect(reply.text).toContain('**Ana** and **Bianca Esquecida**:');
  expect(reply.text).toContain(coach.advice.heading);
  expect(reply.attachments).toMatchObject([{ description: expect.stringContaining(coach.chart.heading) }]);

  await scene.discord.restart();
  expect(await privately(party.press(caio, result, 'coach'))).toBe(reply.text);

  const onlooker = party.guild.addUser({ name: 'Duda', locale: 'pt-BR' });
  const { title, advice } = catalogueOf('pt-BR').coach;
  const seen = await privately(party.press(onlooker, result, 'coach'));
  expect([seen.includes(title), seen.includes(advice.heading)]).toEqual([true, false]);

  const { forget } = party.say.commands;
  const question = await bia.command(party.channel, 'werewolf forget-me').reply();
  await party.changing(bia, question, () => bia.click(question, forget.confirm));
  expect(question.text).toBe(forget.done);
  const after = await party.press(ana, result, 'coach').reply();
  expect(after.text).toContain('**Ana** and **Player 2**:');
  expect(JSON.stringify(after.data)).not.toContain('Esquecida');
});

test('where the coach cannot tell, it shows no odds and no chart', async () => {
  const party = scene.party(3);
  const result = await playGame(party, WOLF_SEER_VILLAGER, [1, 0, 0]);
  const reply = await party.press(party.users[2]!, result, 'coach').reply();
  expect(reply.text).toContain(coach.advice.cannotTell);
  expect([reply.text.includes('%'), reply.attachments]).toEqual([false, []]);
});

test('the coach says when nobody claimed, does without a picture, and turns away one who keeps pressing', async () => {
  const party = textOnly(scene.party(3));
  const result = await playGame(party, WOLF_SEER_VILLAGER, [1, 0, 0]);
  for (let press = 0; press < HINDSIGHT_LIMIT.count; press++) {
    const reply = await party.press(party.host, result, 'coach').reply();
    expect([reply.text, reply.attachments]).toEqual([expect.stringContaining(coach.outlook.noClaims), []]);
  }
  expect(await privately(party.press(party.host, result, 'coach'))).toBe(coach.busy);
});

test('the coach says that it is silent on a deck for which its odds are unproven', async () => {
  const party = scene.party(3);
  party.luck = { draws: { alien: { do: 'none' }, ripple: null } };
  const result = await playGame(party, ['alien', 'seer', 'villager', 'alien', 'robber', 'villager'], [1, 0, 0]);
  const reply = await party.press(party.host, result, 'coach').reply();
  expect([reply.text, reply.attachments]).toEqual([coach.silent('First Alien game'), []]);
});
