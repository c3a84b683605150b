import {
  MessageFlags,
  PermissionFlagsBits,
  RESTJSONErrorCodes,
  type ChatInputCommandInteraction,
  type Guild,
  type MessageComponentInteraction,
  type ModalSubmitInteraction,
} from 'discord.js';
import { languageOf, type Language } from '../i18n/language.js';
import type { PublicView } from '../table/views/public-view.js';
import type { Player } from '../table/state.js';
import type { Refusal } from '../table/transition.js';
import type { App } from './app.js';
import type { Responder, ResponseKind } from './delivery/responder.js';
import { isRefusal } from './errors.js';
import { missingForTable } from './permissions.js';
import type { Reader } from './presenter.js';
import { advice, takeBackRow, type Situation } from './views/refusals/advice.js';
import { permissionsText } from './views/notices.js';
import type { Screen } from './views/screen.js';
import { refusalText } from './views/refusals/refusal.js';
import { lines } from './views/text.js';
import { Wording, wordingFor } from './views/wording.js';

export type CommandInteraction = ChatInputCommandInteraction<'cached'>;
export type ClickInteraction = MessageComponentInteraction<'cached'>;
export type FormInteraction = ModalSubmitInteraction<'cached'>;

export function voiceChannelOf(guild: Guild | undefined, userId: string): string | null {
  return guild?.voiceStates.cache.get(userId)?.channelId ?? null;
}

/** Whether the clicked message is one that only this user sees. */
export const isOnPrivateMessage = ({ message }: ClickInteraction): boolean => message.flags.has(MessageFlags.Ephemeral);

/** One interaction, and the ways to answer it. A handler answers at most once, and a slow answer is deferred. */
export class InteractionContext<I extends CommandInteraction | ClickInteraction | FormInteraction> {
  readonly words: Wording;

  constructor(
    readonly interaction: I,
    readonly responder: Responder,
    readonly app: App,
    language: Language,
  ) {
    this.words = new Wording(language);
  }

  get reader(): Reader {
    return { id: this.interaction.user.id, language: languageOf(this.interaction.locale), manager: this.isManager };
  }

  get isManager(): boolean {
    return this.interaction.memberPermissions.has(PermissionFlagsBits.ManageGuild);
  }

  /** What to say if the bot may not post a table in this channel. */
  get tableObstacle(): string | null {
    const { appPermissions, channel, channelId } = this.interaction;
    const missing = missingForTable(appPermissions, channel?.isThread() ?? false);
    return missing.length > 0 ? permissionsText(missing, channelId ?? '', this.words) : null;
  }

  asPlayer(gameLanguage: Language): Player {
    const { id, language = gameLanguage } = this.reader;
    return { id, name: this.interaction.member.displayName, language, computer: false, wins: 0 };
  }

  /** Gives a command its reply, or rewrites the message on which a command's own control was clicked. */
  rewrite(screen: Screen): Promise<void> {
    return this.answer(this.responder.whenSlow, screen);
  }

  /** Answers in a private reply, unless the response has already been deferred as something else. */
  tell(text: string): Promise<void> {
    return this.reply({ text });
  }

  refuse(refusal: Refusal, view?: PublicView): Promise<void> {
    const { situation } = this;
    const rows = [situation && takeBackRow(refusal, situation, this.words)];
    return this.reply({ text: this.explain(refusal, view), rows });
  }

  explain(refusal: Refusal, view?: PublicView): string {
    const { situation } = this;
    const words = view ? wordingFor(view, this.reader.language) : this.words;
    return lines(refusalText(refusal, words), situation && advice(refusal, situation, words));
  }

  private get situation(): Situation | undefined {
    const { guildId, channelId, user } = this.interaction;
    const view = this.app.games.inChannel(guildId, channelId ?? '')?.views.view;
    return view && { view, userId: user.id };
  }

  private reply(screen: Screen): Promise<void> {
    const { whenSlow } = this.responder;
    return this.answer(this.responder.kind === whenSlow ? whenSlow : 'private-reply', screen);
  }

  /** A lost answer undoes nothing, so it is only logged. One that Discord calls invalid is our bug, and throws. */
  private async answer(kind: ResponseKind, screen: Screen): Promise<void> {
    try {
      await this.responder.send(kind, screen);
    } catch (error) {
      if (isRefusal(error, RESTJSONErrorCodes.InvalidFormBodyOrContentType)) throw error;
      this.app.log.warn({ err: error }, 'An answer could not be delivered');
    }
  }
}

export type Command = InteractionContext<CommandInteraction>;
export type Click = InteractionContext<ClickInteraction>;
export type FilledForm = InteractionContext<FormInteraction>;

export function valuesOf({ interaction }: Click): readonly string[] {
  return interaction.isStringSelectMenu() ? interaction.values : [];
}
