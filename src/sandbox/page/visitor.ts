import { impossible } from '../errors.js';
import { OptionType, type ValueOption } from '../schemas/commands.js';
import type { SelectOption } from '../schemas/components.js';
import type { Channel } from '../world/channel.js';
import type { Guild } from '../world/guild.js';
import type { Interaction } from '../world/interaction.js';
import type { Message } from '../world/message.js';
import type { OptionValue, OptionValues } from '../world/typing.js';
import type { User } from '../world/user.js';
import { isNameTaken } from './names.js';
import type { Action, Named, Outcome } from './protocol.js';
import { commandsFor, readableChannels } from './screen.js';

type CommandLine = Extract<Action, { type: 'command' | 'autocomplete' }>;

const BOOLEANS = new Map([
  ['true', true],
  ['false', false],
]);

/** One browser tab. It acts as one user at a time, and can do only what that user's client would allow. */
export class Visitor {
  private modalOpener: Interaction | undefined;

  constructor(
    private readonly guild: Guild,
    public user: User,
  ) {}

  async perform(action: Action): Promise<Outcome> {
    try {
      const interaction = await this.act(action)?.settled;
      if (!interaction) return {};
      if (interaction.modal) this.modalOpener = interaction;
      return { missed: interaction.missed !== undefined, choices: interaction.choices, modal: interaction.modal };
    } catch (error) {
      // The first line is the reason. The rest is a dump of the screen, which the page already shows.
      return { refused: (error as Error).message.split('\n')[0] };
    }
  }

  private act(action: Action): Interaction | void {
    const { guild, user } = this;
    switch (action.type) {
      case 'command':
        return user.command(this.channel(action.channelId), action.line, this.values(action));
      case 'autocomplete':
        return user.autocomplete(this.channel(action.channelId), action.line, action.focused, this.values(action));
      case 'click':
        return user.click(this.message(action.messageId), (button) => button.custom_id === action.customId);
      case 'select':
        return this.select(this.message(action.messageId), action.customId, action.values);
      case 'submit':
        return user.submitModal(this.modalOpener ?? impossible('No form is open'), action.answers);
      case 'dismiss':
        return user.dismiss(this.message(action.messageId));
      case 'join-voice':
        return user.joinVoice(withId(guild.channels, action.channelId));
      case 'leave-voice':
        return user.leaveVoice();
      case 'switch-user':
        this.user = withId(guild.users, action.userId);
        return undefined;
      case 'add-user':
        if (isNameTaken(action.name, [guild.world.bot, ...guild.users])) impossible('Someone has that name already');
        this.user = guild.addUser(action);
        return undefined;
    }
  }

  private select(message: Message, customId: string, values: readonly string[]): Interaction {
    const menu = message.selects.find((select) => select.custom_id === customId);
    const picks = values.map((value) =>
      menu && menu.type !== 3 ? withId(this.guild.users, value) : (option: SelectOption) => option.value === value,
    );
    return this.user.select(message, picks, (select) => select === menu);
  }

  private channel(id: string): Channel {
    return withId(readableChannels(this.guild, this.user), id);
  }

  private message(id: string): Message {
    const messages = readableChannels(this.guild, this.user).flatMap((channel) => this.user.sees(channel));
    return withId(messages, id);
  }

  private values({ channelId, line, options }: CommandLine): OptionValues {
    const declared = commandsFor(this.user, this.channel(channelId)).find((each) => each.line === line)?.options;
    return Object.fromEntries(
      Object.entries(options).map(([name, typed]) => {
        const option = declared?.find((each) => each.name === name);
        return [name, (option && this.read(option, typed)) ?? typed];
      }),
    );
  }

  /** What cannot be read stays text, for the sandbox to refuse. */
  private read({ type, choices }: ValueOption, typed: string): OptionValue | undefined {
    const isTyped = (text: string): boolean => text.toLowerCase() === typed.toLowerCase();
    const isMeant = ({ id, name }: Named): boolean => id === typed || isTyped(name);
    if (choices?.length) return choices.find(({ name, value }) => isTyped(name) || isTyped(String(value)))?.value;
    switch (type) {
      case OptionType.integer:
      case OptionType.number:
        return /^-?\d+(\.\d+)?$/.test(typed) ? Number(typed) : undefined;
      case OptionType.boolean:
        return BOOLEANS.get(typed.toLowerCase());
      case OptionType.user:
        return this.guild.users.find(isMeant);
      case OptionType.channel:
        return this.guild.channels.find(isMeant);
      case OptionType.role:
        return this.guild.roles.find(isMeant);
      default:
        return undefined;
    }
  }
}

function withId<Thing extends { id: string }>(things: readonly Thing[], id: string): Thing {
  return things.find((thing) => thing.id === id) ?? impossible('That is no longer on your screen');
}
