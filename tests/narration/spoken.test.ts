import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { quote } from '../../src/discord/views/notices.js';
import { foldName, gameWords } from '../../src/i18n/game-words.js';
import { LANGUAGES, VOICED_LANGUAGES } from '../../src/i18n/language.js';
import { ALL_LINES, FATAL_VOTES, spokenText, spokenVariants, TAUGHT_ROLES } from '../../src/i18n/spoken.js';
import { packageFile } from '../../src/lib/package-files.js';
import { ALL_CALLS } from '../../src/rules/night/calls.js';
import { ROLE_IDS } from '../../src/rules/roles/registry.js';
import { DEFAULT_OPTIONS } from '../../src/table/options.js';
import { ClipLibrary } from '../../src/voice/playback/clip-library.js';
import { readClip } from '../../src/voice/playback/ogg.js';
import { lineLengthMs, utteranceOf } from '../../src/voice/playback/utterance.js';
import { readManifest } from '../../tools/voice/manifest.js';

const ROLE_CALLS = ALL_CALLS.filter(({ role }) => role !== null);
/** Rare results, which mostly come in a list of several. */
const SAID_ONE_WAY =
  /epic|henchmen|heir|apprentice|assassin|traitor|leader|oracle|posse|synthetic|groob|zerb|blob|mortician|nostradamus/;
const BASE_CALLS = 'doppelganger werewolf minion mason seer robber troublemaker drunk insomniac'.split(' ');
const TWO_TO_TWELVE = {
  en: 'two three four five six seven eight nine ten eleven twelve',
  es: 'dos tres cuatro cinco seis siete ocho nueve diez once doce',
  'pt-BR': 'dois três quatro cinco seis sete oito nove dez onze doze',
};
const GAME_IDS = Array.from({ length: 300 }, (_, game) => `game-${game}`);

describe.each(LANGUAGES)('the spoken lines in %s', (language) => {
  const nameOf = (role) => foldName(gameWords(language).roles[role].name);
  // A plural changes the end of a word: Werewolves, Lobisomens, Hombres Lobo.
  const patternOf = (role) =>
    new RegExp(
      gameWords(language)
        .roles[role].name.split(' ')
        .map((word) => `${foldName(word).slice(0, -1)}.{1,3}`)
        .join(''),
    );
  const said = (line) => foldName(spokenVariants(language, line)[0]);

  it('call each role by the name on its card, and the Doppelgänger when the call is for her copy', () => {
    for (const { id, role, forCopy } of ROLE_CALLS) {
      for (const line of [`call.${id}`, `short.${id}`]) {
        expect(said(line)).toMatch(patternOf(role));
        if (forCopy) expect(said(line)).toContain(nameOf('doppelganger'));
      }
    }
  });

  it("have three wordings of each base role's call and sleep line, and each names the role", () => {
    const lines = BASE_CALLS.flatMap((role) => [`call.${role}`, `sleep.${role}`].map((line) => [role, line]));
    for (const [role, line] of [...lines, ['werewolf', 'call.werewolf-no-look']]) {
      const variants = spokenVariants(language, line);
      expect(new Set(variants).size, line).toBe(3);
      for (const text of variants) expect(foldName(text)).toMatch(patternOf(role));
    }
  });

  it("say the role's name alone in a short call", () => {
    for (const { id, role } of ROLE_CALLS.filter(({ forCopy }) => !forCopy)) {
      expect(said(`short.${id}`)).toMatch(new RegExp(`^${patternOf(role).source}$`));
    }
  });

  it('end the call to vote with the count', () => {
    expect(spokenVariants(language, 'vote')[0]).toMatch(/[.!] ¡?\p{L}+, \p{L}+, \p{L}+!$/u);
  });

  it('use every variant of the opening, the dawn and the outcomes about as often', () => {
    for (const line of ALL_LINES.filter(
      (line) => /^(dusk|opening|dawn|outcome)/.test(line) && !SAID_ONE_WAY.test(line),
    )) {
      const variants = spokenVariants(language, line);
      expect(variants.length).toBeGreaterThan(1);
      for (const text of variants) {
        const games = GAME_IDS.filter((id) => spokenText(language, line, id) === text);
        expect(games.length).toBeGreaterThan((0.7 * GAME_IDS.length) / variants.length);
      }
    }
  });

  it('name the role in the words that wake it at a table with real cards', () => {
    for (const { id, role, forCopy } of ROLE_CALLS) {
      expect(said(`real.wake.${id}`)).toMatch(patternOf(role));
      if (forCopy) expect(said(`real.wake.${id}`)).toContain(nameOf('doppelganger'));
    }
  });

  it("end a computer's claim with the role that it claims", () => {
    for (const role of ROLE_IDS) expect(said(`claim.${role}`)).toMatch(new RegExp(`${nameOf(role)}$`));
  });

  it('say how many votes a player fell to', () => {
    const counts = TWO_TO_TWELVE[language].split(' ');
    expect(FATAL_VOTES).toHaveLength(counts.length);
    for (const [index, count] of counts.entries()) {
      expect(spokenVariants(language, `ending.votes-${FATAL_VOTES[index]}`)[0]).toContain(` ${count} `);
    }
  });

  it('name the role of one of the dead, and each role of the lesson', () => {
    for (const role of ROLE_IDS) expect(said(`dead.${role}`)).toContain(nameOf(role));
    for (const role of TAUGHT_ROLES) expect(said(`teach.${role}`)).toMatch(patternOf(role));
  });

  it('teach a first game in under 58 s, with the pauses', () => {
    const library = new ClipLibrary(null);
    const game = { id: 'first', options: { ...DEFAULT_OPTIONS, language } };
    const lesson = ALL_LINES.filter((line) => line.startsWith('teach.'));
    expect(lesson).toHaveLength(13);
    expect(lesson.reduce((ms, line) => ms + lineLengthMs(library, game, line), 0)).toBeLessThan(58_000);
  });
});

it.each([
  ['en', 'seer', 'The Seer is dead.'],
  ['en', 'werewolf', 'A Werewolf is dead.'],
  ['en', 'alien', 'An Alien is dead.'],
  ['en', 'renfield', 'Renfield is dead.'],
  ['pt-BR', 'seer', 'Morreu a Vidente.'],
  ['pt-BR', 'hunter', 'Morreu o Caçador.'],
  ['pt-BR', 'mason', 'Morreu um Pedreiro.'],
  ['es', 'troublemaker', 'Murió la Alborotadora.'],
  ['es', 'villager', 'Murió un Aldeano.'],
  ['es', 'cupid', 'Murió Cupido.'],
] as const)('in %s a dead %s has the right article: %s', (language, role, text) => {
  expect(spokenVariants(language, `dead.${role}`)).toEqual([text]);
});

it('the ambience runs under a night at once, and not under the ending or the lesson', () => {
  const library = new ClipLibrary(null);
  const game = { id: 'first', options: { ...DEFAULT_OPTIONS, ambience: true } };
  const lines = ALL_LINES.filter((line) => /^(at-once|ending|dead|teach)\./.test(line));
  const underAmbience = lines.filter((line) => utteranceOf(library, game, line).ambience !== null);
  expect(underAmbience).toEqual(['at-once.open', 'at-once.more', 'at-once.look']);
});

it.each(VOICED_LANGUAGES)('players hear in %s the wording that the table shows', (language) => {
  const folder = packageFile('audio', language);
  const library = new ClipLibrary(null);
  const bytesOf = (clip) => Buffer.concat(clip).toString('base64');
  const lines = ['opening', 'call.seer', 'sleep.werewolf', 'dawn', 'outcome.village'] as const;
  const wordsOfClip = new Map(
    Object.entries(readManifest(folder).clips)
      .filter(([name]) => lines.some((line) => name.startsWith(`${line}.`)))
      .map(([name, { text }]) => [bytesOf(readClip(join(folder, `${name}.ogg`))), text]),
  );
  for (const id of GAME_IDS.slice(0, 20)) {
    const game = { id, options: { ...DEFAULT_OPTIONS, language } };
    for (const line of lines) {
      const heard = wordsOfClip.get(bytesOf(utteranceOf(library, game, line).speech));
      expect(quote(game, [line])).toContain(heard ?? 'a clip of this line');
    }
  }
});
