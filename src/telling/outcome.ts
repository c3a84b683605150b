import { faceWords } from '../i18n/game-words.js';
import { catalogueOf } from '../i18n/language.js';
import { listSeats } from '../i18n/listing.js';
import type { Naming } from '../i18n/naming.js';
import { isHunt } from '../rules/draws/oracle-questions.js';
import { dawnOf } from '../rules/vote/judge.js';
import { at, type Seat } from '../rules/places.js';
import type { PlayedGame } from '../rules/record/record.js';
import { isMonster, isVampire, monsterTeamOf, ROLES } from '../rules/roles/registry.js';
import { TEAMS } from '../rules/teams/registry.js';
import type { Mark } from '../rules/tokens/mark.js';
import { faceOf, type FaceId } from '../rules/tokens/registry.js';
import { choiceOf, holdersOf, type Death } from '../rules/vote/trial.js';
import { tellAlienTwists } from './alien-twists.js';
import { poweredAs, tellBetrayal, titled } from './players.js';

/** What these do is told in sentences of their own. */
const MARKS_TOLD: readonly Mark[] = ['vampire', 'love', 'traitor', 'disease'];

/** Who died and why, and who did not though the votes were there. */
export function tellDeaths(played: PlayedGame, naming: Naming): string[] {
  const words = catalogueOf(naming.language).telling.deaths;
  const { deaths, guarded, tally } = played.outcome;
  const diedOf = (cause: Death['cause']): Seat[] =>
    deaths.flatMap((death) => (death.cause === cause ? [death.seat] : []));
  const lines: string[] = [];

  const [voted, second] = [diedOf('vote'), diedOf('second-place')];
  if (voted.length > 0) lines.push(words.byVote(listSeats(naming, voted), voted.length, at(tally, at(voted, 0))));
  else if (played.votes.every((target) => target === null)) lines.push(words.nobodyVoted);
  else lines.push(guarded.some((seat) => at(tally, seat) > 1) ? words.tooFewUnprotected : words.tooFewVotes);
  if (second.length > 0)
    lines.push(words.secondPlace(listSeats(naming, second), second.length, at(tally, at(second, 0))));

  for (const { seat, cause, by } of deaths) {
    if (by === undefined) continue;
    if (cause === 'shot') lines.push(words.shot(titled(played, by, naming), naming.seat(seat)));
    else lines.push(words.love(naming.seat(seat), naming.seat(by), guarded.includes(seat)));
  }
  return [...lines, ...tellProtections(played, naming)];
}

function tellProtections(played: PlayedGame, naming: Naming): string[] {
  const words = catalogueOf(naming.language).telling.deaths;
  const { night, votes, outcome } = played;
  const { dead, guarded, protections, tally } = outcome;
  const dawn = dawnOf(night);
  return votes.flatMap((target, seat) => {
    const who = titled(played, seat, naming);
    const power = choiceOf(dawn, seat);
    if (power === 'protects' && target !== null) return words.protected(who, naming.seat(target), at(tally, target));
    if (at(tally, seat) > 0 && protections.some((each) => each.seat === seat && each.by === seat)) {
      return (isVampire(poweredAs(night, seat)) ? words.protectedByVampire : words.immune)(who, at(tally, seat));
    }
    if (power !== 'shoots' || !dead.includes(seat)) return [];
    if (target === null) return words.noShot(who);
    return guarded.includes(target) ? words.shotStopped(who, naming.seat(target)) : [];
  });
}

/** Why anyone won or lost otherwise than the headline and their card would suggest, in the order of the rules. */
export function tellTwists(played: PlayedGame, naming: Naming): string[] {
  const words = catalogueOf(naming.language).telling.twists;
  const { epic, dead, sides, teams, roles } = played.outcome;
  const unsungTanner = dead.find((seat) => sides[seat] === 'tanner' && !teams.includes('tanner'));
  const alienTwists = tellAlienTwists(played, naming);
  // A hunt voids every other goal.
  if (isHunt(played.night.announced)) return [...alienTwists, ...tellDisease(played, naming)];
  const hasAliens = roles.some((role) => monsterTeamOf(role) === 'aliens');
  const tannerDied = hasAliens ? catalogueOf(naming.language).telling.alienTwists.tannerDied : words.tannerDied;
  return [
    ...alienTwists,
    ...(epic && !hasAliens ? [words.epic] : []),
    ...played.night.setup.seats.flatMap((seat) => tellLostMarks(played, seat, naming)),
    ...played.night.setup.seats.flatMap((seat) => tellSide(played, seat, naming)),
    ...played.night.setup.seats.flatMap((seat) => tellOwnGoal(played, seat, naming)),
    ...(unsungTanner !== undefined && roles.some(isMonster) ? [tannerDied(naming.seat(unsungTanner))] : []),
    ...holdersOf(dawnOf(played.night), 'traitor').map((seat) => tellBetrayal(played, seat, 'traitor', naming)),
    ...tellDisease(played, naming),
    ...played.night.setup.seats.flatMap((seat) => tellOtherMark(played, seat, naming)),
  ];
}

function bearsOnVote(face: FaceId): boolean {
  const rules = faceOf({ token: 'mark', face });
  return Boolean(rules?.vote ?? rules?.makes);
}

/** The night's story shows such a mark given, so a reader would expect it to count. */
function tellLostMarks({ night }: PlayedGame, seat: Seat, naming: Naming): string[] {
  const words = catalogueOf(naming.language).telling.twists;
  const nameOf = (face: FaceId): string => faceWords(naming.language, face).name;
  const given = night.facts.flatMap(({ deed }) =>
    deed.kind === 'placed' && deed.token === 'mark' && deed.target === seat ? (deed.face ?? []) : [],
  );
  return given.flatMap((face, index) => {
    const next = given[index + 1];
    const isLost = next && bearsOnVote(face) && face !== next && face !== given.at(-1);
    return isLost ? words.replaced(naming.seat(seat), nameOf(face), nameOf(next)) : [];
  });
}

/** Any other mark that bears on the vote is explained as it was to its holder. */
function tellOtherMark({ night }: PlayedGame, seat: Seat, naming: Naming): string[] {
  const face = night.faceAt(seat, 'mark');
  if (!face || MARKS_TOLD.includes(face) || !bearsOnVote(face)) return [];
  const { name, effect } = faceWords(naming.language, face);
  return [catalogueOf(naming.language).telling.twists.marked(naming.seat(seat), name, effect)];
}

function tellSide(played: PlayedGame, seat: Seat, naming: Naming): string[] {
  const words = catalogueOf(naming.language).telling.twists;
  const { night, outcome } = played;
  const [atDawn, role, side] = [night.roleAt(seat), at(outcome.roles, seat), at(outcome.sides, seat)];
  const who = titled(played, seat, naming);
  if (role !== atDawn) return [words.turned(who, naming.role(role))];
  const { team } = ROLES[role];
  if (side !== team) return [words.joined[team]?.(who, side === 'village')].filter((line) => line !== undefined);
  const bitten = night.faceAt(seat, 'mark') === 'vampire' && role === 'vampire' && night.cardRoleAt(seat) !== role;
  return bitten ? [words.bitten(who)] : [];
}

function tellOwnGoal(played: PlayedGame, seat: Seat, naming: Naming): string[] {
  const words = catalogueOf(naming.language).telling.twists;
  const { night, outcome } = played;
  const side = at(outcome.sides, seat);
  const { quarry } = TEAMS[side];
  const goal = words.goals[side];
  if (!quarry || !goal) return [];
  const needed = listSeats(naming, quarry(dawnOf(night)));
  return [
    `${goal(titled(played, seat, naming), needed)} ${at(outcome.byTeam, seat) ? words.goalMet : words.goalMissed}`,
  ];
}

function tellDisease({ night, outcome: { bars } }: PlayedGame, naming: Naming): string[] {
  const words = catalogueOf(naming.language).telling.twists;
  return [...new Set(bars.map(({ by }) => by))].map((by) => {
    const voters = [...new Set(bars.flatMap((bar) => (bar.by === by ? [bar.seat] : [])))];
    const face = night.faceAt(by, 'mark');
    const byMark = face && faceOf({ token: 'mark', face })?.vote?.bars;
    const why = byMark ? faceWords(naming.language, face).name : naming.role(night.cardRoleAt(by));
    return words.disease(listSeats(naming, voters), voters.length, `${naming.seat(by)} (${why})`);
  });
}
