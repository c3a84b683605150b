import { setImmediate as nextTurn } from 'node:timers/promises';
import { vi } from 'vitest';
import { createComputerPlayers } from '../../src/computer/players.js';
import { articleOf, buttonsFor, tableIn as newestIn } from '../../src/cli/demo/screen.js';
import { LANGUAGES } from '../../src/i18n/language.js';
import { messages } from '../../src/i18n/messages.js';
import { tableBody } from '../discord/bodies.js';
import type { Game } from '../../src/runner/game.js';
import type { GameManager } from '../../src/runner/game-manager.js';
import type { Channel, Message } from '../../src/sandbox/index.js';
import { awaitsShowing } from '../../src/table/time/timer.js';

const wordsOf = (shown) => shown && JSON.stringify(articleOf(shown)).replace(/\s+"/g, '"');

export const isPodium = (message: Message) =>
  LANGUAGES.some((language) => articleOf(message)?.title === messages(language).evening.podium.title);

/** A role's ping, which is plain text, and a podium come under the table. */
export const tableIn = (channel: Channel) =>
  newestIn({ messages: channel.messages.filter((message) => !message.content && !isPodium(message)) } as Channel);

/** A look behind the screen, so that a manual clock moves only when the game is waiting for nothing but time. */
export function watchGames(games: () => GameManager) {
  let thinking = 0;
  const counted =
    <Args extends unknown[], Decision>(decide: (...args: Args) => Promise<Decision>) =>
    (...args: Args) => {
      thinking++;
      // By the next turn of the event loop, the decision is in the game's queue.
      return decide(...args).finally(() => setImmediate(() => thinking--));
    };

  function createComputers() {
    const computers = createComputerPlayers();
    return {
      ...computers,
      act: counted(computers.act.bind(computers)),
      speak: counted(computers.speak.bind(computers)),
      vote: counted(computers.vote.bind(computers)),
    };
  }

  const gameIn = (channel: Channel) => games().inChannel(channel.guild!.id, channel.id);

  async function isSettled(game: Game, channel: Channel) {
    if (thinking > 0) return false;
    const { table } = game;
    await game.idle();
    if (thinking > 0 || game.table !== table) return false;
    if ('timer' in table && awaitsShowing(table.timer)) return false;
    const shown = tableIn(channel);
    const isPosted = table.phase === 'closed' || table.posted?.messageId === shown?.id;
    return isPosted && wordsOf(shown) === wordsOf(tableBody(game.views.view));
  }

  return {
    createComputers,
    gameIn,
    /** The game whose result this message is still telling. */
    endingOf(message: Message) {
      const [skip] = buttonsFor(message, 'skip-ending');
      return skip && games().game(message.channel.guild!.id, skip.custom_id!.split(':')[0]!);
    },
    async settled(channel: Channel) {
      // A computer player's move that the clock has just let go is in the game's queue by the next turn.
      await nextTurn();
      const game = gameIn(channel);
      if (!game) return;
      await vi
        .waitUntil(() => isSettled(game, channel), { interval: 10, timeout: 50_000 })
        .catch((cause: unknown) => {
          throw new Error(`The table never showed its ${game.table.phase}:\n${String(tableIn(channel))}`, { cause });
        });
    },
    /** Ends a server's games without a word, so that they cost the next test nothing. */
    discardGames: (guildId: string) => games().discardServer(guildId),
  };
}
