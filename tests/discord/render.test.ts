import { expect, test } from 'vitest';
import { embedLength, fits, render } from '../../src/discord/render.js';
import { button, longSection, menu, section } from '../../src/discord/views/screen.js';

const many = <T>(length: number, make: (index: number) => T) => Array.from({ length }, (_, index) => make(index));
const longLines = many(30, (index) => `${index}`.padEnd(100, '.'));

test('a section with no lines, a row with no buttons and a menu with no options are left out', () => {
  const { embeds, components } = render({
    title: 'Lobby',
    sections: [section('Queue', [false]), null, section('Players', ['Ana', false, 'Bob'])],
    rows: [[false], menu('remove', 'Remove', [null]), false, [null, button('join', 'Join')]],
  });
  expect(embeds[0]!.fields).toEqual([{ name: 'Players', value: 'Ana\nBob' }]);
  expect(components).toMatchObject([{ components: [{ custom_id: 'join' }] }]);
});

test('a long section keeps every line, under one heading, and another is cut short', () => {
  const [cut, ...fields] = render({ sections: [section('Cut', longLines), longSection('Whole', longLines)] }).embeds[0]!
    .fields!;
  expect(cut!.value).toMatch(/^[^]{1023}…$/);
  expect(fields.map(({ name }) => name)).toEqual(['Whole', '\u200b', '\u200b']);
  expect(fields.flatMap(({ value }) => value.split('\n'))).toEqual(longLines);
});

test('a screen that Discord would refuse loses its last sections, and keeps its title', () => {
  const screen = { title: 'T'.repeat(300), sections: many(3, (index) => longSection(`${index}`, longLines)) };
  const [embed] = render(screen).embeds;
  expect(fits(screen)).toBe(false);
  expect(embedLength(embed!)).toSatisfy((length: number) => length > 5000 && length <= 6000);
  expect([embed!.title, embed!.description, embed!.fields![0]!.name]).toEqual([undefined, `**${screen.title}**`, '0']);
  expect(render({ sections: many(30, () => section('Role', ['Power'])) }).embeds[0]!.fields).toHaveLength(25);
});

test('text and menus are cut to what Discord takes', () => {
  const options = many(30, (index) => ({ value: `${index}`, label: '🐺'.repeat(60) }));
  const body = render({ text: 'a'.repeat(3000), body: 'a'.repeat(5000), rows: [menu('add', 'Add', options, 1, 30)] });
  expect([body.content.length, body.embeds[0]!.description!.length]).toEqual([2000, 4096]);
  expect(body.components[0]!.components).toMatchObject([
    { max_values: 25, options: many(25, () => ({ label: `${'🐺'.repeat(49)}…` })) },
  ]);
});
