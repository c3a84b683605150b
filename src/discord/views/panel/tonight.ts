// What this game's draws and announcements mean for one player.
import type { Knowledge } from '../../../rules/day/knowledge.js';
import type { Announced } from '../../../rules/draws/draw.js';
import { drawsOf } from '../../../rules/draws/drawn-calls.js';
import { seatsIn } from '../../../rules/draws/groups.js';
import { isHunt } from '../../../rules/draws/oracle-questions.js';
import { neighboursOf, type Seat } from '../../../rules/places.js';
import { ROLES, type RoleId } from '../../../rules/roles/registry.js';
import type { PublicView } from '../../../table/views/public-view.js';
import { tellDrawTo } from '../../../telling/draws.js';
import type { Maybe } from '../screen.js';
import { toldIn } from '../table/draws.js';
import type { Bond } from '../table/key-draws.js';
import { withShortNames, type Wording } from '../wording.js';

/** The table's news does not wait for a save, and the Oracle has her own before the table does. */
const announcedTo = (view: PublicView, { signs }: Knowledge): Announced => ({
  ...toldIn(view).announced,
  ...signs.announced,
});

export const knowsOfHunt = (view: PublicView, knowledge: Knowledge): boolean => isHunt(announcedTo(view, knowledge));

export const teamInHunt = (role: RoleId | null): 'oracle' | 'posse' => (role === 'oracle' ? 'oracle' : 'posse');

/** Whom or what a role's goal is about in this game, once that is known. */
export function goalDetail(view: PublicView, role: RoleId, knowledge: Knowledge, words: Wording): Maybe<string> {
  const { goals } = words.say.draws;
  const names = withShortNames(view, words);
  const [{ seat }, players] = [knowledge, view.players.length];
  const { blob } = drawsOf(toldIn(view).calls);
  const prophecy = announcedTo(view, knowledge).nostradamus;
  switch (ROLES[role].team) {
    case 'blob':
      return blob && goals.absorbed(names.seats(seatsIn(blob, seat, players)));
    case 'mortician':
      return goals.neighbours(names.seats(neighboursOf(seat, players)));
    case 'nostradamus': {
      const foretold = prophecy && goals.prophecy(`**${words.game.teams[prophecy].name}**`);
      return foretold && (prophecy === 'village' ? foretold : `${foretold} ${goals.standIn}`);
    }
    default:
      return null;
  }
}

/** For a seat that a ripple binds by day. */
export const bondText = ({ sign, call }: Bond, seat: Seat, words: Wording): string =>
  `${sign} ${tellDrawTo(words.language, call, words, seat)}`;
