// The page of Set up on which the host looks after who sits where.
import { at, MIN_PLAYERS } from '../../../rules/places.js';
import type { Player } from '../../../table/state.js';
import type { ViewOf } from '../../../table/views/public-view.js';
import { controlId } from '../../controls.js';
import { button, menu, section, type Button, type MenuOption, type Row, type Section } from '../screen.js';
import { namesBeside } from '../table/seats.js';
import { isolated } from '../text.js';
import { withShortNames, type Wording } from '../wording.js';

/** The table above may be off the screen, so a shuffle shows here too. */
export function seatOrderSection(view: ViewOf<'lobby'>, words: Wording): Section {
  const { plainSeat } = withShortNames(view, words);
  return section(words.say.evening.host.seatOrder, [view.players.map((_, seat) => plainSeat(seat)).join('\u00a0→ ')]);
}

export function playerRows(view: ViewOf<'lobby'>, page: string, back: Button, words: Wording): Row[] {
  const { host, queue } = words.say.evening;
  const guests = view.players.flatMap(({ id, computer }, seat) =>
    id === view.hostId ? [] : { computer, option: { value: id, label: words.targetLabel(seat) } },
  );
  const people = guests.map(({ computer, option }) => !computer && option);
  const everyone = [...guests.map(({ option }) => option), ...optionsFor(view, view.queue, queue.title)];
  const shuffle = button(controlId(view.id, 'shuffle-seats', page), host.shuffle, { emoji: '🔀' });
  return [
    menu(controlId(view.id, 'hand-over', page), host.handOver, people),
    menu(controlId(view.id, 'remove-player', page), words.say.lobby.setUp.removePlayer, everyone),
    menu(controlId(view.id, 'readmit', page), host.readmit, optionsFor(view, view.removed)),
    [back, view.players.length >= MIN_PLAYERS && shuffle],
  ];
}

function optionsFor(view: ViewOf<'lobby'>, unseated: readonly Player[], description?: string): MenuOption[] {
  const names = namesBeside(view, unseated).map(isolated);
  return unseated.map(({ id }, index) => ({ value: id, label: at(names, index), description }));
}
