import { accusersOf } from '../../../rules/day/board.js';
import { countOf } from '../../../rules/deck/deck.js';
import { overclaimed } from '../../../table/day/board.js';
import type { ViewOf } from '../../../table/views/public-view.js';
import { circleSection, speechOf } from '../computers/talk.js';
import { longSection, section, type Maybe, type Section } from '../screen.js';
import { lines } from '../text.js';
import type { Wording } from '../wording.js';

/** All that lies on the table by day: what dawn showed, and the players' tokens. */
export function boardSections(view: ViewOf<'day' | 'vote'>, words: Wording): Maybe<Section>[] {
  const { board: say } = words.say.table;
  const { board, signs, deck } = view;
  const contested = overclaimed(deck, board);
  const claimed = board.claims.flatMap((claim) => claim?.role ?? []);

  const seats = board.claims.map((claim, seat) => {
    const accusers = accusersOf(board, seat);
    const mark = claim && contested.includes(claim.role) ? '⚠️ ' : '';
    const speech = speechOf(view, seat, words);
    return lines(
      `${mark}${words.seat(seat)} — ${claim ? words.claim(claim, seat) : say.silent}`,
      speech !== '' && `> 💬 “${speech}”`,
      accusers.length > 0 && `> 👉 ${say.suspectedBy(words.seats(accusers))}`,
    );
  });
  const warnings = contested.map(
    (role) => `⚠️ ${say.overclaimed(words.roleLabel(role), countOf(claimed, role), countOf(deck, role))}`,
  );

  return [
    section(say.signs, [
      ...signs.shields.map((seat) => `🛡️ ${say.shield(words.seat(seat))}`),
      ...signs.faceUp.map(({ seat, card }) => `🔦 ${say.faceUp(words.seat(seat), words.role(card))}`),
      ...signs.artifactHolders.map((seat) => `🏺 ${say.artifact(words.seat(seat))}`),
    ]),
    longSection(say.title, [...seats, ...warnings]),
    circleSection(view, words),
  ];
}
