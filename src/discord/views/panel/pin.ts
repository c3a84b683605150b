// Putting a role's token on another player, and answering one.
import { rolesIn } from '../../../rules/deck/deck.js';
import { targetCode, type Seat } from '../../../rules/places.js';
import { seatsWhere } from '../../../table/state.js';
import type { ViewOf } from '../../../table/views/public-view.js';
import { controlId, NOBODY } from '../../controls.js';
import { roleButtons, targetButtons } from './grids.js';
import { backButton, pageId } from './pages.js';
import { button, type Maybe, type Row, type Screen } from '../screen.js';
import type { Wording } from '../wording.js';

/** First on whom, and then which role. */
export function pinPage(view: ViewOf<'day'>, seat: Seat, picked: string | undefined, words: Wording): Screen {
  const say = words.say.panel.day.pin;
  const others = seatsWhere(view, (_, other) => other !== seat);
  const target = others.find((other) => targetCode(other) === picked);
  const page = { colour: 'day', title: `🏷️ ${say.title}`, footnote: say.note } as const;
  if (target === undefined) {
    const names = targetButtons(view, others, (other) => pageId(view, 'pin', targetCode(other)), words);
    return { ...page, body: say.onWhom, rows: [...names, [backButton(view, words)]] };
  }
  const id = (role: string): string => controlId(view.id, 'pin', targetCode(target), role);
  const takeOff = view.board.pins?.[target]?.by === seat && button(id(NOBODY), say.takeOff);
  return {
    ...page,
    body: say.which(words.seat(target)),
    rows: [...roleButtons(view, rolesIn(view.deck), id, words), [backButton(view, words), takeOff]],
  };
}

/** For a player who holds such a token. */
export function pinRow({ id, board }: ViewOf<'day'>, seat: Seat, words: Wording): Maybe<Row> {
  const say = words.say.panel.day.pin;
  const pin = board.pins?.[seat];
  return (
    pin && [
      button(controlId(id, 'draft-claim', pin.role), say.confirm(words.game.roles[pin.role].name), { tone: 'good' }),
      button(controlId(id, 'pin', targetCode(seat), NOBODY), say.clear),
    ]
  );
}
