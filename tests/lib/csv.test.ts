import { expect, test } from 'vitest';
import { csvFile } from '../../src/lib/csv.js';

const cellOf = (text: string) => String(csvFile([[text]], 'en-US')).slice(1, -2);

test.for([
  '=1+1',
  '+55 11',
  '-Ana-',
  '@SUM(A1)',
  '007',
  '1/2',
  '1e5',
  'Mar 5',
  'R$ 5',
  'TRUE',
  '#N/A',
  '81384788765712384',
])('%s is marked as text', (name) => expect(cellOf(name)).toBe(`"'${name}"`));

test('no formula hides behind a tab, a line break, a quote or the other separator', () => {
  expect(['\t=A1', '\r=A1', 'Ana\r\n=A', 'Ana","=A', 'Ana;=A', 'Ana; "@A'].map(cellOf)).toEqual([
    `"'=A1"`,
    `"'=A1"`,
    `"Ana =A"`,
    `"Ana"",'""=A"`,
    `"Ana;'=A"`,
    `"Ana;' ""@A"`,
  ]);
});

test("a file has the mark of UTF-8 and the separator that the reader's Excel expects, and leaves plain names alone", () => {
  const file = (locale: string) => csvFile([['João, o Lobo', 3]], locale);
  expect([...file('pt-BR').subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
  expect(['pt-BR', 'es-ES', 'es-419', 'en-GB'].map((locale) => String(file(locale)).slice(1))).toEqual(
    [';', ';', ',', ','].map((separator) => `"João, o Lobo"${separator}3\r\n`),
  );
});
