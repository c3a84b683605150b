import { foldName, gameWords, type GameWords } from '../../i18n/game-words.js';
import { LANGUAGES, type Language } from '../../i18n/language.js';
import { listOf } from '../../i18n/listing.js';
import { messages, type Messages } from '../../i18n/messages.js';
import type { Naming } from '../../i18n/naming.js';
import { cutShort } from '../../lib/names.js';
import type { Claim } from '../../rules/day/claims.js';
import { possibleBreeds } from '../../rules/deck/advice.js';
import { usesAlienRules } from '../../rules/deck/boxes.js';
import { countOf, rolesIn, type Deck } from '../../rules/deck/deck.js';
import {
  at,
  CENTER_CARDS,
  centerIndex,
  guessedNumber,
  isCenter,
  isDirection,
  isGuess,
  isMark,
  isReply,
  isSeat,
  seatOf,
  targetCode,
  type Seat,
  type Target,
} from '../../rules/places.js';
import type { Answer } from '../../rules/night/question.js';
import { ROLES, type RoleId } from '../../rules/roles/registry.js';
import { readableNames, type Named } from '../../table/views/names.js';
import type { PublicView } from '../../table/views/public-view.js';
import { tellDeed } from '../../telling/deed.js';
import type { MenuOption } from './screen.js';
import { escaped, isolated, lines } from './text.js';

/** What stands beside players' names among buttons and options, and so must not be mistaken for one. */
const CONTROL_LABELS = new Map(
  LANGUAGES.map((language) => {
    const { tips, night, day } = messages(language).panel;
    const centers = Array.from({ length: CENTER_CARDS + 1 }, (_, index) => gameWords(language).centerCard(index));
    return [
      language,
      new Set([tips, night.pass, night.knock, night.undo, night.other, night.me, day.nobody, ...centers].map(foldName)),
    ];
  }),
);

/** One reader's words for one game. `seat` and `role` give markdown; the `…Label` methods give plain text. */
export class Wording implements Naming {
  readonly say: Messages;
  readonly game: GameWords;

  constructor(
    readonly language: Language,
    private readonly names: readonly string[] = [],
    readonly spoken: Language = language,
    /** In a deck that calls seats by number: how much of a name a button has room for beside it. */
    readonly numbering?: { readonly longest: number },
  ) {
    this.say = messages(language);
    this.game = gameWords(language);
  }

  readonly seat = (seat: Seat): string => `**${escaped(at(this.names, seat))}**`;
  readonly plainSeat = (seat: Seat): string => escaped(at(this.names, seat));
  readonly role = (role: RoleId): string => `${ROLES[role].emoji}\u00a0${this.roleLabel(role)}`;

  /** What stands for a seat in a list, after its number in a deck that uses them. */
  numbered(seat: Seat, name: string): string {
    return this.numbering ? `${seat + 1}\u00a0${name}` : name;
  }

  /** With the name that the Locutor calls it by, for a reader of another language. */
  roleLabel(role: RoleId): string {
    const own = this.game.roles[role].name;
    const called = gameWords(this.spoken).roles[role].name;
    return own === called ? own : `${own} (${called})`;
  }

  /** The kinds that a player of this deck can be, as common nouns. A draft that has none yet speaks of werewolves. */
  monsters(deck: Deck): string[] {
    const breeds = possibleBreeds(deck);
    return (breeds.length > 0 ? breeds : (['werewolf'] as const)).map((breed) =>
      this.game.roles[breed].name.toLowerCase(),
    );
  }

  targetLabel(target: Target): string {
    if (isDirection(target)) return this.game.directions[target];
    if (isCenter(target)) return this.game.centerCard(centerIndex(target));
    if (isReply(target)) return isGuess(target) ? String(guessedNumber(target)) : this.say.draws.replies[target];
    const seat = seatOf(target);
    if (this.numbering) return this.numbered(seat, isolated(cutShort(at(this.names, seat), this.numbering.longest)));
    return this.nameLabel(seat);
  }

  nameLabel(seat: Seat): string {
    const name = isolated(at(this.names, seat));
    return CONTROL_LABELS.get(this.language)?.has(foldName(name)) ? `“${name}”` : name;
  }

  roleOption(role: RoleId): MenuOption {
    return { value: role, label: this.roleLabel(role), emoji: ROLES[role].emoji };
  }

  targetOptions(targets: readonly Target[]): MenuOption[] {
    return targets.map((target) => ({ value: targetCode(target), label: this.targetLabel(target) }));
  }

  target(target: Target): string {
    return isSeat(target) || isMark(target) ? this.seat(seatOf(target)) : `**${this.targetLabel(target)}**`;
  }

  answer(answer: Answer): string {
    return answer.length === 0
      ? `**${this.say.panel.night.pass}**`
      : this.list(answer.map((target) => this.target(target)));
  }

  seats(seats: readonly Seat[]): string {
    return this.list(seats.map(this.seat));
  }

  list(items: readonly string[]): string {
    return listOf(this.language, items);
  }

  deck(deck: Deck): string {
    const copies = (role: RoleId): string => (countOf(deck, role) > 1 ? `\u00a0×${countOf(deck, role)}` : '');
    // A line may break between two roles, and nowhere else.
    return rolesIn(deck)
      .map((role) => this.role(role).replaceAll(' ', '\u00a0') + copies(role))
      .join('\u00a0· ');
  }

  claim(claim: Claim, seat: Seat): string {
    return lines(this.role(claim.role), this.story(claim, seat));
  }

  /** A quote, or nothing for a claim of a role alone. */
  story({ deeds }: Claim, seat: Seat): string {
    const story = deeds.map((deed) => tellDeed(deed, seat, 'I', this)).join(' ');
    return story && `> “${story}”`;
  }
}

/** Past this many players, names are cut so that three fit across a phone. */
const ROOMY_TABLE = 5;
export const SHORT_NAME = 9;
const NUMBER_WIDTH = 2;
const shortNames = new WeakMap<object, readonly string[]>();

/** A first name reads better than a name cut in the middle, as long as nobody else at the table has it. */
function byFirstName(players: readonly Named[]): Named[] {
  const firsts = players.map(({ name }) => /^\s*(\p{L}{3,})\s/u.exec(`${name} `)?.[1]);
  return players.map((player, seat) => {
    const first = firsts[seat];
    const isOwn = first && firsts.filter((other) => other && foldName(other) === foldName(first)).length === 1;
    return isOwn && player.name.length > SHORT_NAME ? { ...player, name: first } : player;
  });
}

export function withShortNames({ players }: { readonly players: readonly Named[] }, words: Wording): Wording {
  if (players.length <= ROOMY_TABLE) return words;
  const names = shortNames.get(players) ?? readableNames(byFirstName(players), SHORT_NAME);
  shortNames.set(players, names);
  return new Wording(words.language, names, words.spoken, words.numbering && { longest: SHORT_NAME - NUMBER_WIDTH });
}

/** In the game's language, unless a reader has another. */
export function wordingFor(
  view: PublicView,
  language: Language = view.options.language,
  names: readonly string[] = view.names,
): Wording {
  return new Wording(
    language,
    names,
    view.options.language,
    usesAlienRules(view.deck) ? { longest: Infinity } : undefined,
  );
}
