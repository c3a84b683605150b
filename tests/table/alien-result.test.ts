import { describe, expect, test } from 'vitest';
import { fits } from '../../src/discord/render.js';
import { roomBeside } from '../../src/discord/views/room.js';
import { statsScreen } from '../../src/discord/views/stats.js';
import { resultTable } from '../../src/discord/views/table/result.js';
import { storyPages } from '../../src/discord/views/table/story.js';
import { withShortNames, Wording } from '../../src/discord/views/wording.js';
import { LANGUAGES } from '../../src/i18n/language.js';
import { usesAlienRules } from '../../src/rules/deck/boxes.js';
import { recordOf } from '../../src/rules/record/record.js';
import { ROLE_IDS } from '../../src/rules/roles/registry.js';
import { TEAM_IDS } from '../../src/rules/teams/registry.js';
import type { ViewOf } from '../../src/table/views/public-view.js';
import { tellAlienTwists } from '../../src/telling/alien-twists.js';
import { tellWinners } from '../../src/telling/game.js';
import { tellHeadline } from '../../src/telling/headline.js';
import { anyGame, cards } from '../rules/scene.js';
import { TableScene } from './scene.js';

const NAMES = ['Ana', 'Bia', 'Caio', 'Duda', 'Edu', 'Fernanda', 'Guilherme', 'Helô', 'Ícaro', 'João Pedro'];
const GAMES = Array.from({ length: 200 }, (_, seed) => anyGame(seed, 10));
const ALIEN_GAMES = GAMES.filter(({ night }) => usesAlienRules(night.setup.deck));

const tableOfTen = new TableScene(
  cards('werewolf werewolf villager villager villager mason mason seer robber hunter tanner minion insomniac'),
)
  .nightfall()
  .toResult().view as ViewOf<'result'>;
const players = tableOfTen.players.map((player, seat) => ({ ...player, name: NAMES[seat]! }));

describe.each(LANGUAGES)('in %s', (language) => {
  test('the result of ten players fits a phone, and loses no reason that the Alien box brought', () => {
    for (const played of ALIEN_GAMES) {
      const view = { ...tableOfTen, players, played };
      const words = new Wording(language, NAMES);
      const screen = resultTable(view, words);
      const shown = JSON.stringify(screen);
      expect(roomBeside(screen, { picture: true }), screen.title).toBeGreaterThanOrEqual(0);
      expect(fits(screen)).toBe(true);
      for (const reason of [
        tellHeadline(played, language),
        tellWinners(played.outcome.winners, withShortNames(view, words)),
        ...tellAlienTwists(played, withShortNames(view, words)),
      ])
        expect(shown).toContain(reason);
    }
  });

  test('the full story leaves nothing out, with the longest names there are', () => {
    const words = new Wording(
      language,
      NAMES.map((name) => name.padEnd(32, '_')),
    );
    for (const played of GAMES)
      expect(storyPages('game', recordOf(played, NAMES), played, words).every(fits)).toBe(true);
  });

  test('the statistics of one who has played every role and team leave none out', () => {
    const tally = { games: 250, wins: 120 };
    const all = (ids: readonly string[]) => Object.fromEntries(ids.map((id) => [id, tally]));
    const figures = {
      games: 14_750,
      wins: 7080,
      streak: 2,
      bestStreak: 11,
      byTeam: all(TEAM_IDS),
      byRole: all(ROLE_IDS),
    };
    const screen = statsScreen('Ana', figures, new Wording(language));
    expect(fits(screen)).toBe(true);
    expect(screen.sections!.map((each) => each && each.lines.length)).toEqual([17, 59]);
  });
});
