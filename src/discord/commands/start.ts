import { LATE, within } from '../../lib/deadline.js';
import { languageOf } from '../../i18n/language.js';
import type { Deck } from '../../rules/deck/deck.js';
import { realPlayersFor } from '../../rules/deck/real-cards.js';
import { DEFAULT_OPTIONS, type GameOptions } from '../../table/options.js';
import type { RealCards } from '../../table/state.js';
import { openingDeck } from '../decks/lookup.js';
import { voiceChannelOf, type Command } from '../interaction.js';
import { discordServerLanguage } from '../server-language.js';
import { closingText } from '../views/notices.js';
import { lines } from '../views/text.js';
import { givenOptions } from './game-options.js';
import { pingRole } from './ping.js';

const TABLE_PATIENCE_MS = 10_000;
const USUAL_HEAD_COUNT = 5;

/** What a game gets where neither the server nor the host has chosen. */
function serverDefaults({ interaction }: Command): GameOptions {
  const language = discordServerLanguage(interaction) ?? languageOf(interaction.locale) ?? DEFAULT_OPTIONS.language;
  return { ...DEFAULT_OPTIONS, language };
}

export const start = (command: Command): Promise<void> => openTable(command, false);
export const narrate = (command: Command): Promise<void> => openTable(command, true);

function realCardsFor({ interaction: { options } }: Command, deck: Deck | null): RealCards {
  return {
    players: options.getInteger('players') ?? (deck ? realPlayersFor(deck) : USUAL_HEAD_COUNT),
    nudge: options.getBoolean('nudge') ?? true,
  };
}

async function openTable(command: Command, hasRealCards: boolean): Promise<void> {
  const { interaction, app, words, reader, tableObstacle } = command;
  const { guildId, channelId } = interaction;
  if (tableObstacle) return command.tell(tableObstacle);
  const running = app.games.inChannel(guildId, channelId);
  if (running) {
    // Someone who starts a game where there is one may be unable to see its table.
    app.presenter.messagesOf(running.table.id)?.table.redraw();
    return command.refuse({ kind: 'channel-taken', channelId });
  }

  // The reply comes only once the table is posted, which the rate limit can delay.
  void command.responder.defer('private-reply');
  const stored = await Promise.all([app.store.settings(guildId), app.store.decks(guildId)]).catch(() => null);
  if (!stored) return command.refuse({ kind: 'not-saved' });
  const [settings, saved] = stored;
  const given = givenOptions(command, saved);
  if (typeof given === 'string') return command.tell(given);

  const chosen = { ...serverDefaults(command), ...settings, ...given };
  const { deck: deckName, pingRole: roleId, hostPauses: _hostPauses, roleDms: _roleDms, ...options } = chosen;
  const players = [command.asPlayer(options.language)];
  const deck = openingDeck(deckName, saved);
  const refusal = await app.games.open(
    {
      guildId,
      channelId,
      hostId: reader.id,
      players,
      options,
      serverSettings: settings,
      voiceChannelId: voiceChannelOf(interaction.guild, reader.id),
      ...deck,
      realCards: hasRealCards ? realCardsFor(command, deck.deck) : undefined,
    },
    reader,
  );
  if (refusal) return command.refuse(refusal);

  const say = words.say.commands.start;
  // Permissions do not tell everything: a private thread takes no message from a bot that is not in it.
  const messages = app.presenter.messagesOf(app.games.inChannel(guildId, channelId)?.table.id ?? '');
  const first = messages && (await within(TABLE_PATIENCE_MS, messages.firstOutcome));
  if (first && first !== LATE && first.phase === 'closed') {
    return command.tell(
      first.closing.reason === 'channel-lost' ? say.cannotPost : closingText(first.closing, channelId, words),
    );
  }
  // A table with real cards has no seat to call anyone to.
  const isCalling = roleId && !hasRealCards && first && first !== LATE;
  const unpinged = isCalling ? await pingRole(command, roleId, first) : null;
  const languageUnchosen = !given.language && !settings.language && words.language !== options.language;
  return command.tell(
    lines(hasRealCards ? words.say.realCards.opened : say.opened, languageUnchosen && say.otherLanguage, unpinged),
  );
}
