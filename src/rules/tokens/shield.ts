import type { Token } from './token.js';

export const shield: Token = {
  icon: 'shield',
  guardsCard: true,
  noticedOnWaking: true,
  sign: 'shields',
};
