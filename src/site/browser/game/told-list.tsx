import type { JSX } from 'preact';
import { callsWith } from '../../../rules/draws/drawn-calls.js';
import { tellDraws } from '../../../telling/draws.js';
import { asDeck } from '../deck/cards.js';
import { nameOf } from '../parts/art.js';
import { gameWords, language, messages } from '../words.js';
import type { Progress } from './game.js';

export const BY_NUMBER = { seat: gameWords.unnamedPlayer, role: nameOf };

/** The draws and announcements of a night that is over. */
export function ToldList({ cards, draws, announced }: Progress): JSX.Element | null {
  const told = tellDraws(language, callsWith(asDeck(cards), draws), announced, BY_NUMBER);
  return told.length === 0 ? null : (
    <section class="told">
      <h2>{messages.realCards.told}</h2>
      <ul class="points">
        {told.map((sentence) => (
          <li>{sentence}</li>
        ))}
      </ul>
    </section>
  );
}
