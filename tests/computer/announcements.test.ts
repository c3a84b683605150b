import { expect, test } from 'vitest';
import { cards } from '../rules/scene.js';
import { ComputerDay } from './day.js';

const DEAL = cards(
  'villager mason mason hunter villager villager drunk insomniac seer robber  werewolf werewolf troublemaker',
);
const claimsSaid = (day: ComputerDay) => day.spoken.filter(({ lines }) => lines[0]!.startsWith('says.'));

test("the Locutor says each computer's name and role, once, and no person's", () => {
  const day = new ComputerDay(cards('villager mason mason hunter  werewolf werewolf villager'), 1);
  day.claim(0, 'villager').until('vote');
  expect(
    claimsSaid(day)
      .map(({ lines }) => lines.join())
      .sort(),
  ).toEqual(['says.ada,claim.mason', 'says.bento,claim.mason', 'says.cora,claim.hunter']);
});

test('it says none where that is turned off', () => {
  expect(claimsSaid(new ComputerDay(DEAL, 7, { options: { sayClaims: false } }).until('vote'))).toEqual([]);
});

test('claims that crowd a short day never run into each other, a warning or the vote', () => {
  const day = new ComputerDay(DEAL, 1, { options: { dayMinutes: 1 } });
  const { endsAt } = day.as('day').timer;
  const byDay = day.until('vote').spoken.filter(({ at }) => at > day.dawnAt);
  expect(claimsSaid(day).length).toBeGreaterThanOrEqual(9);
  expect(byDay.find(({ lines }) => lines[0] === 'warning.half-minute')!.at).toBe(endsAt - 30_000);
  byDay.slice(0, -1).forEach(({ at, lines }, index) => {
    const lengthMs = lines.reduce((sum, line) => sum + day.context.speechMs(line as never), 0);
    expect(at + lengthMs).toBeLessThanOrEqual(byDay[index + 1]!.at);
  });
});
