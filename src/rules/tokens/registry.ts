import type { Face, PlacedToken, Token } from '../token.js';
import { artifact } from './artifact.js';
import { faceUp } from './face-up.js';
import { shield } from './shield.js';

const REGISTRY = {
  shield,
  'face-up': faceUp,
  artifact,
};

type Registry = typeof REGISTRY;
export type TokenId = keyof Registry;
export type FaceOf<Id extends TokenId> = {
  [Each in Id]: Registry[Each] extends Token<infer Faces> ? Faces : never;
}[Id];
export type FaceId = FaceOf<TokenId>;

export const TOKENS: Readonly<Record<TokenId, Token<string>>> = REGISTRY;
export const TOKEN_IDS = Object.keys(REGISTRY) as readonly TokenId[];

export function faceOf({ token, face }: Omit<PlacedToken, 'seat'>): Face | undefined {
  return face && TOKENS[token].faces?.[face];
}
