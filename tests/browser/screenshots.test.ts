import { test } from 'vitest';
import { packageFile } from '../../src/lib/package-files.js';
import { addComputers, fillIn } from '../game/scene.js';
import { startDiscord } from '../support/discord.js';
import { Party } from '../support/party.js';
import { launch } from './chromium.js';
import { phoneOf } from './phone.js';

test.runIf(process.env.RENEW_SCREENSHOTS)("takes the docs' screenshots", async ({ onTestFinished }) => {
  const [browser, discord] = await Promise.all([launch(), startDiscord({ sandbox: { botName: 'Locutor' } })]);
  const party = new Party(discord, 2, { voice: true });
  const phone = await phoneOf(browser, party, undefined, 1.5);
  onTestFinished(() => phone.close().then(() => void Promise.all([browser.close(), discord.stop()])));
  const shoot = async (name: string) => {
    await phone.page.clock.setFixedTime(discord.clock.now());
    await phone.handTo(party.host);
    await phone.page.waitForFunction(() => [...document.images].every((image) => image.complete));
    await phone.page.screenshot({ path: packageFile('docs', 'images', `${name}.png`) });
  };

  // A browser plays no sound, and the page says so, until it is touched.
  await phone.page.locator('.welcome').click();
  await party.gather();
  await addComputers(party, 3);
  await shoot('lobby');
  await party.deal(['seer', 'villager', 'werewolf', 'robber', 'troublemaker', 'werewolf', 'villager', 'villager']);
  await discord.drawCards(['seer']);
  await party.lookAtCards();
  await party.act(party.host, 'seer');
  await shoot('night');
  await party.choose(party.host, /🤖/);
  await party.dawn();
  await fillIn(party, party.host, ['draft-claim', 'seer'], ['tell', 's2'], ['tell', 'werewolf'], ['suspect', 's2']);
  await fillIn(party, party.users[1]!, ['draft-claim', 'villager']);
  for (let turns = 0; turns < 3; turns++) await party.timeRunsOut();
  await shoot('day');
  await party.callVote();
  await party.vote([2, 2]);
  await party.host.waitFor(() => party.table.attachments.length > 0);
  await shoot('result');
});
