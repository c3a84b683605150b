import { EventEmitter, once } from 'node:events';
import { Events } from 'discord.js';
import type { Screen } from '../../../discord/views/screen.js';
import type { NarratedGame } from '../../../runner/ports/narrator.js';
import { languageOf, VOICED_LANGUAGES } from '../../../i18n/language.js';
import { ok, problem, reasonOf, skipped, warning, type Finding } from '../finding.js';
import type { DavePath, VoiceStatus, Silence } from '../../../table/voice/status.js';
import { ThreadedNarrator } from '../../../voice/thread/threaded-narrator.js';
import { COPY_ID } from './advice.js';
import { notice, type Conversation, type Press } from './conversation.js';
import { passed, type Outcome } from './steps.js';

const IF_NOT_THAT = 'If it is not that, please report this, with all that the check printed.';
const BUSY = problem(
  'The bot is in a voice channel of this server already, and joining would cut off a game.',
  'Try again once it has left, or in another server.',
);
const SILENCES: Partial<Record<Silence, Finding>> = {
  'no-view': problem('The bot cannot see that channel.', 'Give it View Channel and Connect there.'),
  'no-connect': problem('The bot may not join that channel.', 'Give it Connect there.'),
  'timed-out': problem('The bot is timed out in this server.', 'Remove its timeout.'),
  'no-speak': problem('The bot may not speak in that channel.', 'Give it Speak there, and do not mute it.'),
  'channel-full': problem('The channel is full.', 'Make room, or use another channel.'),
  stage: problem('The bot may not speak on that stage.', 'Give it Mute Members, or use a plain voice channel.'),
  kicked: problem('Someone disconnected the bot.', 'Try again.'),
  'channel-deleted': problem('The voice channel is gone.', 'Use another channel.'),
  'channel-empty': problem('Everyone left the voice channel.', 'Try again, and stay in it until the end.'),
  'no-voice': problem('The clips are missing.', 'Run "locutor doctor" without --live.'),
};
const DAVE_PATHS: Record<DavePath, Finding> = {
  'existing-group': ok('The bot joined, and was welcomed into an existing DAVE group, as in a game.'),
  'new-group': warning(
    'The bot joined, and formed a new DAVE group. In a game it is welcomed into an existing one, which was not tried.',
    'Run the check again with two people in the voice channel.',
  ),
  none: warning(
    'The bot joined without DAVE, so end-to-end encryption was not tried.',
    'Run the check again in a plain voice channel.',
  ),
};
export const ALONE = skipped('Nobody else is in the voice channel.');

/** Joins a voice channel and says one line, through the narrator that games use. */
export class VoiceSteps {
  private readonly narrator: ThreadedNarrator;
  private readonly game: NarratedGame;
  private readonly reports = new EventEmitter<{ settled: [] }>();
  private status: VoiceStatus | undefined;
  /** The narrator tells a game only that the voice failed. The reason goes to its log. */
  private cause = 'no reason was given';

  constructor(
    private readonly conversation: Conversation,
    private readonly operator: Press,
    private readonly channelId: string,
    joinMs: number,
  ) {
    const { voiceGateway, settings, target } = conversation.session;
    const note = ({ err }: { err?: unknown }, message: string): void => {
      this.cause = err === undefined ? message : reasonOf(err);
    };
    this.narrator = new ThreadedNarrator({
      gateway: voiceGateway,
      packsDir: settings.voicePacksDir,
      log: { warn: note, error: note },
      // No rejoin: it would hide a failure, and could take the voice from a game that has just begun.
      waits: { joinMs, backoffMs: [] },
    });
    const language = VOICED_LANGUAGES.find((voiced) => voiced === languageOf(operator.locale)) ?? 'en';
    this.game = { id: 'live-check', guildId: target.guildId, options: { language, ambience: false, voicePack: null } };
  }

  /** A bot alone in a channel gets no DAVE keys. */
  async awaitListener(signal: AbortSignal): Promise<Outcome<VoiceSteps>> {
    const { client, voiceGateway } = this.conversation.session;
    const { guildId } = this.game;
    if (!voiceGateway.channel(guildId, this.channelId))
      return problem('It is not a voice channel of this server.', COPY_ID);
    const isThere = (): boolean =>
      client.guilds.cache.get(guildId)?.voiceStates.cache.get(this.operator.userId)?.channelId === this.channelId;
    if (!isThere()) await this.conversation.request(notice(`Join <#${this.channelId}>, with your sound on.`));
    while (!isThere()) await once(client, Events.VoiceStateUpdate, { signal });
    return passed('You are in the voice channel.', this);
  }

  /** One person alone has no DAVE group for the bot to be welcomed into. */
  async awaitCompany(signal: AbortSignal): Promise<Finding> {
    const { client, voiceGateway } = this.conversation.session;
    const hasCompany = (): boolean => (voiceGateway.channel(this.game.guildId, this.channelId)?.people ?? 0) > 1;
    const arrival = async (): Promise<void> => {
      while (!hasCompany()) await once(client, Events.VoiceStateUpdate, { signal });
    };
    const question = `Ask a second person to join <#${this.channelId}>. Discord encrypts a call of two or more as it does a game's.`;
    if (!hasCompany()) await Promise.race([arrival(), this.conversation.choose(question, ['Go on alone'], signal)]);
    return hasCompany() ? ok('A second person is there too.') : ALONE;
  }

  async join(signal: AbortSignal): Promise<Outcome<VoiceSteps>> {
    if (this.conversation.session.voiceGateway.ownState(this.game.guildId)) return BUSY;
    this.narrator.attend(this.game, this.channelId, (status) => {
      this.status = status;
      if (status.kind !== 'joining') this.reports.emit('settled');
    });
    await once(this.reports, 'settled', { signal });
    const path = this.status?.kind === 'speaking' ? this.status.dave : undefined;
    return this.failure() ?? { ...DAVE_PATHS[path ?? 'none'], value: this };
  }

  async play(signal: AbortSignal): Promise<Finding> {
    const question = 'The Locutor is saying one line. Did you hear it?';
    const sayAndShow = async (screen: Screen): Promise<void> => {
      await this.conversation.show(screen);
      this.narrator.say(this.game, ['dawn']);
    };
    let heard;
    do heard = await this.conversation.choose(question, ['Yes', 'No', 'Play it again'], signal, sayAndShow);
    while (heard === 'Play it again' && !this.failure());
    if (heard === 'Yes') return ok('You heard the line.');
    const fix = `Check that you are not deafened, and have not muted the bot for yourself.\n${IF_NOT_THAT}`;
    return this.failure() ?? problem('You did not hear the line.', fix);
  }

  close(): Promise<void> {
    return this.narrator.close();
  }

  private failure(): Finding | undefined {
    if (this.status?.kind !== 'text') return undefined;
    const fix = `Voice needs UDP, and TLS to any port, with no proxy. Check the firewall.\n${IF_NOT_THAT}`;
    return SILENCES[this.status.reason] ?? problem(`The voice connection failed: ${this.cause}.`, fix);
  }
}
