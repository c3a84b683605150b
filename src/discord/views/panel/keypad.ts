import type { Knowledge } from '../../../rules/day/knowledge.js';
import { usesAlienRules } from '../../../rules/deck/boxes.js';
import { questionIn } from '../../../rules/draws/oracle-questions.js';
import { at, isMark, isSeat, markPlace, targetCode, type Seat, type Target } from '../../../rules/places.js';
import { one, optionWith, type Option, type Question } from '../../../rules/night/question.js';
import { ROLES } from '../../../rules/roles/registry.js';
import { traitsOf } from '../../../rules/roles/traits.js';
import type { PublicView } from '../../../table/views/public-view.js';
import type { OfferedPrompt } from '../../../table/views/seat-view.js';
import { controlId } from '../../controls.js';
import { button, menu, spread, type Button, type Row } from '../screen.js';
import { withShortNames, type Wording } from '../wording.js';

const BUTTONS_ACROSS = 3;
const MOST_IN_A_ROW = 5;

const isOfPlayers = ({ from }: Option): boolean => from.some((target) => isSeat(target) || isMark(target));
const targetAt = (seat: Seat, offer: Option | undefined): Target => (offer?.from.some(isMark) ? markPlace(seat) : seat);

/**
 * The targets of a night choice. A chat keeps its end in place, so a row moves whenever one below it comes or goes.
 * The players therefore keep their buttons from one choice to the next, greyed out when not on offer, and all other
 * targets go above them.
 */
export function keypad(
  view: PublicView,
  shown: OfferedPrompt,
  prompts: readonly OfferedPrompt[],
  knowledge: Knowledge,
  words: Wording,
): Row[] {
  const { key, question, half, plan, due } = shown;
  const marked: readonly Target[] = half ?? plan ?? [];
  const open = question.options.filter((each) => half === null || each === optionWith(question, at(half, 0)));
  const targetButton = (target: Target, label: string): Button => {
    const chosen = marked.includes(target);
    const offered = open.some(({ from }) => from.includes(target));
    const tone = chosen ? 'good' : due && !plan && offered && 'main';
    return button(controlId(view.id, 'pick', key, targetCode(target)), label, { tone, disabled: chosen || !offered });
  };
  const rowsAbove = (offer: Option): Row[] =>
    isOfPlayers(offer)
      ? [
          menu(
            controlId(view.id, 'choose', key),
            words.say.panel.night.orMarks(offer.count),
            words.targetOptions(offer.from),
            offer.count,
          ),
        ]
      : spread(
          offer.from.map((target) => targetButton(target, words.targetLabel(target))),
          MOST_IN_A_ROW,
        );

  const onGrid = question.options.find(isOfPlayers);
  const names = withShortNames(view, words);
  const me = words.numbered(knowledge.seat, words.say.panel.night.me);
  const grid = seatsOnGrid(prompts, knowledge).map((seat) =>
    targetButton(targetAt(seat, onGrid), seat === knowledge.seat ? me : names.targetLabel(seat)),
  );
  const above = [...question.options.filter((each) => each !== onGrid), ...answeredBefore(shown, knowledge)];
  return [...above.flatMap(rowsAbove), ...spread(grid, BUTTONS_ACROSS)];
}

/** The buttons of an answer that leads to a choice stay too, or a second tap on Yes would pick a card. */
function answeredBefore({ call, question: { draw } }: OfferedPrompt, { facts, setup }: Knowledge): Option[] {
  const hasAnswered = facts.some((fact) => fact.call === call && fact.deed.kind === 'answered');
  return draw && hasAnswered ? [one(questionIn(draw).answers(setup.seats))] : [];
}

const mayGoOnToPlayers = ({ as, draw }: Question): boolean =>
  draw || as === 'ripple' ? draw?.do === 'witch' : traitsOf(as).steps > 1;

/** Every player whom this choice or the next may be about. */
function seatsOnGrid(prompts: readonly OfferedPrompt[], { setup, seat, card }: Knowledge): readonly Seat[] {
  if (ROLES[card].copiesRoles || mayGoOnToPlayers(at(prompts, 0).question)) return setup.seats;
  const offers = prompts.flatMap(({ question }) => question.options.filter(isOfPlayers));
  if (offers.length === 0) return [];
  const includesSelf = offers.some((offer) => offer.from.includes(targetAt(seat, offer)));
  // Where a draw can ask any seat, one choice may include the player and the next may not.
  return setup.seats.filter((each) => includesSelf || usesAlienRules(setup.deck) || each !== seat);
}
