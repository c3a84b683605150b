import { at } from '../../rules/places.js';
import type { EveningScore } from '../../runner/ports/store.js';
import { readableNames } from '../../table/views/names.js';
import { section, type Screen } from './screen.js';
import { Wording } from './wording.js';

export const MEDALS = ['🥇', '🥈', '🥉'] as const;

/** As on the leaderboard, a tie shares the higher place: after two winners comes the third. */
export function podium({ games, language, winners }: EveningScore): Screen {
  const words = new Wording(language, readableNames(winners.map(({ name }) => ({ name, computer: false }))));
  const say = words.say.evening.podium;
  const steps = MEDALS.map((medal, place) => {
    const wins = winners[place]?.wins;
    const tied = [...winners.keys()].filter((index) => at(winners, index).wins === wins);
    return wins !== undefined && tied[0] === place && `${medal} ${words.seats(tied)} — ${say.wins(wins)}`;
  });
  return { colour: 'result', title: say.title, sections: [section('', steps)], footnote: say.thanks(games) };
}
