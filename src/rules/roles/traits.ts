import { allDraws, type DeckFacts } from '../draws/variants.js';
import type { Draw } from '../draws/draw.js';
import { placesMovedBy, type Deed } from '../night/facts.js';
import { Night } from '../night/night.js';
import { at, isSeat, type Seat } from '../places.js';
import { actionsFor } from '../night/question.js';
import { hasOwnCall, ROLE_IDS, ROLES, type RoleId } from './registry.js';
import { SHOWN_CIRCLES, type Circle, type Role, type ShownCircle } from './role.js';
import type { FaceId } from '../tokens/registry.js';
import { Turn, type Chooser } from '../night/turn.js';

/** A role, with what follows from its `act`. That is played to find out, once for each kind of draw. */
export interface Traits extends Role {
  /** What it did in those rehearsals. */
  readonly deeds: readonly Deed[];
  /** How many choices it makes in a row. Its call gets time for each. */
  readonly steps: number;
  /** The marks that it can give, that of its own call last. */
  readonly gives: readonly FaceId[];
  /** The token that it can put on a card. */
  readonly places?: 'shield' | 'artifact';
  /** The circle that it is shown, and that does not see it. With real cards, they give it a signal. */
  readonly isShown?: ShownCircle;
  /** A neighbour may feel it, and so has that to tell by day. */
  readonly tapsAs?: Circle;
  /** It can change the card at another player's seat. */
  readonly movesOthers: boolean;
  /** It looks at, moves or covers a card at a seat, so a shield can stop it. */
  readonly heedsShield: boolean;
}

/** Seat 0 holds a Villager, so the first target on offer is another player, whose card stops no power. */
const ACTOR = 1;
const FIRST_OF_ALL: Chooser = { choose: (question) => at(actionsFor(question), 0), draw: (from) => at(from, 0) };
const ANY_DECK: DeckFacts = { players: 4, has: () => true, teams: [] };
const known: Partial<Record<RoleId, Traits>> = {};

export const traitsOf = (role: RoleId): Traits => (known[role] ??= learn(role));

function learn(role: RoleId): Traits {
  const { variants } = ROLES[role];
  const nights = variants?.map((row) => rehearse(role, allDraws([row], ANY_DECK)[0])) ?? [rehearse(role)];
  const deedsOf = (seat: Seat): Deed[] => nights.flatMap((night) => night.factsOf(seat).map(({ deed }) => deed));
  const deeds = deedsOf(ACTOR);
  const placed = deeds.filter((deed) => deed.kind === 'placed');
  const places = placed.map(({ token }) => token).find((token) => token === 'shield' || token === 'artifact');
  const met = deeds.find((deed) => deed.kind === 'met')?.circle;
  const moved = deeds.flatMap(placesMovedBy).filter(isSeat);
  const looksAtSeat = deeds.some((deed) => deed.kind === 'looked' && isSeat(deed.place));
  return {
    ...ROLES[role],
    deeds,
    steps: 1 + Math.max(0, ...nights.flatMap(({ choices }) => choices.map(({ question }) => question.step))),
    gives: [...new Set(placed.flatMap(({ face }) => face ?? []))],
    places,
    isShown: SHOWN_CIRCLES.find((circle) => circle === met && circle !== ROLES[role].circle),
    tapsAs: deedsOf(0).flatMap((deed) => (deed.kind === 'met' ? deed.circle : []))[0],
    movesOthers: moved.some((seat) => seat !== ACTOR),
    heedsShield: looksAtSeat || moved.length > 0 || places === 'artifact',
  };
}

/** Only this player wakes. It is alone in its own circle, and has every other circle that can be shown to look at. */
function rehearse(role: RoleId, variant?: Draw): Night {
  const { circle: own, wakesWith = role } = ROLES[role];
  const others = ROLE_IDS.filter((id) => SHOWN_CIRCLES.some((circle) => circle !== own && circle === ROLES[id].circle));
  const deck: RoleId[] = ['villager', role, 'villager', 'villager', ...others];
  const night = new Night(
    { deck, loneWolf: true, seats: [...deck.keys()], center: ['c0', 'c1', 'c2'], extraCards: [], calls: [] },
    { seats: deck, center: ['villager', 'villager', 'villager'] },
  );
  for (const id of new Set([wakesWith, role].filter(hasOwnCall)))
    new Turn(
      night,
      { id, role: id, forCopy: false, dusk: false, ...(id === role && { variant }) },
      ACTOR,
      FIRST_OF_ALL,
    ).play();
  return night;
}
