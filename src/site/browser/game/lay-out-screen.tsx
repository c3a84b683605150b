import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { deckWarnings } from '../../../i18n/deck-warnings.js';
import { layOutSteps } from '../../../i18n/lay-out.js';
import { SECOND } from '../../../lib/time.js';
import type { RoleId } from '../../../rules/roles/registry.js';
import { random } from '../chance.js';
import { CardsInPlay } from '../deck/cards-in-play.js';
import { asDeck, isOwn, isPlayable } from '../deck/cards.js';
import { memory } from '../memory.js';
import { goTo } from '../navigation.js';
import { nameOf } from '../parts/art.js';
import { Action, Title } from '../parts/controls.js';
import { Sky } from '../parts/sky.js';
import { hasSpeech } from '../sound/phone-speech.js';
import { speaker } from '../sound/speaker.js';
import { useStore } from '../store.js';
import { language, messages, say } from '../words.js';
import { startGame } from './current.js';
import { linesOf, nightLengthMs } from './lines.js';
import { nightScript } from './script.js';
import { drawNight } from './told.js';

function roughly(ms: number): string {
  const seconds = Math.round(ms / SECOND / 10) * 10;
  return [seconds >= 60 && `${Math.floor(seconds / 60)} min`, seconds % 60 > 0 && `${seconds % 60} s`]
    .filter(Boolean)
    .join(' ');
}

export function LayOutScreen(): JSX.Element {
  const settings = useStore(memory);
  const { cards } = settings;
  const told = useMemo(() => drawNight(cards, random), [cards]);
  const script = nightScript(cards, told.draws, settings);
  // The clips arrive while the cards are dealt. If they do not, Start tries again and says so.
  useEffect(() => void speaker.prepare(linesOf(script)).catch(() => {}), []);
  const warnings = [
    ...deckWarnings(
      cards.filter((card): card is RoleId => !isOwn(card)),
      language,
      nameOf,
    ),
    ...(!hasSpeech() && script.some(({ own }) => own !== undefined) ? [say.own.noSpeech] : []),
  ];
  return (
    <>
      <Sky look="evening" size="banner">
        <Title>{messages.realCards.layOut.title}</Title>
      </Sky>
      <div class="page">
        <CardsInPlay cards={cards} />
        {warnings.map((warning) => (
          <p class="notice mild">{warning}</p>
        ))}
        <ol class="steps">
          {layOutSteps(asDeck(cards), language, nameOf).map((step) => (
            <li>{step}</li>
          ))}
        </ol>
      </div>
      <div class="dock">
        <p>{say.game.nightLasts(roughly(nightLengthMs(script, { cards, ...told })))}</p>
        <div class="row">
          <Action onTap={() => goTo('deck')}>{say.back}</Action>
          <Action tone="main" disabled={!isPlayable(cards)} onTap={() => startGame(cards, told)}>
            {messages.realCards.buttons.start}
          </Action>
        </div>
      </div>
    </>
  );
}
