import { cleanName } from './clean-name.js';

/** Without it, Excel reads accents as Windows-1252. */
const BYTE_ORDER_MARK = '\ufeff';
/** No formula, number or date begins with a letter and has no digit. */
const PLAINLY_TEXT = /^\p{L}\P{N}*$/u;
const TRUTH_VALUE = /^(true|false|verdadeiro|verdadero|falso)$/i;
/** A program that splits at another separator than ours would find the start of a cell here. */
const INNER_FORMULA = /(?<=[,;])(?=[\s"]*[=+\-@])/g;

/** A spreadsheet takes whatever follows an apostrophe as text, and so keeps all the digits of an id. */
function textCell(raw: string): string {
  const text = cleanName(raw).replace(INNER_FORMULA, "'");
  const guard = text === '' || (PLAINLY_TEXT.test(text) && !TRUTH_VALUE.test(text)) ? '' : "'";
  return `"${guard}${text.replaceAll('"', '""')}"`;
}

/** For a spreadsheet of that locale: where the decimal mark is a comma, Excel splits at semicolons. Strings stay text. */
export function csvFile(rows: readonly (readonly (string | number)[])[], locale: string): Buffer {
  const separator = new Intl.NumberFormat(locale).format(0.5).includes(',') ? ';' : ',';
  const lines = rows.map((row) =>
    row.map((cell) => (typeof cell === 'string' ? textCell(cell) : cell)).join(separator),
  );
  return Buffer.from(`${BYTE_ORDER_MARK}${lines.join('\r\n')}\r\n`);
}
