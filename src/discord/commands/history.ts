import { time, TimestampStyles } from 'discord.js';
import type { FinishedGame } from '../../runner/store.js';
import { replayRecord } from '../../replay/replay.js';
import type { Language } from '../../i18n/language.js';
import { gameWords } from '../../i18n/game-words.js';
import { tellGame } from '../../telling/game.js';
import { controlId, parseCount, type Control } from '../controls.js';
import { valuesOf, type Click, type Command } from '../interaction.js';
import { button, COLOURS, field, framed, option, row, select, type Body } from '../views/parts.js';
import { storyEmbed, withinLimit } from '../views/story.js';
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
  const story = withinLimit(storyEmbed(replayRecord(game.record), wordsFor(game, click.words.language)));
  await click.responder.send(
    'private-reply',
    { ...framed(story), content: say.record },
    { name: `werewolf-${game.id}.json`, data: Buffer.from(`${JSON.stringify(game.record)}\n`) },
  );
}

function wordsFor({ record }: FinishedGame, language: Language): Wording {
  const names = record.seats.map((_, seat) => record.names?.[seat] || gameWords(language).unnamedPlayer(seat));
  return new Wording(language, names);
}

async function page({ interaction, app, words }: Command | Click, number: number): Promise<Body> {
  const { history: say } = words.say.commands;
  const skipped = number * PAGE_SIZE;
  const { games, total } = await app.store.history(interaction.guildId, skipped, PAGE_SIZE);
  const entries = games.map((game, index) => ({
    game,
    label: say.game(total - skipped - index),
    ...tellGame(replayRecord(game.record), wordsFor(game, words.language)),
  }));

  return framed(
    {
      color: COLOURS.lobby,
      title: say.title(total),
      description: total === 0 ? say.none : undefined,
      fields: entries.flatMap(({ game, label, headline, winners }) =>
        field(label, [time(new Date(game.finishedAt), TimestampStyles.ShortDateTime), headline, winners]),
      ),
    },
    [
      ...select(
        controlId(HISTORY, 'download'),
        say.download,
        entries.map(({ game, label, headline }) => option(game.id, label, headline)),
      ),
      ...row(
        ...(number > 0 ? [button(controlId(HISTORY, 'page', number - 1), say.newer)] : []),
        ...(skipped + PAGE_SIZE < total ? [button(controlId(HISTORY, 'page', number + 1), say.older)] : []),
      ),
    ],
  );
}
