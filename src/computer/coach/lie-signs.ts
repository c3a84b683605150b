// Computer players weigh each lie as if it were told alone, by a liar who had not listened. That is quick, and too sure of
// itself. The coach weighs each world again by these signs, with weights that `npm run fit:coach` learns from simulated games.
import { changedStory } from '../../rules/day/board.js';
import type { Claim } from '../../rules/day/claims.js';
import { countOf } from '../../rules/deck/deck.js';
import type { Deed } from '../../rules/night/facts.js';
import type { Night } from '../../rules/night/night.js';
import { isSeat, type Seat } from '../../rules/places.js';
import { isMonster } from '../../rules/roles/registry.js';
import { traitsOf } from '../../rules/roles/traits.js';
import { isHiding, type World } from '../reasoning/belief.js';
import type { Mind } from '../reasoning/imagined-night.js';
import { hasSecret, hidesOnlyMark, opposesVillage } from '../reasoning/secrets.js';
import { isSaidToBeMoved, testimonyOf } from '../reasoning/testimony.js';
import { bearsOut, movesSomething, names, truthIn } from '../reasoning/truth.js';

/** A claim, as anyone can see it on the board. */
interface Said {
  readonly seat: Seat;
  readonly claim: Claim;
  readonly story: Claim;
  readonly byComputer: boolean;
  readonly confesses: boolean;
  readonly saidToBeMoved: boolean;
  readonly changed: boolean;
  readonly contested: boolean;
  /** The logarithm of how seldom a liar would hit on its details by chance. */
  readonly detail: number;
}

/** A claim, in one world. */
interface Told {
  readonly said: Said;
  readonly night: Night;
  readonly truth: Claim;
  readonly lies: boolean;
  /** What its teller woke with and would rather hide: the card dealt, a mark, or a role that the night brought. */
  readonly secret: 'card' | 'mark' | 'new-role' | null;
  readonly opposed: boolean;
}

/** `liars` are the others who lie to hide a role. */
type Sign = (told: Told, liars: readonly Said[]) => boolean | number;

const ofCover =
  (sign: Sign): Sign =>
  (told, liars) =>
    isCover(told) && sign(told, liars);
const isCover = ({ lies, secret }: Told): boolean => lies && (secret === 'card' || secret === 'new-role');
const isBare = ({ story }: Said): boolean => story.deeds.length === 0;
const isPlain = ({ claim }: Said): boolean => traitsOf(claim.role).deeds.length === 0;
const accuses = (deed: Deed): boolean => deed.kind === 'looked' && isSeat(deed.place) && hasSecret(deed.card);

function seesRightly({ said, night }: Told): boolean {
  const looks = said.claim.deeds.filter((deed) => deed.kind === 'looked');
  return (
    looks.length > 0 && looks.every(({ place, card }) => [night.dealtTo(place), night.cardAt(place)].includes(card))
  );
}

const SIGNS = {
  bluff: ({ lies, secret }) => lies && !secret,
  falseConfessionOnceTurned: ({ lies, secret, opposed, said }) => lies && !secret && opposed && said.confesses,
  lieForMark: ({ lies, secret }) => lies && secret === 'mark',
  truthOfNewRole: ({ lies, secret }) => !lies && secret === 'new-role',
  bareTruthOfNewRole: ({ lies, secret, said }) => !lies && secret === 'new-role' && isBare(said),
  confessionOnceFreed: ({ lies, secret, opposed }) => !lies && secret === 'card' && !opposed,
  confessionOnceMoved: ({ lies, secret, said }) => !lies && secret === 'card' && said.saidToBeMoved,
  truthAfterChange: ({ lies, secret, said }) => !lies && !!secret && said.changed,
  cover: isCover,
  coverOnceFreed: ofCover(({ opposed }) => !opposed),
  coverOnceFreedAndTold: ofCover(({ opposed, said }) => !opposed && said.saidToBeMoved),
  coverOfNoMonster: ofCover(({ secret, truth }) => secret === 'card' && !isMonster(truth.role)),
  coverOfNewRole: ofCover(({ secret }) => secret === 'new-role'),
  coverWithOwnCard: ofCover(({ said, truth }) => said.claim.role === truth.role),
  coverWithCenterCard: ofCover(({ said, night }) => night.deal.center.includes(said.claim.role)),
  coverContested: ofCover(({ said }) => said.contested),
  coverWithoutNight: ofCover(({ said }) => isPlain(said)),
  coverBare: ofCover(({ said }) => isBare(said) && !isPlain(said)),
  coverAfterChange: ofCover(({ said }) => said.changed),
  coverSeesRightly: ofCover(seesRightly),
  coverAccuses: ofCover(({ said }) => said.claim.deeds.some(accuses)),
  coverMoves: ofCover(({ said }) => said.claim.deeds.some(movesSomething)),
  coverConfessesOnceMoved: ofCover(({ said }) => said.confesses && said.saidToBeMoved),
  coverNamesLiar: ofCover(({ said }, liars) => liars.some(({ seat }) => seat !== said.seat && names(said.claim, seat))),
  coverBacksConfession: ofCover(({ said }, liars) =>
    liars.some(({ seat, confesses }) => confesses && seat !== said.seat && names(said.claim, seat)),
  ),
  // Simulated people invent their details blindly and real ones do not, so nothing is learnt from theirs.
  coverDetail: ofCover(({ said }) => said.byComputer && !said.confesses && said.detail),
} satisfies Record<string, Sign>;

export type SignId = keyof typeof SIGNS;
export const SIGN_IDS = Object.keys(SIGNS) as SignId[];
const IN_ORDER: readonly Sign[] = Object.values(SIGNS);
const MOST_DETAIL = 12;

/** Called with a sign's place in `SIGN_IDS`, for each claim that shows it. */
export type Tally = (sign: number, amount: number, byComputer: boolean) => void;

/** `witnesses` are the seats whose claims are in question. */
export function signReader(
  mind: Mind,
  witnesses: readonly Seat[],
  computers: readonly Seat[],
): (world: World, tally: Tally) => void {
  const claims = witnesses.flatMap((seat) => saidAt(mind, seat, computers.includes(seat)) ?? []);
  return (world, tally) => {
    const told = claims.map((said) => toldIn(mind, world, said));
    const liars = told.filter(isCover).map(({ said }) => said);
    for (const each of told) {
      if (!each.lies && !each.secret) continue;
      IN_ORDER.forEach((sign, index) => {
        const amount = Number(sign(each, liars));
        if (amount !== 0) tally(index, amount, each.said.byComputer);
      });
    }
  };
}

function saidAt(mind: Mind, seat: Seat, byComputer: boolean): Said | null {
  const { board, setup } = mind.knowledge;
  const claim = board.claims[seat];
  if (!claim) return null;
  const { story, lieOdds } = testimonyOf(mind, seat, claim);
  const bare = testimonyOf(mind, seat, { role: claim.role, deeds: [] });
  return {
    seat,
    claim,
    story,
    byComputer,
    confesses: hasSecret(claim.role),
    saidToBeMoved: isSaidToBeMoved(mind.knowledge, seat),
    changed: changedStory(board, seat),
    contested: board.claims.filter((each) => each?.role === claim.role).length > countOf(setup.deck, claim.role),
    detail: Math.min(MOST_DETAIL, Math.log(bare.lieOdds / lieOdds) || 0),
  };
}

function toldIn(mind: Mind, world: World, said: Said): Told {
  const { night } = world;
  const { seat, story } = said;
  const truth = truthIn(night, seat);
  const kind = (): Told['secret'] =>
    hidesOnlyMark(seat, truth) ? 'mark' : hasSecret(truth.role) ? 'card' : 'new-role';
  const secret = isHiding(mind, night, seat, truth) ? kind() : null;
  const lies = !bearsOut(truth, story);
  return { said, night, truth, lies, secret, opposed: (lies || !!secret) && opposesVillage(world, seat) };
}
