import type { Deed } from '../../rules/night/facts.js';
import { passedBetween } from '../../rules/night/moves.js';
import { centerIndex, guessedNumber, isCenter, isGuess, isSeat, type Place, type Seat } from '../../rules/places.js';
import type { RoleId } from '../../rules/roles/registry.js';
import type { Circle } from '../../rules/roles/role.js';
import type { FaceId } from '../../rules/tokens/registry.js';
import type { Voice } from '../catalogue/telling.js';
import { game } from './game.js';
import { list, plural, indefinite } from './grammar.js';
import { aRole, withArticle } from './roles/index.js';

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

export function tellDeed(deed: Deed, { naming, actor, person, cardAt, markAt, lapsed, receivers }: Voice): string {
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
      return `recognized ${seen} as ${plural(deed.seats.length, deed.circle === 'cows' ? `the ${one}` : indefinite(one), many)}`;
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
