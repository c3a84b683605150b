import { Command, InvalidArgumentError } from 'commander';

interface DoctorOptions {
  readonly live?: string;
  readonly voice?: string;
  readonly operator?: string;
}

const idOf =
  (thing: 'Channel' | 'User') =>
  (typed: string): string => {
    if (/^\d{17,20}$/.test(typed.trim())) return typed.trim();
    throw new InvalidArgumentError(
      `Give an id: turn on Developer Mode in Discord, right-click the ${thing.toLowerCase()}, and choose Copy ${thing} ID.`,
    );
  };

export function doctorCommand(): Command {
  return new Command('doctor')
    .description('Check this installation, and give the fix for each problem')
    .option(
      '--live <channel-id>',
      'try the bot on Discord instead, in this text channel, with your help',
      idOf('Channel'),
    )
    .option(
      '--voice <channel-id>',
      'with --live: also speak in this voice channel, best with two people in it',
      idOf('Channel'),
    )
    .option(
      '--operator <user-id>',
      "with --live: who presses the buttons, if not the application's owner",
      idOf('User'),
    )
    .action(async ({ live, voice, operator }: DoctorOptions, command: Command) => {
      if (live) {
        const { liveCheck } = await import('./doctor/live/command.js');
        return liveCheck({ channelId: live, voiceChannelId: voice, operatorId: operator });
      }
      if (voice ?? operator) command.error("error: --voice and --operator need --live, with a text channel's id");
      const { doctor } = await import('./doctor/doctor.js');
      await doctor();
    });
}
