import { articleOf, buttonsFor, sectionOf } from '../../src/cli/demo/screen.js';
import { withShortNames, Wording } from '../../src/discord/views/wording.js';
import type { FinishedGame } from '../../src/runner/ports/store.js';
import { languageOf } from '../../src/i18n/language.js';
import { replayRecord } from '../../src/replay/replay.js';
import { at, type Seat } from '../../src/rules/places.js';
import type { PlayedGame } from '../../src/rules/record/record.js';
import { ROLE_IDS, type RoleId } from '../../src/rules/roles/registry.js';
import type { Channel, MessageVersion, User } from '../../src/sandbox/index.js';
import { tellDeed } from '../../src/telling/deed.js';
import { tellAnnouncements } from '../../src/telling/draws.js';
import { tellGame } from '../../src/telling/game.js';
import type { Stored } from './database-reader.js';

/** Only a shield or Fear can foil these roles' early choices. */
const SURE_PLANNERS: readonly RoleId[] = ['seer', 'apprentice-seer', 'robber', 'troublemaker', 'drunk'];

interface Evidence {
  readonly game: FinishedGame;
  readonly played: PlayedGame;
  readonly seat: Seat;
  readonly words: Wording;
  /** Every version of every message that only this player saw. */
  readonly seen: readonly MessageVersion[];
}

/** Replays the stored record, and lists all that disagrees with what was shown. It needs the sandbox's history. */
export function checkGame(channel: Channel, users: readonly User[], { games, counted }: Stored): string[] {
  const posted = [...channel.posted.values()];
  const results = posted.filter((message) => buttonsFor(message, 'again').length > 0);
  const [game] = games;
  if (!game || results.length !== 1) return [`${results.length} results were posted and ${games.length} stored`];

  const played = replayRecord(game.record);
  const { language } = game.options;
  const names = withShortNames({ players: tablePlayers(game) }, new Wording(language, game.record.names));
  const { headline, winners } = tellGame(played, names);
  const result = at(results, 0);
  const { dead, roles, tally } = played.outcome;
  const { votesAgainst } = names.say.table.result;
  const truths = [
    ...dead.map((seat) => `⚰️ ${names.seat(seat)} — ${names.role(at(roles, seat))}`),
    ...tally.map((votes, seat) => `${names.seat(seat)} — ${votesAgainst(votes)}`),
  ];
  const told = result.versions
    .flatMap(({ text }) => text.split('\n'))
    .filter((line) => /^(⚰️ )?\*\*.*\*\* — /.test(line));
  return [
    ...(counted.every((count) => count === 1) ? [] : [`The game was counted ${counted.join(', ')} times`]),
    ...[headline, winners]
      .filter((line) => !result.text.includes(line))
      .map((line) => `The result does not say: ${line}`),
    ...told.filter((line) => !truths.includes(line)).map((line) => `The record does not say: ${line}`),
    ...users.flatMap((user) => {
      const seat = game.seats.findIndex(({ userId }) => userId === user.id);
      if (seat < 0) return [`${user.name} has no seat in the record`];
      const own = [...posted.filter(({ onlyFor }) => onlyFor === user), ...user.dms()];
      const words = new Wording(languageOf(user.locale) ?? language, game.record.names, language);
      const evidence = { game, played, seat, words, seen: own.flatMap(({ versions }) => versions) };
      const problems = [card, log, earlyChoice, vote, ending].flatMap((check) => check(evidence));
      return [...new Set(problems)].map((problem) => `${user.name} ${problem}`);
    }),
  ];
}

const tablePlayers = ({ seats, record }: FinishedGame): { name: string; computer: boolean }[] =>
  seats.map(({ computer }, seat) => ({ name: record.names?.[seat] ?? '', computer }));

function card({ game, seat, words, seen }: Evidence): string[] {
  const dealt = at(game.record.seats, seat);
  const titles = new Set(seen.map((version) => articleOf(version)?.title));
  return ROLE_IDS.filter((role) => role !== dealt && titles.has(words.say.panel.dealt(words.role(role)))).map(
    (role) => `was shown the ${role} card, and was dealt ${dealt}`,
  );
}

function log({ played, seat, words, seen }: Evidence): string[] {
  const { panel, draws } = words.say;
  const deeds = played.night.facts.filter((fact) => fact.seat === seat);
  const truths = deeds.flatMap(({ deed }) => [false, true].map((lapsed) => tellDeed(deed, seat, 'you', words, lapsed)));
  const { setup, announced } = played.night;
  const asked = setup.calls.filter(({ id }) => deeds.some(({ call, deed }) => call === id && deed.kind === 'answered'));
  const outcomes = tellAnnouncements(words.language, asked, announced, words);
  const byNarrator = deeds.some(({ deed, lapsed }) => lapsed && deed.kind === 'answered') ? [draws.answeredFor] : [];
  const allowed = truths.length > 0 ? [...truths, ...outcomes, ...byNarrator, panel.byChance] : [panel.quietLog];
  return seen
    .flatMap((version) => sectionOf(version, panel.log)?.split('\n') ?? [])
    .filter((line) => !allowed.some((truth) => line.includes(truth)))
    .map((line) => `was told what the record does not hold: ${line}`);
}

function earlyChoice({ game: { record }, played, seat, words, seen }: Evidence): string[] {
  const dealt = at(record.seats, seat);
  if (!SURE_PLANNERS.includes(dealt) || [...record.seats, ...record.center].includes('sentinel')) return [];
  if (played.night.frightened.includes(seat)) return [];
  const { night, byChance } = words.say.panel;
  const [confirmation = ''] = night.planned(words.roleLabel(dealt), '\0').split('\0');
  const saw = (text: string): boolean => seen.some((version) => version.text.includes(text));
  const acted = record.night.some((entry) => entry.seat === seat) && !saw(byChance);
  return saw(confirmation) && !acted ? ['had an early choice confirmed, which was not carried out'] : [];
}

/** A test player never changes a vote. */
function vote({ played, seat, words, seen }: Evidence): string[] {
  const confirmed = (target: Seat): boolean =>
    seen.some(({ text }) => text.includes(words.say.table.vote.confirmed(words.seat(target))));
  return played.night.setup.seats
    .filter((target) => target !== played.votes[seat] && confirmed(target))
    .map((target) => `had a vote for seat ${target} confirmed, and the record says ${played.votes[seat]}`);
}

function ending({ game, played, seat, words, seen }: Evidence): string[] {
  const won = played.outcome.winners.includes(seat);
  const untrue = won ? words.say.panel.lost : words.say.panel.won;
  const misled = seen.some((version) => sectionOf(version, untrue) !== undefined);
  return [
    ...(misled ? [`was told: ${untrue}`] : []),
    ...(at(game.seats, seat).won === won ? [] : ['was credited with the wrong outcome']),
  ];
}
