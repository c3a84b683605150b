import { sentences } from '../../i18n/catalogue/in-play.js';
import { deckWarnings } from '../../i18n/deck-warnings.js';
import { canBeEpic, idleRoles, partnersOf, possibleBreeds } from '../../rules/deck/advice.js';
import { deckRulesAt } from '../../rules/deck/deck-rules.js';
import { isSavedSource, savedName, type DeckSource, type DraftFault } from '../../rules/deck/source.js';
import { MAX_PLAYERS } from '../../rules/places.js';
import { presetLeaning } from '../../rules/deck/preset-leanings.js';
import { defaultPreset, isFixedPreset, presetsLike } from '../../rules/deck/presets.js';
import { isMonster, ROLES, type RoleId } from '../../rules/roles/registry.js';
import type { Team } from '../../rules/roles/role.js';
import type { PublicView } from '../../table/views/public-view.js';
import { seatsToFill } from '../../table/lobby/deck-draft.js';
import { section, type Section } from './screen.js';
import { escaped } from './text.js';
import type { Wording } from './wording.js';

const PARTNERS_SUGGESTED = 2;

const PRESETS_SUGGESTED = 2;

/** The Alien box has more winners than a menu's description has room for. */
const TEAMS_SHOWN = 4;

function deckLines({ deck }: PublicView, words: Wording): string[] {
  const extras = deck.flatMap((card) => ROLES[card].extraCenterCard ?? []);
  return [
    words.deck(deck) || words.say.lobby.emptyDeck,
    ...extras.map((card) => words.say.lobby.extraCard(words.roleLabel(card))),
  ];
}

export function deckSection(view: PublicView, words: Wording): Section {
  return section(words.say.table.deck, deckLines(view, words));
}

/** Plain text. */
export function deckName(source: DeckSource, words: Wording): string {
  return isSavedSource(source) ? savedName(source) : words.say.lobby.decks[source].name;
}

/** The deck with its name, and all that is wrong with it. `brief` leaves the rules of an epic battle to the lobby. */
export function draftDeckSection(
  view: PublicView,
  words: Wording,
  length: 'brief' | 'full' = 'full',
  mostWarnings: number = Infinity,
): Section {
  const { lobby } = words.say;
  return section(lobby.deck(escaped(deckName(view.deckSource, words)), view.deck.length), [
    ...deckLines(view, words),
    ...deckRulesAt(view)
      .faults(view, seatsToFill(view))
      .map(
        (fault) =>
          `⛔ ${sentences(faultText(fault, words), fault.kind === 'no-werewolf' && impostorText(view, words))}`,
      ),
    ...warningsOf(view, words)
      .slice(0, mostWarnings)
      .map((warning) => `⚠️ ${warning}`),
    canBeEpic(view.deck) &&
      `⚔️ ${lobby.epic}${length === 'full' ? ` ${lobby.epicRules(possibleBreeds(view.deck))}` : ''}`,
  ]);
}

/** For a card that wakes with monsters without being one, and so seems to be what the deck lacks. */
function impostorText({ deck }: PublicView, words: Wording): string | undefined {
  const impostor = deck.find((card) => isMonster(ROLES[card].wakesWith ?? card));
  return impostor && words.say.lobby.faults.noMonsterCard(words.roleLabel(impostor));
}

function warningsOf(view: PublicView, words: Wording): string[] {
  return view.realCards
    ? deckWarnings(view.deck, words.language, (role) => words.roleLabel(role))
    : idleRoles(view.deck).map((role) => idleText(role, view, words));
}

/** Suggests cards from the boxes that the deck already uses, where there are any. */
function idleText(role: RoleId, { deck }: PublicView, words: Wording): string {
  const atHand = (partner: RoleId): number => Number(deck.some((card) => ROLES[card].box === ROLES[partner].box));
  const partners = (partnersOf(role, deck) ?? [])
    .toSorted((a, b) => atHand(b) - atHand(a))
    .slice(0, PARTNERS_SUGGESTED);
  return words.say.lobby.faults.idle(
    words.roleLabel(role),
    partners.map((partner) => words.roleLabel(partner)),
  );
}

export function faultText(fault: DraftFault, words: Wording): string {
  const { faults } = words.say.lobby;
  switch (fault.kind) {
    case 'too-few-cards':
      return faults.tooFew(fault.count);
    case 'too-many-cards':
      return faults.tooMany(fault.count);
    case 'for-more-players':
      return faults.forMorePlayers(fault.players);
    case 'real-cards-only':
      return faults.realCardsOnly;
    case 'overfull':
      return faults.overfull(fault.count, fault.limit);
    case 'unsuited': {
      // The presets for eleven and twelve, with real cards, are those for ten.
      const others = presetsLike(fault.preset, Math.min(fault.players, MAX_PLAYERS))
        .slice(0, PRESETS_SUGGESTED)
        .map((other) => deckName(other, words));
      return faults.unsuited(deckName(fault.preset, words), fault.range, fault.players, words.list(others));
    }
    case 'no-werewolf':
      return faults.noWerewolf;
    case 'separated':
      return faults.separated(words.roleLabel(fault.role));
    case 'too-many-copies':
      return faults.tooManyCopies(words.roleLabel(fault.role), fault.limit);
  }
}

/** Null for a deck that nobody has measured. */
export function leaningText(source: DeckSource, players: number, words: Wording): string | null {
  const short: Partial<Record<Team, string>> = words.say.lobby.teamShare;
  const preset = source === 'default' ? defaultPreset(players) : source;
  const leaning = isFixedPreset(preset) ? presetLeaning(preset, players) : null;
  if (!leaning) return null;
  const strongest = leaning.toSorted(([, a], [, b]) => b - a).slice(0, TEAMS_SHOWN);
  const shares = leaning
    .filter((share) => strongest.includes(share))
    .map(([team, percent]) => `${short[team] ?? words.game.teams[team].name} ${percent}%`);
  return (leaning.length > TEAMS_SHOWN ? [...shares, words.say.lobby.otherTeams] : shares).join(', ');
}
