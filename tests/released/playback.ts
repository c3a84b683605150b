import { menusFor } from '../../src/cli/demo/screen.js';
import { spokenText, type Line } from '../../src/i18n/spoken.js';
import type { RoleId } from '../../src/rules/roles/registry.js';
import type { Discord } from '../support/discord.js';
import type { Party } from '../support/party.js';

type Wait =
  | { until: 'night' | 'day' | 'ballot' | 'cards-over' }
  | { until: 'call'; call: number; of: number; dusk?: boolean }
  | { until: 'line'; line: Line };

/** A click with the id and values that the release put on its control, Start on a stacked deck, or a wait. */
export type Step = { seat: number; on: 'table' | 'panel'; id: string; values?: string[] } | { deal: RoleId[] } | Wait;

/** A saved game, taken up by today's bot and played on with the rest of the release's clicks. */
export class Playback {
  constructor(
    readonly party: Party,
    readonly gameId: string,
    /** Those that are yet to be taken. */
    readonly steps: Step[],
  ) {}

  /** Takes every step that needs no more time to pass. */
  async playOn() {
    const { party, steps } = this;
    for (await party.settled(); party.state && steps[0] && this.isDue(steps[0]); await party.settled()) {
      await this.take(steps.shift()!);
    }
  }

  protected async take(step: Step) {
    const { party } = this;
    if ('deal' in step) return party.deal(step.deal);
    if ('until' in step) return;
    const user = party.users[step.seat]!;
    const message = step.on === 'table' ? party.table : (party.panel(user) ?? (await party.openPanel(user)));
    await user.forge(message, step.id, step.values).acknowledged();
  }

  private isDue(step: Step) {
    if (!('until' in step)) return true;
    const { table, say, language } = this.party;
    const shows = (text: string) => table?.text.includes(text);
    switch (step.until) {
      case 'night':
        return shows(say.table.night.falls);
      case 'call':
        return shows(say.table[step.dusk ? 'dusk' : 'night'].title(step.call, step.of));
      case 'line':
        return shows(spokenText(language, step.line, this.gameId));
      case 'day':
        return shows(say.table.day.title);
      case 'ballot':
        return menusFor(table, 'vote').length > 0;
      case 'cards-over':
        return shows(say.realCards.over.title);
    }
  }
}

/** The games share a clock, so they all go on together, from one deadline to the next, until each is over. */
export async function playTogether({ clock }: Discord, games: Playback[]) {
  for (let playing = games; ; clock.advanceTo(clock.next)) {
    await Promise.all(playing.map((game) => game.playOn()));
    playing = playing.filter(({ party }) => party.state);
    if (playing.length === 0) return;
  }
}
