import type { AlienTwists } from '../i18n/catalogue/alien-twists.js';
import { gameWords } from '../i18n/game-words.js';
import { catalogueOf } from '../i18n/language.js';
import { listSeats } from '../i18n/listing.js';
import type { Naming } from '../i18n/naming.js';
import { withoutStopAfterCut } from '../lib/names.js';
import { usesAlienRules } from '../rules/deck/boxes.js';
import { isHunt, sideJoined } from '../rules/draws/oracle-questions.js';
import { ascending } from '../rules/night/facts.js';
import type { Night } from '../rules/night/night.js';
import { at, neighboursOf, type Seat } from '../rules/places.js';
import type { PlayedGame } from '../rules/record/record.js';
import { ROLES } from '../rules/roles/registry.js';
import type { Team } from '../rules/roles/role.js';
import { isLeaderTaken } from '../rules/teams/aliens.js';
import { absorbedBy } from '../rules/teams/blob.js';
import { isGoalMet } from '../rules/teams/line-up.js';
import { foretoldGoals } from '../rules/teams/nostradamus.js';
import { TEAM_IDS, TEAMS } from '../rules/teams/registry.js';
import { faceOf } from '../rules/tokens/registry.js';
import { holdersOf, weightOf, type Trial } from '../rules/vote/trial.js';
import { tellBetrayal, titled } from './players.js';
import { trialOf } from './trial.js';

interface Result {
  readonly played: PlayedGame;
  readonly trial: Trial;
  readonly naming: Naming;
  readonly words: AlienTwists;
}

/**
 * What the Alien box did to a result: first to everyone's goals, and then to single players. Without these the
 * headline can make no sense. It needs only the dawn, the draws and the announcements.
 */
export function tellAlienTwists(played: PlayedGame, naming: Naming): string[] {
  const { night } = played;
  const { seats, deck } = night.setup;
  if (!usesAlienRules(deck)) return [];
  const trial = trialOf(played);
  const result = { played, trial, naming, words: catalogueOf(naming.language).telling.alienTwists };
  const goals = isHunt(night.announced)
    ? tellHunt(result)
    : [
        ...tellTakenLeader(result),
        ...tellRivals(result),
        ...tellEpic(result),
        ...seats.flatMap((seat) => tellLoneGoal(result, seat)),
        ...seats.flatMap((seat) => tellNewRole(result, seat)),
        ...holdersOf(trial.dawn, 'dagger').map((seat) => tellBetrayal(played, seat, 'dagger', naming)),
      ];
  return [...goals, ...tellDoubleVotes(result)].map(withoutStopAfterCut);
}

const seatsOn = (teams: readonly (Team | null)[], team: Team): Seat[] =>
  [...teams.keys()].filter((seat) => teams[seat] === team);

function tellHunt(result: Result): string[] {
  const { played, trial, naming, words } = result;
  const oracles = seatsOn(trial.sides, 'oracle');
  const holders = played.night.setup.seats.filter((seat) => played.night.cardAt(seat) === 'oracle');
  return [
    words.hunt(listSeats(naming, oracles), oracles.length),
    ...holders.flatMap((seat) => tellNewRole(result, seat)),
  ];
}

function tellTakenLeader({ trial, naming, words }: Result): string[] {
  if (!isLeaderTaken(trial)) return [];
  const aliens = seatsOn(trial.monsters, 'aliens');
  const leaders = ascending([...new Set(aliens.flatMap((seat) => trial.votes[seat] ?? []))]);
  const taken = words.leaderTaken(listSeats(naming, aliens), listSeats(naming, leaders));
  return [isGoalMet(trial, 'aliens', at(aliens, 0)) ? taken : `${taken} ${words.takenInVain}`];
}

function tellRivals({ trial, naming, words }: Result): string[] {
  const { sides } = trial;
  if (!sides.includes('groob')) return [];
  const named = (team: Team): string => listSeats(naming, seatsOn(sides, team));
  const areUnited = isLeaderTaken(trial) && isGoalMet(trial, 'aliens', sides.indexOf('groob'));
  const sentences = [
    words.rivals(named('groob'), named('zerb')),
    areUnited && words.rivalsUnited,
    sides.includes('leader') && words.peacemaker(named('leader')),
  ];
  return [sentences.filter(Boolean).join(' ')];
}

function tellEpic({ trial: { epic, monsters, sides }, words }: Result): string[] {
  if (!epic || !monsters.includes('aliens')) return [];
  const kinds = TEAM_IDS.filter((team) => seatsOn(monsters, team).length > 0);
  return [words.epic([...kinds, ...TEAM_IDS.filter((team) => TEAMS[team].huntsMonsters && sides.includes(team))])];
}

function tellLoneGoal({ played, trial, naming, words }: Result, seat: Seat): string[] {
  const { goalMet, goalMissed } = catalogueOf(naming.language).telling.twists;
  const player = titled(played, seat, naming);
  const ended = (goal: string): string[] => [`${goal} ${at(played.outcome.byTeam, seat) ? goalMet : goalMissed}`];
  switch (trial.sides[seat]) {
    case 'synthetic-alien':
      return [(trial.dead.includes(seat) ? words.syntheticDied : words.syntheticLived)(player)];
    case 'blob':
      return ended(words.blob(player, listSeats(naming, absorbedBy(trial.dawn, seat))));
    case 'mortician':
      return ended(
        words.mortician(
          player,
          neighboursOf(seat, trial.sides.length).map((each) => naming.seat(each)),
        ),
      );
    case 'nostradamus': {
      const tell = foretoldGoals(trial).length > 0 ? words.prophecy : words.villageStoodIn;
      return ended(tell(player, trial.dawn.announced?.nostradamus ?? 'village'));
    }
    default:
      return [];
  }
}

/** Only the night's facts can tell how a card that can change itself came to be an alien's. */
function isSnatched(night: Night, seat: Seat): boolean {
  const card = night.cardAt(seat);
  if (night.stampAt(seat) !== 'alien') return false;
  if (!ROLES[card].copiesRoles && card !== 'paranormal-investigator') return true;
  return night.facts.some(
    ({ deed }, index) =>
      deed.kind === 'looked' && deed.card === card && night.facts[index + 1]?.deed.kind === 'stamped',
  );
}

function tellNewRole({ played: { night }, trial, naming, words }: Result, seat: Seat): string[] {
  const [player, card, role] = [naming.seat(seat), night.cardAt(seat), night.roleAt(seat)];
  const face = night.faceAt(seat, 'artifact');
  if (face && faceOf({ token: 'artifact', face })?.makes) {
    return [words.artifact(player, gameWords(naming.language).artifacts[face].name, role, naming.role(role))];
  }
  if (role === card || role !== night.stampAt(seat)) return [];
  if (card === 'oracle' && role === sideJoined(trial.dawn.draws?.oracle, night.announced)) {
    return [words.joined(player, ROLES[role].team)];
  }
  return isSnatched(night, seat) ? [words.snatched(player, naming.role(card))] : [];
}

function tellDoubleVotes({ trial: { dawn, votes }, naming, words }: Result): string[] {
  const doubled = [...votes.keys()].filter((seat) => votes[seat] !== null && weightOf(dawn, seat) > 1);
  return doubled.length > 0 ? [words.doubleVote(listSeats(naming, doubled), doubled.length)] : [];
}
