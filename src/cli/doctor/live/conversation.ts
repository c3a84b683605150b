import { EventEmitter, once } from 'node:events';
import { Events, type ButtonInteraction } from 'discord.js';
import { controlId, LIVE_CHECK, parseControl } from '../../../discord/controls.js';
import { Responder } from '../../../discord/delivery/responder.js';
import { button, type Screen } from '../../../discord/views/screen.js';
import { Failure } from '../../../lib/failure.js';
import type { Session } from './session.js';

export interface Press<Label extends string = string> {
  readonly label: Label;
  readonly userId: string;
  readonly locale: string;
  readonly responder: Responder;
}

export const notice = (body: string): Screen => ({ colour: 'lobby', title: 'Locutor live check', body });

/** The check's one message in the channel, through which it asks the operator its questions. */
export class Conversation {
  /** A press is emitted under the number of its question, so that a second tap cannot answer the next one. */
  private readonly presses = new EventEmitter<Record<string, [Press]>>();
  private questions = 0;

  constructor(
    readonly session: Session,
    readonly messageId: string,
    private readonly operatorIds: readonly string[],
    private readonly prompt: (text: string) => void,
  ) {
    session.client.on(Events.InteractionCreate, (interaction) => {
      if (interaction.isButton() && interaction.message.id === messageId) this.receive(interaction);
    });
  }

  show(screen: Screen): Promise<void> {
    return this.session.api.edit(this.session.target.channelId, this.messageId, screen);
  }

  /** Shows what the operator must do, and sends them to Discord from the terminal. */
  async request(screen: Screen, show: (screen: Screen) => Promise<unknown> = (each) => this.show(each)): Promise<void> {
    await show(screen);
    this.prompt('Waiting for you in Discord…');
  }

  /** The caller answers the press. */
  async ask<Label extends string>(
    question: string,
    labels: readonly Label[],
    signal: AbortSignal,
    show?: (screen: Screen) => Promise<unknown>,
  ): Promise<Press<Label>> {
    const number = String(++this.questions);
    const buttons = labels.map((label) => button(controlId(LIVE_CHECK, number, label), label));
    const pressed = once(this.presses, number, { signal }) as Promise<[Press<Label>]>;
    const shown = this.request({ ...notice(question), rows: [buttons] }, show);
    // A press can come before Discord has confirmed the edit, and cannot wait for that.
    const [press] = await Promise.race([pressed, shown.then(() => pressed)]);
    return press;
  }

  async choose<Label extends string>(...question: Parameters<typeof this.ask<Label>>): Promise<Label> {
    const { label, responder } = await this.ask(...question);
    await responder.finish();
    return label;
  }

  async answerPrivately(responder: Responder, screen: Screen): Promise<void> {
    const { api } = this.session;
    const sending = responder.send('private-reply', screen);
    const id = await this.session.removeLater(sending, () => api.deleteOriginal(responder.token.value));
    if (!id)
      throw new Failure(
        'It was answered already, most likely by another program with this token. Stop or update that.',
      );
  }

  private receive(interaction: ButtonInteraction): void {
    const { customId, user, locale } = interaction;
    const responder = new Responder(interaction, 'update', this.session.api, this.session.log);
    const {
      action: number,
      args: [label = ''],
    } = parseControl(customId);
    if (!this.operatorIds.includes(user.id)) {
      const refusal = { text: "Only the bot's operator can answer. If that is you, run the check with `--operator`." };
      this.answerPrivately(responder, refusal).catch(() => undefined);
    } else if (!this.presses.emit(number, { label, userId: user.id, locale, responder })) {
      void responder.finish();
    }
  }
}
