import { commandList } from './command-list.js';
import { commands } from './commands.js';
import { computers } from './computers.js';
import { day } from './day.js';
import { decks } from './decks.js';
import { draws } from './draws.js';
import { evening } from './evening.js';
import { help } from './help.js';
import { lesson } from './lesson.js';
import { lobby } from './lobby.js';
import { narrateCommand } from './narrate-command.js';
import { panel } from './panel.js';
import { panelDay } from './panel-day.js';
import { panelNight } from './panel-night.js';
import { realCards } from './real-cards.js';
import { refusals } from './refusals.js';
import { result } from './result.js';
import { setUp } from './set-up.js';
import { settings } from './settings.js';
import { standings } from './standings.js';
import { table } from './table.js';
import { typedDeck } from './typed-deck.js';
import { unusualDeck } from './unusual-deck.js';
import { voice } from './voice.js';

/** What the bot writes on Discord. */
export const messages = {
  lobby: { ...lobby, ...setUp, ...decks },
  table: { ...table, ...voice, ...day, ...result },
  panel: { ...panel, ...panelNight, ...panelDay, lesson },
  draws,
  evening,
  computers,
  realCards,
  unusualDeck,
  typedDeck,
  narrateCommand,
  refusals,
  commands: { ...commands, ...commandList, ...help, ...standings, ...settings },
};

export type Messages = typeof messages;
