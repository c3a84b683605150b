import type { Statements } from '../connection.js';
import type { Prisma } from '../generated/sqlite/client.js';

interface OnConflict {
  readonly key: readonly string[];
  /** Add to the stored numbers, instead of replacing them. */
  readonly add?: boolean;
}

/**
 * Many rows in one statement. Prisma's upsert takes one row, and its createMany is compiled anew for every call, at
 * ten times the CPU of any other query. No two rows may have the same key.
 */
export async function upsertRows<Row extends object>(
  statements: Statements,
  table: Prisma.ModelName,
  rows: readonly Row[],
  { key, add }: OnConflict,
): Promise<void> {
  if (!rows[0]) return;
  const columns = Object.keys(rows[0]) as (keyof Row & string)[];
  const args: unknown[] = [];
  const tuples = rows.map((row) => `(${columns.map((column) => `$${args.push(row[column])}`).join()})`);
  const changes = columns
    .filter((column) => !key.includes(column))
    .map((column) => `"${column}" = excluded."${column}"${add ? ` + "${table}"."${column}"` : ''}`);
  await statements.run(
    `INSERT INTO "${table}" (${quoted(columns)}) VALUES ${tuples.join()}
     ON CONFLICT (${quoted(key)}) DO UPDATE SET ${changes.join()}`,
    ...args,
  );
}

export function quoted(columns: readonly string[]): string {
  return columns.map((column) => `"${column}"`).join();
}
