/** The parts of a table of version 4 that version 5 changes. */
interface Table4 {
  readonly nightDrafts?: readonly { readonly half: { readonly key: string; readonly target: unknown } | null }[];
}

/** A choice can now take three targets, so those picked so far are a list. */
export function toVersion5(saved: unknown): unknown {
  const table = saved as Table4;
  const nightDrafts = table.nightDrafts?.map(({ half, ...draft }) => ({
    ...draft,
    half: half && { key: half.key, targets: [half.target] },
  }));
  return nightDrafts ? { ...table, nightDrafts } : table;
}
