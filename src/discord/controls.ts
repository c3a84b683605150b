/** A component id, taken apart. Anyone can send one that we never made, so none of it is trusted. */
export interface Control {
  /** A game's id, or the name of the command that made the control. */
  readonly owner: string;
  readonly action: string;
  readonly args: readonly string[];
}

/** The owner of the buttons of `doctor --live`, which runs in a process of its own and answers them itself. */
export const LIVE_CHECK = 'live-check';

/** An id holds nothing secret: it names a choice that is offered, never a player's card or what they chose. */
export function controlId(owner: string, action: string, ...args: (string | number)[]): string {
  return [owner, action, ...args].join(':');
}

export function parseControl(id: string): Control {
  const [owner = '', action = '', ...args] = id.split(':');
  return { owner, action, args };
}

/** The value of a menu's "nobody" option. */
export const NOBODY = 'none';

export function parseCount(text: string | undefined): number | null {
  return /^\d{1,6}$/.test(text ?? '') ? Number(text) : null;
}
