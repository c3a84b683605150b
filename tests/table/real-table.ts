import type { Line } from '../../src/i18n/spoken.js';
import type { RoleId } from '../../src/rules/roles/registry.js';
import type { Move } from '../../src/table/input.js';
import { deadlineOf } from '../../src/table/step.js';
import type { VoiceStatus } from '../../src/table/voice/status.js';
import { TableScene, type SceneOptions } from './scene.js';

export const CARDS: RoleId[] = ['werewolf', 'minion', 'seer', 'villager', 'villager', 'villager'];
export const SPEAKING: VoiceStatus = { kind: 'speaking', channelId: '3' };
export const START: Move = { type: 'start', voiceChannelId: null };

export class RealTable extends TableScene {
  constructor(cards = CARDS, voice = SPEAKING, options: SceneOptions = {}) {
    super(cards, options);
    const realCards = { players: cards.length - 3, nudge: true };
    this.table = { ...this.table, players: this.table.players.slice(0, 1), realCards, voice };
  }

  get stage() {
    return this.as('narrating').stage;
  }

  press(move: Move, by = 'u0') {
    return this.send({ by, move })?.kind ?? null;
  }

  skip() {
    return this.press({ type: 'skip', seen: this.as('narrating').said });
  }

  voice(voice: VoiceStatus) {
    this.send({ type: 'voice', voice });
  }

  next(times = 1) {
    for (let done = 0; done < times; done++) {
      this.now = deadlineOf(this.table)!;
      this.send({ type: 'tick' });
    }
  }

  /** What the voice did since this was last asked. */
  heard() {
    return this.effects
      .splice(0)
      .flatMap((effect) => (effect.type === 'say' ? effect.lines.join(' ') : effect.type === 'hush' ? 'hush' : []))
      .map((text) => text.replaceAll('real.', ''));
  }

  until(text: string) {
    if (this.table.phase === 'lobby') this.press(START);
    while (!this.heard().some((said) => said.includes(text))) this.next();
    return this;
  }

  speakingMs = (lines: readonly Line[]) => lines.reduce((total, line) => total + this.context.speechMs(line), 0);

  atDay() {
    this.until('dawn').now += this.speakingMs(this.as('narrating').lines);
    return this;
  }
}
