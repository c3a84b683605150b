import { MAX_ALT_LENGTH } from '../../runner/ports/painter.js';
import { namer, rolesHeld } from '../reveal/alt-text.js';
import type { Reveal, SeatSpot } from '../reveal/data.js';

const NAME_LETTERS = [32, 12];

/** Shortens the names until it fits, so that no player is cut off. */
export function resultAlt(reveal: Reveal): string {
  const texts = NAME_LETTERS.map((letters) => describe(reveal, letters));
  return texts.find((text) => text.length <= MAX_ALT_LENGTH) ?? describe(reveal, 0).slice(0, MAX_ALT_LENGTH);
}

function describe(reveal: Reveal, nameLetters: number): string {
  const { players, headline, words } = reveal;
  const nameOf = namer(reveal, nameLetters);
  const sentence = (player: SeatSpot): string => {
    const parts = [rolesHeld(reveal, player)];
    if (player.tally > 0) parts.push(words.votes(player.tally));
    if (player.death) parts.push(words.alt.died.vote);
    if (player.won) parts.push(words.alt.won);
    return `${nameOf(player.place)}: ${parts.join('; ')}.`;
  };
  return [`${headline}.`, ...players.map(sentence)].join(' ');
}
