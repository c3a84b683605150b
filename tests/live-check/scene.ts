import { onTestFinished } from 'vitest';
import type { Painter } from '../../src/runner/ports/painter.js';
import { resultRow } from '../../src/cli/doctor/live/command.js';
import { LiveCheck, type LiveCheckOptions } from '../../src/cli/doctor/live/live-check.js';
import type { StepResult } from '../../src/cli/doctor/live/steps.js';
import { readSettings } from '../../src/ops/settings.js';
import { Sandbox, type SandboxOptions } from '../../src/sandbox/index.js';
import { folderWith } from '../ops/support.js';

const painter = { card: async () => ({ png: Buffer.from('picture'), alt: 'A card' }) } as unknown as Painter;

/** A server in which Ana, who owns the application, is in voice with Bob, and presses the first of `answers` that she is offered. */
export async function liveScene(options: SandboxOptions | Sandbox = {}) {
  const sandbox =
    options instanceof Sandbox ? options : await Sandbox.start({ rateLimits: false, waitMs: 30_000, ...options });
  onTestFinished(() => sandbox.stop());
  const guild = sandbox.addGuild({ name: 'Secret server' });
  const channel = guild.addTextChannel();
  const room = guild.addVoiceChannel();
  const ana = guild.addUser({ name: 'Ana' });
  guild.world.owners = [ana];
  const bob = guild.addUser({ name: 'Bob' });
  for (const user of [ana, bob]) user.joinVoice(room);
  const env = { DISCORD_TOKEN: sandbox.token, DISCORD_API_URL: sandbox.apiUrl };
  const interruption = new AbortController();
  const results: StepResult[] = [];

  const scene = {
    sandbox,
    guild,
    channel,
    room,
    ana,
    bob,
    env,
    interruption,
    answers: ['Continue', 'One small card', 'Yes'],
    /** Called as each step ends. */
    after: {} as Record<string, () => unknown>,
    /** What Ana can still see of the check. */
    left: () => [...ana.sees(channel), ...ana.dms()],
    row: (name: string) =>
      resultRow(
        results.find((result) => result.name === name)!,
        sandbox.token,
      ),
    /** The steps that did not pass. */
    notOk: () =>
      results.flatMap(({ name, finding: { status } }) => (status === 'ok' ? [] : `${status} ${name}`)).join(', '),
    run: (extra: Partial<LiveCheckOptions> = {}) =>
      new LiveCheck({
        settings: readSettings({ env, directory: folderWith() }),
        channelId: channel.id,
        painter,
        interrupted: interruption.signal,
        prompt() {},
        report(result) {
          results.push(result);
          scene.after[result.name]?.();
        },
        ...extra,
      }).run(),
  };

  const heardTheLine = () => room.heard.some(({ silence }) => !silence);
  sandbox.subscribe(async (event) => {
    if (event.type !== 'message' || event.change !== 'edited') return;
    const label = scene.answers.find((each) => event.version.buttons.some((button) => button.label === each));
    if (label === 'Yes') await guild.waitFor(heardTheLine);
    if (label) setImmediate(() => ana.click(event.message, label));
  });
  return scene;
}

export type LiveScene = Awaited<ReturnType<typeof liveScene>>;
