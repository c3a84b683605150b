import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { ShownChannel, ShownMessage } from '../protocol.js';
import { useClient } from './client.js';
import { Components } from './components.js';
import { EmbedCard } from './embed.js';
import { FileCard } from './files.js';
import { Markdown } from './markdown.js';
import { Timestamp } from './timestamp.js';
import { Avatar } from './users.js';

/** Messages this close together share one heading. */
const GROUP_MS = 7 * 60_000;

export function Chat({ channel, commandsSent }: { channel: ShownChannel; commandsSent: number }): VNode {
  const { name, isDm, messages } = channel;
  const { screen, words } = useClient();
  const chat = useRef<HTMLDivElement>(null);
  const lastAnswerAt = useRef(0);
  lastAnswerAt.current = Math.max(lastAnswerAt.current, messages.findLast(({ ephemeral }) => ephemeral)?.at ?? 0);
  // An answer to the user comes at the end, wherever they had scrolled to. The column is reversed, so that is 0.
  useLayoutEffect(() => chat.current?.scrollTo({ top: 0 }), [commandsSent, lastAnswerAt.current]);
  return (
    <div class="chat" ref={chat}>
      <div role="log">
        <section class="welcome">
          <h2>{isDm ? name : words.welcome(name)}</h2>
          <Markdown text={isDm ? words.dmStart(name) : screen.hint} />
        </section>
        {messages.map((message, index) => (
          <Message key={message.id} message={message} before={messages[index - 1]} />
        ))}
      </div>
    </div>
  );
}

function Message({ message, before }: { message: ShownMessage; before: ShownMessage | undefined }): VNode {
  const { screen, words, act } = useClient();
  const { id, at, cause, content, embeds, components, files, ephemeral } = message;
  const goesOn = before && !cause && !ephemeral && !before.ephemeral && at - before.at < GROUP_MS;
  const placed = JSON.stringify([embeds, components]);
  return (
    <article class={ephemeral ? 'message ephemeral' : 'message'}>
      {cause && (
        <p class="cause">
          <bdi>{cause.user}</bdi> {words.used} <span class="mention">{cause.command}</span>
        </p>
      )}
      {!goesOn && (
        <header>
          <Avatar of={screen.bot} />
          <b>{screen.bot.name}</b>
          <span class="tag">APP</span>
          <Timestamp at={at} format="t" />
        </header>
      )}
      {message.loading && <p class="faint">{words.thinking(screen.bot.name)}</p>}
      {content && <Markdown text={content} />}
      {files.map((file) => !placed.includes(file.url) && <FileCard key={file.url} file={file} />)}
      {embeds.map((embed, index) => (
        <EmbedCard key={index} embed={embed} files={files} />
      ))}
      <Components parts={components} message={message} />
      {ephemeral && (
        <p class="faint">
          {words.onlyYou} ·{' '}
          <button class="link" onClick={() => void act({ type: 'dismiss', messageId: id })}>
            {words.dismiss}
          </button>
        </p>
      )}
    </article>
  );
}
