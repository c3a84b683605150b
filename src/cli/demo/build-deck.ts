import { BOXES } from '../../rules/deck/boxes.js';
import { countOf, rolesIn, type Deck } from '../../rules/deck/deck.js';
import { CENTER_CARDS } from '../../rules/places.js';
import { defaultPreset, fixedDeck } from '../../rules/deck/presets.js';
import { ROLES, type RoleId } from '../../rules/roles/registry.js';
import type { Box } from '../../rules/roles/role.js';
import type { Button, Message, SelectOption, User } from '../../sandbox/index.js';
import { buttonsFor, menusFor } from './screen.js';

/** Turns the lobby's own deck into `cards`, through the host's set-up panel. Everyone must have joined. */
export async function buildDeck(host: User, lobby: Message, cards: Deck): Promise<void> {
  const players = cards.length - CENTER_CARDS;
  const standard = fixedDeck(defaultPreset(players), players) ?? [];
  const [removed, added] = [surplus(standard, cards), surplus(cards, standard)];
  if (removed.length + added.length === 0) return;
  const [setUp] = buttonsFor(lobby, 'set-up');
  const panel = await host.click(lobby, (button) => button === setUp).reply();

  async function pick(action: string, roles: readonly RoleId[]): Promise<void> {
    const { text } = panel;
    const [menu] = menusFor(panel, action);
    const picks = roles.map((role) => (option: SelectOption) => option.value === role);
    host.select(panel, picks, (select) => select.custom_id === menu?.id);
    await host.waitFor(() => panel.text !== text, { what: 'the deck to change' });
  }
  await openBox(host, panel, 'base');
  for (const roles of removed) await pick('remove-cards', roles);
  for (const box of BOXES) {
    for (const roles of added.map((round) => round.filter((role) => ROLES[role].box === box))) {
      if (roles.length === 0) continue;
      await openBox(host, panel, box);
      await pick('add-cards', roles);
    }
  }
}

/** Turns the set-up panel to a box's page. From the main page, the way leads through the base box. */
export async function openBox(host: User, panel: Message, box: Box): Promise<void> {
  const names = (id: string | undefined): boolean => id?.endsWith(`:${box}`) ?? false;
  const isOpen = (): boolean => buttonsFor(panel, 'name-deck').some(({ custom_id }) => names(custom_id));
  const tab = (): Button | undefined => buttonsFor(panel, 'set-up').find(({ custom_id }) => names(custom_id));
  if (isOpen()) return;
  if (!tab() && box !== 'base') await openBox(host, panel, 'base');
  host.click(panel, (button) => button.custom_id === tab()?.custom_id);
  await host.waitFor(isOpen, { what: `the ${box} box` });
}

/** What `deck` has over `other`, in rounds: a menu takes each role once, and a pair as one. */
function surplus(deck: Deck, other: Deck, round: number = 0): RoleId[][] {
  const roles = rolesIn(deck).filter(
    (role) => countOf(deck, role) - countOf(other, role) > round && !(round > 0 && ROLES[role].inseparable),
  );
  return roles.length === 0 ? [] : [roles, ...surplus(deck, other, round + 1)];
}
