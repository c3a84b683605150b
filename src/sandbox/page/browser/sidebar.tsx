import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { ShownChannel, ShownRoom } from '../protocol.js';
import { useClient } from './client.js';
import { Avatar } from './users.js';

/** The ids of the messages that this tab has shown to its user. They outlast a reload. */
function useReadMessages({ messages }: ShownChannel): ReadonlySet<string> {
  const key = `read/${useClient().screen.me.id}`;
  const read = useMemo(() => new Set(sessionStorage.getItem(key)?.split(',')), [key]);
  for (const { id } of messages) read.add(id);
  useLayoutEffect(() => sessionStorage.setItem(key, [...read].join(',')), [key, read.size]);
  return read;
}

export function ChannelList({ current }: { current: ShownChannel }): VNode {
  const { screen, words, openChannel } = useClient();
  const read = useReadMessages(current);
  return (
    <nav class="channels" aria-label={words.channels}>
      {screen.channels.map(({ id, name, isDm, messages }) => {
        const unread = messages.filter((message) => !read.has(message.id)).length;
        return (
          <button key={id} aria-current={id === current.id} onClick={() => openChannel(id)}>
            <span class="sigil">{isDm ? '@' : '#'}</span>
            {name}
            {unread > 0 && (
              <span class="badge" title={words.unread(unread)}>
                {unread}
              </span>
            )}
          </button>
        );
      })}
    </nav>
  );
}

export function Rooms({ speaking }: { speaking: boolean }): VNode {
  const { screen } = useClient();
  return (
    <aside class="rooms">
      {screen.rooms.map((room) => (
        <Room key={room.id} room={room} speaking={speaking} />
      ))}
    </aside>
  );
}

function Room({ room, speaking }: { room: ShownRoom; speaking: boolean }): VNode {
  const { screen, words, act } = useClient();
  const inside = room.occupants.some(({ id }) => id === screen.me.id);
  const toggle = (): void => void act(inside ? { type: 'leave-voice' } : { type: 'join-voice', channelId: room.id });
  return (
    <section class="room">
      <h2 class={inside ? 'connected' : undefined}>🔊 {room.name}</h2>
      <ul>
        {room.occupants
          .toSorted((a, b) => Number(b.id === screen.bot.id) - Number(a.id === screen.bot.id))
          .map((who) => (
            <li key={who.id} title={who.name} class={inside && speaking && who.id === screen.bot.id ? 'speaking' : ''}>
              <Avatar of={who} />
              <bdi>{who.name}</bdi>
            </li>
          ))}
      </ul>
      <button class={inside ? 'button' : 'button success'} onClick={toggle}>
        {inside ? words.leaveVoice : words.joinVoice}
      </button>
    </section>
  );
}
