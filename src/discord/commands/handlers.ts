import type { Control } from '../controls.js';
import type { Click, Command, CommandInteraction } from '../interaction.js';
import { takeBackClicked } from '../clicks/seats.js';
import { TAKE_BACK } from '../views/refusals/advice.js';
import { RULES } from '../views/guide/rules.js';
import { SAVED_DECK, savedDeckClicked } from '../decks/saved.js';
import type { Subcommand } from './definition.js';
import { askToForget, FORGET_ME, forgetClicked } from './forget-me.js';
import { help } from './help.js';
import { history, HISTORY, historyClicked } from './history.js';
import { leaderboard } from './leaderboard.js';
import { panel } from './panel.js';
import { rulesClicked, rules } from './rules.js';
import { settings } from './settings.js';
import { narrate, start } from './start.js';
import { stats } from './stats.js';
import { stop } from './stop.js';

export const HANDLERS: Readonly<Record<Subcommand, (command: Command) => Promise<void>>> = {
  start,
  narrate,
  panel,
  stop,
  help,
  rules,
  stats,
  leaderboard,
  history,
  settings,
  'forget-me': askToForget,
};

/** The leaderboard is for everyone to see. Its file has every player's id, and goes only to whoever asked. */
export const hasPublicReply = ({ options }: CommandInteraction): boolean =>
  options.getSubcommand(false) === 'leaderboard' && !options.getBoolean('csv');

/** By the owner in their control's id. Every other control belongs to a game. */
export const COMMAND_CLICKS: ReadonlyMap<string, (click: Click, control: Control) => Promise<void>> = new Map([
  [HISTORY, historyClicked],
  [RULES, rulesClicked],
  [FORGET_ME, forgetClicked],
  [SAVED_DECK, savedDeckClicked],
  [TAKE_BACK, takeBackClicked],
]);

export function isSubcommand(name: string): name is Subcommand {
  return Object.hasOwn(HANDLERS, name);
}
