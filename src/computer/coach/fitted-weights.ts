// Written by `npm run fit:coach`.
import type { CauseId } from './doubt.js';
import type { SignId } from './lie-signs.js';

type Weights<Id extends string> = Readonly<Record<Id, readonly [people: number, computers: number]>>;

/** The logarithm of how much likelier a sign is than computer players take it to be. */
export const SIGN_WEIGHTS: Weights<SignId> = {
  bluff: [-0.53, -0.39],
  falseConfessionOnceTurned: [4.55, 3.75],
  lieForMark: [-2.61, -0.52],
  truthOfNewRole: [4.42, 1.55],
  bareTruthOfNewRole: [-3.01, -0.93],
  confessionOnceFreed: [-0.26, 1.52],
  confessionOnceMoved: [0.14, -0.71],
  truthAfterChange: [0, -3.25],
  cover: [-0.36, -0.11],
  coverOnceFreed: [-0.13, -0.83],
  coverOnceFreedAndTold: [-0.08, -1.07],
  coverOfNoMonster: [-0.23, -0.15],
  coverOfNewRole: [-2.03, -0.62],
  coverWithOwnCard: [2.49, -1.36],
  coverWithCenterCard: [0.35, 0.32],
  coverContested: [-0.3, -0.1],
  coverWithoutNight: [0.55, -0.05],
  coverBare: [0.38, 0.31],
  coverAfterChange: [0, -2.84],
  coverSeesRightly: [-0.12, 0.66],
  coverAccuses: [-0.58, -0.78],
  coverMoves: [0.38, 0.96],
  coverConfessesOnceMoved: [-2.16, -0.51],
  coverNamesLiar: [-0.06, 0.62],
  coverBacksConfession: [3.5, -0.48],
  coverDetail: [0, 0.36],
};

/** What each cause adds to the log-odds that the claims mean nothing. */
export const DOUBT_WEIGHTS: Weights<CauseId> = {
  always: [-1.01, -0.6],
  fromSeat: [-0.7, -1.25],
  claimed: [-1.56, -0.64],
  detailed: [-0.03, 0.17],
  smallTable: [-1.31, 0.33],
  marks: [0.7, 0.19],
  confession: [0.5, 0.64],
  swap: [0.46, 0.11],
};
