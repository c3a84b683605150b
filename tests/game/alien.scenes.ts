import { describe, expect, test } from 'vitest';
import { gameWords } from '../../src/i18n/game-words.js';
import { catalogueOf, type Language } from '../../src/i18n/language.js';
import type { Deed } from '../../src/rules/night/facts.js';
import type { Circle } from '../../src/rules/roles/role.js';
import { cards } from '../rules/scene.js';
import type { Party } from '../support/party.js';
import type { Luck } from '../support/stacked-deck.js';
import { fillIn, learns, privately, saw, textOnly, wordsOf } from './scene.js';
import { scene } from './shared-bot.js';

const met = (circle: Circle, ...seats: number[]): Deed => ({ kind: 'met', circle, seats });

function nightOf(deal: string, language: Language, luck: Luck) {
  const deck = cards(deal.replace('|', ''));
  const party = textOnly(scene.party(deck.length - 3, { language }));
  party.luck = luck;
  return party.nightfall(deck);
}

function expectWinners(party: Party, winners: number[]) {
  expect(party.table.text).toContain(
    catalogueOf(party.language).telling.winners(wordsOf(party).seats(winners), winners.length),
  );
}

describe('the Alien box', () => {
  test('the aliens share a look, one of them snatches a body, and a ripple wakes the Cow', async () => {
    const party = await nightOf(
      'alien cow synthetic-alien groob zerb body-snatcher leader psychic blob | villager seer tanner',
      'pt-BR',
      {
        draws: {
          alien: { do: 'share', group: 'even' },
          'body-snatcher': { do: 'rob', group: 'center' },
          psychic: { do: 'look', group: 'odd' },
          blob: { do: 'absorb', group: 'next', reach: 4 },
          ripple: { do: 'look', seats: [1], group: 'neighbours', count: 2 },
        },
      },
    );
    const [ana, bia, caio, duda, edu, fabi, gil, heitor, isa] = party.users;

    await party.act(ana, 'alien', 'Heitor');
    await learns(party, caio, saw(7, 'psychic'));
    await party.untilCall('rivals');
    await learns(party, bia, { kind: 'sensed', found: true });
    await learns(party, duda, met('rivals', 4));
    await learns(party, edu, met('rivals', 3));
    await party.act(fabi, 'body-snatcher', 'Centro 3');
    await learns(party, fabi, { kind: 'stamped', role: 'alien' });
    await party.act(heitor, 'psychic', 'Caio');
    await learns(party, gil, met('aliens', 0, 2, 3, 4, 5), met('rivals', 3, 4));
    await learns(party, heitor, saw(2, 'synthetic-alien'));
    await party.act(bia, 'ripple', 'Ana', 'Caio');
    await party.waitForPanel(isa, party.say.draws.goals.absorbed(wordsOf(party).seats([0, 1, 2, 3])));
    await party.dawn();
    await learns(party, bia, saw(0, 'alien'), saw(2, 'synthetic-alien'));

    const onlooker = party.guild.addUser({ name: 'Zé', locale: 'pt-BR' });
    expect(await privately(party.press(onlooker, party.table, 'draws'))).toContain('Distorção: **Bia** pode olhar');
    await party.callVote();
    await party.vote([4, 4, 4, 4, 3, 4, 4, 4, 4]);
    // Zerb died, so Groob wins beside the village and the Blob, and the Leader does not.
    expectWinners(party, [1, 3, 7, 8]);
  });

  test('the Oracle joins the wolves, Nostradamus foretells it, and the Exposer turns up the whole center', async () => {
    const party = await nightOf('oracle nostradamus rascal exposer empath mortician | werewolf seer tanner', 'es', {
      draws: {
        oracle: { do: 'join', role: 'werewolf' },
        rascal: { do: 'witch', group: 'center' },
        exposer: { do: 'expose', count: 3 },
        empath: { do: 'point', group: [0], question: 'suspect' },
        mortician: { do: 'look', group: 'neighbours', count: 2 },
      },
      madeUp: { oracle: { answer: 'no' } },
    });
    const [ana, bia, caio, duda, edu, fabi] = party.users;
    const { teams, roles } = gameWords('es');

    await party.act(ana, 'oracle', 'Sí');
    await learns(party, ana, { kind: 'became', role: 'werewolf' });
    await party.act(bia, 'nostradamus', 'Caio', 'Duda', 'Fabi');
    await party.act(caio, 'rascal', 'Centro 2', 'Yo');
    await party.waitForTable(catalogueOf('es').writtenDraws.prophecy('mortician'));
    await party.act(duda, 'exposer', 'Centro 1', 'Centro 2', 'Centro 3');
    await party.act(ana, 'empath', 'Duda');
    await learns(party, edu, { kind: 'saw-pointing', by: 0, target: 3 });
    await party.act(fabi, 'mortician', 'Ana', 'Edu');
    await learns(party, fabi, saw(0, 'oracle'), saw(4, 'empath'));
    expect(party.table.text).not.toContain(roles.tanner.name);

    await party.dawn();
    await party.waitForPanel(duda, party.say.draws.brief.prophecy(teams.mortician.name));
    expect(party.table.text).toContain(roles.tanner.name);
    await fillIn(party, edu, ['draft-claim', 'empath'], ['tell', 's3']);
    await party.waitForTable(
      wordsOf(party).story({ role: 'empath', deeds: [{ kind: 'saw-pointing', by: 0, target: 3 }] }, 4),
    );
    await party.callVote();
    await party.vote([1, 0, 0, 0, 0, 0]);
    expectWinners(party, [1, 2, 3, 4, 5]);
  });

  test('in a night at once, a wrong guess starts a hunt that a double vote decides', async () => {
    const deck = cards('oracle alien psychic villager  seer robber tanner');
    const party = textOnly(scene.party(4));
    party.luck = {
      draws: {
        oracle: { do: 'number' },
        alien: { do: 'look', group: 'center' },
        psychic: { do: 'look', group: 'odd' },
        ripple: { do: 'double-vote', seats: [2] },
      },
      madeUp: { oracle: { answer: 'n1', number: 7 } },
    };
    await party.nightfall(deck, { 'at-once': true });
    const [ana, bia, caio] = party.users;

    await party.choose(ana, '3');
    await party.waitForPanel(ana, 'the number was 7');
    await party.choose(caio, 'Ana');
    await party.passTimeUntil('Aliens: each may look');
    await party.choose(bia, 'Center 1');
    await party.dawn();
    await learns(party, caio, saw(0, 'oracle'));
    await party.waitForPanel(caio, gameWords('en').teams.posse.goal);
    await party.callVote();
    await party.vote([1, 2, 0, null]);
    expectWinners(party, [1, 2, 3]);
  });
});
