import { expect, test } from 'vitest';
import { seededRandom } from '../../src/lib/seeded-random.js';
import { drawsOf } from '../../src/rules/draws/drawn-calls.js';
import type { PlayedGame } from '../../src/rules/record/record.js';
import { ROLE_IDS } from '../../src/rules/roles/registry.js';
import { endGame } from '../../src/rules/vote/judge.js';
import { VERDICTS } from '../../src/rules/vote/outcome.js';
import { forAnyGame } from './scene.js';

const KINDS = {
  wolves: ['werewolf', 'alpha-wolf', 'mystic-wolf', 'dream-wolf'],
  vampires: ['vampire', 'master', 'count'],
  aliens: ['alien', 'groob', 'zerb', 'body-snatcher'],
};
const kindOf = (role: string) => Object.keys(KINDS).find((kind) => KINDS[kind].includes(role));
const LONERS = ['tanner', 'synthetic-alien', 'blob', 'mortician', 'nostradamus'];

/** The tables of docs/rules.md, written out in one piece. It takes from the judge only who died, and as what. */
function winnersByTheBook({ night, votes, outcome: { dead, roles } }: PlayedGame): number[] {
  const { seats } = night.setup;
  const count = seats.length;
  const holds = (seat, face) => night.tokens.some((token) => token.seat === seat && token.face === face);
  const cardOf = (seat) =>
    night.tokens.some(
      ({ seat: at, face }) =>
        at === seat &&
        !['void', 'mask', 'shroud', 'dagger', undefined].includes(face) &&
        face === night.faceAt(seat, 'artifact'),
    )
      ? roles[seat]
      : night.cardRoleAt(seat);
  const voteOf = (seat) => (cardOf(seat) === 'bodyguard' ? null : votes[seat]);
  const is = (...some) => seats.filter((seat) => some.includes(roles[seat]));
  const died = (some) => some.some((seat) => dead.includes(seat));
  const isWell = (seat) =>
    voteOf(seat) === null || !(holds(voteOf(seat), 'disease') || cardOf(voteOf(seat)) === 'diseased');

  const oracle = night.announced?.oracle;
  if (oracle?.number && oracle.answer !== `n${oracle.number}`) {
    const posseWins = is('oracle').length > 0 ? died(is('oracle')) : dead.length === 0;
    return seats.filter((seat) => (roles[seat] === 'oracle' ? !dead.includes(seat) : posseWins)).filter(isWell);
  }

  const hasRivals = is('groob').length > 0 && is('zerb').length > 0;
  const marked = seats.filter((seat) => holds(seat, 'assassin'));
  const sideOf = (role) => {
    if (hasRivals && ['groob', 'zerb', 'leader'].includes(role)) return role;
    if (role === 'minion' || role === 'squire') return 'wolves';
    if (role === 'renfield') return is(...KINDS.vampires).length > 0 ? 'vampires' : 'village';
    if (role === 'apprentice-tanner') return is('tanner').length > 0 ? role : 'tanner';
    if (role === 'apprentice-assassin') return is('assassin').length > 0 ? role : sideOf('assassin');
    if (role === 'assassin') return marked.length > 0 ? role : 'village';
    return kindOf(role) ?? (LONERS.includes(role) ? role : 'village');
  };
  const on = (side) => seats.filter((seat) => sideOf(roles[seat]) === side);
  const present = Object.keys(KINDS).filter((kind) => is(...KINDS[kind]).length > 0);
  const slain = present.filter((kind) => died(is(...KINDS[kind])));
  const isEpic = present.length + Number(night.roles().some((role) => sideOf(role) === 'village')) >= 3;
  const aliens = is(...KINDS.aliens);
  const isTaken = aliens.length > 0 && aliens.every((seat) => roles[voteOf(seat)] === 'leader');
  const [tannerDied, syntheticDied] = [died(on('tanner')), died(is('synthetic-alien'))];
  const survived = (kind) => !slain.includes(kind) && (!isEpic || slain.length > 0);
  const around = (seat, ...steps) => steps.map((step) => (seat + step + count) % count);

  const ROWS = {
    village: () =>
      !syntheticDied && !isTaken && (present.length > 0 ? slain.length > Number(isEpic) : dead.length === 0),
    wolves: () =>
      !tannerDied &&
      (present.includes('wolves') ? survived('wolves') : dead.some((seat) => !on('wolves').includes(seat))),
    vampires: () => !tannerDied && survived('vampires'),
    aliens: () => !tannerDied && !syntheticDied && (survived('aliens') || isTaken),
    tanner: (seat) => dead.includes(seat),
    'synthetic-alien': (seat) => dead.includes(seat),
    'apprentice-tanner': () => died(is('tanner')),
    assassin: () => died(marked),
    'apprentice-assassin': () => died(is('assassin')),
    groob: (seat) => (!dead.includes(seat) && died(is('zerb'))) || (isTaken && ROWS.aliens()),
    zerb: (seat) => (!dead.includes(seat) && died(is('groob'))) || (isTaken && ROWS.aliens()),
    leader: () => !died(is('groob', 'zerb')),
    mortician: (seat) => died(around(seat, -1, 1)),
    blob(seat) {
      const { group, reach = 1 } = drawsOf(night.setup.calls).blob!;
      const steps = Array.from({ length: reach }, (_, index) => index + 1);
      const back = steps.map((step) => -step);
      return !died(around(seat, 0, ...(group === 'previous' ? [] : steps), ...(group === 'next' ? [] : back)));
    },
    nostradamus(seat) {
      const foretold = night.announced!.nostradamus!;
      if (dead.includes(seat)) return false;
      if (foretold in KINDS)
        return ROWS[on(foretold).length > 0 || present.includes(foretold) ? foretold : 'village']();
      const players = [...on(foretold), ...is(foretold)];
      return players.length > 0 ? players.some((each) => ROWS[sideOf(roles[each])](each)) : ROWS.village();
    },
  };
  const wins = (seat) => {
    const side = sideOf(roles[seat]);
    const mates = side === 'village' || side in KINDS ? on(side).filter((other) => other !== seat) : [];
    return (holds(seat, 'traitor') || holds(seat, 'dagger')) && mates.length > 0 ? died(mates) : ROWS[side](seat);
  };
  return seats.filter(wins).filter(isWell);
}

test('in any game of the 59 roles, those win whom the rules name', () => {
  const [roles, verdicts] = [new Set(), new Set()];
  forAnyGame(({ night }, seed) => {
    const random = seededRandom(seed);
    const { seats } = night.setup;
    // Tables agree on a suspect or two far more often than chance would have it.
    for (const suspects of [1, 2, seats.length]) {
      const offset = random(seats.length);
      const votes = seats.map((seat) => {
        const target = (offset + random(suspects)) % seats.length;
        return target === seat ? null : target;
      });
      const played = endGame(night, votes);
      expect(played.outcome.winners).toEqual(winnersByTheBook(played));
      for (const role of played.outcome.roles) roles.add(role);
      for (const verdict of played.outcome.verdicts) verdicts.add(verdict);
    }
  }, 4000);
  expect([roles, verdicts]).toEqual([new Set(ROLE_IDS), new Set(VERDICTS)]);
});
