import { Events, MessageFlags, type Interaction, type RepliableInteraction } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { messages, type Messages } from '../i18n/messages.js';
import { RateLimit } from '../lib/rate-limit.js';
import type { App } from './app.js';
import { suggest } from './commands/autocomplete.js';
import { COMMAND_CLICKS, HANDLERS, hasPublicReply, isSubcommand } from './commands/handlers.js';
import { LIVE_CHECK, parseControl } from './controls.js';
import { Responder, type ResponseKind } from './delivery/responder.js';
import {
  InteractionContext,
  isOnPrivateMessage,
  type ClickInteraction,
  type CommandInteraction,
  type FormInteraction,
} from './interaction.js';
import { handleGameClick } from './clicks/game.js';
import { saveDeck } from './decks/saved.js';
import { likelyLanguage, readersLanguage } from './server-language.js';

/** For each user. Three clicks a second, kept up, is more than a thumb on a phone does. */
export const CLICK_LIMIT = { count: 30, perMs: 10_000 } as const;
const REMEMBERED_INTERACTIONS = 10_000;

/** Hands each interaction to its handler, with a responder that answers in time whatever the handler does. */
export class Router {
  interactions = 0;
  private readonly seen = new LRUCache<string, true>({ max: REMEMBERED_INTERACTIONS });
  private readonly limit = new RateLimit(CLICK_LIMIT);

  constructor(private readonly app: App) {
    app.api.client.on(Events.InteractionCreate, (interaction) => this.receive(interaction));
  }

  private receive(interaction: Interaction): void {
    if (interaction.isButton() && parseControl(interaction.customId).owner === LIVE_CHECK) return;
    // A gateway that resumes can deliver one twice.
    if (this.seen.has(interaction.id)) return;
    this.seen.set(interaction.id, true);
    this.interactions++;
    this.route(interaction).catch((error: unknown) =>
      this.app.log.warn({ err: error }, 'An interaction went unanswered'),
    );
  }

  private async route(interaction: Interaction): Promise<void> {
    if (interaction.isAutocomplete()) return suggest(interaction, this.app);
    if (!interaction.isRepliable()) return;
    if (!this.limit.take(interaction.user.id)) return this.turnAway(interaction, (say) => say.tooFast);
    if (!interaction.inCachedGuild()) return this.turnAway(interaction, (say) => say.serversOnly);
    if (interaction.isChatInputCommand()) return this.command(interaction);
    if (interaction.isMessageComponent()) return this.click(interaction);
    if (!interaction.isModalSubmit()) return this.turnAway(interaction, (say) => say.unknownControl);
    return this.run(interaction, 'private-reply', (form) => saveDeck(form, parseControl(interaction.customId)));
  }

  private command(interaction: CommandInteraction): Promise<void> {
    const name = interaction.options.getSubcommand(false) ?? '';
    if (!isSubcommand(name)) return this.turnAway(interaction, (say) => say.unknownControl);
    return this.run(interaction, hasPublicReply(interaction) ? 'public-reply' : 'private-reply', HANDLERS[name]);
  }

  private click(interaction: ClickInteraction): Promise<void> {
    const control = parseControl(interaction.customId);
    // A command's own controls rewrite their message, which must never be a public one.
    const own = isOnPrivateMessage(interaction) ? COMMAND_CLICKS.get(control.owner) : undefined;
    return this.run(interaction, own ? 'update' : 'private-reply', (click) => (own ?? handleGameClick)(click, control));
  }

  private async run<I extends CommandInteraction | ClickInteraction | FormInteraction>(
    interaction: I,
    whenSlow: ResponseKind,
    handle: (context: InteractionContext<I>) => Promise<void>,
  ): Promise<void> {
    const responder = new Responder(interaction, whenSlow, this.app.api, this.app.log);
    await this.app.resumed;
    const language = await readersLanguage(interaction, this.app);
    const context = new InteractionContext(interaction, responder, this.app, language);
    try {
      await handle(context);
    } catch (error) {
      this.app.log.error({ err: error }, 'An interaction failed');
      await context.tell(context.words.say.refusals.broke);
    }
    await responder.finish();
  }

  private async turnAway(interaction: RepliableInteraction, why: (say: Messages['refusals']) => string): Promise<void> {
    await interaction.reply({
      content: why(messages(likelyLanguage(interaction, this.app)).refusals),
      flags: MessageFlags.Ephemeral,
    });
  }
}
