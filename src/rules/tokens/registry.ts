import type { Face, PlacedToken, Token } from './token.js';
import { artifact } from './artifact.js';
import { faceUp } from './face-up.js';
import { mark } from './mark.js';
import { shield } from './shield.js';

const REGISTRY = {
  shield,
  'face-up': faceUp,
  artifact,
  mark,
};

type Registry = typeof REGISTRY;
export type TokenId = keyof Registry;
export type FaceOf<Id extends TokenId> = {
  [Each in Id]: Registry[Each] extends Token<infer Faces> ? Faces : never;
}[Id];
export type FaceId = FaceOf<TokenId>;

export const TOKENS: Readonly<Record<TokenId, Token<string>>> = REGISTRY;
export const TOKEN_IDS = Object.keys(REGISTRY) as readonly TokenId[];
export const NOTICED_TOKENS = TOKEN_IDS.filter((token) => TOKENS[token].noticedOnWaking);

export const FACE_IDS = TOKEN_IDS.flatMap((token) => Object.keys(TOKENS[token].faces ?? {})) as readonly FaceId[];

export function isFaceId(text: string): text is FaceId {
  return FACE_IDS.some((face) => face === text);
}

export function faceOf({ token, face }: Omit<PlacedToken, 'seat'>): Face | undefined {
  return face && TOKENS[token].faces?.[face];
}
