import { describe, expect, test } from 'vitest';
import { ownRules, roleRules } from '../../src/discord/views/guide/rules.js';
import { powerAndGoal } from '../../src/discord/views/panel/identity.js';
import { markSection } from '../../src/discord/views/panel/own-mark.js';
import type { Article } from '../../src/discord/views/screen.js';
import { Wording, wordingFor } from '../../src/discord/views/wording.js';
import { gameWords, goalOf, guideTo } from '../../src/i18n/game-words.js';
import { LANGUAGES, type Language } from '../../src/i18n/language.js';
import { possibleRoles } from '../../src/rules/deck/advice.js';
import type { Deck } from '../../src/rules/deck/deck.js';
import { monsterTeamOf, ROLE_IDS, ROLES, type RoleId } from '../../src/rules/roles/registry.js';
import { breedsIn } from '../../src/rules/teams/registry.js';
import { ARTIFACTS, artifactsFor } from '../../src/rules/tokens/artifact.js';
import { anyGame, cards, forAnyGame } from '../rules/scene.js';
import { act, night } from './reading.js';
import type { TableScene } from './scene.js';

const { teams, marks } = gameWords('en');
const DECKS: Deck[] = Array.from({ length: 400 }, (_, seed) => anyGame(seed).night.setup.deck);
const WORDIEST = ['werewolf minion', 'vampire renfield'].map((others) =>
  cards(`alien synthetic-alien leader tanner paranormal-investigator ${others}`),
);

const textOf = ({ title, body, sections = [] }: Article): string =>
  [title, body, ...sections.flatMap((each) => (each ? each.lines : []))].join('\n');
const tipsOf = (scene: TableScene, seat: number): string =>
  textOf(ownRules(scene.view, scene.seat(seat), wordingFor(scene.view)));
const identityOf = (scene: TableScene, seat: number): string =>
  powerAndGoal(scene.view, scene.seat(seat), wordingFor(scene.view));

const PLURALS: Record<Language, Partial<Record<RoleId, string>>> = {
  en: { werewolf: 'werewolves' },
  'pt-BR': { werewolf: 'lobisomens' },
  es: { werewolf: 'hombres lobo' },
};

describe.each(LANGUAGES)('in %s', (language) => {
  const { roles } = gameWords(language);
  const patterns = ROLE_IDS.toSorted((a, b) => roles[b].name.length - roles[a].name.length).map((role) => {
    const forms = [roles[role].name, PLURALS[language][role] ?? `${roles[role].name}s`].join('|');
    // Monsters are common nouns too.
    return [
      role,
      new RegExp(`(?<!\\p{L})(${forms})(?!\\p{L})`, /^(werewolf|vampire|alien)$/.test(role) ? 'giu' : 'gu'),
    ] as const;
  });
  /** The longest names first, so that an Apprentice Seer is not taken for a Seer. */
  function rolesNamedIn(text: string): RoleId[] {
    let rest = text.replace(/(Vampire|Alien) box|ca(ix|j)a (Vampiro|Alien)/, '');
    return patterns.flatMap(([role, pattern]) => {
      const before = rest;
      rest = rest.replace(pattern, '');
      return rest === before ? [] : role;
    });
  }
  /** The Synthetic is an alien by night, and so brings that word with him. */
  const isIn = (deck: Deck) => (role: RoleId) =>
    [...possibleRoles(deck), ...breedsIn(deck), ...deck.map((card) => ROLES[card].wakesWith)].includes(role);

  test('no goal, power or tip names a role that the deck lacks', () => {
    const strays = new Set<string>();
    for (const deck of DECKS) {
      for (const role of deck) {
        const { power, tip } = guideTo(language, role, { deck, loneWolf: true });
        // A helper with nobody to serve is told so.
        const advice = ROLES[role].team === 'wolves' ? [] : [tip];
        for (const text of [goalOf(language, role, deck), power, ...advice]) {
          if (!rolesNamedIn(text).every(isIn(deck))) strays.add(`${role}: ${text}`);
        }
      }
    }
    expect([...strays]).toEqual([]);
  });

  test('no ruling is only about roles that the deck lacks, and each language gives as many', () => {
    const strays = new Set<string>();
    for (const deck of DECKS) {
      for (const role of deck) {
        const { rulings } = guideTo(language, role, { deck, loneWolf: true });
        expect(rulings).toHaveLength(guideTo('en', role, { deck, loneWolf: true }).rulings.length);
        for (const ruling of rulings) {
          const named = rolesNamedIn(ruling);
          if (named.length > 0 && !named.some(isIn(deck))) strays.add(`${role}: ${ruling}`);
        }
      }
    }
    expect([...strays]).toEqual([]);
  });

  test('a goal names each kind of death that decided a game for its team', () => {
    forAnyGame(({ night: { setup }, outcome: { epic, roles: atDawn, sides } }) => {
      for (const [seat, role] of atDawn.entries()) {
        const { team, copiesRoles } = ROLES[role];
        if (copiesRoles || sides[seat] !== team || !['village', 'wolves', 'vampires', 'aliens'].includes(team))
          continue;
        // Theirs sends them to their team's goal when there are no rivals.
        if (roles[role].goalWithRivals) continue;
        // A Minion with no werewolf has the same goal in any battle.
        const isInBattle = epic && atDawn.some((each) => monsterTeamOf(each) === team);
        const needed = team === 'village' || isInBattle ? breedsIn(atDawn) : [];
        if (team !== 'village' && sides.includes('tanner')) needed.push('tanner');
        if (['village', 'aliens'].includes(team)) {
          if (atDawn.includes('synthetic-alien')) needed.push('synthetic-alien');
          if (atDawn.includes('leader') && breedsIn(atDawn).includes('alien')) needed.push('leader');
        }
        for (const deck of [setup.deck, undefined]) {
          expect(rolesNamedIn(goalOf(language, role, deck)), role).toEqual(expect.arrayContaining(needed));
        }
      }
    });
  });

  test('with no table, the village is told of every kind of monster, of what defeats it, and of the epic battle', () => {
    for (const role of ['priest', 'villager'] as const) {
      const goal = goalOf(language, role);
      expect(textOf(roleRules(role, new Wording(language)))).toContain(goal);
      expect(rolesNamedIn(goal).sort()).toEqual(['alien', 'leader', 'synthetic-alien', 'vampire', 'werewolf']);
      expect(goal).toMatch(/[eé]pic/);
    }
  });

  test('goals and powers stay short', () => {
    for (const deck of [...DECKS.slice(0, 50), ROLE_IDS, ...WORDIEST]) {
      for (const role of deck) {
        expect(goalOf(language, role, deck).length, role).toBeLessThanOrEqual(250);
        expect(guideTo(language, role, { deck }).power.length, role).toBeLessThanOrEqual(160);
      }
    }
  });
});

test.each(['werewolf', 'mystic-wolf'] as const)(
  'a %s is promised the look at the center only where it is on',
  (role) => {
    const told = (loneWolf: boolean): string => {
      const { view } = night(`${role} seer robber  villager villager troublemaker`, { options: { loneWolf } });
      return textOf(roleRules(role, wordingFor(view), view));
    };
    expect(told(true)).toContain('look at one center card');
    expect(told(false)).not.toMatch(/look at (one|the) center|lone wolf's look/);
    expect(textOf(roleRules(role, new Wording('en')))).toMatch(/At most tables|at a table that allows it/);
  },
);

test.each([
  ['renfield', teams.village.goal],
  ['apprentice-tanner', teams.tanner.goal],
  ['apprentice-assassin', teams.assassin.goal],
] as const)('the %s with nobody to follow has the goal that is left', (role, goal) => {
  expect(goalOf('en', role, cards(`${role} werewolf seer robber villager villager`))).toBe(goal);
});

test("a Minion's goal does not count a Squire's death", () => {
  expect(goalOf('en', 'minion', cards('minion squire werewolf'))).toContain('someone outside your team must die');
});

test('a Mason who sees nobody is told that Fear may be why', () => {
  expect(guideTo('en', 'mason', { deck: cards('mason mason count') }).power).toContain('Fear');
  expect(guideTo('en', 'mason', { deck: cards('mason mason vampire') }).power).not.toContain('Fear');
});

test.each([
  ['seer', 'alien', 'You win if an alien dies. If no player is an alien, you win only if nobody dies.'],
  [
    'seer',
    'alien synthetic-alien leader',
    'You lose if the Synthetic Alien dies, or every alien votes for the Leader.',
  ],
  ['alien', 'werewolf seer', 'If werewolves and the village are both in play, a werewolf must die too.'],
  ['werewolf', 'alien vampire', 'In an epic battle, a vampire or an alien must die too.'],
  ['alien', 'leader', 'You also win if every alien votes for the Leader.'],
  ['groob', 'zerb', 'If a player is Zerb, you win if he dies and you live.'],
  ['leader', 'groob zerb', 'you win if neither dies'],
] as const)('the goal of a %s beside %s says: %s', (role, others, sentence) => {
  expect(goalOf('en', role, cards(`${role} ${others}`))).toContain(sentence);
});

test("Groob with no Zerb has the aliens' goal, and a Minion with no werewolf is left out of others' epic battle", () => {
  expect(goalOf('en', 'groob', cards('groob alien seer'))).toBe(teams.aliens.goal);
  expect(goalOf('en', 'minion', cards('minion vampire alien seer'))).toBe(teams.wolves.helpersAlone);
});

test('the Cursed is not told that aliens turn him', () => {
  const powerBeside = (others: string) => guideTo('en', 'cursed', { deck: cards(`cursed ${others}`) }).power;
  expect(powerBeside('alien werewolf')).toContain('If a werewolf votes for you');
  expect(powerBeside('alien')).toContain('no vote can turn you');
});

test.each(LANGUAGES)('in %s the Curator is told of each artifact in the pile, and of no other', (language) => {
  const { artifacts } = gameWords(language);
  for (const deck of DECKS.filter((each) => each.includes('curator'))) {
    const told = guideTo(language, 'curator', { deck }).rulings.join(' ');
    expect(ARTIFACTS.filter((artifact) => told.includes(artifacts[artifact].name))).toEqual(artifactsFor(deck));
  }
});

describe('a player has one goal', () => {
  const given = (giver: 'vampire' | 'instigator', role: RoleId): TableScene =>
    act(night(`${giver} ${role} villager  villager werewolf prince`), giver, 0, 'm1').until('day');

  test.each(cards('assassin apprentice-assassin diseased tanner apprentice-tanner minion dream-wolf cursed seer'))(
    "a bitten %s has the vampires', on the panel and in the tips",
    (role) => {
      const scene = given('vampire', role);
      for (const text of [identityOf(scene, 1), tipsOf(scene, 1)]) {
        expect(text).toContain(teams.vampires.goal);
        expect(text.match(/You win/g)).toHaveLength(1);
        expect(text).not.toMatch(/\bwant\b|play alone|You are a werewolf|you become one|You wake at dusk/);
      }
    },
  );

  test('a Drunk who has traded is given no goal, and keeps his tip', () => {
    const tips = tipsOf(night('drunk seer robber  werewolf villager villager').until('day'), 0);
    expect(tips).not.toContain(teams.village.goal);
    expect(tips).toContain('Find out what lay in the center');
  });

  test("a traitor's tips have the traitor's", () => {
    expect(tipsOf(given('instigator', 'seer'), 1)).toContain(marks.traitor.goal);
  });

  test('a bite that an artifact overrides is said to do nothing', () => {
    const scene = night('vampire seer curator  villager villager robber');
    const table = scene.as('night');
    scene.table = { ...table, secrets: { ...table.secrets, artifactPile: ['brand'] } };
    act(act(scene, 'vampire', 0, 'm1'), 'curator', 2, 1).until('day');
    const words = wordingFor(scene.view);
    expect(markSection(scene.seat(1).knowledge, false, words)).toMatchObject({
      lines: [words.say.panel.overriddenMark, false],
    });
  });
});

test('a role is known by its emoji alone, which is not the one that marks a computer player', () => {
  expect(new Set([...ROLE_IDS.map((role) => ROLES[role].emoji), '🤖']).size).toBe(ROLE_IDS.length + 1);
});
