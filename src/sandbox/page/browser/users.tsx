import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isNameTaken } from '../names.js';
import type { Named } from '../protocol.js';
import { useClient } from './client.js';
import { FormDialog, textIn } from './dialog.js';
import { LOCALE_NAMES } from './words.js';

/** The golden angle keeps neighbours' colours apart. */
const HUE_STEP = 137.5;

export function Avatar({ of: { id, name } }: { of: Named }): VNode {
  const { screen } = useClient();
  if (id === screen.bot.id) return <img class="avatar" src="/icon.svg" alt="" />;
  const hue = HUE_STEP * screen.users.findIndex((user) => user.id === id);
  return (
    <span class="avatar" aria-hidden="true" style={{ background: `hsl(${hue + 20} 50% 38%)` }}>
      {/./u.exec(name)?.[0].toUpperCase()}
    </span>
  );
}

export function UserSwitch(): VNode {
  const { screen, words, act } = useClient();
  const [adding, setAdding] = useState(false);
  return (
    <div class="me">
      <Avatar of={screen.me} />
      <select
        aria-label={words.actingAs}
        value={screen.me.id}
        onChange={({ currentTarget }) => void act({ type: 'switch-user', userId: currentTarget.value })}
      >
        {screen.users.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
      <button class="round" aria-label={words.addUser} title={words.addUser} onClick={() => setAdding(true)}>
        +
      </button>
      {adding && <NewUser onClose={() => setAdding(false)} />}
    </div>
  );
}

function NewUser({ onClose }: { onClose: () => void }): VNode {
  const { screen, words, act } = useClient();
  const add = (form: FormData): void =>
    void act({
      type: 'add-user',
      name: textIn(form, 'name'),
      locale: textIn(form, 'locale'),
      dmsClosed: form.has('dmsClosed'),
    });
  const checkName = (input: HTMLInputElement): void =>
    input.setCustomValidity(isNameTaken(input.value, [screen.bot, ...screen.users]) ? words.nameTaken : '');
  return (
    <FormDialog title={words.addUser} onSubmit={add} onClose={onClose}>
      <label>
        {words.name}
        <input
          name="name"
          required
          maxLength={32}
          pattern=".*\S.*"
          autoComplete="off"
          autoFocus
          onInput={({ currentTarget }) => checkName(currentTarget)}
        />
      </label>
      <label>
        {words.language}
        <select name="locale">
          {Object.entries(LOCALE_NAMES).map(([locale, name]) => (
            <option key={locale} value={locale} selected={locale === screen.me.locale}>
              {name}
            </option>
          ))}
        </select>
      </label>
      <label class="check">
        <input type="checkbox" name="dmsClosed" />
        {words.dmsClosed}
      </label>
    </FormDialog>
  );
}
