import { expect, test } from 'vitest';
import { isTrue, tellStory, type StoryPrompt, type StoryReply } from '../../src/rules/day/claims.js';
import { deedKey } from '../../src/rules/night/facts.js';
import type { Night } from '../../src/rules/night/night.js';
import { cards, forAnyGame, scene } from './scene.js';

const isTap = (deed) => deed.circle === 'things';

/** Answers each prompt with what really happened. */
function honestStory(night: Night, seat: number) {
  const answers = night.choices
    .filter(({ question }) => question.seat === seat && !question.aloud)
    .map(({ answer }) => answer);
  const deeds = night.factsOf(seat).map((fact) => fact.deed);
  const reply = (prompt: StoryPrompt, told): StoryReply | undefined => {
    const next = deeds.filter((deed) => deed.kind !== 'noticed' && !isTap(deed))[
      told.filter((deed) => !isTap(deed)).length
    ];
    if (prompt.orShieldOn !== undefined && night.isGuarded(prompt.orShieldOn)) return [prompt.orShieldOn];
    if (prompt.kind === 'choice') return answers.shift();
    if (prompt.kind === 'sense') return [next.found ? 'yes' : 'no'];
    if (prompt.kind === 'shared')
      return next?.kind === 'looked' && prompt.from.includes(next.place) ? [next.place] : [];
    if (prompt.kind === 'pointing') return next?.kind === 'saw-pointing' && next.by === prompt.by ? [next.target] : [];
    if (prompt.kind === 'card') expect(prompt.cards).toContain(next.card);
    if (prompt.kind === 'face') expect(prompt.faces).toContain(next.face);
    if (prompt.kind !== 'company') return next.card ?? next.face;
    const biter = night.facts.find(({ call, deed }) => call === 'vampire' && /placed|no-target/.test(deed.kind));
    const company = {
      seen: next?.kind === 'met' ? next.seats : [],
      leader: [biter?.seat],
      target: next?.kind === 'witnessed' ? [next.target] : [],
      tapper: deeds.filter(isTap).flatMap(({ seats }) => seats),
    }[prompt.about];
    expect(company.length).toBeLessThanOrEqual(prompt.most);
    expect(prompt.from).toEqual(expect.arrayContaining(company));
    return company;
  };

  const replies: StoryReply[] = [];
  for (;;) {
    const { claim, next } = tellStory(night.setup, seat, night.deal.seats[seat]!, replies, night.announced);
    expect(isTrue(claim, seat, night)).toBe(true);
    const answer = next ? reply(next, claim.deeds) : undefined;
    if (answer === undefined) return claim;
    replies.push(answer);
  }
}

test('an honest story is true at every step, and tells the whole night', () => {
  forAnyGame(({ night }) => {
    for (const seat of night.setup.seats) {
      const deeds = night.factsOf(seat).map((fact) => fact.deed);
      // One whom shields left with nobody to pick says that he did nothing instead.
      if (deeds.some(({ kind }) => kind === 'no-target') && night.holders('shield').length > 0) continue;
      const told = honestStory(night, seat).deeds;
      const own = (all) => all.filter((deed) => deed.kind !== 'noticed' && !isTap(deed)).map(deedKey);
      expect(own(told)).toEqual(own(deeds));
      expect(new Set(told.filter(isTap))).toEqual(new Set(deeds.filter(isTap)));
    }
  });
});

const { night } = scene('seer robber paranormal-investigator werewolf | tanner hunter villager', [
  '0 seer c0 c1',
  '1 robber s3',
  '2 paranormal-investigator s0',
]);

test.each([
  ['the card alone', 0, 'seer', [], true],
  ['two center cards in either order', 0, 'seer', [['c1', 'c0'], 'hunter', 'tanner'], true],
  ['a card that was not there', 0, 'seer', [['c0', 'c1'], 'tanner', 'werewolf'], false],
  ['a pass by one who acted', 0, 'seer', [[]], false],
  ['the card held, in place of the card dealt', 1, 'werewolf', [], false],
  ['a robbery without its loot', 1, 'robber', [[3]], true],
  ['one look and then a pass', 2, 'paranormal-investigator', [[0], 'seer', []], true],
  ['a pass by an Investigator who looked first', 2, 'paranormal-investigator', [[]], false],
] as const)('a claim of %s', (_claim, seat, role, replies, truth) => {
  expect(isTrue(tellStory(night.setup, seat, role, replies).claim, seat, night)).toBe(truth);
});

test('a story asks the same of every player, whatever card they hold', () => {
  const other = scene('werewolf tanner hunter villager | seer robber paranormal-investigator').night;
  const asked = (each: Night) => cards('seer robber werewolf').map((role) => tellStory(each.setup, 0, role, [[1]]));
  expect(asked(other)).toEqual(asked(night));
});

test('a Robber whom a shield stopped tells the truth when he says that he did nothing', () => {
  const shielded = scene('sentinel robber werewolf | seer werewolf villager', ['0 sentinel s1']).night;
  expect(isTrue(tellStory(shielded.setup, 1, 'robber', [[]]).claim, 1, shielded)).toBe(true);
  expect(isTrue(tellStory(shielded.setup, 1, 'robber', [[2]]).claim, 1, shielded)).toBe(false);
});

test.each([
  ['squire', 'werewolf werewolf'],
  ['beholder', 'seer apprentice-seer'],
])('the story of a %s skips a shielded card, and goes on to the next', (role, shown) => {
  const shielded = scene(`${shown} ${role} sentinel | mystic-wolf villager villager`, ['3 sentinel s0']).night;
  const [met, ...looks] = honestStory(shielded, 2).deeds;
  expect([met, looks]).toMatchObject([{ seats: [0, 1] }, [{ kind: 'looked', place: 1 }]]);
});

test('a story tells of a tap from each side', () => {
  const choices = ['2 doppelganger s0', '2 thing s1', '0 thing s1'];
  const tapped = scene('thing villager doppelganger werewolf | seer robber villager', choices).night;
  expect(honestStory(tapped, 1).deeds).toMatchObject([{ seats: [0] }, { seats: [2] }]);
});
