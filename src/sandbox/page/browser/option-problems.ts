import type { ValueOption } from '../../schemas/commands.js';
import type { CommandLine } from '../command-line.js';
import type { Screen } from '../protocol.js';
import { fixedValues } from './suggestions.js';
import type { Words } from './words.js';

const INTEGER = 4;
const NUMBER = 10;

/** What Discord's client would say instead of sending this command. */
export function optionProblem({ command, options }: CommandLine, screen: Screen, words: Words): string | undefined {
  return command.options
    .map((option) => {
      const typed = options[option.name];
      if (!typed) return option.required ? words.required(option.name) : undefined;
      const wanted = unmetRule(option, typed, screen, words);
      return wanted && words.wrongValue(option.name, typed, wanted);
    })
    .find(Boolean);
}

function unmetRule(option: ValueOption, typed: string, screen: Screen, words: Words): string | undefined {
  const { type, choices = [], min_value: least, max_value: most, min_length = 1, max_length = 6000 } = option;
  const labels = fixedValues(option, screen);
  if (labels.length > 0) {
    const accepted = [...labels, ...choices.map(({ value }) => String(value))];
    return accepted.some((each) => each.toLowerCase() === typed.toLowerCase()) ? undefined : words.oneOf(labels);
  }
  if (type === INTEGER || type === NUMBER) {
    const value = (type === INTEGER ? /^-?\d+$/ : /^-?\d+(\.\d+)?$/).test(typed) ? Number(typed) : NaN;
    const fits = value >= (least ?? -Infinity) && value <= (most ?? Infinity);
    return fits ? undefined : words.number(type === INTEGER, least, most);
  }
  return typed.length >= min_length && typed.length <= max_length ? undefined : words.length(min_length, max_length);
}
