import { DAVESession } from '@snazzah/davey';
import { expect, test } from 'vitest';
import { APPEND, DaveMembers } from '../../src/sandbox/media/dave-members.js';
import { ExternalSender } from '../../src/sandbox/media/mls.js';

test('each person agrees with the bot on the keys, however long they had nothing to do', () => {
  const sender = new ExternalSender();
  const bot = new DAVESession(1, '99', '7');
  bot.setExternalSender(sender.identity);
  const people = new DaveMembers('7', sender, ['1', '2', '3', '4', '5']);
  const admission = people.addBot(bot.getSerializedKeyPackage());
  admission.apply(admission.ownCommit);
  bot.processWelcome(admission.ownCommit.welcome!);

  // Each departure makes another person the one who listens, or the one who commits.
  for (const leaver of ['5', '1', '4', '2']) {
    const change = people.remove([leaver]);
    bot.processProposals(APPEND, change.proposals);
    change.apply(change.ownCommit);
    bot.processCommit(change.ownCommit.commit);
    const sound = Buffer.from(`after ${leaver} left`);
    expect(people.newest.decrypt('99', 0, bot.encryptOpus(sound))).toEqual(sound);
  }
  expect(people.userIds).toEqual(['3']);
});
