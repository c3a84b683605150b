// The night's draws and announcements in writing. All of it is public.
import type { Names } from '../i18n/catalogue/telling.js';
import type { ToldPower } from '../i18n/catalogue/written-draws.js';
import { gameWords } from '../i18n/game-words.js';
import { catalogueOf, type Language } from '../i18n/language.js';
import { withoutStopAfterCut } from '../lib/names.js';
import type { Announced, Draw } from '../rules/draws/draw.js';
import { isHunt } from '../rules/draws/oracle-questions.js';
import type { PowerId } from '../rules/draws/powers.js';
import type { Call } from '../rules/night/calls.js';
import type { Seat } from '../rules/places.js';
import { isMonster, ROLES } from '../rules/roles/registry.js';

export interface ToldDraw {
  /** Plain text: "Psychic", "Aliens", "Ripple". */
  readonly heading: string;
  /** It follows the heading and a colon. */
  readonly text: string;
}

const wakesTeam = ({ role }: Call): boolean => role !== null && isMonster(role) && ROLES[role].wakesWith === role;
const powerIn = ({ role }: Call, draw: Draw): ToldPower => (role === 'body-snatcher' ? 'snatch' : (draw.do as PowerId));

function textOf(language: Language, call: Call, draw: Draw, names: Names, you?: Seat): string {
  const words = catalogueOf(language).writtenDraws;
  if (call.role === 'oracle') return words.question(draw);
  return withoutStopAfterCut(`${words.power(powerIn(call, draw), draw, { names, you, team: wakesTeam(call) })}.`);
}

/** For a view that sets the heading apart. Null for a call with no draw. */
export function drawInParts(language: Language, call: Call, names: Names): ToldDraw | null {
  if (!call.variant) return null;
  const text = textOf(language, call, call.variant, names);
  if (call.role === null) return { heading: catalogueOf(language).writtenDraws.ripple, text };
  const { roles, teams } = gameWords(language);
  return { heading: (wakesTeam(call) ? teams[ROLES[call.role].team] : roles[call.role]).name, text };
}

/** "Psychic: may look at a neighbor's card." A copy's call has the original's words. */
export function tellDraw(language: Language, call: Call, names: Names): string | null {
  const told = drawInParts(language, call, names);
  return told && `${told.heading}: ${told.text}`;
}

/** "You may look at a neighbor's card." At the Empath's call it is for those who point, and not for her. */
export function tellDrawTo(language: Language, call: Call, names: Names, seat: Seat): string | null {
  return call.variant ? textOf(language, call, call.variant, names, seat) : null;
}

/** What is announced as this call ends, if anything. It says nothing of whether anyone woke. */
export function tellAnnouncement(
  language: Language,
  call: Call,
  announced: Announced | undefined,
  names: Names,
): string | null {
  const words = catalogueOf(language).writtenDraws;
  if (call.id === 'nostradamus' && announced?.nostradamus) return words.prophecy(announced.nostradamus);
  if (call.id !== 'oracle' || !call.variant || !announced?.oracle) return null;
  const answer = withoutStopAfterCut(words.answer(call.variant, announced.oracle, names));
  return isHunt(announced) ? `${answer} ${words.hunt}` : answer;
}

/** In the order of their calls. */
export function tellAnnouncements(
  language: Language,
  calls: readonly Call[],
  announced: Announced | undefined,
  names: Names,
): string[] {
  return calls.flatMap((call) => tellAnnouncement(language, call, announced, names) ?? []);
}

/** All that everyone was told, a line for each call. The Oracle's answer stands in for her question. */
export function tellDraws(
  language: Language,
  calls: readonly Call[],
  announced: Announced | undefined,
  names: Names,
): string[] {
  return calls
    .filter((call) => !call.forCopy)
    .flatMap((call) => tellAnnouncement(language, call, announced, names) ?? tellDraw(language, call, names) ?? []);
}
