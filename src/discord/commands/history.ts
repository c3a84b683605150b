import { time, TimestampStyles } from 'discord.js';
import type { FinishedGame } from '../../runner/ports/store.js';
import { replayAsJudged } from '../../replay/as-judged.js';
import { at } from '../../rules/places.js';
import { deckOf } from '../../rules/night/setup.js';
import type { Language } from '../../i18n/language.js';
import { gameWords } from '../../i18n/game-words.js';
import { tellWinners, type ToldGame } from '../../telling/game.js';
import { tellStoredVerdict, tellTitle } from '../../telling/headline.js';
import { controlId, parseCount, type Control } from '../controls.js';
import { valuesOf, type Click, type Command } from '../interaction.js';
import { button, menu, section, type Screen } from '../views/screen.js';
import { storyPages } from '../views/table/story.js';
import { paragraphs } from '../views/text.js';
import { Wording } from '../views/wording.js';

export const HISTORY = 'history';
const PAGE_SIZE = 5;

export async function history(command: Command): Promise<void> {
  await command.rewrite(await page(command, 0));
}

export async function historyClicked(click: Click, { action, args }: Control): Promise<void> {
  const { history: say } = click.words.say.commands;
  if (action !== 'download') return click.rewrite(await page(click, parseCount(args[0]) ?? 0));
  const [id = ''] = valuesOf(click);
  void click.responder.defer('private-reply');
  const game = await click.app.store.finishedGame(click.interaction.guildId, id);
  if (!game) return click.tell(say.gone);
  const story = storyOf(game, wordsFor(game, click.words.language), say.record);
  const download = { name: `werewolf-${game.id}.json`, data: Buffer.from(`${JSON.stringify(game.record)}\n`) };
  await click.responder.send('private-reply', { ...story, download });
}

function storyOf(game: FinishedGame, words: Wording, text: string): Screen {
  const played = replayAsJudged(game);
  if (played) return at(storyPages(game.id, game.record, played, words, text), 0);
  const { headline, winners } = storedResult(game, words);
  const body = paragraphs(`**${headline}**`, `🏆 ${winners}`, words.say.commands.history.judgedThen);
  return { text, colour: 'result', body };
}

type Result = Pick<ToldGame, 'headline' | 'winners'>;

function resultOf(game: FinishedGame, words: Wording): Result {
  const played = replayAsJudged(game);
  if (!played) return storedResult(game, words);
  return { headline: tellTitle(played, words.language), winners: tellWinners(played.outcome.winners, words) };
}

function storedResult({ verdict, seats, record }: FinishedGame, words: Wording): Result {
  const winners = seats.flatMap(({ won }, seat) => (won ? [seat] : []));
  return { headline: tellStoredVerdict(verdict, deckOf(record), words.language), winners: tellWinners(winners, words) };
}

function wordsFor({ record }: FinishedGame, language: Language): Wording {
  const names = record.seats.map((_, seat) => record.names?.[seat] || gameWords(language).unnamedPlayer(seat));
  return new Wording(language, names);
}

async function page({ interaction, app, words }: Command | Click, number: number): Promise<Screen> {
  const { history: say } = words.say.commands;
  const skipped = number * PAGE_SIZE;
  const { games, total } = await app.store.history(interaction.guildId, skipped, PAGE_SIZE);
  const entries = games.map((game, index) => ({
    label: say.game(total - skipped - index),
    game: game && { ...game, ...resultOf(game, wordsFor(game, words.language)) },
  }));

  return {
    colour: 'lobby',
    title: say.title(total),
    body: total === 0 ? say.none : undefined,
    sections: entries.map(({ game, label }) =>
      section(
        label,
        game
          ? [time(new Date(game.finishedAt), TimestampStyles.ShortDateTime), game.headline, game.winners]
          : [say.unreadable],
      ),
    ),
    rows: [
      menu(
        controlId(HISTORY, 'download'),
        say.download,
        entries.map(({ game, label }) => game && { value: game.id, label, description: game.headline }),
      ),
      [
        number > 0 && button(controlId(HISTORY, 'page', number - 1), say.newer),
        skipped + PAGE_SIZE < total && button(controlId(HISTORY, 'page', number + 1), say.older),
      ],
    ],
  };
}
