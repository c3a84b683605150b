// What several parts of the result say of one player.
import { catalogueOf } from '../i18n/language.js';
import { listSeats } from '../i18n/listing.js';
import type { Naming } from '../i18n/naming.js';
import type { Night } from '../rules/night/night.js';
import type { Seat } from '../rules/places.js';
import type { PlayedGame } from '../rules/record/record.js';
import type { RoleId } from '../rules/roles/registry.js';
import { teammatesOf } from '../rules/tokens/mark.js';
import { faceOf } from '../rules/tokens/registry.js';

/** The role whose power is at work. An artifact can take away the card's, and a mark cannot. */
export function poweredAs(night: Night, seat: Seat): RoleId {
  const isReplaced = night.tokens.some((token) => token.seat === seat && faceOf(token)?.replacesCard);
  return isReplaced ? night.roleAt(seat) : night.cardRoleAt(seat);
}

export const titled = ({ night }: PlayedGame, seat: Seat, naming: Naming): string =>
  `${naming.seat(seat)} (${naming.role(poweredAs(night, seat))})`;

export function tellBetrayal(
  { outcome }: PlayedGame,
  traitor: Seat,
  face: 'traitor' | 'dagger',
  naming: Naming,
): string {
  const words = catalogueOf(naming.language).telling.twists.traitor;
  const [player, sign] = [naming.seat(traitor), words.signs[face]];
  const mates = teammatesOf(outcome.sides, traitor);
  const fallen = mates.filter((seat) => outcome.dead.includes(seat));
  if (mates.length === 0) return words.alone(player, sign);
  if (fallen.length === 0) return words.lost(player, sign);
  const won = !outcome.bars.some(({ seat }) => seat === traitor);
  return words.betrayed(player, sign, listSeats(naming, fallen), fallen.length, won);
}
