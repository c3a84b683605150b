import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { ShownChannel } from '../protocol.js';
import { useClient } from './client.js';
import { optionProblem } from './option-problems.js';
import { useSuggestions } from './suggestions.js';

const STEPS: Readonly<Record<string, number>> = { ArrowDown: 1, ArrowUp: -1 };

export function Composer({ channel, onSend }: { channel: ShownChannel; onSend: () => void }): VNode {
  const { screen, words, act, warn } = useClient();
  const [text, setText] = useState('');
  const [moved, setMoved] = useState<number>();
  const input = useRef<HTMLInputElement>(null);
  const { heading, list, line, completesValue } = useSuggestions(text, channel);
  // Enter sends a finished command, and otherwise takes the first suggestion.
  const isFinished = line?.stray === '' && !Object.values(line.options).includes('') && !completesValue;
  const marked = moved ?? (isFinished ? undefined : 0);

  useEffect(() => {
    document.getElementById(`suggestion-${marked}`)?.scrollIntoView({ block: 'nearest' });
  }, [marked]);

  function type(next: string): void {
    setText(next);
    setMoved(undefined);
    input.current?.focus();
  }

  async function send(): Promise<void> {
    if (!line) return warn(words.onlyCommands);
    if (line.stray) return warn(words.stray(line.stray));
    const problem = optionProblem(line, screen, words);
    if (problem) return warn(problem);
    const options = Object.fromEntries(Object.entries(line.options).filter(([, value]) => value !== ''));
    type('');
    onSend();
    const { refused } = await act({ type: 'command', channelId: channel.id, line: line.command.line, options });
    if (refused) setText(text);
  }

  function press(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    const taken =
      event.key === 'Tab' && !event.shiftKey ? list[marked ?? 0] : event.key === 'Enter' && list[marked ?? -1];
    if (event.isComposing) return;
    if (taken) type(taken.line);
    else if (step && list.length > 0) setMoved(((marked ?? Math.min(0, -step)) + step + list.length) % list.length);
    else if (event.key === 'Escape') type('');
    else return;
    event.preventDefault();
  }

  return (
    <form
      class="composer"
      onSubmit={(event) => {
        event.preventDefault();
        if (text.trim()) void send();
      }}
    >
      {(heading || list.length > 0) && (
        <div class="suggestions">
          {heading && <p class="faint">{heading}</p>}
          <div id="suggestions" class="choices" role="listbox">
            {list.map(({ label, detail, line: next }, index) => (
              <button
                key={index}
                id={`suggestion-${index}`}
                type="button"
                role="option"
                tabIndex={-1}
                aria-selected={index === marked}
                onClick={() => type(next)}
              >
                <span>
                  <bdi>{label}</bdi>
                  {detail && <small>{detail}</small>}
                </span>
              </button>
            ))}
          </div>
        </div>
      )}
      <button type="button" class="round" aria-label={words.showCommands} onClick={() => type(text ? '' : '/')}>
        {text ? '×' : '/'}
      </button>
      <input
        ref={input}
        role="combobox"
        aria-label={words.composer}
        aria-controls="suggestions"
        aria-expanded={list.length > 0}
        aria-activedescendant={list[marked ?? -1] && `suggestion-${marked}`}
        placeholder={words.composer}
        value={text}
        maxLength={2000}
        autoFocus
        autoComplete="off"
        autoCapitalize="off"
        spellcheck={false}
        enterKeyHint="send"
        onInput={({ currentTarget }) => type(currentTarget.value)}
        onKeyDown={press}
      />
      <button class="round send" aria-label={words.send} disabled={!text.trim()}>
        ➤
      </button>
    </form>
  );
}
