import { describe, expect, test } from 'vitest';
import { buttonsFor } from '../../src/cli/demo/screen.js';
import { gameWords } from '../../src/i18n/game-words.js';
import { catalogueOf, type Language } from '../../src/i18n/language.js';
import type { Deed } from '../../src/rules/night/facts.js';
import type { Circle } from '../../src/rules/roles/role.js';
import type { Mark } from '../../src/rules/tokens/mark.js';
import { cards } from '../rules/scene.js';
import type { Party } from '../support/party.js';
import { expectResult, fillIn, learns, saw, textOnly, wordsOf } from './scene.js';
import { scene } from './shared-bot.js';

const gave = (face: Mark, target: number): Deed => ({ kind: 'placed', token: 'mark', target, face });
const witnessed = (target: number): Deed => ({ kind: 'witnessed', token: 'mark', target, face: 'vampire' });
const inspected = (face: Mark, target: number): Deed => ({ kind: 'inspected', token: 'mark', target, face });
const met = (circle: Circle, ...seats: number[]): Deed => ({ kind: 'met', circle, seats });

function nightOf(deal: string, language: Language) {
  const deck = cards(deal.replace('|', ''));
  return textOnly(scene.party(deck.length - 3, { language })).nightfall(deck);
}

function expectWinners(party: Party, winners: number[]) {
  expect(party.table.text).toContain(
    catalogueOf(party.language).telling.winners(wordsOf(party).seats(winners), winners.length),
  );
}

describe('the Vampire box and the bonus roles', () => {
  test('at dusk the marks are given, everyone reads their own, and the frightened sleep', async () => {
    const party = await nightOf(
      'copycat master count renfield diseased cupid instigator priest seer prince | thing hunter villager',
      'en',
    );
    const [ana, bia, caio, duda, edu, fabi, gil, heitor, isa, juca] = party.users;
    const { night } = party.say.panel;
    const { marks, roles, teams } = gameWords('en');

    await party.choose(isa, 'Bia');
    await party.choose(gil, 'Ana');
    await party.act(ana, 'copycat', 'Center 1');
    await party.act(bia, 'vampire', 'Juca');
    await learns(party, caio, met('vampires', 1), witnessed(9));
    await party.act(caio, 'count', 'Isa');
    await party.untilCall('renfield');
    await learns(party, duda, met('vampires', 1, 2), witnessed(9), gave('bat', 3));
    await party.act(edu, 'diseased', 'Duda');
    await party.act(fabi, 'cupid', night.me, 'Edu');
    await party.act(heitor, 'priest', 'Gil');
    await learns(party, gil, gave('traitor', 0));
    expect(party.panel(juca).text).not.toContain(marks.vampire.name);

    await party.untilCall('marks');
    const held = ['traitor', 'clarity', 'clarity', 'disease', 'love', 'love', 'clarity', 'clarity', 'fear', 'vampire'];
    for (const [seat, mark] of held.entries()) await party.waitForPanel(party.users[seat], marks[mark].effect);
    expect(party.panel(juca).text).toContain(roles.prince.power);
    expect(party.panel(juca).text).toContain(teams.vampires.goal);
    await party.untilCall('lovers');
    await learns(party, edu, met('lovers', 5));
    await party.act(ana, 'thing', 'Bia');
    await learns(party, bia, met('things', 0));

    await party.untilCall('seer');
    await party.waitForPanel(isa, night.frightened);
    expect(buttonsFor(party.panel(isa), 'pick')).toEqual([]);
    await party.choose(isa, night.knock);
    await party.dawn();
    expect(party.panel(isa).text).not.toContain(roles.master.name);

    await party.callVote();
    await party.vote([2, 2, 0, 2, 2, 2, 4, 2, 2, 2]);
    // No teammate of the traitor died, and Gil voted for the Diseased.
    expectResult(party, 'village-vampire', [4, 5, 7, 8]);
  });

  test('at night the marks move, and an epic battle kills second place', async () => {
    const party = await nightOf(
      'vampire werewolf assassin marksman pickpocket gremlin aura-seer squire beholder cursed | seer tanner villager',
      'pt-BR',
    );
    const [ana, , caio, duda, edu, fabi, gil, heitor, isa] = party.users;

    await party.act(ana, 'vampire', 'Edu');
    await party.act(caio, 'assassin', 'Gil');
    await party.act(duda, 'marksman', 'Bia', 'Edu');
    await learns(party, duda, saw(1, 'werewolf'), inspected('vampire', 4));
    await party.act(edu, 'pickpocket', 'Duda');
    await party.waitForPanel(edu, gameWords('pt-BR').marks.clarity.effect);
    await party.untilCall('aura-seer');
    await learns(party, gil, met('auras', 0, 2, 3, 4));
    await party.act(fabi, 'gremlin');
    await fillIn(party, fabi, ['choose', 'm6', 'm9']);
    await learns(party, fabi, { kind: 'moved', token: 'mark', seats: [6, 9] });
    await party.dawn();
    await learns(party, heitor, met('wolves', 1), saw(1, 'werewolf'));
    await learns(party, isa, met('seers'));

    await party.callVote();
    await party.vote([1, 9, 9, 9, 9, 3, 3, 9, 3, 0]);
    // The wolf's vote turned Juca, who had the assassin's mark. Duda had the bite.
    expectWinners(party, [2, 4, 5, 6, 8]);
  });

  test('an Apprentice with no Assassin marks a target, and wins beside the Tanner and his Apprentice', async () => {
    const party = await nightOf(
      'apprentice-assassin apprentice-tanner tanner thing werewolf | assassin seer villager',
      'en',
    );
    const [ana, bia, caio, duda] = party.users;

    await party.act(ana, 'apprentice-assassin', 'Caio');
    await party.act(duda, 'thing', 'Caio');
    await learns(party, bia, met('tanners', 2));
    await learns(party, caio, met('things', 3));
    await party.dawn();
    await party.callVote();
    await party.vote([2, 2, 0, 2, 2]);
    expectWinners(party, [0, 1, 2]);
  });
});
