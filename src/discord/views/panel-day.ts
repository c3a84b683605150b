import { ButtonStyle, type APISelectMenuOption } from 'discord.js';
import { standOf, type Stand } from '../../rules/board.js';
import { faceWords } from '../../i18n/game-words.js';
import type { StoryPrompt } from '../../rules/claims.js';
import { rolesIn } from '../../rules/deck.js';
import { isCenter, isDirection, isMark, targetCode, type Place, type Seat, type Target } from '../../rules/places.js';
import type { Option } from '../../rules/question.js';
import { ROLES, type RoleId } from '../../rules/registry.js';
import type { ViewOf } from '../../table/public-view.js';
import type { SeatView } from '../../table/seat-view.js';
import { seatsWhere } from '../../table/state.js';
import { controlId, NOBODY } from '../controls.js';
import { askButton } from './ask-computer.js';
import { tipsButton } from './guide.js';
import type { Controls } from './panel.js';
import { button, option, row, select, type Button, type Row } from './parts.js';
import type { Wording } from './wording.js';

const roleOption = (role: RoleId, words: Wording): APISelectMenuOption =>
  option(role, words.roleLabel(role), undefined, ROLES[role].emoji);
const targetOptions = (targets: readonly Target[], words: Wording): APISelectMenuOption[] =>
  targets.map((target) => option(targetCode(target), words.targetLabel(target)));

/** The same controls whatever the player's card. Others' claims are left to the table, so an open menu is never redrawn. */
export function dayControls(view: ViewOf<'day'>, { knowledge: { seat }, draft }: SeatView, words: Wording): Controls {
  const say = words.say.panel.day;
  const { id, board } = view;
  const claim = board.claims[seat];
  // The same last row with and without a draft, so that a second tap on Post cannot take the claim back.
  const lastRow = row(
    tipsButton(view, words),
    ...askButton(view, words),
    button(controlId(id, 'withdraw-claim'), say.withdraw, { disabled: !claim }),
  );
  if (draft?.next) {
    const post = button(controlId(id, 'post-draft'), say.post, { style: ButtonStyle.Primary });
    const { menus, skip } = storyControls(id, seat, draft.step, draft.next, words);
    return {
      heading: `✏️ ${say.draft}`,
      lines: [words.claim(draft.claim, seat), `*${say.draftNote}*`],
      rows: [...menus, ...row(...skip), ...row(post, button(controlId(id, 'drop-draft'), say.cancel)), ...lastRow],
    };
  }

  const suspect = standOf(board, seat);
  const { circle } = words.say.computers;
  const others = targetOptions(
    seatsWhere(view, (_, other) => other !== seat),
    words,
  );
  return {
    heading: `💬 ${claim ? say.yourClaim : say.title}`,
    lines: [claim ? words.claim(claim, seat) : say.help],
    rows: [
      ...select(
        controlId(id, 'draft-claim'),
        claim ? say.changeClaim : say.claim,
        rolesIn(view.deck).map((role) => roleOption(role, words)),
      ),
      ...select(controlId(id, 'suspect'), suspect === null ? say.suspect : standText(suspect, words), [
        ...others,
        option('circle', circle.option, undefined, '🔄'),
        ...(suspect === null ? [] : [option(NOBODY, say.nobody)]),
      ]),
      ...lastRow,
    ],
  };
}

function standText(stand: Stand, words: Wording): string {
  const { computers, panel } = words.say;
  return stand === 'circle' ? computers.circle.chosen : panel.day.suspecting(words.targetLabel(stand));
}

function storyControls(
  gameId: string,
  seat: Seat,
  step: number,
  prompt: StoryPrompt,
  words: Wording,
): { menus: Row[]; skip: Button[] } {
  const say = words.say.panel.day;
  const tell = (part: string | number): string => controlId(gameId, 'tell', step, part);
  const { orShieldOn } = prompt;
  const shielded = orShieldOn === seat ? say.shielded : say.theirsShielded;
  const shield = orShieldOn === undefined ? [] : [option(targetCode(orShieldOn), shielded, undefined, '🛡️')];
  switch (prompt.kind) {
    case 'card':
      return {
        menus: select(tell(0), askingCard(prompt.place, seat, words), [
          ...prompt.cards.map((card) => roleOption(card, words)),
          ...shield,
        ]),
        skip: [],
      };
    case 'face':
      return {
        menus: select(
          tell(0),
          prompt.target === seat ? say.whichOwnMark : say.whichMarkOf(words.targetLabel(prompt.target)),
          prompt.faces.map((face) => option(face, faceWords(words.language, face).name)),
        ),
        skip: [button(tell(NOBODY), say.untold)],
      };
    case 'company':
      return {
        menus: select(tell(0), say.who[prompt.about], targetOptions(prompt.from, words), 1, prompt.most),
        skip: [button(tell(NOBODY), say.nobody)],
      };
    case 'choice':
      return {
        menus: prompt.question.options.flatMap((each, index) =>
          select(tell(index), asking(each, words), [...targetOptions(each.from, words), ...shield], each.count),
        ),
        skip: prompt.question.required ? [] : [button(tell(NOBODY), say.passed)],
      };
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
