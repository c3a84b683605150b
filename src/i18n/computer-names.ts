/** The same in every language. The Locutor has a line for each. */
export const COMPUTER_NAMES = ['Ada', 'Bento', 'Cora', 'Dino', 'Elis', 'Fred', 'Gaia', 'Hugo', 'Iris'] as const;

export type ComputerName = (typeof COMPUTER_NAMES)[number];
