import type { Deed } from '../../rules/night/facts.js';
import { passedBetween } from '../../rules/night/moves.js';
import { centerIndex, guessedNumber, isCenter, isGuess, isSeat, type Place, type Seat } from '../../rules/places.js';
import type { RoleId } from '../../rules/roles/registry.js';
import type { Circle } from '../../rules/roles/role.js';
import type { FaceId } from '../../rules/tokens/registry.js';
import type { TellingCatalogue, Voice } from '../catalogue/telling.js';
import { game } from './game.js';
import { counted, list, plural, indefinite } from './grammar.js';
import { withArticle } from './roles/index.js';

const OWN = { I: 'my own', you: 'your own', they: 'their own' };
const OBJECT = { I: 'me', you: 'you', they: 'them' };
const SELF = { I: 'myself', you: 'yourself', they: 'themselves' };
const CIRCLES: Readonly<Record<Exclude<Circle, 'auras' | 'things' | 'rivals'>, { one: string; many: string }>> = {
  wolves: { one: 'werewolf', many: 'werewolves' },
  masons: { one: 'Mason', many: 'Masons' },
  vampires: { one: 'vampire', many: 'vampires' },
  lovers: { one: 'lover', many: 'lovers' },
  assassins: { one: 'Assassin', many: 'Assassins' },
  apprentices: { one: 'Apprentice Assassin', many: 'Apprentice Assassins' },
  tanners: { one: 'Tanner', many: 'Tanners' },
  seers: { one: 'seer', many: 'seers' },
  aliens: { one: 'alien', many: 'aliens' },
  cows: { one: 'Cow', many: 'Cows' },
};
const TOKENS = {
  shield: { one: 'a shield', many: 'shields' },
  'face-up': { one: 'a face-up card', many: 'face-up cards' },
  artifact: { one: 'an artifact', many: 'artifacts' },
  mark: { one: 'a mark', many: 'marks' },
};

const faceName = (face: FaceId): string => ({ ...game.artifacts, ...game.marks })[face].name;
/** `name` may be marked up, so the article comes from the plain one. */
const aRole = (role: RoleId, name: string): string => `${/^[AEIOU]/.test(game.roles[role].name) ? 'an' : 'a'} ${name}`;
const votes = (count: number): string => counted(count, 'vote', 'votes');

function tellDeed(deed: Deed, { naming, actor, person, cardAt, markAt, lapsed, receivers }: Voice): string {
  const whose = (seat: Seat): string => (seat === actor ? OWN[person] : `${naming.seat(seat)}'s`);
  const whom = (seat: Seat): string => (seat === actor ? SELF[person] : naming.seat(seat));
  const card = (place: Place): string => {
    if (isCenter(place)) return game.centerCard(centerIndex(place));
    return `${whose(place)} card`;
  };
  const moved = (place: Place): string => (cardAt ? `${card(place)} (${naming.role(cardAt(place))})` : card(place));
  const mark = (seat: Seat): string => {
    const face = markAt?.(seat);
    return face ? `${whose(seat)} ${faceName(face)}` : `${whose(seat)} mark`;
  };
  const role = (id: RoleId): string => withArticle(id, naming.role(id));

  switch (deed.kind) {
    case 'looked':
      if (isCenter(deed.place)) return `saw ${role(deed.card)} at ${card(deed.place)}`;
      return `saw that ${card(deed.place)} was ${role(deed.card)}`;
    case 'met': {
      const seen = list(deed.seats.map((seat) => naming.seat(seat)));
      if (deed.circle === 'things') return `felt a tap from ${seen}`;
      if (deed.circle === 'auras') return deed.seats.length > 0 ? `saw an aura around ${seen}` : 'saw no aura';
      if (deed.circle === 'rivals')
        return deed.seats.length > 0 ? `recognized ${seen} as Groob or Zerb` : 'saw that Groob and Zerb did not meet';
      const { one, many } = CIRCLES[deed.circle];
      if (deed.seats.length === 0) return `found no ${one} among the others`;
      return `recognized ${seen} as ${plural(deed.seats.length, indefinite(one), many)}`;
    }
    case 'swapped':
      return `swapped ${moved(deed.places[0])} with ${moved(deed.places[1])}`;
    case 'shifted':
      return `moved the others' cards to the ${deed.direction === 'up' ? 'next' : 'previous'} seat`;
    case 'copied':
      return `copied ${role(deed.role)}`;
    case 'became':
      return `became ${aRole(deed.role, naming.role(deed.role))}`;
    case 'passed': {
      const { to, from } = passedBetween(deed, actor);
      return `passed ${card(actor)} to ${whom(to)}, and got ${whose(from)}`;
    }
    case 'stamped':
      return `turned the new card into ${aRole(deed.role, naming.role(deed.role))}`;
    case 'exposed':
      return `left ${card(deed.place)} face up`;
    case 'sensed':
      return `learned that ${deed.found ? 'a' : 'neither'} neighbor woke with the aliens`;
    case 'answered': {
      const { answer } = deed;
      if (isSeat(answer)) return `asked to see ${card(answer)}`;
      return isGuess(answer) ? `guessed ${guessedNumber(answer)}` : `answered “${answer}”`;
    }
    case 'pointed':
      return `pointed at ${whom(deed.target)}`;
    case 'saw-pointing':
      return `saw ${whom(deed.by)} point at ${deed.target === actor ? OBJECT[person] : whom(deed.target)}`;
    case 'placed':
      if (deed.token === 'face-up') return `left ${card(deed.target)} face up`;
      if (deed.face) return `gave ${receivers ?? whom(deed.target)} the ${faceName(deed.face)}`;
      return `put ${TOKENS[deed.token].one} on ${card(deed.target)}`;
    case 'moved':
      return `swapped ${mark(deed.seats[0])} with ${mark(deed.seats[1])}`;
    case 'inspected':
      return `saw that ${whose(deed.target)} mark was the ${faceName(deed.face)}`;
    case 'found':
      return `ended dusk with the ${faceName(deed.face)}`;
    case 'witnessed':
      return `saw the ${faceName(deed.face)} given to ${whom(deed.target)}`;
    case 'tapped':
      return `tapped ${naming.seat(deed.target)}`;
    case 'noticed': {
      const { one, many } = TOKENS[deed.token];
      return `saw ${plural(deed.seats.length, one, many)} on ${list(deed.seats.map(card))}`;
    }
    case 'blocked':
      if (deed.faceUp) return `could not act because ${card(actor)} lay face up`;
      return `could not act because of the shield on ${card(actor)}`;
    case 'no-target':
      return 'had nobody to choose';
    case 'declined':
      return lapsed ? 'ran out of time' : 'passed';
  }
}

export const telling: TellingCatalogue = {
  subject: ({ naming, actor, person }) => ({ I: 'I', you: 'You', they: naming.seat(actor) })[person],
  deed: tellDeed,
  night: {
    copyOf: (card, role) => `${card} as ${role}`,
    copiedFrom: (player, role) => `copied ${player} (${role})`,
    shiftExample: (from, to) => `${from}'s to ${to}, and so on`,
    nothingMoved: 'none could move',
    meetings: {
      wolves: (players) => `${players} met as werewolves`,
      masons: (players) => `${players} met as Masons`,
      vampires: (players) => `${players} met as vampires`,
      lovers: (players) => `${players} met as lovers`,
    },
    frightened: (players) => `${players} ended dusk with the Mark of Fear, and slept through the night.`,
    withSleepers: (meeting, sleepers) => `${meeting}, and were shown ${sleepers}, asleep`,
    didNothing: 'did nothing',
    didNoMore: 'did no more',
    byChance: 'Time had run out, so chance chose.',
    quiet: 'Everyone slept through the night.',
  },
  headlines: {
    village: 'The village wins: a werewolf died!',
    wolves: 'The werewolves win: every one of them survived!',
    minion: 'The Minion wins: no player was a werewolf, and an innocent died!',
    tanner: 'The Tanner wins: dying was the plan all along!',
    'tanner-and-village': 'The Tanner and the village win: the Tanner died, and so did a werewolf!',
    'village-vampire': 'The village wins: a vampire died!',
    'village-epic': 'The village wins the epic battle: a werewolf and a vampire died!',
    henchmen: "The werewolves' team wins: no player was a werewolf, and someone outside the team died!",
    vampires: 'The vampires win: every one of them survived!',
    'tanners-heir': 'The Apprentice Tanner wins: there was no Tanner, so he died as one!',
    'apprentice-tanner': 'The Apprentice Tanner wins: the Tanner died!',
    assassin: 'The Assassin wins: the marked target died!',
    'assassins-heir': 'The Apprentice Assassin wins: there was no Assassin, and the marked target died!',
    'apprentice-assassin': 'The Apprentice Assassin wins: the Assassin died!',
    traitor: 'A traitor wins: one of their own team died!',
    'no-goal-met': 'Nobody wins: no player reached their goal.',
    'no-village': 'Nobody wins: the village would have, but no player was on its side.',
  },
  epicHeadlines: {
    wolves: 'The werewolves win the epic battle: a vampire died, and no werewolf did!',
    vampires: 'The vampires win the epic battle: a werewolf died, and no vampire did!',
  },
  monsterless(breeds) {
    const monster = breeds.map((breed) => indefinite(game.roles[breed].name.toLowerCase())).join(' or ');
    return {
      peace: `The village wins: no player was ${monster}, and nobody died!`,
      'no-wolf-to-kill': `Nobody wins: no player was ${monster}, and an innocent died.`,
      'only-minions-died': `Nobody wins: no player was ${monster}, and only the Minion died.`,
      'only-henchmen-died': `Nobody wins: no player was ${monster}, and only the werewolves' team lost a player.`,
    };
  },
  winners: (players, count) => (count === 0 ? 'No winners.' : `${plural(count, 'Winner', 'Winners')}: ${players}.`),
  deaths: {
    byVote: (players, count, tally) => `${players} died, with ${votes(tally)}${count > 1 ? ' each' : ''}.`,
    secondPlace: (players, count, tally) =>
      `${players} died too, with ${votes(tally)}${count > 1 ? ' each' : ''}: in an epic battle, second place dies as well.`,
    love: (player, lover, wasProtected) =>
      `${player} died of love for ${lover}: both had the Mark of Love${wasProtected ? ', which no protection stops' : ''}.`,
    immune: (player, tally) => `${player} had ${votes(tally)}, but no vote or shot can kill that role.`,
    protectedByVampire: (player, tally) =>
      `${player} had ${votes(tally)}, but a vampire's vote for that role protects it.`,
    shot: (hunter, target) => `${hunter} shot ${target}, who died too.`,
    shotStopped: (hunter, target) => `${hunter} shot at ${target}, who was protected.`,
    noShot: (hunter) => `${hunter} had not voted, and shot nobody.`,
    protected: (guard, target, tally) => `${guard} protected ${target}${tally > 0 ? ` from ${votes(tally)}` : ''}.`,
    nobodyVoted: 'Nobody died: nobody voted.',
    tooFewVotes: 'Nobody died: no player had more than one vote.',
    tooFewUnprotected: 'Nobody died: no unprotected player had more than one vote.',
  },
  twists: {
    epic: 'With werewolves, vampires and the village all in play, it was an epic battle: the village needed one monster of each kind dead, and each kind needed one of the other dead and none of its own.',
    bitten: (player) => `${player} had the Mark of the Vampire at dawn, and so was a vampire.`,
    replaced: (player, mark, newMark) => `${player} was given the ${mark}, but the ${newMark} replaced it.`,
    turned: (player, role) => `${player} got a ${role}'s vote, and so became one.`,
    joined: {
      vampires: (player) => `${player} played for the village, since no player was a vampire.`,
      assassin: (player) => `${player} played for the village, since nobody had the Mark of the Assassin.`,
      'apprentice-assassin': (player, toVillage) =>
        toVillage
          ? `${player} played for the village, since there was no Assassin and nobody had that mark.`
          : `${player} played as the Assassin, since no player was one.`,
      'apprentice-tanner': (player) => `${player} could win only by dying, since no player was the Tanner.`,
    },
    goals: {
      assassin: (player, quarry) => `${player} needed whoever had the Mark of the Assassin (${quarry}) to die,`,
      'apprentice-assassin': (player, quarry) => `${player} needed an Assassin (${quarry}) to die,`,
      'apprentice-tanner': (player, quarry) => `${player} needed a Tanner (${quarry}) to die,`,
    },
    goalMet: 'and succeeded.',
    goalMissed: 'and failed.',
    tannerDied: (player) => `${player} died as the Tanner, which defeats werewolves and vampires.`,
    traitor: {
      betrayed: (player, mates, _count, won) =>
        `${player} had the Mark of the Traitor, and ${won ? 'won' : 'would have won'} because ${mates}, of the same team, died.`,
      lost: (player) => `${player} had the Mark of the Traitor, and lost because no teammate died.`,
      alone: (player) => `${player} had the Mark of the Traitor, but no teammate to betray, so it did nothing.`,
    },
    disease: (voters, _count, target) => `${voters} voted for ${target}, caught the disease, and so could not win.`,
    marked: (player, mark, effect) => `${player} had the ${mark} at dawn: “${effect}”`,
  },
  votes: {
    against: (target, count, voters) => `${votes(count)} for ${target}: ${voters}`,
    protecting: (target, voter) => `Protection for ${target}: ${voter}`,
    abstained: (players) => `Did not vote: ${players}`,
  },
  countsAs: (role) => `counts as ${role}`,
  artifact: (name) => `artifact: ${name}`,
  headings: { game: (number) => `Game ${number}`, night: 'The night', votes: 'The vote', cards: 'The cards' },
};
