import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { tapLabel } from '../../../i18n/taps.js';
import type { AnnouncerId } from '../../../rules/draws/taps.js';
import { CardArt, nameOf } from '../parts/art.js';
import { language, messages } from '../words.js';
import type { Game } from './game.js';
import { tapsAt } from './told.js';

/** Only this holds which button is lit, so nothing of it outlasts the call, or shows in a pause. */
export function Answers({ game, asked }: { readonly game: Game; readonly asked: AnnouncerId }): JSX.Element {
  const [lit, light] = useState<number | null>(null);
  const taps = tapsAt(game.value, asked);
  const ask = messages.realCards.taps.ask[asked];
  return (
    <div class="answers" role="group" aria-label={ask} data-many={taps.length > 2}>
      <p>{ask}</p>
      {taps.map(({ tap, card }, index) => (
        <button type="button" aria-pressed={index === lit} onClick={() => (game.answer(tap), light(index))}>
          {card && <CardArt card={card} />}
          <span>{tapLabel(tap, language, (role) => nameOf(card ?? role))}</span>
        </button>
      ))}
    </div>
  );
}
