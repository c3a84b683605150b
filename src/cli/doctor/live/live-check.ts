import { REST } from 'discord.js';
import { restOptions } from '../../../discord/gateway/client.js';
import type { Painter } from '../../../runner/ports/painter.js';
import { problem } from '../finding.js';
import type { Settings } from '../../../ops/settings.js';
import { CHECK_NETWORK } from './advice.js';
import { Conversation, type Press } from './conversation.js';
import { DELETE_BY_HAND, Session } from './session.js';
import { passed, Steps, type Deadline, type StepResult } from './steps.js';
import { findOperators, findTarget } from './target.js';
import * as text from './text-steps.js';
import { ALONE, VoiceSteps } from './voice-steps.js';

export interface LiveCheckTarget {
  readonly channelId: string;
  readonly voiceChannelId?: string;
  /** Whose presses count, if not those of the application's owner or team. */
  readonly operatorId?: string;
}

export interface LiveCheckOptions extends LiveCheckTarget {
  readonly settings: Settings;
  readonly painter: Painter;
  readonly report: (result: StepResult) => void;
  readonly prompt: (text: string) => void;
  readonly interrupted: AbortSignal;
  readonly waits?: Partial<typeof WAITS>;
}

const WAITS = { networkMs: 20_000, personMs: 120_000, joinMs: 15_000 };

/** Tries, on the Discord that the settings name, each kind of thing that a game does there. */
export class LiveCheck {
  private readonly waits: typeof WAITS;
  private readonly steps: Steps;
  private session: Session | undefined;
  private voice: VoiceSteps | undefined;

  constructor(private readonly options: LiveCheckOptions) {
    this.waits = { ...WAITS, ...options.waits };
    this.steps = new Steps(options.report, this.waits.networkMs, options.interrupted);
  }

  async run(): Promise<void> {
    try {
      const conversation = await this.open();
      if (!conversation) return;
      const press = await this.checkText(conversation);
      await this.checkVoice(conversation, press);
    } finally {
      await this.cleanUp();
    }
  }

  /** Nothing else can be tried unless all of this passes. */
  private async open(): Promise<Conversation | undefined> {
    const { steps, options } = this;
    const { settings, channelId } = options;
    const rest = new REST(restOptions({ ...settings, isImpatient: true })).setToken(settings.token);
    const operators = await steps.run('Operator', (signal) => findOperators(rest, options.operatorId, signal));
    const target =
      operators && (await steps.run('Channel', (signal) => findTarget(rest, channelId, settings.shards, signal)));
    if (!target) return undefined;
    const session = (this.session = new Session(settings, target));
    if (!(await steps.run('Login', () => session.logIn()))) return undefined;
    await steps.run('Rights', async () => text.checkPermissions(session));
    return steps.run('Post', async () => {
      const id = await session.post(channelId, {
        text: 'Locutor is running a live check. It will remove this message.',
      });
      return passed('A message was posted.', new Conversation(session, id, operators, options.prompt));
    });
  }

  private async checkText(conversation: Conversation): Promise<Press | undefined> {
    const { steps } = this;
    const noPress = this.forPerson(
      'No press of yours arrived.',
      "Press the button as the application's owner, or give your user id with --operator.",
    );
    const edited = await steps.run('Edit', () => text.edit(conversation));
    const press = await steps.run('Button', edited && ((signal) => text.awaitPress(edited, signal)), noPress);
    const answered = await steps.run('Answer', press && (() => text.answer(conversation, press)));
    await steps.run('Rewrite', answered && (() => text.editAnswer(answered)));
    await steps.run('DM', press && (() => text.sendDirectMessage(conversation.session, press)));
    const uploaded = await steps.run('Upload', edited && (() => text.upload(edited, this.options.painter)));
    const editPicture =
      press && uploaded && ((signal: AbortSignal) => text.editPicture(conversation, uploaded, signal));
    await steps.run('Picture', editPicture, this.forPerson());
    return press;
  }

  private async checkVoice(conversation: Conversation, press: Press | undefined): Promise<void> {
    const { steps, waits } = this;
    const { voiceChannelId } = this.options;
    if (!voiceChannelId) return steps.skip('Voice', "To try it, give a voice channel's id with --voice.");
    const voice = (this.voice = press && new VoiceSteps(conversation, press, voiceChannelId, waits.joinMs));
    const nobodyCame = this.forPerson('You did not join the voice channel.', 'Join it, and run the check again.');
    const noNews = { ms: waits.joinMs + waits.networkMs, finding: problem('The join never ended.', CHECK_NETWORK) };
    const listened = await steps.run('Listener', voice && ((signal) => voice.awaitListener(signal)), nobodyCame);
    const stillAlone = { ms: waits.personMs, finding: ALONE };
    await steps.run('Company', listened && ((signal) => listened.awaitCompany(signal)), stillAlone);
    const joined = await steps.run('Voice', listened && ((signal) => listened.join(signal)), noNews);
    await steps.run('Sound', joined && ((signal) => joined.play(signal)), this.forPerson());
  }

  /** Ctrl+C does not stop this, but its deadline does. */
  private async cleanUp(): Promise<void> {
    const { session } = this;
    if (!session) return;
    const { networkMs } = this.waits;
    const late = { ms: networkMs, finding: problem('Discord did not answer in time.', DELETE_BY_HAND) };
    await this.voice?.close();
    await new Steps(this.options.report, networkMs).run('Clean-up', () => session.removeMessages(), late);
    await session.close();
  }

  private forPerson(
    detail: string = 'No answer came.',
    fix: string = 'Run the check again, and answer in Discord.',
  ): Deadline {
    return { ms: this.waits.personMs, finding: problem(detail, fix) };
  }
}
