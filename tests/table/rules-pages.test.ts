import { describe, expect, test } from 'vitest';
import { fits, LIMITS } from '../../src/discord/render.js';
import { rolePage, RULES_PAGES, rulesBody } from '../../src/discord/views/guide/rules.js';
import type { Screen } from '../../src/discord/views/screen.js';
import { Wording } from '../../src/discord/views/wording.js';
import { LANGUAGES } from '../../src/i18n/language.js';
import { ROLE_IDS, ROLES } from '../../src/rules/roles/registry.js';

const PHONE = { lines: 22, columns: 42 };
/** A row of buttons, with room to wrap. */
const LINES_A_ROW = 3;
const LONGEST_PAGE = 3800;

const textOf = ({ title, body, sections = [], footnote }: Screen): string =>
  [title, body, ...sections.flatMap((each) => (each ? [each.heading, ...each.lines] : [])), footnote]
    .filter(Boolean)
    .join('\n');
const rowsOf = ({ rows = [] }: Screen) => rows.flatMap((row) => (row ? [row] : []));
const buttonIds = (screen: Screen): string[] =>
  rowsOf(screen).flatMap((row) =>
    'options' in row ? [] : row.flatMap((each) => (each && 'id' in each ? each.id : [])),
  );

function linesOnPhone(text: string): number {
  const wrapped = new RegExp(`\\S.{0,${PHONE.columns - 1}}(?= |$)|^$`, 'gm');
  return text.replaceAll('**', '').match(wrapped)!.length;
}

describe.each(LANGUAGES)('the rules in %s', (language) => {
  const words = new Wording(language);
  const first = rulesBody(words);
  const others = [
    ...RULES_PAGES.slice(1).map((page) => rulesBody(words, page)),
    ...ROLE_IDS.map((role) => rolePage(role, words)),
  ];

  test('begin with one phone screen, about the base game alone', () => {
    expect(linesOnPhone(textOf(first)) + LINES_A_ROW * rowsOf(first).length).toBeLessThanOrEqual(PHONE.lines);
    expect(textOf(first)).not.toMatch(/vampir|\bmark|\bmarca/i);
    for (const role of ROLE_IDS.filter((each) => ROLES[each].box !== 'base')) {
      expect(textOf(first)).not.toContain(words.roleLabel(role));
    }
  });

  test('have a button to every other page, and from each a way back', () => {
    expect(buttonIds(first)).toEqual(RULES_PAGES.slice(1).map((page) => `rules:page:${page}`));
    for (const page of others) expect(buttonIds(page)).toContain('rules:page:basics');
  });

  test('name and offer every role', () => {
    const page = rulesBody(words, 'roles');
    const offered = rowsOf(page).flatMap((row) =>
      'options' in row ? row.options.map((each) => each && each.value) : [],
    );
    expect(new Set(offered)).toEqual(new Set(ROLE_IDS));
    for (const role of ROLE_IDS) expect(textOf(page)).toContain(words.roleLabel(role));
  });

  test('fit a message on every page', () => {
    for (const page of others) {
      expect(textOf(page).length).toBeLessThan(LONGEST_PAGE);
      expect(fits(page)).toBe(true);
      for (const row of rowsOf(page))
        if ('options' in row) expect(row.options.length).toBeLessThanOrEqual(LIMITS.options);
    }
  });
});
