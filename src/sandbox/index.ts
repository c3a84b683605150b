export { certificateEnvironment, makeCertificate, removeCertificate, type Certificate } from './certificate.js';
export type { Blame, Counters, LoggedRequest } from './counters.js';
export type { SandboxEvent, WaitOptions } from './events.js';
export type { Fault } from './faults.js';
export type { RouteName } from './rest/route.js';
export { Sandbox } from './sandbox.js';
export type { Command, CommandOption } from './schemas/commands.js';
export {
  flatten,
  type Button,
  type Component,
  type Modal,
  type Select,
  type SelectOption,
} from './schemas/components.js';
export type { Embed } from './schemas/message.js';
export { AES, XCHACHA, type SandboxOptions, type Settings } from './settings.js';
export type { Channel, HeardPacket } from './world/channel.js';
export type { Match } from './world/controls.js';
export type { Guild, GuildOptions } from './world/guild.js';
export type { Interaction } from './world/interaction.js';
export type { Attachment, Message, MessageVersion } from './world/message.js';
export type { Permission } from './world/permissions.js';
export type { OptionValues } from './world/typing.js';
export type { User, UserOptions } from './world/user.js';
