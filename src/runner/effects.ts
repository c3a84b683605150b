import type { Line } from '../i18n/spoken.js';
import { rolesOfBox } from '../rules/deck/boxes.js';
import { at } from '../rules/places.js';
import { scriptFor } from '../script/script.js';
import type { PublicView } from '../table/views/public-view.js';
import type { Effect } from '../table/transition.js';
import type { Ports } from './ports/ports.js';
import type { Report, Views } from './ports/display.js';

/** The game that an effect comes from, and leads back into. */
interface Origin {
  readonly views: Views;
  readonly report: Report;
}

/** All but the computer players' tasks, which wait for no save. */
export function perform(effect: Effect, { views, report }: Origin, { narrator, display }: Ports): void {
  const { view } = views;
  const game = { id: view.id, guildId: view.guildId, options: view.options };
  switch (effect.type) {
    case 'attend':
      return narrator.attend(
        { ...game, expected: nightLines(view) },
        effect.channelId,
        (narration) => void report({ type: 'narration', narration }),
      );
    case 'say':
      return narrator.say(isNightfall(view) ? { ...game, expected: nightLines(view) } : game, effect.lines);
    case 'hush':
      return narrator.hush(game);
    case 'release-voice':
      return narrator.release(game);
    case 'send-card':
      return display.sendCard(views, at(view.players, effect.seat).id);
    default:
      return;
  }
}

const isNightfall = (view: PublicView): boolean => 'called' in view && view.called === 0;

/** A lobby's deck still grows as people join, most often by cards of the base game. */
function nightLines({ phase, deck, options, realCards }: PublicView): Line[] {
  const cards = phase === 'lobby' ? [...deck, ...rolesOfBox('base')] : deck;
  return scriptFor({ deck: cards, options, realCards }).flatMap(({ before, after }) => [...before, ...after]);
}
