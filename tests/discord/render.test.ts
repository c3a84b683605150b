import { expect, test } from 'vitest';
import { articleOf, captionOf } from '../../src/cli/demo/screen.js';
import { fits, render, renderEdit } from '../../src/discord/render.js';
import { button, menu, section } from '../../src/discord/views/screen.js';

const many = <T>(length: number, make: (index: number) => T) => Array.from({ length }, (_, index) => make(index));
const longLines = many(15, (index) => `${index}`.padEnd(100, '.'));

test('a section with no lines, a row with no buttons and a menu with no options are left out', () => {
  const body = render({
    title: 'Lobby',
    sections: [section('Queue', [false]), null, section('Players', ['Ana', false, 'Bob'])],
    rows: [[false], menu('remove', 'Remove', [null]), false, [null, button('join', 'Join')]],
  });
  expect(articleOf(body)!.sections).toEqual([{ heading: 'Players', text: 'Ana\nBob' }]);
  expect(body.components.slice(1)).toMatchObject([{ components: [{ custom_id: 'join' }] }]);
});

test('nothing is sent as an embed, which link previews would hide, and an edit takes an older one away', () => {
  const screen = { text: 'Hello', title: 'Lobby', body: 'Join' };
  expect(Object.keys(render(screen))).not.toContain('embeds');
  expect(renderEdit(screen)).toMatchObject({ flags: 1 << 15, content: null, embeds: [] });
});

test('a screen that Discord would refuse loses its last sections, and keeps its title', () => {
  const screen = { title: 'Story', sections: many(3, (index) => section(`${index}`, longLines)) };
  const { title, sections } = articleOf(render(screen))!;
  expect(fits(screen)).toBe(false);
  expect([title, ...sections.map(({ heading }) => heading)]).toEqual(['Story', '0', '1']);
  const crowded = render({ title: 'Cards', sections: many(50, () => section('Role', ['Power'])) });
  expect(articleOf(crowded)!.sections).toHaveLength(38);
});

test('a name that was cut ends its sentence by itself', () => {
  expect(captionOf(render({ text: 'You saw **Montei…**.' }))).toBe('You saw **Montei…**');
});

test('text and menus are cut to what Discord takes', () => {
  const options = many(30, (index) => ({ value: `${index}`, label: '🐺'.repeat(60) }));
  const body = render({ text: 'a'.repeat(3000), body: 'a'.repeat(5000), rows: [menu('add', 'Add', options, 1, 30)] });
  expect(captionOf(body).length + articleOf(body)!.body.length).toBeLessThanOrEqual(4000);
  expect(body.components.at(-1)!.components).toMatchObject([
    { max_values: 25, options: many(25, () => ({ label: `${'🐺'.repeat(49)}…` })) },
  ]);
});
