import type { Game } from '../../runner/game.js';
import type { Move } from '../../table/input.js';
import { isQueued } from '../../table/lobby/queue.js';
import { seatOf } from '../../table/state.js';
import type { Refusal } from '../../table/transition.js';
import type { Control } from '../controls.js';
import { openingDeck } from '../decks/lookup.js';
import { checkHost } from '../host-check.js';
import { voiceChannelOf, type Click } from '../interaction.js';

/** Start, with the voice channel to narrate in and the players who are not there to hear it. */
export function startMove({ interaction: { guild } }: Click, { table }: Game): Move {
  const voiceChannelId = voiceChannelOf(guild, table.hostId);
  const room = voiceChannelId ?? (table.voice.kind === 'text' ? null : table.voice.channelId);
  const away = table.players.filter(({ id, computer }) => room && !computer && voiceChannelOf(guild, id) !== room);
  return { type: 'start', voiceChannelId, away: away.map(({ id }) => id) };
}

/**
 * Play again, and the button of a closed table, which names its evening. Whoever presses it ends up at that evening's
 * table or in its queue, whether or not they were first.
 */
export async function playAgain(click: Click, { owner, args: [eveningId] }: Control): Promise<void> {
  const { tableObstacle, app, interaction, reader } = click;
  const { guild, guildId, channelId } = interaction;
  if (tableObstacle) return click.tell(tableObstacle);
  const stored = await Promise.all([app.store.settings(guildId), app.store.decks(guildId)]).catch(() => null);
  if (!stored) return click.refuse({ kind: 'not-saved' });
  const [serverSettings, saved] = stored;
  const refusal = await app.games.playAgain({
    guildId,
    channelId,
    gameId: owner,
    eveningId,
    userId: reader.id,
    asPlayer: (language) => click.asPlayer(language),
    manager: click.isManager,
    serverSettings,
    serverDeck: openingDeck(serverSettings.deck, saved),
    voiceChannelOf: (userId) => voiceChannelOf(guild, userId),
  });
  const game = app.games.inChannel(guildId, channelId);
  if (!game || (refusal && refusal.kind !== 'channel-taken')) return click.refuse(refusal ?? { kind: 'too-late' });
  if (!refusal && game.table.hostId !== reader.id) void checkHost(app, game);
  if (!refusal && seatOf(game.table, reader.id) !== null) return;

  const notSeated = await app.games.play(game, reader.id, {
    type: 'join',
    manager: click.isManager,
    player: click.asPlayer(game.table.options.language),
  });
  if (notSeated) return click.refuse(notSeated);
  if (isQueued(game.table, reader.id)) await click.refuse({ kind: 'already-queued' });
}

/** A button under a private reply, which takes back what the reply is about. It names an evening's queue, or a game. */
export async function takeBackClicked(click: Click, { action, args: [id] }: Control): Promise<void> {
  const { app, interaction, reader, words } = click;
  const { guildId, channelId } = interaction;
  const refusal = await (action === 'leave'
    ? app.games.leaveQueue({ guildId, channelId, eveningId: id }, reader.id)
    : keepTalking(app.games.game(guildId, id ?? ''), reader.id));
  if (refusal?.kind === 'not-saved' || refusal?.kind === 'overloaded') return click.refuse(refusal);
  const { queue, voteNow } = words.say.evening;
  const done = action === 'leave' ? queue.left : voteNow.takenBack;
  return click.rewrite({ text: refusal ? click.explain(refusal) : done });
}

async function keepTalking(game: Game | undefined, userId: string): Promise<Refusal | null> {
  return game && seatOf(game.table, userId) !== null
    ? game.play(userId, { type: 'keep-talking' })
    : { kind: 'too-late' };
}
