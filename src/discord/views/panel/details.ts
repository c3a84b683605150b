// The details of a claim, a tap each. It shows nobody else's claim, so that no edit comes under a finger.
import { faceWords } from '../../../i18n/game-words.js';
import type { StoryPrompt } from '../../../rules/day/claims.js';
import { usesAlienRules } from '../../../rules/deck/boxes.js';
import type { Answer, Option, Question } from '../../../rules/night/question.js';
import {
  isCenter,
  isDirection,
  isMark,
  parseTarget,
  targetCode,
  type Place,
  type Seat,
  type Target,
} from '../../../rules/places.js';
import type { Circle } from '../../../rules/roles/role.js';
import type { ViewOf } from '../../../table/views/public-view.js';
import type { SeatView } from '../../../table/views/seat-view.js';
import { controlId, NOBODY } from '../../controls.js';
import { callOf } from './asking.js';
import { dayClock } from '../table/day.js';
import { drawLine } from '../table/draws.js';
import { roleButtons, targetButtons } from './grids.js';
import { roomBeside } from '../room.js';
import { pageId } from './pages.js';
import {
  button,
  menu,
  section,
  spread,
  withLastLine,
  type Button,
  type Maybe,
  type Row,
  type Screen,
} from '../screen.js';
import { withShortNames, type Wording } from '../wording.js';

interface Asked {
  readonly question: string;
  readonly rows: readonly Maybe<Row>[];
  /** The label of the reply that names nothing, where there is one. */
  readonly none?: Maybe<string>;
}

/** The id of the control that gives this reply. */
type Tell = (reply: string) => string;

/** Null once there is nothing more to tell. `picked` is the targets so far, of a choice that takes more. */
export function detailsPage(
  view: ViewOf<'day'>,
  own: SeatView,
  picked: string | undefined,
  words: Wording,
): Screen | null {
  const {
    draft,
    knowledge: { seat },
  } = own;
  if (!draft?.next) return null;
  const say = words.say.panel.day;
  const tell: Tell = (reply) => controlId(view.id, 'tell', draft.step, reply);
  const { question, rows, none } = ask(view, seat, draft.next, picked, tell, words);
  const { orShieldOn } = draft.next;
  const call = draft.next.kind === 'choice' && callOf(draft.next.question, own.knowledge);
  const shielded = orShieldOn === seat ? say.shielded : say.theirsShielded;
  const page = (body: string): Screen => ({
    colour: 'day',
    title: `💬 ${say.yourClaim}`,
    body,
    sections: [section('', [call && `-# ${drawLine(view, call, words)}`, `**${question}**`])],
    rows: [
      ...rows,
      [orShieldOn !== undefined && button(tell(targetCode(orShieldOn)), shielded, { emoji: '🛡️' })],
      [button(pageId(view, 'main'), say.done, { tone: 'good' }), none ? button(tell(NOBODY), none) : null],
    ],
  });
  // Draws can make a story too long for the page, which then shows its end.
  const { role, deeds } = draft.claim;
  if (!usesAlienRules(view.deck)) return page(words.claim(draft.claim, seat));
  const names = withShortNames(view, words);
  for (const from of deeds.keys()) {
    const story = names.claim({ role, deeds: deeds.slice(from) }, seat);
    const shown = page(from > 0 ? story.replace('> “', '> “… ') : story);
    if (roomBeside(withLastLine(shown, dayClock(view, words))) >= 0) return shown;
  }
  return page(words.role(role));
}

function ask(
  view: ViewOf<'day'>,
  seat: Seat,
  prompt: StoryPrompt,
  picked: string | undefined,
  tell: Tell,
  words: Wording,
): Asked {
  const say = words.say.panel.day;
  const { claims } = words.say.draws;
  const buttonsFor = (targets: readonly Target[]): Row[] =>
    targetButtons(view, targets, (target) => tell(targetCode(target)), words);
  switch (prompt.kind) {
    case 'card':
      return { question: askingCard(prompt.place, seat, words), rows: roleButtons(view, prompt.cards, tell, words) };
    case 'face': {
      const question = prompt.target === seat ? say.whichOwnMark : say.whichMarkOf(words.plainSeat(prompt.target));
      const faces = prompt.faces.map((face) => button(tell(face), faceWords(words.language, face).name));
      return { question, rows: spread(faces, 2), none: say.untold };
    }
    case 'company': {
      const { about, circle, from, most } = prompt;
      const byCircle: Partial<Record<Circle, string>> = claims.seen;
      const question = (circle && byCircle[circle]) ?? say.who[about];
      const rows = most === 1 ? buttonsFor(from) : [menu(tell(''), question, words.targetOptions(from), 1, most)];
      return { question, rows, none: say.nobody };
    }
    case 'sense':
      return { question: claims.sense, rows: buttonsFor(['yes', 'no']) };
    case 'shared':
      return {
        question: claims.shared(words.plainSeat(prompt.picker)),
        rows: buttonsFor(prompt.from),
        none: claims.noCard,
      };
    case 'pointing':
      return { question: claims.pointing(words.plainSeat(prompt.by)), rows: buttonsFor(prompt.from), none: say.nobody };
    case 'choice':
      return askChoice(
        view,
        prompt.question,
        (picked?.split(',') ?? []).flatMap((code) => parseTarget(code) ?? []),
        tell,
        words,
      );
  }
}

/** A second kind of target that also goes by players' names, such as the Gremlin's marks, is a menu. */
function askChoice(view: ViewOf<'day'>, question: Question, picked: Answer, tell: Tell, words: Wording): Asked {
  const names = withShortNames(view, words);
  const begun = question.options.find(
    ({ count, from }) => picked.length > 0 && picked.length < count && picked.every((target) => from.includes(target)),
  );
  const half = begun ? picked : [];
  const codesOf = (targets: Answer): string => targets.map(targetCode).join();
  const targetButton = ({ count }: Option, target: Target): Button => {
    const label = names.targetLabel(target);
    const next = half.includes(target) ? half.filter((each) => each !== target) : [...half, target];
    if (next.length === count) return button(tell(codesOf(next)), label);
    const page = next.length > 0 ? pageId(view, 'details', codesOf(next)) : pageId(view, 'details');
    return button(page, label, { tone: half.includes(target) && 'good' });
  };
  const offers = begun ? [begun] : question.options;
  const rows = offers.flatMap((offer, index): Row[] =>
    index > 0 && offer.from.some(isMark)
      ? [menu(tell(''), asking(offer, words), words.targetOptions(offer.from), offer.count)]
      : spread(
          offer.from.map((target) => targetButton(offer, target)),
          3,
        ),
  );
  const asked = offers.filter((offer, index) => index === 0 || !offer.from.some(isMark));
  return {
    question:
      askingOfDraw(question, words) ?? asked.map((offer) => asking(offer, words)).join(` ${words.say.panel.day.or} `),
    rows,
    none: !question.required && words.say.panel.day.passed,
  };
}

/** For the powers at which "Which player did you pick?" would not say what for. */
function askingOfDraw({ draw, step }: Question, { say }: Wording): string | undefined {
  if (draw?.do === 'point') return say.draws.claims.pointed;
  return draw?.do === 'witch' && step > 0 ? say.draws.claims.receiver : undefined;
}

function askingCard(place: Place, seat: Seat, words: Wording): string {
  const say = words.say.panel.day;
  if (place === seat) return say.whichOwnCard;
  return isCenter(place) ? say.whichCenterCard(words.targetLabel(place)) : say.whichCardOf(words.plainSeat(place));
}

function asking({ count, from: [first] }: Option, words: Wording): string {
  const say = words.say.panel.day;
  if (first === undefined || isDirection(first)) return say.whichWay;
  if (isMark(first)) return say.whichMarks(count);
  return isCenter(first) ? say.whichCenter(count) : say.whichPlayers(count);
}
