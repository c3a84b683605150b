import { standOf } from '../../../rules/day/board.js';
import type { Stand } from '../../../rules/day/knowledge.js';
import { faceWords } from '../../../i18n/game-words.js';
import type { StoryPrompt } from '../../../rules/day/claims.js';
import { rolesIn } from '../../../rules/deck/deck.js';
import { isCenter, isDirection, isMark, targetCode, type Place, type Seat } from '../../../rules/places.js';
import type { Option } from '../../../rules/night/question.js';
import type { ViewOf } from '../../../table/views/public-view.js';
import type { SeatView } from '../../../table/views/seat-view.js';
import { seatsWhere } from '../../../table/state.js';
import { controlId, NOBODY } from '../../controls.js';
import { askButton } from '../computers/ask.js';
import { tipsButton } from '../guide/guide.js';
import type { Controls } from './panel.js';
import { button, menu, type Row } from '../screen.js';
import type { Wording } from '../wording.js';

/** The same controls whatever the player's card. Others' claims are left to the table, so an open menu is never redrawn. */
export function dayControls(view: ViewOf<'day'>, { knowledge: { seat }, draft }: SeatView, words: Wording): Controls {
  const say = words.say.panel.day;
  const { id, board } = view;
  const claim = board.claims[seat];
  // The same last row with and without a draft, so that a second tap on Post cannot take the claim back.
  const lastRow = [
    tipsButton(view, words),
    askButton(view, words),
    button(controlId(id, 'withdraw-claim'), say.withdraw, { disabled: !claim }),
  ];
  if (draft?.next) {
    const post = button(controlId(id, 'post-draft'), say.post, { tone: 'main' });
    const cancel = button(controlId(id, 'drop-draft'), say.cancel);
    return {
      heading: `✏️ ${say.draft}`,
      lines: [words.claim(draft.claim, seat), `*${say.draftNote}*`],
      rows: [...storyRows(id, seat, draft.step, draft.next, words), [post, cancel], lastRow],
    };
  }

  const suspect = standOf(board, seat);
  const { circle } = words.say.computers;
  const others = words.targetOptions(seatsWhere(view, (_, other) => other !== seat));
  return {
    heading: `💬 ${claim ? say.yourClaim : say.title}`,
    lines: [claim ? words.claim(claim, seat) : say.help],
    rows: [
      menu(
        controlId(id, 'draft-claim'),
        claim ? say.changeClaim : say.claim,
        rolesIn(view.deck).map((role) => words.roleOption(role)),
      ),
      menu(controlId(id, 'suspect'), suspect === null ? say.suspect : standText(suspect, words), [
        ...others,
        { value: 'circle', label: circle.option, emoji: '🔄' },
        suspect !== null && { value: NOBODY, label: say.nobody },
      ]),
      lastRow,
    ],
  };
}

function standText(stand: Stand, words: Wording): string {
  const { computers, panel } = words.say;
  return stand === 'circle' ? computers.circle.chosen : panel.day.suspecting(words.targetLabel(stand));
}

/** The menus for a story's next step, and below them a button for one who has nothing to tell. */
function storyRows(gameId: string, seat: Seat, step: number, prompt: StoryPrompt, words: Wording): Row[] {
  const say = words.say.panel.day;
  const tell = (part: string | number): string => controlId(gameId, 'tell', step, part);
  const { orShieldOn } = prompt;
  const label = orShieldOn === seat ? say.shielded : say.theirsShielded;
  const shield = orShieldOn !== undefined && { value: targetCode(orShieldOn), label, emoji: '🛡️' };
  switch (prompt.kind) {
    case 'card': {
      const cards = prompt.cards.map((card) => words.roleOption(card));
      return [menu(tell(0), askingCard(prompt.place, seat, words), [...cards, shield])];
    }
    case 'face': {
      const which = prompt.target === seat ? say.whichOwnMark : say.whichMarkOf(words.targetLabel(prompt.target));
      const faces = prompt.faces.map((face) => ({ value: face, label: faceWords(words.language, face).name }));
      return [menu(tell(0), which, faces), [button(tell(NOBODY), say.untold)]];
    }
    case 'company': {
      const who = menu(tell(0), say.who[prompt.about], words.targetOptions(prompt.from), 1, prompt.most);
      return [who, [button(tell(NOBODY), say.nobody)]];
    }
    case 'choice': {
      const menus = prompt.question.options.map((each, index) =>
        menu(tell(index), asking(each, words), [...words.targetOptions(each.from), shield], each.count),
      );
      return [...menus, [!prompt.question.required && button(tell(NOBODY), say.passed)]];
    }
  }
}

function askingCard(place: Place, seat: Seat, words: Wording): string {
  const say = words.say.panel.day;
  if (place === seat) return say.whichOwnCard;
  return (isCenter(place) ? say.whichCenterCard : say.whichCardOf)(words.targetLabel(place));
}

function asking({ count, from: [first] }: Option, words: Wording): string {
  const say = words.say.panel.day;
  if (first === undefined || isDirection(first)) return say.whichWay;
  if (isMark(first)) return say.whichMarks(count);
  return isCenter(first) ? say.whichCenter(count) : say.whichPlayers(count);
}
