// What a view says, in terms that fit any layout. `render.ts` alone knows how it looks on Discord.

/** Lets a list hold `isHost && button(…)`. */
export type Maybe<T> = T | false | null | undefined;

type Colour = 'lobby' | 'night' | 'day' | 'vote' | 'result' | 'closed';

/** One message. Whatever is empty is left out: a section with no lines, a row with no buttons, a menu with no options. */
export interface Screen extends Article {
  /** It stands above the rest, where a locked phone's notification would begin, so it never holds a secret. */
  readonly text?: string;
  /** The users whom `text` may ping. */
  readonly pings?: readonly string[];
  readonly download?: Upload;
  /** The message has its files already, so an edit need not upload them again. */
  readonly keepsFiles?: boolean;
  readonly rows?: readonly Maybe<Row>[];
}

export interface Article {
  readonly colour?: Colour;
  readonly title?: string;
  readonly body?: string;
  /** Where there is no room for all, the last ones go. */
  readonly sections?: readonly Maybe<Section>[];
  /** Small print, on one line. */
  readonly footnote?: string;
  /** It comes last, where a phone opens a long message. */
  readonly picture?: Upload;
  /** It stands beside the title and the body. */
  readonly thumbnail?: Upload;
  /** The reader's own card is to be the thumbnail, once it is drawn. */
  readonly showsCard?: boolean;
}

export interface Section {
  /** Empty for lines that need none. */
  readonly heading: string;
  readonly lines: readonly Maybe<string>[];
}

export interface Upload {
  readonly name: string;
  readonly data: Buffer;
  readonly description?: string;
}

export type Row = readonly Maybe<Button | Link>[] | Menu;

export interface Button {
  readonly id: string;
  readonly label: string;
  /** `main` is the next thing to do, and `good` is ready or chosen. */
  readonly tone?: Maybe<'main' | 'good' | 'danger'>;
  readonly emoji?: string;
  readonly disabled?: boolean;
}

export interface Link {
  readonly url: string;
  readonly label: string;
}

export interface Menu {
  readonly id: string;
  readonly placeholder?: string;
  readonly options: readonly Maybe<MenuOption>[];
  /** How many must be picked: one, unless it is given. */
  readonly least?: number;
  readonly most?: number;
}

export interface MenuOption {
  readonly value: string;
  readonly label: string;
  readonly description?: string;
  readonly emoji?: string;
  readonly picked?: boolean;
}

/** A form that asks for one line of text. */
export interface Form {
  readonly id: string;
  readonly title: string;
  readonly label: string;
  readonly longest: number;
}

export const section = (heading: string, lines: Section['lines']): Section => ({ heading, lines });
export const button = (id: string, label: string, look?: Partial<Button>): Button => ({ id, label, ...look });

export function menu(id: string, placeholder: string, options: Menu['options'], least?: number, most?: number): Menu {
  return { id, placeholder, options, least, most };
}

/** The line goes last, next to the buttons. */
export const withLastLine = (screen: Screen, line: Maybe<string>): Screen =>
  line ? { ...screen, sections: [...(screen.sections ?? []), section('', [line])] } : screen;

/** Spreads items evenly over as few groups as hold them. */
export function spread<T>(items: readonly T[], most: number): T[][] {
  const count = Math.ceil(items.length / most);
  const startOf = (index: number): number => Math.ceil((index * items.length) / count);
  return Array.from({ length: count }, (_, index) => items.slice(startOf(index), startOf(index + 1)));
}

/** A question whose yes cannot be undone. */
export function confirmation(text: string, yes: Button, no: Button): Screen {
  return { text, rows: [[{ ...yes, tone: 'danger' }, no]] };
}
