import { spokenVariants } from '../../i18n/spoken.js';
import type { Guild, Message, SandboxEvent } from '../../sandbox/index.js';
import type { HeardClip } from './listener.js';
import { articleOf, captionOf } from './screen.js';
import type { DemoWords } from './words.js';

/** Edits that come closer together than this are told as one. */
const SETTLE_MS = 400;
const SOURCE_WIDTH = 14;
/** A countdown, and the clock time that may follow it. */
const TIMESTAMP = /<t:(\d+):R>(?: \(<t:\d+:T>\))?/g;
const PACKETS_A_SECOND = 50;

/** Lines that belong together. The heading is told again whenever any of them is new. */
interface Passage {
  readonly heading?: string;
  readonly lines: readonly string[];
}

/** Tells what each reader received as it happens, leaving out what that reader has seen before. */
export class Transcript {
  private readonly startedAt = Date.now();
  private readonly seen = new Set<string>();
  private readonly unsettled = new Map<Message, NodeJS.Timeout>();

  constructor(
    private readonly guild: Guild,
    private readonly words: DemoWords,
    private readonly print: (text: string) => void,
  ) {}

  follow(event: SandboxEvent): void {
    if (event.type === 'interaction' && event.change === 'sent') {
      const { user, label } = event.interaction;
      this.flush();
      this.entry(user.name, [`▸ ${label}`]);
    }
    if (event.type === 'message' && !this.unsettled.has(event.message)) {
      this.unsettled.set(event.message, setTimeout(() => this.tellMessage(event.message), SETTLE_MS).unref());
    }
  }

  hear(clip: HeardClip): void {
    const length = `${(clip.packets / PACKETS_A_SECOND).toFixed(1)} s${clip.complete ? '' : `, ${this.words.cutShort}`}`;
    const told =
      clip.kind === 'cue'
        ? `♪ (cue-${clip.cue}, ${length})`
        : `♪ “${spokenVariants(clip.language, clip.line)[clip.variant]}” (${clip.line}, ${length})`;
    this.entry(this.words.voice, [told]);
  }

  flush(): void {
    for (const message of this.unsettled.keys()) this.tellMessage(message);
  }

  private tellMessage(message: Message): void {
    clearTimeout(this.unsettled.get(message));
    this.unsettled.delete(message);
    const reader = (message.onlyFor ?? message.channel).id;
    const news = passagesOf(message).flatMap(({ heading, lines }) => {
      const fresh = lines.filter((line) => this.isNews(`${reader}\n${heading ?? ''}\n${line.replace(TIMESTAMP, '')}`));
      return heading && fresh.length > 0 ? [heading, ...fresh.map((line) => `  ${line}`)] : fresh;
    });
    const lines = news.flatMap((line) => this.plain(line).replaceAll('\n', '\n  ').split('\n'));
    if (lines.length > 0) this.entry(this.sourceOf(message), lines);
  }

  private isNews(key: string): boolean {
    return !this.seen.has(key) && Boolean(this.seen.add(key));
  }

  private sourceOf(message: Message): string {
    const { channel, onlyFor } = message;
    if (channel.recipient) return this.words.dm(channel.recipient.name);
    if (!onlyFor) return `#${channel.name}`;
    return articleOf(message) ? this.words.panel(onlyFor.name) : this.words.private(onlyFor.name);
  }

  private plain(markdown: string): string {
    const relative = new Intl.RelativeTimeFormat(this.words.locale);
    return markdown
      .replace(TIMESTAMP, (_, at: string) => relative.format(Math.round(Number(at) - Date.now() / 1000), 'second'))
      .replace(/<#(\d+)>/g, (_, id: string) => this.guild.channels.find((each) => each.id === id)?.name ?? id)
      .replace(/\\(.)|\*+|(?<=^ *)-# /g, '$1')
      .replaceAll('\u00a0', ' ');
  }

  private entry(source: string, lines: readonly string[]): void {
    const clock = new Date(Date.now() - this.startedAt).toISOString().slice(14, 19);
    const margin = `${clock} ${source.padEnd(SOURCE_WIDTH)} `;
    this.print(lines.map((line, index) => `${index === 0 ? margin : ' '.repeat(margin.length)}│ ${line}`).join('\n'));
  }
}

function passagesOf(message: Message): Passage[] {
  const { buttons, selects, attachments } = message;
  const { title, body, sections = [], footnote } = articleOf(message) ?? {};
  // A quote stays with the line that it follows.
  const linesOf = (...texts: (string | null | undefined)[]): string[] =>
    texts.flatMap((text) => text?.split(/\n(?!> )/) ?? []).filter(Boolean);
  return [
    { lines: linesOf(captionOf(message)) },
    { lines: linesOf(title, body) },
    ...sections.map(({ heading, text }) => ({ heading, lines: linesOf(text) })),
    { lines: linesOf(footnote) },
    { lines: attachments.map(({ filename }) => `📎 ${filename}`) },
    {
      lines: linesOf(
        [...selects.map(({ placeholder }) => `[${placeholder} ▾]`), ...buttons.map(({ label }) => `[${label}]`)].join(
          ' ',
        ),
      ),
    },
  ];
}
