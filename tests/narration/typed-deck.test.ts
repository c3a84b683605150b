import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { chosenDeck } from '../../src/cli/narrate/chosen-deck.js';
import { printedScript } from '../../src/cli/narrate/printed-script.js';
import { languageOption } from '../../src/cli/shared/options.js';
import { Wording } from '../../src/discord/views/wording.js';
import { foldName, gameWords, namesOfRole } from '../../src/i18n/game-words.js';
import { LANGUAGE_NAMES, LANGUAGES, type Language } from '../../src/i18n/language.js';
import { readTypedDeck } from '../../src/i18n/typed-deck/read.js';
import { inWakeOrder } from '../../src/rules/deck/deck.js';
import { ROLE_IDS, ROLES } from '../../src/rules/roles/registry.js';
import { cards } from '../rules/scene.js';

const read = (typed: string, players?: number, language: Language = 'pt-BR') =>
  readTypedDeck(typed, { language, players, presets: true });
const deck = (ids: string) => ({ deck: inWakeOrder(cards(ids)) });
const asks = (...questions: unknown[]) => ({ questions });
const howMany = (word: string) => expect.stringContaining(`"${word}" são quantas cartas?`);

describe('a typed deck', () => {
  // prettier-ignore
  test.each([
    'Lobisomem ×2', 'lobisomem x2', 'lobisomemx2', 'Lobisomem X 2', 'lobisomem 2x', 'lobisomem (2)', 'lobisomem: 2',
    'lobisomem*2', '2x lobisomem', '2xlobisomem', '2 × Lobisomem', 'x2 lobisomem', '(2) lobisomens', '2 lobisomens',
    'dois lobisomens', 'os dois lobisomens', 'um par de lobisomens', '2 cartas de lobisomem', 'two werewolves',
    'both werewolves', 'a pair of werewolves', 'two Werewolf cards', 'dos hombres lobo', '2 hombres lobos',
    'dos licántropos', '🐺 Lobisomem ×2', '2️⃣ 🐺 lobisomens', ':wolf: Werewolf ×2', 'um lobisomem e outro lobisomem',
    'werewolf,werewolf', '- 2 lobisomens.', '２ ＷＥＲＥＷＯＬＶＥＳ',
  ])('has two Werewolves in %j', (typed) => {
    expect(read(typed)).toEqual(deck('werewolf werewolf'));
  });

  test.each([
    'vidente, ladrão e aldeão',
    'a vidente; o ladrao; um ALDEAO;',
    'the Seer, a Robber, and one Villager',
    'la vidente, el ladrón y un aldeano',
    'seer+robber&villager',
    'vidente\r\n\r\nladrão\naldeão\n',
    '1. Vidente\n2. Ladrão\n3) Aldeão',
    '• Seer • Ladrón • Aldeão',
    '1 vidente 1 ladrão 1x aldeão',
    'seer, robber, villager, 0 tanners',
  ])('is a list in %j', (typed) => {
    expect(read(typed)).toEqual(deck('seer robber villager'));
  });

  test.each([
    ['ladrões', 'robber'],
    ['ladrones', 'robber'],
    ['thieves', 'robber'],
    ['witches', 'witch'],
    ['marksmen', 'marksman'],
    ['princes', 'prince'],
    ['caçadores', 'hunter'],
    ['secuaces', 'minion'],
    ['gremlins', 'gremlin'],
    ['lobos alfa', 'alpha-wolf'],
    ['mystic wolves', 'mystic-wolf'],
    ['aprendizes de vidente', 'apprentice-seer'],
    ['investigadores paranormais', 'paranormal-investigator'],
    ['tontos del pueblo', 'village-idiot'],
    ['los guardaespaldas', 'bodyguard'],
    ['os bêbado', 'drunk'],
    ['ladrões de corpos', 'body-snatcher'],
    ['alienígenas sintéticos', 'synthetic-alien'],
  ])('takes the plural %j with a count, and asks for one without', (plural, role) => {
    expect(read(`2 ${plural}`)).toEqual(deck(`${role} ${role}`));
    expect(read(plural)).toEqual(asks(howMany(plural)));
  });

  test("has one card for each role's id, and for its name in any language, however it is run together", () => {
    for (const role of ROLE_IDS) {
      const names = [role, ...LANGUAGES.map((language) => gameWords(language).roles[role].name)];
      for (const name of [...names, ...names.map(foldName)]) expect(read(name), name).toEqual({ deck: [role] });
    }
  });

  test('never takes an alias for another role, and knows all but those that several roles share', () => {
    const asked = ROLE_IDS.flatMap((role) =>
      namesOfRole(role).filter((name) => {
        const reading = read(`1 ${name}`);
        if ('deck' in reading) expect(reading.deck, name).toEqual([role]);
        return 'questions' in reading;
      }),
    );
    expect(asked.sort()).toEqual(['Apprentice', 'Aprendiz']);
  });

  test('reads back as it is printed, in the terminal or on Discord', () => {
    const anyDeck = fc.array(fc.constantFrom(...ROLE_IDS), { minLength: 6, maxLength: 15, size: 'max' });
    const language = fc.constantFrom(...LANGUAGES);
    fc.assert(
      fc.property(anyDeck.map(inWakeOrder), language, language, (printed, writer, reader) => {
        const line = printedScript(printed, [], writer, String).split('\n')[2]!;
        for (const text of [line, new Wording(writer).deck(printed)]) {
          expect(read(text, undefined, reader)).toEqual({ deck: printed });
          // The terminal refuses a card that needs an answer.
          if (printed.some((card) => ROLES[card].announces)) continue;
          expect(chosenDeck(text, undefined, reader)).toEqual(printed);
        }
      }),
      { seed: 26, numRuns: 500 },
    );
  });
});

describe('a plural with no count', () => {
  const EVENING = 'lobisomens, vidente, ladrão, encrenqueiro, aldeões, bêbado, insone';
  const SURE = 'werewolf werewolf seer robber troublemaker drunk insomniac';

  test('is a pair where the box has two', () => {
    expect(read('lobisomens e os maçons')).toEqual(deck('werewolf werewolf mason mason'));
    expect(read('aliens, Groob e Zerb')).toEqual(deck('alien alien groob zerb'));
  });

  test('is the two or three Villagers that the head count leaves room for, and is otherwise asked about', () => {
    expect(read(EVENING, 6)).toEqual(deck(`${SURE} villager villager`));
    expect(read(EVENING, 7)).toEqual(deck(`${SURE} villager villager villager`));
    for (const players of [undefined, 5, 8]) expect(read(EVENING, players)).toEqual(asks(howMany('aldeões')));
  });

  test('is not settled by a head count while another card is in doubt', () => {
    expect(read(`${EVENING}, videntes`, 6)).toEqual(asks(howMany('aldeões'), howMany('videntes')));
  });
});

describe('what is in doubt is asked about', () => {
  test.each([
    ['werewolves, werewolves', ['werewolves']],
    ['aldeão 1, aldeão 2', ['aldeão 1', 'aldeão 2']],
    ['2-3 aldeões', ['2-3 aldeões']],
    ['2 lobisomens x3', ['2 lobisomens x3']],
    ['99999999999 aldeões', ['99999999999 aldeões']],
  ])('the count in %j', (typed, words) => {
    expect(read(typed)).toEqual(asks(...words.map(howMany)));
  });

  test.each([
    ['lobo', 'Lobisomem, Lobo Alfa, Lobo Místico ou Lobo Sonhador'],
    ['2 wolves', 'Lobisomem, Lobo Alfa, Lobo Místico ou Lobo Sonhador'],
    ['aprendiz', 'Aprendiz de Assassino, Aprendiz de Curtidor ou Aprendiz de Vidente'],
    ['2 apprentices', 'Aprendiz de Assassino, Aprendiz de Curtidor ou Aprendiz de Vidente'],
    ['aprendiz assassino', 'Aprendiz de Assassino'],
    ['vidnete', 'Vidente'],
    ['troublemakr', 'Encrenqueiro'],
    ['sem vidente', 'Vidente'],
    ['🛡️', 'Sentinela'],
  ])('the name in %j', (typed, guesses) => {
    expect(read(`caçador, ${typed}`)).toEqual(asks(`Com "${typed}", você quis dizer ${guesses}?`));
  });

  test('a misspelt preset, where one could have been named', () => {
    expect(read('clasic', 5, 'en')).toEqual(asks('By "clasic", did you mean the deck "Classic"?'));
    expect(JSON.stringify(readTypedDeck('clasic', { language: 'en' }))).not.toContain('Classic');
  });

  test('names with nothing between them', () => {
    expect(read('lobisomem vidente ladrão')).toEqual(asks(expect.stringContaining('Separe as cartas com vírgulas')));
  });

  test.each(['dragão', '2', '🐉', '狼'])('%j, which is like no role, with the names that there are', (typed) => {
    expect(read(`vidente, ${typed}`)).toEqual(
      asks(expect.stringContaining(`"${typed}"`), expect.stringMatching(/^Os papéis são: Aldeão, Alienígena, /)),
    );
  });
});

test.each([
  [
    'pt-BR',
    ['pt', 'pt_br', 'ptbr', 'português', 'PORTUGUES', 'Brazilian Portuguese', 'portugués', 'português do Brasil'],
  ],
  ['en', ['en-GB', 'English', 'inglês', 'inglés']],
  ['es', ['es-419', 'español', 'espanol', 'espanhol', 'Spanish']],
] as const)('--language takes %s by its tag, or its name in any language', (language, names) => {
  const parse = (name: string) => languageOption().parseArg!<string>(name, '');
  for (const name of [...names, LANGUAGE_NAMES[language]]) expect(parse(name), name).toBe(language);
  expect(() => parse('français')).toThrow('pt-BR for Português');
});
