import type { Voice } from '../i18n/catalogue/telling.js';
import { gameWords } from '../i18n/game-words.js';
import { catalogueOf } from '../i18n/language.js';
import { listOf, listSeats } from '../i18n/listing.js';
import type { Naming } from '../i18n/naming.js';
import type { Deed, Fact } from '../rules/facts.js';
import { Night } from '../rules/night.js';
import { at, isSeat, type Seat } from '../rules/places.js';
import { ROLES } from '../rules/registry.js';

/** One step for each turn, in wake order. Those who wake together share one. */
export function tellNight(night: Night, naming: Naming): string[] {
  // Follows the moves from the deal, to know which card lay where at each step.
  const table = new Night(night.setup, night.deal);
  const steps = night.setup.calls.flatMap((call) => {
    const facts = night.facts.filter((fact) => fact.call === call.id && fact.deed.kind !== 'noticed');
    const awake = [...new Set(facts.map((fact) => fact.seat))];
    const first = facts[0]?.deed;
    if (awake.length > 1 && first?.kind === 'met') return [tellMeeting(first, awake, naming)];
    return awake.map((seat) => {
      const turn = facts.filter((fact) => fact.seat === seat);
      const card = naming.role(at(night.deal.seats, seat));
      const copied = ROLES[call.role].copiesRoles ? undefined : night.copied[seat];
      const label = copied ? catalogueOf(naming.language).telling.night.copyOf(card, naming.role(copied)) : card;
      return `${naming.seat(seat)} (${label}) ${tellTurn(turn, night, table, naming)}.`;
    });
  });
  return steps.length > 0 ? steps : [catalogueOf(naming.language).telling.night.quiet];
}

function tellMeeting({ circle, seats }: Deed & { kind: 'met' }, awake: readonly Seat[], naming: Naming): string {
  const words = catalogueOf(naming.language).telling.night;
  const meeting = { wolves: words.packMet, masons: words.masonsMet }[circle](listSeats(naming, awake));
  const asleep = seats.filter((seat) => !awake.includes(seat));
  return `${asleep.length > 0 ? words.withSleepers(meeting, listSeats(naming, asleep)) : meeting}.`;
}

function tellTurn(turn: readonly Fact[], night: Night, table: Night, naming: Naming): string {
  const words = catalogueOf(naming.language).telling;
  const phrases = turn.flatMap(({ seat, deed }, index) => {
    const voice: Voice = { naming, actor: seat, person: 'they', cardAt: (place) => table.cardAt(place) };
    const phrase = words.deed(deed, voice);
    switch (deed.kind) {
      case 'looked':
        if (turn[index + 1]?.deed.kind === 'copied' && isSeat(deed.place)) {
          return words.night.copiedFrom(naming.seat(deed.place), naming.role(deed.card));
        }
        // A swap has just named the card that is looked at.
        return turn[index - 1]?.deed.kind === 'swapped' ? [] : phrase;
      case 'copied':
        return [];
      case 'swapped':
        table.swap(...deed.places);
        return phrase;
      case 'shifted': {
        table.shift(deed.seats, deed.direction);
        const [from, to] = deed.direction === 'up' ? deed.seats : deed.seats.toReversed();
        if (from === undefined || to === undefined) return `${phrase} (${words.night.nothingMoved})`;
        return `${phrase} (${words.night.shiftExample(naming.seat(from), naming.seat(to))})`;
      }
      case 'placed': {
        const artifact = deed.token === 'artifact' && night.faceAt(deed.target, 'artifact');
        return artifact ? `${phrase} (${gameWords(naming.language).artifacts[artifact].name})` : phrase;
      }
      default:
        return phrase;
    }
  });
  return listOf(naming.language, phrases);
}
