import type { Button, Channel, Message, MessageVersion, SelectOption, User } from '../../sandbox/index.js';

export interface Menu {
  readonly id: string;
  readonly options: readonly SelectOption[];
  readonly least: number;
}

/** Controls are told apart by the action in their id, so that a test player can play in any language. */
const actionOf = (id: string | undefined): string | undefined => id?.split(':')[1];

export function buttonsFor(message: Message | MessageVersion | undefined, action: string): Button[] {
  return message?.buttons.filter((button) => actionOf(button.custom_id) === action) ?? [];
}

export function menusFor(message: Message | MessageVersion | undefined, action: string): Menu[] {
  return (message?.selects ?? []).flatMap((select) =>
    select.type === 3 && actionOf(select.custom_id) === action
      ? [{ id: select.custom_id, options: select.options, least: select.min_values ?? 1 }]
      : [],
  );
}

/** The newest message that answers no command. There is none while the votes are counted. */
export function tableIn(channel: Channel): Message | undefined {
  const newest = channel.messages.findLast((message) => message.interaction?.kind !== 'command');
  return newest?.embeds.length ? newest : undefined;
}

/** The newest private message that came from a click and is more than a line of text. */
export function panelOf(user: User, channel: Channel): Message | undefined {
  return user.ephemerals(channel).findLast((message) => message.embeds.length > 0);
}
