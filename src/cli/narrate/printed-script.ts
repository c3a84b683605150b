import { gameWords } from '../../i18n/game-words.js';
import type { Language } from '../../i18n/language.js';
import { layOutSteps } from '../../i18n/lay-out.js';
import { messages } from '../../i18n/messages.js';
import type { Line } from '../../i18n/spoken.js';
import { minutesAndSeconds, SECOND } from '../../lib/time.js';
import { countOf, rolesIn, type Deck } from '../../rules/deck/deck.js';
import { callsToDraw } from '../../rules/draws/drawn-calls.js';
import type { RoleId } from '../../rules/roles/registry.js';
import { bySentence, sentencesOf } from '../../i18n/sentences.js';
import type { Passage } from '../../script/timeline.js';

/** `--deck` reads it back. */
export function printedDeck(deck: Deck, language: Language): string {
  const copies = (role: RoleId): string => (countOf(deck, role) > 1 ? ` ×${countOf(deck, role)}` : '');
  return rolesIn(deck)
    .map((role) => gameWords(language).roles[role].name + copies(role))
    .join(', ');
}

/** The lay-out, and then every line with its time. */
export function printedScript(
  deck: Deck,
  passages: readonly Passage[],
  language: Language,
  textOf: (line: Line) => string,
): string {
  const { layOut, script } = messages(language).realCards;
  const nameOf = (role: RoleId): string => gameWords(language).roles[role].name;
  const rows = passages.flatMap(({ startMs, lines, waitMs, opensTalk }) => {
    const pause = opensTalk ? [script.talk] : waitMs > 0 ? [script.wait(waitMs / SECOND)] : [];
    const texts = [...rowsOf(lines, textOf), ...pause];
    return [
      '',
      ...texts.map((text, index) => `${(index === 0 ? minutesAndSeconds(startMs) : '').padStart(5)}  ${text}`),
    ];
  });
  return [
    layOut.title,
    '',
    printedDeck(deck, language),
    '',
    ...layOutSteps(deck, language, nameOf).map((step, index) => `${index + 1}. ${step}`),
    '',
    script.title,
    ...rows,
    ...(callsToDraw(deck).length > 0 ? ['', script.once] : []),
  ].join('\n');
}

/** A row for each sentence, but one for a whole list of names. */
function rowsOf(lines: readonly Line[], textOf: (line: Line) => string): string[] {
  const isName = (sentence: readonly Line[] = []): boolean => sentence[0]?.startsWith('short.') ?? false;
  return bySentence(lines)
    .map(
      (sentence, index, all) =>
        sentencesOf(sentence, textOf).join('') + (isName(sentence) && isName(all[index + 1]) ? ' ' : '\n'),
    )
    .join('')
    .trimEnd()
    .split('\n');
}
