import { expect, test } from 'vitest';
import { advice } from '../../src/discord/views/refusals/advice.js';
import { Wording } from '../../src/discord/views/wording.js';
import { LANGUAGES } from '../../src/i18n/language.js';
import { messages } from '../../src/i18n/messages.js';
import { cards } from '../rules/scene.js';
import { TableScene } from './scene.js';

test.each(LANGUAGES)(
  'in %s, advice to wait for the host has no countdown, since a reply is never edited',
  (language) => {
    const { view } = new TableScene(cards('werewolf seer robber  villager villager drunk'));
    const waiting = { ...view, phase: 'lobby', hostIdleAt: 1000 } as typeof view;
    const words = new Wording(language);
    const told = advice({ kind: 'not-host' }, { view: waiting, userId: 'u1' }, words);
    expect(told).not.toContain('<t:');
    expect(told).toContain(messages(view.options.language).evening.host.takeOver);
  },
);

test.each(LANGUAGES)("in %s, the teams' shares of wins say why they need not add up to a hundred", (language) => {
  expect(messages(language).lobby.leaningNote('')).toContain('100%');
});
