import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Modal } from '../../schemas/components.js';
import type { Action, Outcome } from '../protocol.js';
import { Chat } from './chat.js';
import { ClientContext } from './client.js';
import { Composer } from './composer.js';
import type { Connection } from './connection.js';
import { ModalForm } from './modal.js';
import { ChannelList, Rooms } from './sidebar.js';
import type { Speaker } from './speaker.js';
import { UserSwitch } from './users.js';
import { useWatched } from './watched.js';
import { wordsFor } from './words.js';

const WARNING_MS = 6000;

export function App({ connection, speaker }: { connection: Connection; speaker: Speaker }): VNode | null {
  const screen = useWatched(connection.screen);
  const lost = useWatched(connection.lost);
  const sound = useWatched(speaker.state);
  const [channelId, openChannel] = useState('');
  const [commandsSent, setCommandsSent] = useState(0);
  const [modal, setModal] = useState<Modal>();
  const [warning, setWarning] = useState<{ text: string }>();

  useEffect(() => {
    const timer = setTimeout(() => setWarning(undefined), WARNING_MS);
    return () => clearTimeout(timer);
  }, [warning]);
  useEffect(() => {
    if (!screen) return;
    document.title = `${screen.bot.name} · ${screen.server}`;
    document.documentElement.lang = screen.me.locale;
  }, [screen]);

  const channel = screen?.channels.find(({ id }) => id === channelId) ?? screen?.channels[0];
  if (!screen || !channel) return null;
  const words = wordsFor(screen.me.locale);
  const warn = (text: string): void => setWarning({ text });

  async function act(action: Action): Promise<Outcome> {
    const outcome = await connection.send(action);
    if (action.type === 'autocomplete') return outcome;
    const problem = outcome.missed ? words.missed : outcome.refused;
    setWarning(problem ? { text: problem } : undefined);
    if (outcome.modal) setModal(outcome.modal);
    return outcome;
  }

  const alert = lost ? words.lost : warning?.text;
  return (
    <ClientContext.Provider value={{ screen, words, act, warn, openChannel }}>
      <div class="app">
        <h1 class="server">{screen.server}</h1>
        <ChannelList current={channel} />
        <UserSwitch />
        <Rooms speaking={sound === 'speaking'} />
        <main>
          {sound === 'blocked' && <button class="banner">🔇 {words.blocked}</button>}
          {sound === 'unsupported' && <p class="banner">🔇 {words.unsupported}</p>}
          <Chat key={`${screen.me.id}/${channel.id}`} channel={channel} commandsSent={commandsSent} />
          <div class="bottom">
            {alert && (
              <p class="banner alert" role="alert">
                {alert}
              </p>
            )}
            {channel.commands.length > 0 && (
              <Composer channel={channel} onSend={() => setCommandsSent(commandsSent + 1)} />
            )}
          </div>
        </main>
      </div>
      {modal && <ModalForm modal={modal} onClose={() => setModal(undefined)} />}
    </ClientContext.Provider>
  );
}
