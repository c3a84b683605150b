import type { SavedDeck } from '../../../runner/ports/store.js';
import { guideTo } from '../../../i18n/game-words.js';
import { BOXES, rolesOfBox } from '../../../rules/deck/boxes.js';
import { savedSource } from '../../../rules/deck/source.js';
import { countOf, rolesIn, type Deck } from '../../../rules/deck/deck.js';
import { CENTER_CARDS } from '../../../rules/places.js';
import { PRESET_IDS, suits } from '../../../rules/deck/presets.js';
import { ROLES, type RoleId } from '../../../rules/roles/registry.js';
import type { Box } from '../../../rules/roles/role.js';
import { controlId } from '../../controls.js';
import { leaningText } from '../deck.js';
import { button, menu, spread, type Menu, type MenuOption, type Row } from '../screen.js';
import type { Wording } from '../wording.js';

const BOXES_PER_ROW = 4;

/** The presets that suit the head count, and the server's saved decks. */
export function deckMenus(gameId: string, players: number, saved: readonly SavedDeck[], words: Wording): Row[] {
  const { decks, setUp } = words.say.lobby;
  const suited = PRESET_IDS.filter((preset) => suits(preset, players));
  const presets = (['default', ...suited] as const).map((source) => {
    const about = [decks[source].about, leaningText(source, players, words)];
    return { value: source, label: decks[source].name, description: about.filter(Boolean).join(' · ') };
  });
  const own = saved.map(({ name, cards }) => {
    const roles = rolesIn(cards).map((role) => words.game.roles[role].name);
    const description = `${setUp.forPlayers(cards.length - CENTER_CARDS)}: ${roles.join(', ')}`;
    return { value: savedSource(name), label: name, description, emoji: '💾' };
  });
  return [
    menu(controlId(gameId, 'choose-deck'), setUp.preset, presets),
    menu(controlId(gameId, 'choose-deck', 'saved'), setUp.savedDeck, own),
  ];
}

/** A menu holds 25 options, so cards are added from one box at a time. Every control names the open box. */
export function cardMenus(gameId: string, deck: Deck, open: Box, words: Wording): Row[] {
  const { setUp } = words.say.lobby;
  const boxes = BOXES.map((box) =>
    button(controlId(gameId, 'set-up', box), setUp.boxes[box], { tone: box === open && 'main' }),
  );
  const spare = rolesOfBox(open).filter((role) => countOf(deck, role) < ROLES[role].copies);
  const cardMenu = (action: string, placeholder: string, roles: readonly RoleId[]): Menu => {
    const options = roles.map((role) => cardOption(role, words));
    return menu(controlId(gameId, action, open), placeholder, options, 1, options.length);
  };
  return [
    ...spread(boxes, BOXES_PER_ROW),
    cardMenu('add-cards', `➕ ${setUp.add(setUp.boxes[open])}`, spare),
    cardMenu('remove-cards', `➖ ${setUp.remove}`, rolesIn(deck)),
  ];
}

function cardOption(role: RoleId, words: Wording): MenuOption {
  const { inseparable, emoji } = ROLES[role];
  const label = [words.roleLabel(role), inseparable && words.say.lobby.setUp.pair];
  return {
    value: role,
    label: label.filter(Boolean).join(' · '),
    description: guideTo(words.language, role).power,
    emoji,
  };
}
