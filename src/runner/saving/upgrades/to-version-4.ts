/** The parts of a table of version 3 that version 4 changes. */
interface Table3 {
  readonly phase: string;
  readonly players: readonly unknown[];
  readonly secrets?: unknown;
  readonly ready?: readonly number[];
}

/** A removal did not last then, so none is carried over. */
export function toVersion4(saved: unknown): unknown {
  const table = saved as Table3;
  const { phase, players, secrets, ready } = table;
  // Past the deal there is no telling who has done nothing, so nobody has.
  const idle = ready ? [...players.keys()].filter((seat) => !ready.includes(seat)) : [];
  return {
    ...table,
    removed: [],
    ...(phase === 'lobby' && { hasJustRemoved: false }),
    ...(secrets !== undefined && { idle }),
    // Nobody is overdue before the deadline, until resuming the game sets the fair time anew.
    ...((phase === 'deal' || phase === 'vote') && { overdueAtLeftMs: 0 }),
  };
}
