// What an outage or a kill must not do to a game.
import { buttonsFor, menusFor } from '../../src/cli/demo/screen.js';
import { wasNotSaved } from '../../src/cli/demo/test-player.js';
import { messages } from '../../src/i18n/messages.js';
import type { Interaction, MessageVersion } from '../../src/sandbox/index.js';
import type { Stored } from './database-reader.js';
import type { TestGame } from './test-game.js';

type Played = Pick<TestGame, 'channel' | 'players'> & { readonly plan: Pick<TestGame['plan'], 'language'> };

/** Every version of every public message, oldest first. */
function tablesOf({ channel }: Played): MessageVersion[] {
  return [...channel.posted.values()]
    .flatMap(({ ephemeral, versions }) => (ephemeral ? [] : versions))
    .sort((a, b) => a.at - b.at);
}

const has = (version: MessageVersion | undefined, action: string): boolean =>
  buttonsFor(version, action).length + menusFor(version, action).length > 0;

export const endedVoid = (game: Played): boolean =>
  tablesOf(game).some(({ text }) => text.includes(messages(game.plan.language).table.closed.void));

/** An ending stands: no other follows it, and no ballot. `checkGame` holds all that was private to the record. */
export function checkTruths(game: Played): string[] {
  const tables = tablesOf(game);
  const endings = tables.filter((version) => has(version, 'again') || has(version, 'reopen'));
  const [first] = endings;
  if (!first) return [];
  const told = new Set(endings.map(({ text }) => text));
  const reopened = tables.some((version) => version.at > first.at && has(version, 'vote'));
  return [
    ...(told.size > 1 ? [`${told.size} different endings were shown`] : []),
    ...(reopened ? ['The ballot was shown again after the ending'] : []),
  ];
}

/** A click that the bot refused or never got must cost its player nothing, and one that it refused must not count. */
export function checkClicks(game: Played, { games: [stored] }: Stored): string[] {
  if (!stored) return [];
  const { table } = messages(game.plan.language);
  const notices = [...Object.values(table.outage.back), table.resumed];
  const givenAgain = tablesOf(game).filter(({ text }) => notices.some((notice) => text.includes(notice)));
  return game.players.flatMap(({ user, clicks }) => {
    const vote = stored.record.votes[stored.seats.findIndex(({ userId }) => userId === user.id)] ?? null;
    const names = stored.record.names ?? [];
    const ballots = clicks.filter(({ source, label }) => has(source, 'vote') && names.includes(label));
    const isFor = ({ label }: Interaction): boolean => vote !== null && label === names[vote];
    const voteIsRight = ballots.length === 0 || ballots.some((click) => isFor(click) && !wasNotSaved(click));
    const lostPicks = clicks.filter(
      (click) => has(click.source, 'pick') && wasNotSaved(click) && !givenAgain.some(({ at }) => at > click.at),
    );
    return [
      ...(voteIsRight ? [] : [`${user.name} tried to vote ${ballots.length} times, and the record says ${vote}`]),
      ...lostPicks.map((click) => `${String(click)} was refused, and the call was not given again`),
    ];
  });
}
