// Those of the night's draws that decide the game. The board always shows them, in as few words as its room asks for.
import type { Announced, Draw } from '../../../rules/draws/draw.js';
import { isHunt, sideJoined } from '../../../rules/draws/oracle-questions.js';
import { powerOf } from '../../../rules/draws/powers.js';
import type { Call } from '../../../rules/night/calls.js';
import { centerIndex, type Seat } from '../../../rules/places.js';
import { ROLES } from '../../../rules/roles/registry.js';
import { MINUTE } from '../../../lib/time.js';
import { dayLengthMs } from '../../../table/day/length.js';
import { measured, type Measured } from '../room.js';
import type { Maybe } from '../screen.js';
import type { Wording } from '../wording.js';
import type { BoardView } from './board-rows.js';

interface Brief {
  readonly text: string;
  /** With signs for words, where the players' lines or the deck explain them. */
  readonly tight: string;
}

const BOND_SIGNS = { mask: '🤐', shroud: '🙈', doubleVote: '✌️' } as const;

export interface Bond {
  readonly call: Call;
  readonly sign: string;
}

const bondIn = (draw: Draw | undefined): Maybe<keyof typeof BOND_SIGNS> =>
  powerOf(draw).binds ?? (powerOf(draw).vote && 'doubleVote');

/** The call whose draw binds that seat by day, with its sign. */
export function bondOf(calls: readonly Call[], seat: Seat): Bond | undefined {
  return calls.flatMap((call) => {
    const bond = call.variant?.seats?.includes(seat) && bondIn(call.variant);
    return bond ? { call, sign: BOND_SIGNS[bond] } : [];
  })[0];
}

const withItsSign = (text: string): string => text.replace(' ', '\u00a0');
const brief = (text: string, tight: string = text): Brief => ({ text: withItsSign(text), tight: withItsSign(tight) });

function briefOf({ id, role, variant: draw }: Call, announced: Announced, words: Wording): Maybe<Brief> {
  const say = words.say.draws.brief;
  const bond = bondIn(draw);
  if (bond) {
    const label = `${BOND_SIGNS[bond]} ${say[bond]}`;
    return brief(`${label}: ${words.seats(draw?.seats ?? [])}`, label);
  }
  if (role === null) return null;
  const { emoji } = ROLES[role];
  if (id === 'nostradamus' && announced.nostradamus) {
    const team = words.game.teams[announced.nostradamus].name;
    return brief(`${emoji} ${say.prophecy(team)}`, `${emoji} ${team}`);
  }
  if (id === 'oracle' && isHunt(announced)) return brief(`${emoji} **${say.hunt}**`);
  const side = sideJoined(draw, announced);
  if (side) return brief(`${words.role(role)} = ${words.role(side)}`, `${emoji} = ${words.role(side)}`);
  if (draw?.do !== 'absorb') return null;
  const group = say.absorbs[draw.group as keyof typeof say.absorbs](draw.reach ?? 1);
  return brief(`${words.role(role)} + ${group}`, `${emoji} + ${group}`);
}

export const isKeyDraw = (call: Call, { told }: BoardView, words: Wording): boolean =>
  Boolean(briefOf(call, told.announced, words) || powerOf(call.variant).dayMs);

/** Ways to show them all, the roomiest first. None if there is nothing to show. */
export function keyDraws(view: BoardView, words: Wording): Measured[] {
  const { told, signs, options } = view;
  const exposed = (signs.exposed ?? []).map(({ place, card }) =>
    brief(`🔦 ${words.targetLabel(place)}: ${words.role(card)}`, `#${centerIndex(place) + 1}=${ROLES[card].emoji}`),
  );
  const briefs = [
    ...told.calls.map((call) => briefOf(call, told.announced, words)),
    dayLengthMs(view) < options.dayMinutes * MINUTE && brief(`⏱️ ${words.say.draws.brief.shorterDay}`),
  ].flatMap((each) => each || []);
  if (briefs.length + exposed.length === 0) return [];
  const texts = [...briefs, ...exposed].map(({ text }) => text);
  const center = exposed.length > 0 ? [`🔦\u00a0${exposed.map(({ tight }) => tight).join(' ')}`] : [];
  const tights = [...briefs.map(({ tight }) => tight), ...center];
  return [texts.join('\n'), texts.join(' · '), tights.join(' · ')].map(measured);
}
