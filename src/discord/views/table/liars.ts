// What a finished game's players said, beside what was so.
import { isTrue } from '../../../rules/day/claims.js';
import { at } from '../../../rules/places.js';
import type { GameRecord, PlayedGame } from '../../../rules/record/record.js';
import { boardIn } from '../../../rules/record/recorded-board.js';
import { section, type Section } from '../screen.js';
import { lines } from '../text.js';
import type { Wording } from '../wording.js';

export function liarSections(record: GameRecord, played: PlayedGame, words: Wording): Section[] {
  const { result } = words.say.table;
  return [
    section(result.claims, claimLines(record, played, words)),
    section(result.computers, reasonLines(record, words)),
  ];
}

/** A claim is about the card that was dealt. A false story is shown again, since the board has gone. */
function claimLines(record: GameRecord, { night }: PlayedGame, words: Wording): string[] {
  const { result } = words.say.table;
  return boardIn(record, night.setup.seats).claims.flatMap((claim, seat) => {
    if (!claim) return [];
    const dealt = at(night.deal.seats, seat);
    const line = (mark: string, verdict: string): string =>
      `${mark} ${words.seat(seat)}, ${words.roleLabel(claim.role)}: ${verdict}`;
    if (isTrue(claim, seat, night)) return line('✅', result.honest);
    if (claim.role === dealt) return lines(line('❌', result.falseStory), words.story(claim, seat));
    const endedAsIt = [night.cardAt(seat), night.roleAt(seat)].includes(claim.role);
    return endedAsIt
      ? line('🟡', result.onlyAtDawn(words.roleLabel(dealt)))
      : line('❌', result.false(words.roleLabel(dealt)));
  });
}

function reasonLines({ voteReasons = [], votes }: GameRecord, words: Wording): string[] {
  const { result } = words.say.table;
  return voteReasons.flatMap((reason, seat) => {
    const target = votes[seat] ?? null;
    if (!reason || target === null) return [];
    const motive = result.motives[reason.motive](words.seat(target));
    return [`${words.seat(seat)}: ${result.reason(words.roleLabel(reason.believedRole), motive)}`];
  });
}
