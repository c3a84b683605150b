import type { Choice } from '../../rules/night/night.js';
import type { Question } from '../../rules/night/question.js';
import { at, CENTER_CARDS, centerPlace, isCenter, type Place, type Seat } from '../../rules/places.js';
import type { Deal } from '../../rules/night/setup.js';
import type { Random } from '../../rules/random.js';
import type { RoleId } from '../../rules/roles/registry.js';
import { drawMany, sumOf } from '../sampling.js';
import type { Clues } from './clues.js';

/** At most so many are learnt from one sample. */
const LEADS_AT_ONCE = 10;
/** What a lead must gain in log likelihood, times the sample's effective size, not to be chance. */
const SIGNIFICANT = 1.5;
/** The share of the search that goes on as before, in case a lead is wrong. */
const CAUTION = 0.25;
/** So many nights show well enough where a search went, and where it should have. */
const TRIALS_READ = 300;

/** One imagined night: what was supposed in it, how much of the search it stood for, and how likely it turned out. */
export interface Trial {
  readonly deal: Deal;
  readonly honest: readonly Seat[];
  /** Those that were left to chance. */
  readonly choices: readonly Choice[];
  readonly searched: number;
  readonly weight: number;
}

const dealt = (place: Place, role: RoleId): string => `${place} ${role}`;
const inCenter = (role: RoleId): string => `center ${role}`;
const honestAt = (place: Place): string => `${place} honest`;
const choiceAt = ({ as, step }: Question): string => `${as} ${step}:`;
const chosen = ({ question, answer }: Choice): string[] => answer.map((target) => `${choiceAt(question)}${target}`);

function guessesIn({ deal: { seats, center }, honest, choices }: Trial): string[] {
  const cards = center.slice(0, CENTER_CARDS);
  return [
    ...seats.map((role, seat) => dealt(seat, role)),
    ...cards.map((role, index) => dealt(centerPlace(index), role)),
    ...new Set(cards.map(inCenter)),
    ...honest.map(honestAt),
    ...choices.flatMap(chosen),
  ];
}

/**
 * Where earlier samples found the likely nights, if the clues had not expected it: a card that must have been shifted, or
 * a swap that some story needs. Later samples look there more, and correct their weights for it. A bad lead
 * adds noise, but no bias.
 */
export class Leads {
  private readonly factors = new Map<string, number>();
  private readonly choicesLed = new Set<string>();

  /** Whether any lead is about that question. */
  concern(question: Question): boolean {
    return this.choicesLed.size > 0 && this.choicesLed.has(choiceAt(question));
  }

  pullOf(choice: Choice): number {
    return chosen(choice).reduce((pull, guess) => pull * this.factorOf(guess), 1);
  }

  applyTo({ roles, places }: Clues): Clues {
    const tilted = places.map((clues) => {
      const { place } = clues;
      const factors = roles.map(
        (role) => this.factorOf(dealt(place, role)) * (isCenter(place) ? this.factorOf(inCenter(role)) : 1),
      );
      return {
        ...clues,
        otherwise: clues.otherwise.map((fit, role) => fit * at(factors, role)),
        honest: clues.honest.map((fit, role) => fit * at(factors, role) * this.factorOf(honestAt(place))),
      };
    });
    return { roles, places: tilted };
  }

  /** Takes the guess that the search most misjudged, allows for it, and looks again: one cause shows in many guesses. */
  learn(trials: readonly Trial[], random: Random): void {
    const found = new Census(drawMany(trials, ({ weight }) => weight, TRIALS_READ, random));
    const search = new Census(drawMany(trials, ({ searched }) => searched, TRIALS_READ, random));
    const effective = sumOf(trials, ({ weight }) => weight) ** 2 / sumOf(trials, ({ weight }) => weight ** 2);
    for (let count = 0; count < LEADS_AT_ONCE; count++) {
      const lead = bestLead(search, found, SIGNIFICANT / Math.min(effective, TRIALS_READ / 4));
      if (!lead) return;
      const { guess, factor } = lead;
      this.factors.set(guess, this.factorOf(guess) * factor);
      if (guess.includes(':')) this.choicesLed.add(guess.slice(0, guess.indexOf(':') + 1));
      search.tilt(guess, factor);
    }
  }

  private factorOf(guess: string): number {
    return this.factors.get(guess) ?? 1;
  }
}

/** How common each guess is among some trials. */
class Census {
  readonly counts = new Map<string, number>();
  private readonly entries = new Map<Trial, { readonly guesses: readonly string[]; weight: number }>();
  private total = 0;

  constructor(drawn: readonly Trial[]) {
    for (const trial of drawn) {
      const entry = this.entries.get(trial) ?? { guesses: guessesIn(trial), weight: 0 };
      this.entries.set(trial, entry);
      entry.weight++;
    }
    for (const { guesses, weight } of this.entries.values()) this.count(guesses, weight);
  }

  shareOf(guess: string): number {
    return (this.counts.get(guess) ?? 0) / this.total;
  }

  /** Makes the trials that hold that guess count `factor` times as much. */
  tilt(guess: string, factor: number): void {
    for (const entry of this.entries.values()) {
      if (!entry.guesses.includes(guess)) continue;
      this.count(entry.guesses, entry.weight * (factor - 1));
      entry.weight *= factor;
    }
  }

  private count(guesses: readonly string[], weight: number): void {
    this.total += weight;
    for (const guess of guesses) this.counts.set(guess, (this.counts.get(guess) ?? 0) + weight);
  }
}

function bestLead(searched: Census, found: Census, leastGain: number): { guess: string; factor: number } | null {
  let best = null;
  let bar = leastGain;
  for (const guess of new Set([...searched.counts.keys(), ...found.counts.keys()])) {
    // A guess may be too rare in the search to have been drawn, or too common to have been missed.
    const expected = Math.min(1 - 1 / TRIALS_READ, Math.max(1 / TRIALS_READ, searched.shareOf(guess)));
    const wanted = CAUTION * expected + (1 - CAUTION) * found.shareOf(guess);
    const [more, less] = [wanted / expected, (1 - wanted) / (1 - expected)];
    const gain = wanted * Math.log(more) + (1 - wanted) * Math.log(less);
    if (gain > bar) [best, bar] = [{ guess, factor: more / less }, gain];
  }
  return best;
}
