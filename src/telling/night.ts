import type { Voice } from '../i18n/catalogue/telling.js';
import { gameWords } from '../i18n/game-words.js';
import { catalogueOf } from '../i18n/language.js';
import { listOf, listSeats } from '../i18n/listing.js';
import type { Naming } from '../i18n/naming.js';
import type { Call } from '../rules/night/calls.js';
import { didNothing, type Fact } from '../rules/night/facts.js';
import { movesOf } from '../rules/night/moves.js';
import { Night } from '../rules/night/night.js';
import { MAX_PICKS } from '../rules/night/question.js';
import { at, isSeat, type Seat } from '../rules/places.js';
import { ROLES } from '../rules/roles/registry.js';
import type { FaceId } from '../rules/tokens/registry.js';
import { drawInParts, tellAnnouncement } from './draws.js';
import { seatsIn, tellTogether, type Telling } from './together.js';

/** Labels a move of cards or marks, counted from 0, as the picture does. */
export type MoveSign = (index: number) => string;

/** One step for each turn, in wake order. Those who wake together share one. */
export function tellNight(night: Night, naming: Naming, moveSign?: MoveSign): string[] {
  const signs = new Map(moveSign && movesOf(night).map(({ fact }, index) => [fact, moveSign(index)]));
  const telling = { night, table: new Night(night.setup, night.deal), naming, signs };
  const steps = night.setup.calls.flatMap((call) => tellCall(call, telling));
  return steps.length > 0 ? steps : [catalogueOf(naming.language).telling.night.quiet];
}

/** Its draw, what was done, and what was announced. */
function tellCall(call: Call, telling: Telling): string[] {
  const { night, naming } = telling;
  const words = catalogueOf(naming.language).telling.night;
  const parts = call.forCopy ? null : drawInParts(naming.language, call, naming);
  const draw = parts ? [call.role ? words.draw(parts.heading, parts.text) : `${parts.heading}: ${parts.text}`] : [];
  const turns = tellTurns(call, telling);
  const announcement = tellAnnouncement(naming.language, call, night.announced, naming);
  if (announcement === null) return [...draw, ...turns];

  const announced = words.announced(announcement);
  const first = night.facts.find((fact) => fact.call === call.id && fact.deed.kind !== 'noticed');
  if (first && !first.lapsed && !didNothing(first.deed)) return [...draw, ...turns, announced];
  // An answer comes before what follows from it, and a prophecy after the looks that were not taken.
  if (call.id === 'oracle') return [...draw, `${words.madeUp.oracle} ${announced}`, ...turns];
  return [...draw, ...turns, `${words.madeUp.nostradamus} ${announced}`];
}

function tellTurns(call: Call, telling: Telling): string[] {
  const { night, naming } = telling;
  const words = catalogueOf(naming.language).telling.night;
  const noted = night.facts.filter((fact) => fact.call === call.id && isWorthTelling(fact));
  // Everyone's look at their own mark would only repeat who gave what.
  if (noted[0]?.deed.kind === 'found') {
    const { frightened } = night;
    return frightened.length > 0 ? [words.frightened(listSeats(naming, frightened), frightened.length)] : [];
  }
  // Who was tapped or looked on is in the step of the one who acted.
  const facts = noted.filter(({ seat }) => call.role === null || night.isCalled(seat, call));
  const meeting = tellMeeting(facts, naming);
  const unmet = meeting ? facts.filter(({ deed }) => deed.kind !== 'met' && deed.kind !== 'witnessed') : facts;
  const { steps, left: own } = tellTogether(call, unmet, telling);
  const turns = seatsIn(own).map((seat) => {
    const dealt = at(night.deal.seats, seat);
    const role = call.role !== null && ROLES[call.role].copiesRoles ? call.role : night.wakingRole(seat);
    const label = role === dealt ? naming.role(dealt) : words.copyOf(naming.role(dealt), naming.role(role));
    const turn = own.filter((fact) => fact.seat === seat);
    const signs = turn.flatMap((fact) => telling.signs.get(fact) ?? []);
    const byChance = turn.some(({ lapsed, deed }) => lapsed && deed.kind !== 'declined') ? [words.byChance] : [];
    return [...signs, `${naming.seat(seat)} (${label}) ${tellTurn(turn, call, telling)}.`, ...byChance].join(' ');
  });
  return [...(meeting ? [meeting] : []), ...steps, ...turns];
}

function isWorthTelling({ deed, lapsed }: Fact): boolean {
  if (deed.kind === 'met') return deed.circle !== 'cows' || deed.seats.length > 0;
  // The announcement tells an answer that the narrator gave.
  return deed.kind !== 'noticed' && !(deed.kind === 'answered' && lapsed);
}

function tellMeeting(facts: readonly Fact[], naming: Naming): string | null {
  const words = catalogueOf(naming.language).telling.night;
  const awake = seatsIn(facts);
  const first = facts[0]?.deed;
  if (awake.length < 2 || first?.kind !== 'met') return null;
  const meeting = words.meetings[first.circle]?.(listSeats(naming, awake));
  if (meeting === undefined) return null;
  const [cows] = facts.flatMap(({ deed }) => (deed.kind === 'met' && deed.circle === 'cows' ? [deed.seats] : []));
  if (cows) return `${words.withCows(meeting, listSeats(naming, cows), cows.length)}.`;
  const asleep = first.seats.filter((seat) => !awake.includes(seat));
  return `${asleep.length > 0 ? words.withSleepers(meeting, listSeats(naming, asleep)) : meeting}.`;
}

function othersGiven(face: FaceId, turn: readonly Fact[]): Seat[] {
  return turn.flatMap(({ seat, deed }) =>
    deed.kind === 'placed' && deed.face === face && deed.target !== seat ? [deed.target] : [],
  );
}

/** One phrase for all the cards that a turn of the Alien box looked at, if it turned them up or they are several. */
function tellLooks(turn: readonly Fact[], call: Call, naming: Naming): string | null {
  const words = catalogueOf(naming.language).telling.night;
  const cards = turn.flatMap(({ deed }) =>
    deed.kind === 'looked' ? words.card(deed.place, naming.role(deed.card), naming) : [],
  );
  if (turn.some(({ deed }) => deed.kind === 'exposed')) return words.turnedUp(listOf(naming.language, cards));
  if (cards.length < 2 || !(call.variant || call.role === 'nostradamus')) return null;
  return cards.length > MAX_PICKS ? words.sawAll : words.lookedAt(listOf(naming.language, cards));
}

function tellTurn(turn: readonly Fact[], call: Call, { night, table, naming }: Telling): string {
  const words = catalogueOf(naming.language).telling;
  const looks = tellLooks(turn, call, naming);
  const phrases = turn.flatMap(({ seat, deed, lapsed }, index) => {
    const voice: Voice = {
      naming,
      actor: seat,
      person: 'they',
      lapsed,
      cardAt: (place) => table.cardAt(place),
      markAt: (holder) => table.faceAt(holder, 'mark'),
    };
    const phrase = words.deed(deed, voice);
    switch (deed.kind) {
      case 'looked':
        if (looks) return index === turn.findIndex((fact) => fact.deed.kind === 'looked') ? looks : [];
        if (turn[index + 1]?.deed.kind === 'copied' && isSeat(deed.place)) {
          return words.night.copiedFrom(naming.seat(deed.place), naming.role(deed.card));
        }
        // A swap has just named the card that is looked at.
        return turn[index - 1]?.deed.kind === 'swapped' ? [] : phrase;
      case 'copied': {
        const look = turn[index - 1]?.deed;
        return look?.kind === 'looked' && isSeat(look.place) ? [] : phrase;
      }
      case 'exposed':
        return [];
      case 'declined':
        // A record does not say whether it was by choice.
        return lapsed ? phrase : index === 0 ? words.night.didNothing : words.night.didNoMore;
      case 'moved':
        table.swapTokens(deed.token, ...deed.seats);
        return phrase;
      case 'inspected':
        return turn[index - 1]?.deed.kind === 'moved' ? [] : phrase;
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
        table.place({ token: deed.token, seat: deed.target, face: deed.face });
        const receivers = deed.face && deed.target !== seat ? othersGiven(deed.face, turn) : [];
        if (receivers.length > 1) {
          const isFirst = receivers[0] === deed.target;
          return isFirst ? words.deed(deed, { ...voice, receivers: listSeats(naming, receivers) }) : [];
        }
        const artifact = deed.token === 'artifact' && night.faceAt(deed.target, 'artifact');
        return artifact ? `${phrase} (${gameWords(naming.language).artifacts[artifact].name})` : phrase;
      }
      default:
        return phrase;
    }
  });
  return listOf(naming.language, phrases);
}
