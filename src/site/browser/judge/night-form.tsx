import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import type { Draw } from '../../../rules/draws/draw.js';
import type { Seat } from '../../../rules/places.js';
import { drawInParts } from '../../../telling/draws.js';
import { BY_NUMBER } from '../game/told-list.js';
import { nameOf } from '../parts/art.js';
import { Choice } from '../parts/controls.js';
import { gameWords, language, say } from '../words.js';
import type { NightAnswers, NightQuestions } from './night-questions.js';

interface NightFormProps {
  readonly questions: NightQuestions;
  readonly answers: NightAnswers;
  readonly names: readonly string[];
  readonly onChange: (changes: NightAnswers) => void;
}

const oracleLabel = (outcome: NightQuestions['oracle'][number]): string =>
  outcome === 'unchanged' || outcome === 'hunt' ? say.judge[outcome] : say.judge.joined(nameOf(outcome));

function blobLabel(variant: Draw): string {
  const told = drawInParts(language, { id: 'blob', role: 'blob', forCopy: false, dusk: false, variant }, BY_NUMBER);
  return `${told?.heading}: ${told?.text}`;
}

export function NightForm({ questions, answers, names, onChange }: NightFormProps): JSX.Element {
  function ask<Key extends 'oracle' | 'prophecy' | 'blob'>(
    key: Key,
    labelOf: (answer: NightQuestions[Key][number]) => string,
  ): JSX.Element | false {
    const options = questions[key].map((answer) => [answer, labelOf(answer)] as const);
    return (
      options.length > 0 && (
        <Choice<unknown>
          label={say.judge[key]}
          value={answers[key]}
          options={options}
          onChange={(answer) => onChange({ [key]: answer })}
        />
      )
    );
  }
  return (
    <>
      {ask('oracle', oracleLabel)}
      {ask('prophecy', (team) => gameWords.teams[team].name)}
      {ask('blob', blobLabel)}
      {questions.mayDouble && (
        <Seats
          label={say.judge.doubled}
          names={names}
          value={answers.doubled ?? []}
          onChange={(doubled) => onChange({ doubled })}
        />
      )}
    </>
  );
}

interface SeatsProps {
  readonly label: string;
  readonly names: readonly string[];
  /** Undefined while nothing is chosen. */
  readonly value: readonly Seat[] | undefined;
  readonly onChange: (seats: Seat[]) => void;
}

/** Any of the players, or nobody. */
export function Seats({ label, names, value, onChange }: SeatsProps): JSX.Element {
  const id = useId();
  const has = (seat: Seat): boolean => value?.includes(seat) ?? false;
  const toggle = (seat: Seat): void => onChange([...names.keys()].filter((each) => has(each) !== (each === seat)));
  return (
    <div class="field" role="group" aria-labelledby={id}>
      <span id={id}>{label}</span>
      <div class="chips">
        {names.map((name, seat) => (
          <button type="button" aria-pressed={has(seat)} onClick={() => toggle(seat)}>
            {name}
          </button>
        ))}
        <button type="button" aria-pressed={value?.length === 0} onClick={() => onChange([])}>
          {say.judge.nobody}
        </button>
      </div>
    </div>
  );
}
