import type { PublicView } from '../../table/views/public-view.js';
import { seatOf, seatsWhere } from '../../table/state.js';
import type { Control } from '../controls.js';
import { isOnPrivateMessage, valuesOf, type Click } from '../interaction.js';
import { parseSeat } from './moves.js';
import { askBody } from '../views/computers/ask.js';
import { wordingFor } from '../views/wording.js';

/** The panel's button opens a private message, whose own controls rewrite it. Asking changes nothing in the game. */
export async function askComputer(
  click: Click,
  { args: [whom, carried = ''] }: Control,
  view: PublicView,
): Promise<void> {
  if (seatOf(view, click.reader.id) === null) return click.refuse({ kind: 'not-seated' }, view);
  if (view.phase !== 'day') return click.refuse({ kind: 'too-late' }, view);
  const computers = seatsWhere(view, (player) => player.computer);
  const computer = computers.find((seat) => whom === undefined || seat === parseSeat(whom));
  if (computer === undefined) return click.refuse({ kind: 'illegal' }, view);

  const [asked = carried] = valuesOf(click);
  const [about = null] = seatsWhere(view, (_, seat) => seat !== computer && seat === parseSeat(asked));
  const topic = asked === 'night' || asked === 'vote' ? asked : about;
  const isOwnMessage = whom !== undefined && isOnPrivateMessage(click.interaction);
  const screen = askBody(view, computer, topic, wordingFor(view, click.reader.language));
  if (isOwnMessage && !click.responder.kind) await click.responder.send('update', screen);
  else await click.rewrite(screen);
}
