import { hasDusk, stepsOf, type Call } from '../rules/night/calls.js';
import type { Night } from '../rules/night/night.js';
import { at, isDirection, isMark, markPlace, targetCode, type Target } from '../rules/places.js';
import { playNight } from '../rules/night/play.js';
import { isLegal, PASS, type Answer, type Question } from '../rules/night/question.js';
import type { GameRecord, Lapse, RecordEntry } from '../rules/record/record.js';
import type { Setup } from '../rules/night/setup.js';
import { ROLES } from '../rules/roles/registry.js';
import { traitsOf } from '../rules/roles/traits.js';
import type { Chooser } from '../rules/night/turn.js';
import { checkedAnnouncements, checkProphecy } from './recorded-draws.js';
import type { Announced } from '../rules/draws/draw.js';
import { RecordFault } from './fault.js';
import { describeOptions, whyIllegal, whyNoChoice, whyNoMore } from './illegal-choices.js';

/** An entry, and how much of it the night has used. */
interface EntryInUse {
  readonly entry: RecordEntry;
  readonly field: string;
  readonly unused: Target[];
  asked: boolean;
  drewArtifact: boolean;
}

const takesDirection = ({ options }: Question): boolean => options.some(({ from }) => from.some(isDirection));

/** Plays the night from the record's entries, every one of which must be legal and be used in full. */
export function replayNight(setup: Setup, record: GameRecord): Night {
  const uses = entriesInUse(setup, record.night);
  const madeUp = checkedAnnouncements(setup.deck, record);
  const chooser = new RecordedChooser(uses, record.lapses ?? [], madeUp);
  const night = playNight(setup, { seats: record.seats, center: record.center, ...(madeUp && { madeUp }) }, chooser);
  if (chooser.refusal) throw chooser.refusal(night);
  for (const use of uses) checkUsed(use, night);
  checkProphecy(night);
  return night;
}

function entriesInUse(setup: Setup, entries: readonly RecordEntry[]): EntryInUse[] {
  const places = [...setup.seats, ...setup.center, ...(hasDusk(setup.deck) ? setup.seats.map(markPlace) : [])];
  return entries.map((entry, index): EntryInUse => {
    const field = `night[${index}]`;
    const first = entries.findIndex(({ seat, as }) => seat === entry.seat && as === entry.as);
    if (first < index) {
      throw new RecordFault(field, `seat ${entry.seat} acts only once as ${entry.as}, and night[${first}] has that`);
    }
    const unused = (entry.targets ?? []).map((code): Target => {
      const place = places.find((each) => targetCode(each) === code);
      if (place !== undefined) return place;
      throw new RecordFault(
        `${field}.targets`,
        `there is no ${code}: the places are ${places.map(targetCode).join(', ')}`,
      );
    });
    return { entry, field, unused, asked: false, drewArtifact: false };
  });
}

class RecordedChooser implements Chooser {
  /** The first fault. It is worded once the night is over, when the shields and tokens can be seen. */
  refusal: ((night: Night) => RecordFault) | undefined;
  private current: EntryInUse | undefined;
  private question: Question | undefined;

  constructor(
    private readonly uses: readonly EntryInUse[],
    private readonly lapses: readonly Lapse[],
    private readonly announced: Announced | undefined,
  ) {}

  lapsed(): boolean {
    const { question } = this;
    return this.lapses.some(
      ({ seat, as, step }) => seat === question?.seat && as === question.as && step === question.step,
    );
  }

  choose(question: Question, call: Call): Answer | null {
    if (this.refusal) return null;
    this.question = question;
    if (question.aloud && this.announced?.oracle) return [this.announced.oracle.answer];
    const { seat, as, required, options } = question;
    const use = this.uses.find(({ entry }) => entry.seat === seat && entry.as === as);
    if (!use) {
      if (!required) return PASS;
      return this.refuse('night', () => `seat ${seat} must choose as ${as}, and has no entry for it`);
    }
    use.asked = true;
    this.current = use;

    const { entry, field, unused } = use;
    const [wanted, other] = takesDirection(question)
      ? (['direction', 'targets'] as const)
      : (['targets', 'direction'] as const);
    if (entry[other]?.length) return this.refuse(`${field}.${other}`, () => `the ${as} takes "${wanted}" instead`);
    if (!entry.targets && !entry.direction) {
      return this.refuse(`${field}.${wanted}`, () => `is missing: the ${as} chooses ${describeOptions(question)}`);
    }
    const [next] = unused;
    const steps = as === 'ripple' || call.variant ? stepsOf(call, []) : traitsOf(as).steps;
    if (as !== 'ripple' && ROLES[as].skipsSteps && question.step === 0 && next !== undefined && isMark(next))
      return PASS;
    // A role that chooses in steps spends on each only as many targets as it takes.
    const answer = entry.direction
      ? [entry.direction]
      : unused.splice(0, steps > 1 ? at(options, 0).count : unused.length);
    if (isLegal(question, answer)) return answer;
    return this.refuse(`${field}.${wanted}`, (night) => whyIllegal(question, answer, night));
  }

  draw<T>(left: readonly T[]): T {
    const use = this.current;
    const artifact = use?.entry.artifact;
    if (use) use.drewArtifact = true;
    const drawn = left.find((each) => each === artifact);
    if (drawn !== undefined) return drawn;
    const rule = artifact ? `there is one ${artifact}, and it was already drawn` : 'is missing: say which was drawn';
    this.refuse(`${use?.field}.artifact`, () => `${rule} (one of ${left.join(', ')})`);
    return at(left, 0);
  }

  private refuse(field: string, rule: (night: Night) => string): null {
    this.refusal ??= (night) => new RecordFault(field, rule(night));
    return null;
  }
}

function checkUsed({ entry, field, unused, asked, drewArtifact }: EntryInUse, night: Night): void {
  const facts = night.factsOf(entry.seat).filter((fact) => (fact.as ?? fact.call) === entry.as);
  // An entry that only says that a seat woke is needless, but true.
  const needless = facts.length > 0 && unused.length === 0 && !entry.direction;
  if (!asked && !needless) throw new RecordFault(field, whyNoChoice(entry, facts, night));
  if (unused.length > 0) throw new RecordFault(`${field}.targets`, whyNoMore(entry, facts));
  if (entry.artifact && !drewArtifact) throw new RecordFault(`${field}.artifact`, 'this choice draws no artifact');
}
