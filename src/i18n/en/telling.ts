import type { Deed } from '../../rules/facts.js';
import { centerIndex, isCenter, type Place } from '../../rules/places.js';
import { ROLES, type RoleId } from '../../rules/registry.js';
import type { TellingCatalogue, Voice } from '../catalogue/telling.js';
import { game } from './game.js';
import { counted, list, plural } from './grammar.js';

const OWN = { I: 'my own', you: 'your own', they: 'their own' };
const CIRCLES = {
  wolves: { one: 'werewolf', many: 'werewolves' },
  masons: { one: 'Mason', many: 'Masons' },
};
const TOKENS = {
  shield: { one: 'a shield', many: 'shields' },
  'face-up': { one: 'a face-up card', many: 'face-up cards' },
  artifact: { one: 'an artifact', many: 'artifacts' },
};

const votes = (count: number): string => counted(count, 'vote', 'votes');

function tellDeed(deed: Deed, { naming, actor, person, cardAt }: Voice): string {
  const card = (place: Place): string => {
    if (isCenter(place)) return game.centerCard(centerIndex(place));
    return `${place === actor ? OWN[person] : `${naming.seat(place)}'s`} card`;
  };
  const moved = (place: Place): string => (cardAt ? `${card(place)} (${naming.role(cardAt(place))})` : card(place));
  const role = (id: RoleId): string => `${ROLES[id].copies > 1 ? 'a' : 'the'} ${naming.role(id)}`;

  switch (deed.kind) {
    case 'looked':
      if (isCenter(deed.place)) return `saw ${role(deed.card)} at ${card(deed.place)}`;
      return `saw that ${card(deed.place)} was ${role(deed.card)}`;
    case 'met': {
      const { one, many } = CIRCLES[deed.circle];
      if (deed.seats.length === 0) return `found no ${one} among the others`;
      return `recognized ${list(deed.seats.map((seat) => naming.seat(seat)))} as ${plural(deed.seats.length, `a ${one}`, many)}`;
    }
    case 'swapped':
      return `swapped ${moved(deed.places[0])} with ${moved(deed.places[1])}`;
    case 'shifted':
      return `moved the others' cards to the ${deed.direction === 'up' ? 'next' : 'previous'} seat`;
    case 'copied':
      return `copied ${role(deed.role)}`;
    case 'became':
      return `became a ${naming.role(deed.role)}`;
    case 'placed':
      if (deed.token === 'face-up') return `left ${card(deed.target)} face up`;
      return `put ${TOKENS[deed.token].one} on ${card(deed.target)}`;
    case 'moved':
      return `swapped the ${TOKENS[deed.token].many} on ${list(deed.seats.map(card))}`;
    case 'inspected':
      return `looked at ${TOKENS[deed.token].one} on ${card(deed.target)}: ${game.artifacts[deed.face].name}`;
    case 'noticed': {
      const { one, many } = TOKENS[deed.token];
      return `saw ${plural(deed.seats.length, one, many)} on ${list(deed.seats.map(card))}`;
    }
    case 'blocked':
      return `could not act because of the shield on ${card(actor)}`;
    case 'no-target':
      return 'had nobody to choose';
    case 'declined':
      return 'passed';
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
    packMet: (players) => `${players} met as werewolves`,
    masonsMet: (players) => `${players} met as Masons`,
    withSleepers: (meeting, sleepers) => `${meeting}, and were shown ${sleepers}, asleep`,
    quiet: 'Everyone slept through the night.',
  },
  headlines: {
    village: 'The village wins: a werewolf died!',
    peace: 'The village wins: no player was a werewolf, and nobody died!',
    wolves: 'The werewolves win: every one of them survived!',
    minion: 'The Minion wins: no player was a werewolf, and an innocent died!',
    tanner: 'The Tanner wins: dying was the plan all along!',
    'tanner-and-village': 'The Tanner and the village win: the Tanner died, and so did a werewolf!',
    'no-wolf-to-kill': 'Nobody wins: no player was a werewolf, and an innocent died.',
    'only-minions-died': 'Nobody wins: no player was a werewolf, and only the Minion died.',
    'no-village': 'Nobody wins: the village would have, but no player was on its side.',
  },
  winners: (players, count) => (count === 0 ? 'No winners.' : `${plural(count, 'Winner', 'Winners')}: ${players}.`),
  deaths: {
    byVote: (players, count, tally) => `${players} died, with ${votes(tally)}${count > 1 ? ' each' : ''}.`,
    shot: (hunter, target) => `${hunter} shot ${target}, who died too.`,
    shotStopped: (hunter, target) => `${hunter} shot at ${target}, who was protected.`,
    noShot: (hunter) => `${hunter} had not voted, and shot nobody.`,
    protected: (guard, target, tally) => `${guard} protected ${target}${tally > 0 ? ` from ${votes(tally)}` : ''}.`,
    nobodyVoted: 'Nobody died: nobody voted.',
    tooFewVotes: 'Nobody died: no player had more than one vote.',
    tooFewUnprotected: 'Nobody died: no unprotected player had more than one vote.',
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
