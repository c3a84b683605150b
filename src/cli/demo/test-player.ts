import { setTimeout as sleep } from 'node:timers/promises';
import { LANGUAGES } from '../../i18n/language.js';
import { messages } from '../../i18n/messages.js';
import { pickOne, shuffled, type Random } from '../../rules/random.js';
import type { Button, Channel, Interaction, Message, SelectOption, User } from '../../sandbox/index.js';
import { articleOf, buttonsFor, menusFor, pageButton, panelOf, sectionOf, tableIn, type Menu } from './screen.js';

const LIVE_STYLE = 1;
const PLANNED_STYLE = 3;
const SEAT_NUMBER = /^\d+\s/;
const RESTART_MARK = '🔄';
const NOT_SAVED = LANGUAGES.map((language) => messages(language).refusals.plain['not-saved']);
const WAITING = LANGUAGES.map((language) => messages(language).table.outage.waiting('\0').split('\0')[0] ?? '');
const STILL_TO_LOOK = LANGUAGES.map((language) => messages(language).table.deal.waiting);
/** Done once, whatever comes of them. */
const WHIMS = ['pause', 'claim', 'suspect'];

export interface Habits {
  /** When the night's choices are made. */
  readonly chooses: 'early' | 'at-the-call' | 'never';
  readonly claims: boolean;
  /** How long the day must last before the player asks to vote. */
  readonly talksMs: number;
  /** How long after the deal the player pauses the game, if at all. */
  readonly pausesAfterMs?: number;
  /** The time between two looks at the screen. */
  readonly paceMs: number;
  /** How long to wait for a click to show before trying it again. It grows with each try. */
  readonly patienceMs: number;
}

export const USUAL_HABITS: Habits = { chooses: 'at-the-call', claims: true, talksMs: 0, paceMs: 200, patienceMs: 4000 };

/** A person who sees only their own screen, clicks only what is on it, and chooses at random. */
export class TestPlayer {
  /** All that they have clicked or picked. */
  readonly clicks: Interaction[] = [];
  /** When each intention was last acted on, and how often. */
  private readonly tried = new Map<string, { at: number; times: number }>();
  /** For each table that told of a restart, the panel that was open then. */
  private readonly stalePanels = new Map<Message, Message | undefined>();
  private victim: SelectOption | undefined;
  private sawWaiting = false;
  private dealtAt: number | undefined;
  private dawnAt: number | undefined;

  constructor(
    readonly user: User,
    private readonly channel: Channel,
    private readonly random: Random,
    private readonly habits: Habits = USUAL_HABITS,
  ) {}

  /** Plays until the table shows a result or is closed, and gives that table. A host starts once `company` has joined. */
  async play(signal: AbortSignal, company?: readonly User[]): Promise<Message> {
    for (;;) {
      const table = tableIn(this.channel);
      if (
        table &&
        (['again', 'reopen'].some((action) => buttonsFor(table, action).length > 0) ||
          table.buttons.length + table.selects.length === 0)
      )
        return table;
      if (table) await (this.inLobby(table, company) ?? this.atTable(table))?.settled;
      await sleep(this.habits.paceMs, undefined, { signal });
    }
  }

  private inLobby(table: Message, company: readonly User[] | undefined): Interaction | undefined {
    if (buttonsFor(table, 'start').length === 0) return undefined;
    const seated = (user: User): boolean => table.text.includes(`**${user.name}**`);
    if (!seated(this.user)) return this.press(table, 'join');
    return company?.every(seated) ? this.press(table, 'start') : undefined;
  }

  /** They go on tapping while the game waits for the bot, and think again when it goes on. */
  private noticeOutage(table: Message): void {
    const isWaiting = WAITING.some((notice) => table.text.includes(notice));
    if (this.sawWaiting && !isWaiting) {
      for (const intention of this.tried.keys()) if (!WHIMS.includes(intention)) this.tried.delete(intention);
    }
    this.sawWaiting = isWaiting;
  }

  private atTable(table: Message): Interaction | undefined {
    if (buttonsFor(table, 'skip-ending').length > 0) return undefined;
    this.noticeOutage(table);
    if (buttonsFor(table, 'unpause').length > 0) return this.press(table, 'unpause');
    if (this.wantsPause(table)) return this.press(table, 'pause', 'pause');
    const panel = panelOf(this.user, this.channel);
    if (menusFor(table, 'vote').length > 0) return this.vote(table);
    // Further down, the same mark heads a proposal of a circle vote.
    const wasRestarted = articleOf(table)?.body.includes(RESTART_MARK);
    if (wasRestarted && !this.stalePanels.has(table)) this.stalePanels.set(table, panel);
    if (!panel || isStillToLook(table, this.user)) return this.press(table, 'panel', 'see the card');
    if (panel === this.stalePanels.get(table)) return this.press(table, 'panel');
    return buttonsFor(table, 'call-vote').length > 0 ? this.byDay(table, panel) : this.atNight(panel);
  }

  private wantsPause(table: Message): boolean {
    if (buttonsFor(table, 'pause').length === 0 || this.tried.has('pause')) return false;
    return Date.now() - (this.dealtAt ??= Date.now()) >= (this.habits.pausesAfterMs ?? Infinity);
  }

  private atNight(panel: Message): Interaction | undefined {
    const { chooses } = this.habits;
    const picks = buttonsFor(panel, 'pick');
    const open = picks.filter((button) => !button.disabled);
    const live = open.some(({ style }) => style === LIVE_STYLE);
    const planned = picks.some(({ style }) => style === PLANNED_STYLE) && buttonsFor(panel, 'unpick').length === 0;
    if (chooses === 'never' || open.length === 0 || !(live || (chooses === 'early' && !planned))) return undefined;
    return this.once(`pick ${open.map((button) => button.custom_id).join()}`, () =>
      this.click(panel, pickOne(open, this.random)),
    );
  }

  private byDay(table: Message, panel: Message): Interaction | undefined {
    const since = Date.now() - (this.dawnAt ??= Date.now());
    const telling = this.tellMore(panel);
    if (telling) return telling;
    if (this.habits.claims && !this.tried.has('claim')) {
      const [claim] = menusFor(panel, 'draft-claim');
      if (claim) return this.choose(panel, claim, 'claim');
    }
    const [suspect] = menusFor(panel, 'suspect');
    if (this.habits.claims && suspect && !this.tried.has('suspect')) return this.choose(panel, suspect, 'suspect');
    return since >= this.habits.talksMs ? this.press(table, 'call-vote') : undefined;
  }

  /** They tell every detail of a claim, and then go back to the board. */
  private tellMore(panel: Message): Interaction | undefined {
    const [menu] = menusFor(panel, 'tell');
    if (menu) return this.choose(panel, menu, `tell ${menu.id}`);
    const unpicked = buttonsFor(panel, 'page').filter(
      ({ custom_id: id, style }) => id?.includes(':details:') && style !== PLANNED_STYLE,
    );
    const replies = [...buttonsFor(panel, 'tell'), ...unpicked];
    const turn = pageButton(panel, 'details') ?? pageButton(panel, 'main');
    const offered = replies.length > 0 ? replies : turn ? [turn] : [];
    if (offered.length === 0) return undefined;
    const intention = `tell ${offered.map((button) => button.custom_id).join()}`;
    return this.once(intention, () => this.click(panel, pickOne(offered, this.random)));
  }

  private vote(table: Message): Interaction | undefined {
    const [menu] = menusFor(table, 'vote');
    const awaited = articleOf(table)?.sections.at(-2)?.text.includes(`**${this.user.name}**`);
    if (!menu || !awaited) return undefined;
    const others = menu.options.filter(({ label }) => label.replace(SEAT_NUMBER, '') !== this.user.name);
    // After a refusal they change their mind, which shows whether the refused vote was counted.
    const last = this.clicks.at(-1);
    if (!this.victim || (last && wasNotSaved(last))) this.victim = pickOne(others, this.random);
    return this.choose(table, { ...menu, options: [this.victim] }, 'vote');
  }

  private press(
    message: Message,
    action: string,
    intention: string = `${action} ${message.id}`,
  ): Interaction | undefined {
    const [button] = buttonsFor(message, action);
    return button && this.once(intention, () => this.click(message, button));
  }

  private click(message: Message, button: Button): Interaction {
    return this.user.click(message, (each) => each === button);
  }

  private choose(message: Message, { id, options, least }: Menu, intention: string): Interaction | undefined {
    const picks = shuffled(options, this.random)
      .slice(0, least)
      .map(({ label }) => label);
    return this.once(intention, () => this.user.select(message, picks, (menu) => menu.custom_id === id));
  }

  private once(intention: string, act: () => Interaction): Interaction | undefined {
    const { at, times } = this.tried.get(intention) ?? { at: 0, times: 0 };
    if (Date.now() - at < times * this.habits.patienceMs) return undefined;
    this.tried.set(intention, { at: Date.now(), times: times + 1 });
    const click = act();
    this.clicks.push(click);
    return click;
  }
}

export const wasNotSaved = ({ messages: replies }: Interaction): boolean =>
  replies.some(({ text }) => NOT_SAVED.some((refusal) => text.includes(refusal)));

function isStillToLook(table: Message, user: User): boolean {
  return STILL_TO_LOOK.some((heading) => sectionOf(table, heading)?.includes(`**${user.name}**`));
}
