import { useEffect, useRef, useState } from 'preact/hooks';
import type { ValueOption } from '../../schemas/commands.js';
import type { Choice } from '../../schemas/message.js';
import {
  focusedOption,
  readCommandLine,
  suggestCommands,
  suggestOptions,
  suggestValue,
  type CommandLine,
  type Suggestion,
} from '../command-line.js';
import type { Screen, ShownChannel } from '../protocol.js';
import { useClient } from './client.js';

const TYPING_PAUSE_MS = 120;

export interface Suggestions {
  readonly heading: string | undefined;
  readonly list: readonly Suggestion[];
  /** The first suggestion completes a value that is half typed. */
  readonly completesValue: boolean;
  /** With each name that the bot suggested replaced by its value. */
  readonly line: CommandLine | undefined;
}

export function useSuggestions(text: string, channel: ShownChannel): Suggestions {
  const { screen, words, act } = useClient();
  const [completed, setCompleted] = useState<{ option: string; text: string; choices: readonly Choice[] }>();
  const valuesByName = useRef(new Map<string, string>()).current;
  const line = readCommandLine(text, channel.commands);
  const focused = line && focusedOption(text, line);

  useEffect(() => {
    if (!line || !focused?.autocomplete) return undefined;
    let isCurrent = true;
    const { name } = focused;
    const asking = { channelId: channel.id, line: line.command.line, focused: name };
    const ask = async (): Promise<void> => {
      const options = { [name]: line.options[name] ?? '' };
      const { choices = [] } = await act({ type: 'autocomplete', ...asking, options });
      for (const choice of choices) valuesByName.set(`${name}:${choice.name}`, String(choice.value));
      if (isCurrent) setCompleted({ option: name, text, choices });
    };
    const timer = setTimeout(() => void ask(), TYPING_PAUSE_MS);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [text]);

  if (!line) {
    const list = text.startsWith('/') ? suggestCommands(text, channel.commands) : [];
    return { heading: undefined, list, completesValue: false, line };
  }
  const typed = (focused && line.options[focused.name]?.toLowerCase()) ?? '';
  const labels = focused?.autocomplete
    ? (completed?.option === focused.name ? completed.choices : []).map(({ name }) => name)
    : fixedValues(focused, screen).filter((label) => label.toLowerCase().includes(typed));
  const values = Object.entries(line.options).map(
    ([name, value]) => [name, valuesByName.get(`${name}:${value}`) ?? value] as const,
  );
  // An option that the bot completes also takes free text, so only a lone, fresh suggestion is surely what was meant.
  const hasMatch = focused?.autocomplete ? labels.length === 1 && completed?.text === text : labels.length > 0;
  return {
    completesValue: hasMatch && !labels.some((label) => label.toLowerCase() === typed),
    heading: focused ? headingOf(focused) : line.command.options.length > 0 ? words.enterSends : undefined,
    list: [
      ...(focused ? labels.map((label) => suggestValue(text, focused, label)) : []),
      ...suggestOptions(text, line),
    ],
    line: { ...line, options: Object.fromEntries(values) },
  };
}

function headingOf({ description, min_value: least, max_value: most }: ValueOption): string {
  return least === undefined || most === undefined ? description : `${description} (${least}–${most})`;
}

export function fixedValues(option: ValueOption | undefined, { users, channels, rooms }: Screen): string[] {
  if (option?.type === 5) return ['True', 'False'];
  const places = [...channels.filter(({ isDm }) => !isDm), ...rooms];
  const named = option?.type === 6 ? users : option?.type === 7 ? places : (option?.choices ?? []);
  return named.map(({ name }) => name);
}
