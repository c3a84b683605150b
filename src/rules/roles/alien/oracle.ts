import { questionIn, sideJoined } from '../../draws/oracle-questions.js';
import { counts, drawLot, seatsOf, type Variant } from '../../draws/variants.js';
import type { Turn } from '../../night/turn.js';
import { pickOne } from '../../random.js';
import type { RoleId } from '../registry.js';
import type { Circle, DrawnRole } from '../role.js';

const SIDES: readonly (readonly [Circle, RoleId])[] = [
  ['wolves', 'werewolf'],
  ['vampires', 'vampire'],
  ['aliens', 'alien'],
];

export const oracle: DrawnRole = {
  box: 'alien',
  team: 'village',
  copies: 1,
  emoji: '🌀',
  icon: 'greek-temple',
  order: -200,
  copiesSleep: true,
  makes: ({ has }) => SIDES.flatMap(([circle, role]) => (has(circle) ? role : [])),
  variants: [
    ...SIDES.map(([circle, role]): Variant => ({
      weight: 15,
      do: 'join',
      suits: ({ has }) => has(circle),
      details: () => ({ role }),
    })),
    { weight: 10, do: 'trade', steps: 2 },
    { weight: 10, do: 'center', steps: 2, details: () => counts(1, 2, 3) },
    { weight: 10, do: 'peek' },
    { weight: 10, do: 'parity', suits: ({ players }) => players >= 4 },
    { weight: 5, do: 'number' },
  ],
  announces: {
    makeUp(deck, random, draw) {
      if (!draw) return {};
      const { answers, obvious, twists } = questionIn(draw);
      const twist = drawLot(twists?.(seatsOf(deck)) ?? {}, random);
      return { oracle: { ...twist, answer: obvious ?? pickOne(answers(seatsOf(deck)), random) } };
    },
    settle(night, draw) {
      night.announced = { oracle: night.deal.madeUp?.oracle, ...night.announced };
      // The narrator's answer counts as hers, even for her card in the center.
      const place = night.setup.center.find((each) => night.dealtTo(each) === 'oracle');
      if (place) night.stamps[place] = sideJoined(draw, night.announced);
    },
  },
  act(turn: Turn): void {
    const draw = turn.call.variant;
    if (!draw) return;
    const { answers, follow } = questionIn(draw);
    const told = turn.answerAloud(answers(turn.setup.seats));
    if (told) follow?.(turn, draw, told);
  },
};
