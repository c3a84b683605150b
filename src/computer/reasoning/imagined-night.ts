import type { Claim } from '../../rules/day/claims.js';
import type { Knowledge } from '../../rules/day/knowledge.js';
import type { Call } from '../../rules/night/calls.js';
import { Night, shownHolders, type Choice } from '../../rules/night/night.js';
import { at, isMark, markSeat, type Seat, type Target } from '../../rules/places.js';
import { playOut } from '../../rules/night/play.js';
import { actionsFor, optionWith, PASS, randomAction, type Answer, type Question } from '../../rules/night/question.js';
import { pickOne, shuffled, type Random } from '../../rules/random.js';
import type { Deal } from '../../rules/night/setup.js';
import { TOKEN_IDS, TOKENS, type FaceId } from '../../rules/tokens/registry.js';
import { traitsOf } from '../../rules/roles/traits.js';
import type { Chooser } from '../../rules/night/turn.js';
import { announcementOdds } from './announcements.js';
import type { Effort } from './effort.js';
import type { Habits } from './habits.js';
import type { Leads } from './leads.js';
import { MarkHints } from './mark-hints.js';
import { drawOne, fraction, sumOf } from '../sampling.js';
import { passRate } from './secrets.js';
import type { Stakes } from './stakes.js';
import { answerIn, deedsOf, isPointing } from './truth.js';

/** How often a player lets a power go unused. */
const PASS_RATE = 0.05;

const SHOWN_TOKENS = TOKEN_IDS.filter((token) => TOKENS[token].sign);

/** What a seat reasons with. */
export interface Mind {
  readonly knowledge: Knowledge;
  readonly habits: Habits;
  readonly stakes: Stakes;
  readonly effort: Effort;
  readonly random: Random;
  /** Only the coach samples often enough to have any. */
  readonly leads?: Leads;
}

/** By seat: the claim that it acts out, or null to leave its choices to chance. */
export type Scripts = readonly (Claim | null)[];

/** A night played by the real rules on a supposed deal, steered towards the scripts and the signs of dawn. */
export class ImaginedNight implements Chooser {
  readonly night: Night;
  /** Whether chance decided something that matters, so that a second play could end differently. */
  open = false;
  /** The choices that no script made. */
  readonly guessed: Choice[] = [];
  private odds = 1;
  private lastAnswer: Answer = PASS;

  /** Nights with the same scripts can share their `hints`. */
  constructor(
    private readonly mind: Mind,
    deal: Deal,
    private readonly scripts: Scripts,
    private readonly hints: MarkHints = new MarkHints(mind.knowledge.board.claims, scripts, null),
  ) {
    const { setup, signs } = mind.knowledge;
    // Where no player speaks in this night, the narrator must have made up what was heard.
    this.night = new Night(setup, signs.announced ? { ...deal, madeUp: signs.announced } : deal);
    playOut(this.night, this);
  }

  /** What its unscripted choices and the announcements do to its weight, or 0 if it leaves other signs than those on the table. */
  fit(): number {
    const { night } = this;
    const { signs } = this.mind.knowledge;
    const { exposed = [], announced } = signs;
    const fits =
      SHOWN_TOKENS.every((token) => shownHolders(signs, token).every((seat) => night.holds(seat, token))) &&
      night.tokens.every(({ token, seat }) => !TOKENS[token].sign || shownHolders(signs, token).includes(seat)) &&
      signs.faceUp.every(({ seat, card }) => night.cardAt(seat) === card) &&
      night.exposed.length === exposed.length &&
      exposed.every(({ place, card }) => !night.isFree(place) && night.cardAt(place) === card);
    return fits ? this.odds * (announced ? announcementOdds(night, announced) : 1) : 0;
  }

  choose(question: Question, call: Call): Answer {
    const heard = question.aloud && this.mind.knowledge.signs.announced?.oracle;
    if (heard) return [heard.answer];
    const scripted = this.scripted(question, question.seat) ?? this.seenByOthers(question, call);
    this.lastAnswer = scripted ?? this.unscripted(question);
    if (!scripted) this.guessed.push({ question, answer: this.lastAnswer });
    return this.lastAnswer;
  }

  draw<T>(left: readonly T[]): T {
    const { seat, artifact } = this.mind.knowledge;
    const own = left.find((each) => each === artifact);
    if (own !== undefined && this.lastAnswer.includes(seat)) return own;
    this.open = true;
    const others = left.filter((each) => each !== artifact);
    return pickOne(others, this.mind.random);
  }

  private scripted(question: Question, teller: Seat): Answer | null {
    const script = this.scripts[teller];
    const told = script ? answerIn(script, deedsOf(this.night.facts, teller), question) : null;
    const option = told?.length ? optionWith(question, at(told, 0)) : undefined;
    if (!told || !option) return told;
    const answer = [...told];
    while (answer.length < option.count) {
      this.open = true;
      answer.push(
        pickOne(
          option.from.filter((target) => !answer.includes(target)),
          this.mind.random,
        ),
      );
    }
    return answer;
  }

  /** Some choices are made before other players, whose scripts then tell of them. */
  private seenByOthers(question: Question, call: Call): Answer | null {
    const { setup, board } = this.mind.knowledge;
    if (isPointing(question)) {
      for (const deed of this.scripts.flatMap((script) => script?.deeds ?? []))
        if (deed.kind === 'saw-pointing' && deed.by === question.seat && optionWith(question, deed.target))
          return [deed.target];
      // Even a liar has no cause to lie about that.
      const claim = board.claims[question.seat];
      return claim ? answerIn(claim, deedsOf(this.night.facts, question.seat), question) : null;
    }
    if (question.draw?.do !== 'share') return null;
    const fellows = setup.seats.filter((seat) => seat !== question.seat && this.night.wakes(seat, call));
    return fellows.map((seat) => this.scripted(question, seat)).find(Boolean) ?? null;
  }

  private unscripted(question: Question): Answer {
    const { knowledge, habits, random, leads } = this.mind;
    const role = question.as === 'ripple' ? undefined : traitsOf(question.as);
    const mark = role?.gives.at(-1);
    if (mark !== undefined) return this.giveMark(question, mark);
    const { sign, signRate, meddles, exposes } = habits(question.as);
    if (exposes) return this.turnUp(question);
    if (role?.announces && !question.required) {
      this.open = true;
      if (fraction(random) < passRate(question)) return PASS;
    }
    if (sign !== undefined) {
      const isFree = (target: Target): boolean => optionWith(question, target) !== undefined;
      const marked = shownHolders(knowledge.signs, sign).filter(isFree);
      if (marked.length > 0) return [pickOne(marked, random)];
      if (signRate === 1 && !question.required) return this.passUp();
    }
    this.open ||= meddles;
    return meddles && leads?.concern(question) ? this.steer(question, () => 1) : randomAction(question, random);
  }

  private turnUp(question: Question): Answer {
    const { knowledge, random } = this.mind;
    const { count, from } = at(question.options, 0);
    const shown = from.filter((target) => knowledge.signs.exposed?.some(({ place }) => place === target));
    return shown.length < count ? this.passUp() : shuffled(shown, random).slice(0, count);
  }

  private passUp(): Answer {
    this.odds *= PASS_RATE;
    return PASS;
  }

  private giveMark(question: Question, face: FaceId): Answer {
    const gains = this.mind.knowledge.setup.seats.map((seat) => this.hints.gain(this.night, seat, face));
    this.open = true;
    return this.steer(question, (answer) =>
      answer.reduce<number>((gain, target) => (isMark(target) ? gain * at(gains, markSeat(target)) : gain), 1),
    );
  }

  /** Prefers the answers that are likely to fit, and takes that preference out of the night's weight. */
  private steer(question: Question, hint: (answer: Answer) => number): Answer {
    const { random, leads } = this.mind;
    const gainOf = leads?.concern(question)
      ? (answer: Answer): number => hint(answer) * leads.pullOf({ question, answer })
      : hint;
    const actions = actionsFor(question);
    const passes = passRate(question);
    const options = actions.map((answer) => ({ answer, pull: (gainOf(answer) * (1 - passes)) / actions.length }));
    if (passes > 0) options.push({ answer: PASS, pull: passes });
    const { answer } = drawOne(options, ({ pull }) => pull, random);
    this.odds *= sumOf(options, ({ pull }) => pull) / gainOf(answer);
    return answer;
  }
}
