import {
  ComponentType,
  TextInputStyle,
  type APIModalInteractionResponseCallbackData,
  type APISelectMenuOption,
} from 'discord.js';
import type { SavedDeck } from '../../host/store.js';
import { countOf, rolesIn } from '../../rules/deck.js';
import { fixedDeck, PRESET_IDS } from '../../rules/presets.js';
import { ROLE_IDS, ROLES, type RoleId } from '../../rules/registry.js';
import type { PublicView } from '../../table/public-view.js';
import { controlId } from '../controls.js';
import { MAX_DECK_NAME, savedDeckValue } from '../decks.js';
import { draftDeckField, leaningText, seatsToFill } from './deck.js';
import { button, COLOURS, framed, LIMITS, option, row, select, type Body } from './parts.js';
import type { Wording } from './wording.js';

export const DECK_NAME_INPUT = 'name';

/** The host's private deck builder. Every list is one select, so it stays five rows tall however many roles there are. */
export function setUpPanel(view: PublicView, saved: readonly SavedDeck[], words: Wording): Body {
  const { lobby } = words.say;
  const { id, deck, players } = view;
  const leaning = leaningText(view.deckSource, seatsToFill(view), words);
  const spare = ROLE_IDS.filter((role) => countOf(deck, role) < ROLES[role].copies);
  const byBox = spare.toSorted((a, b) => ROLES[a].box.localeCompare(ROLES[b].box));
  const cards = (roles: readonly RoleId[]): APISelectMenuOption[] => roles.map((role) => cardOption(role, words));
  const guests = players.flatMap((player, seat) =>
    player.id === view.hostId ? [] : [option(player.id, words.targetLabel(seat))],
  );

  return framed(
    {
      color: COLOURS.lobby,
      title: lobby.setUp.title,
      fields: draftDeckField(view, words),
      footer: leaning ? { text: lobby.leaningNote(leaning) } : undefined,
    },
    [
      ...select(controlId(id, 'choose-deck'), lobby.setUp.preset, deckOptions(seatsToFill(view), saved, words)),
      ...select(controlId(id, 'add-cards'), `➕ ${lobby.setUp.add}`, cards(byBox), 1, LIMITS.options),
      ...select(controlId(id, 'remove-cards'), `➖ ${lobby.setUp.remove}`, cards(rolesIn(deck)), 1, LIMITS.options),
      ...select(controlId(id, 'remove-player'), lobby.setUp.removePlayer, guests),
      ...row(button(controlId(id, 'name-deck'), lobby.setUp.save, { emoji: '💾' })),
    ],
  );
}

function cardOption(role: RoleId, words: Wording): APISelectMenuOption {
  const { setUp } = words.say.lobby;
  const { box, inseparable, emoji } = ROLES[role];
  const label = [words.roleLabel(role), inseparable && setUp.pair, box === 'daybreak' && setUp.daybreak];
  return option(role, label.filter(Boolean).join(' · '), words.game.roles[role].power, emoji);
}

function deckOptions(players: number, saved: readonly SavedDeck[], words: Wording): APISelectMenuOption[] {
  const { decks } = words.say.lobby;
  const suited = PRESET_IDS.filter((preset) => preset === 'random' || fixedDeck(preset, players));
  return [
    ...(['default', ...suited] as const).map((source) =>
      option(
        source,
        decks[source].name,
        [decks[source].about, leaningText(source, players, words)].filter(Boolean).join(' · '),
      ),
    ),
    ...saved.map(({ name, cards }) =>
      option(
        savedDeckValue(name),
        name,
        rolesIn(cards)
          .map((role) => words.game.roles[role].name)
          .join(', '),
        '💾',
      ),
    ),
  ];
}

export function deckNameModal(gameId: string, { say }: Wording): APIModalInteractionResponseCallbackData {
  return {
    custom_id: controlId(gameId, 'save-deck'),
    title: say.lobby.setUp.save,
    components: [
      {
        type: ComponentType.Label,
        label: say.lobby.setUp.deckName,
        component: {
          type: ComponentType.TextInput,
          custom_id: DECK_NAME_INPUT,
          style: TextInputStyle.Short,
          min_length: 1,
          max_length: MAX_DECK_NAME,
        },
      },
    ],
  };
}
