/** What a computer player's turn is for. Saved games hold these numbers. */
export const ROUNDS = {
  claim: 0,
  /** Its first token, once all computers have claimed. */
  stand: 1,
  /** Another look at the board. */
  reply: 2,
  /** A look at a person's claim, before its first token is due. */
  interruption: 3,
} as const;
