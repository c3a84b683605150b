import { at } from '../rules/places.js';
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
      return narrator.attend(game, effect.channelId, (voice) => void report({ type: 'voice', voice }));
    case 'say':
      return narrator.say(game, effect.lines);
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
