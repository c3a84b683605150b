import type { Claim } from '../../rules/day/claims.js';
import { rolesIn } from '../../rules/deck/deck.js';
import type { Night } from '../../rules/night/night.js';
import { at, CENTER_CARDS, type Seat } from '../../rules/places.js';
import { pickOne, shuffled } from '../../rules/random.js';
import { ROLES, type RoleId } from '../../rules/roles/registry.js';
import { isHiding, type World } from '../reasoning/belief.js';
import { ImaginedNight, type Mind } from '../reasoning/imagined-night.js';
import { withHarmlessMark } from '../reasoning/secrets.js';
import { bearsOut, names, truthIn } from '../reasoning/truth.js';

/** A lie, with its allies' lies. All are true of one invented night, in which each liar ends up a villager. */
export interface CoverStory {
  readonly story: Claim;
  /** What the teller hopes that its allies will say. They cannot confer, but they reason alike. */
  readonly backing: ReadonlyMap<Seat, Claim>;
}

/** Covers in which the seat claims one of `roles`: of each kind, the one that clashes with the fewest claims. Best first. */
export function inventCovers(mind: Mind, worlds: readonly World[], roles: readonly RoleId[]): CoverStory[] {
  const { claims } = mind.knowledge.board;
  const { seat } = mind.knowledge;
  const confesses = ({ role }: Claim): boolean => !mind.stakes.isSafeToClaim(role);
  const kinds = new Map<string, { cover: CoverStory; clashes: number }>();
  for (let count = 0; count < mind.effort.covers && roles.length > 0; count++) {
    const { night } = pickOne(worlds, mind.random);
    const allies = alliesIn(mind, night);
    const invented = inventNight(mind, night, at(roles, count % roles.length), allies);
    if (!invented || [seat, ...allies].some((each) => endsWithSecret(mind, invented, each))) continue;
    const story = toldIn(invented, seat);
    const backing = new Map<Seat, Claim>();
    for (const ally of allies) {
      const line = toldIn(invented, ally);
      if (confesses(line) || !claims[ally]) backing.set(ally, line);
    }
    const clashes = claims.filter(
      (claim, each) => claim && each !== seat && !backing.has(each) && !bearsOut(toldIn(invented, each), claim),
    ).length;
    const kind = `${story.role} ${allies.some((ally) => names(story, ally))} ${[...backing.values()].some(confesses)}`;
    if (clashes < (kinds.get(kind)?.clashes ?? Infinity)) kinds.set(kind, { cover: { story, backing }, clashes });
  }
  return shuffled([...kinds.values()], mind.random)
    .sort((a, b) => a.clashes - b.clashes)
    .map(({ cover }) => cover);
}

const toldIn = (night: Night, seat: Seat): Claim => withHarmlessMark(truthIn(night, seat), seat);

/** A mark does not count, since a story can leave it out. */
function endsWithSecret({ stakes }: Mind, night: Night, seat: Seat): boolean {
  return !stakes.isSafeToClaim(night.holds(seat, 'mark') ? night.cardRoleAt(seat) : night.roleAt(seat));
}

/** Those who met the seat at night, were met by it, and have something to hide as well. */
function alliesIn(mind: Mind, night: Night): Seat[] {
  const { seat, setup } = mind.knowledge;
  const met = (truth: Claim, other: Seat): boolean =>
    truth.deeds.some((deed) => deed.kind === 'met' && deed.seats.includes(other));
  const own = truthIn(night, seat);
  return setup.seats.filter((ally) => {
    if (!met(own, ally)) return false;
    const truth = truthIn(night, ally);
    return met(truth, seat) && isHiding(mind, night, ally, truth);
  });
}

/** That night again, with the liars dealt the cards that they will claim. Null if the signs of dawn disprove it. */
function inventNight(mind: Mind, night: Night, role: RoleId, allies: readonly Seat[]): Night | null {
  const { knowledge, random } = mind;
  const { seat, setup, board } = knowledge;
  const cards = [...night.deal.seats, ...night.deal.center.slice(0, CENTER_CARDS)];
  const scripts = setup.seats.map((each): Claim | null => truthIn(night, each));
  const settled: Seat[] = [];
  for (const liar of [seat, ...allies]) {
    const said = liar === seat ? null : (board.claims[liar] ?? null);
    const card = liar === seat ? role : allyCard(mind, said, at(night.deal.seats, liar), role);
    const holders = [...cards.keys()].filter((index) => cards[index] === card && !settled.includes(index));
    if (holders.length === 0) return null;
    const from = pickOne(holders, random);
    cards[from] = at(cards, liar);
    cards[liar] = card;
    if (from < scripts.length) scripts[from] = null;
    // An Empath may have seen the liar point.
    const pointed = truthIn(night, liar).deeds.filter(({ kind }) => kind === 'pointed');
    scripts[liar] = said?.role === card ? said : { role: card, deeds: pointed };
    settled.push(liar);
  }
  const players = setup.seats.length;
  const deal = { seats: cards.slice(0, players), center: cards.slice(players).concat(setup.extraCards) };
  const invented = new ImaginedNight(mind, deal, scripts);
  return invented.fit() > 0 ? invented.night : null;
}

/** An ally can stand by its claim, make a new one, or own up to its card and say that it has since lost it. */
function allyCard({ knowledge, stakes, random }: Mind, said: Claim | null, dealt: RoleId, claimed: RoleId): RoleId {
  if (said) return pickOne([said.role, said.role, dealt], random);
  const villagers = knowledge.setup.deck.filter((card) => stakes.isSafeToClaim(card) && !isSought(card));
  const twin = villagers.filter((card) => card === claimed).length > 1 ? claimed : dealt;
  return villagers.length > 0 ? pickOne([twin, pickOne(villagers, random)], random) : dealt;
}

/** Its real player would hide, so to claim it is either folly or a plain lie. */
const isSought = (role: RoleId): boolean => ROLES[role].takenBy !== undefined;

export const rolesToClaim = ({ knowledge, stakes }: Mind, secret: boolean): RoleId[] =>
  rolesIn(knowledge.setup.deck).filter((role) => stakes.isSafeToClaim(role) !== secret && !isSought(role));
