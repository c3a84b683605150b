import type { Token } from './token.js';

/** A card left face up. It counts as a token of its seat, since no later power can move it. */
export const faceUp: Token = {
  icon: 'semi-closed-eye',
  sign: 'faceUp',
};
