import {
  flatten,
  type Button,
  type Channel,
  type Message,
  type MessageVersion,
  type SelectOption,
  type User,
} from '../../sandbox/index.js';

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

/** The button that turns a panel to this page. */
export const pageButton = (panel: Message | undefined, page: string): Button | undefined =>
  buttonsFor(panel, 'page').find((button) => button.custom_id?.endsWith(`:page:${page}`));

export function menusFor(message: Message | MessageVersion | undefined, action: string): Menu[] {
  return (message?.selects ?? []).flatMap((select) =>
    select.type === 3 && actionOf(select.custom_id) === action
      ? [{ id: select.custom_id, options: select.options, least: select.min_values ?? 1 }]
      : [],
  );
}

export interface ReadArticle {
  readonly title: string;
  readonly body: string;
  readonly sections: readonly { readonly heading: string; readonly text: string }[];
  readonly footnote: string;
}

type Shown = Pick<Message, 'components'>;

/** The text in a message's box, taken apart as `discord/render.ts` put it together. */
export function articleOf({ components }: Shown): ReadArticle | undefined {
  const box = components.find(({ type }) => type === 17);
  if (!box) return undefined;
  const [head = '', ...rest] = flatten([box]).flatMap((part) => (part.type === 10 ? part.content : []));
  const [, title = '', body = ''] = /^(?:### (.*)\n?)?([^]*)$/.exec(head) ?? [];
  const footnote = /^-# (.*)$/.exec(rest.at(-1) ?? '')?.[1] ?? '';
  const sections = rest.slice(0, footnote ? -1 : undefined).map((section) => {
    const [, heading = '', text = ''] = /^(?:\*\*((?:(?!\*\*).)*)\*\*\n)?([^]*)$/.exec(section) ?? [];
    return { heading, text };
  });
  return { title, body, sections, footnote };
}

/** The text under the heading that holds these words. */
export const sectionOf = (message: Shown, heading: string): string | undefined =>
  articleOf(message)?.sections.find((section) => section.heading.includes(heading))?.text;

/** The text above a message's box. */
export const captionOf = ({ components: [first] }: Shown): string => (first?.type === 10 ? first.content : '');

/** The newest message that answers no command. There is none while the votes are counted. */
export function tableIn(channel: Channel): Message | undefined {
  const newest = channel.messages.findLast((message) => message.interaction?.kind !== 'command');
  return newest && articleOf(newest) ? newest : undefined;
}

/** The newest private message that came from a click and is more than a line of text. */
export function panelOf(user: User, channel: Channel): Message | undefined {
  return user.ephemerals(channel).findLast((message) => articleOf(message) !== undefined);
}
