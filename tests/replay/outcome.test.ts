import { expect, onTestFinished, test } from 'vitest';
import { gameWords } from '../../src/i18n/game-words.js';
import { LANGUAGES, type Language } from '../../src/i18n/language.js';
import { replayRecord } from '../../src/replay/replay.js';
import { endGame } from '../../src/rules/vote/judge.js';
import type { PlayedGame } from '../../src/rules/record/record.js';
import { ROLES } from '../../src/rules/roles/registry.js';
import { mark } from '../../src/rules/tokens/mark.js';
import { tellDeed } from '../../src/telling/deed.js';
import { tellGame } from '../../src/telling/game.js';
import { EPIC, NAMES } from '../picture/games.js';
import { forAnyGame, scene } from '../rules/scene.js';

const tell = (played: PlayedGame, language: Language = 'en') =>
  tellGame(
    played,
    { language, seat: (seat) => NAMES[seat]!, role: (role) => gameWords(language).roles[role].name },
    (index) => `#${index + 1}`,
  );

test.for([
  ['en', /gave Bia and 🤖 Otto the Mark of Love\.$/],
  ['pt-BR', /\) deu a Marca do Amor para Bia e 🤖 Otto\.$/],
  ['es', /\) les dio la Marca del Amor a Bia y 🤖 Otto\.$/],
] as const)("Cupid's two marks take one sentence in %s", ([language, sentence]) => {
  expect(tell(replayRecord(EPIC), language).night).toContainEqual(expect.stringMatching(sentence));
});

test('an epic battle is explained, death by death and twist by twist', () => {
  const { deaths, twists } = tell(replayRecord(EPIC));
  expect(deaths).toEqual([
    'Bia died, with 5 votes.',
    'Ana died too, with 3 votes: in an epic battle, second place dies as well.',
    '🤖 Otto died of love for Bia: both had the Mark of Love.',
  ]);
  expect(twists).toEqual([
    expect.stringContaining('it was an epic battle'),
    'Fernanda (Assassin) had the Mark of the Vampire at dawn, and so was a vampire.',
    "João Pedro (Cursed) got a Werewolf's vote, and so became one.",
    'Helô had the Mark of the Traitor, and won because 🤖 Otto, of the same team, died.',
    'Ícaro voted for Duda (Mark of Disease), caught the disease, and so could not win.',
  ]);
});

// prettier-ignore
test.each([
  ['prince werewolf seer', [], [1, 0, 0], 'Ana (Prince) had 2 votes, but no vote or shot can kill that role.'],
  ['master vampire seer', ['0 vampire m2'], [1, 0, 0], "Ana (Master) had 2 votes, but a vampire's vote for that role protects it."],
  ['hunter vampire seer', ['1 vampire m0'], [1, 0, 0], 'Ana (Hunter) shot Bia, who died too.'],
  ['assassin werewolf seer', ['0 assassin m2'], [2, 2, 0], 'Ana (Assassin) needed whoever had the Mark of the Assassin (Caio) to die, and succeeded.'],
  ['apprentice-tanner tanner werewolf', [], [2, 2, 0], 'Ana (Apprentice Tanner) needed a Tanner (Bia) to die, and failed.'],
  ['renfield seer werewolf', [], [2, 2, 0], 'Ana (Renfield) played for the village, since no player was a vampire.'],
  ['instigator seer werewolf', ['0 instigator m1'], [2, 2, 0], 'Bia had the Mark of the Traitor, and lost because no teammate died.'],
  ['diseased seer werewolf', ['0 diseased m1'], [2, 2, 0], 'Caio voted for Ana (Diseased), caught the disease, and so could not win.'],
])('%s: the result says why', (seats, choices, votes, sentence) => {
  const { night } = scene(`${seats} | werewolf villager villager`, choices);
  const { deaths, twists } = tell(endGame(night, votes));
  expect([...deaths, ...twists]).toContain(sentence);
});

test.each(LANGUAGES)('every death, and every result apart from the team of the role, is named (%s)', (language) => {
  forAnyGame((played) => {
    const { night, outcome } = played;
    const { deaths, twists } = tell(played, language);
    for (const seat of outcome.dead) expect(deaths.join()).toContain(NAMES[seat]);
    for (const seat of night.setup.seats) {
      const apart = outcome.winners.includes(seat) !== outcome.byTeam[seat];
      // A hunt's posse is told as everyone else.
      const changedSides = ![ROLES[night.roleAt(seat)].team, 'posse'].includes(outcome.sides[seat]!);
      if (apart || changedSides) expect(twists.join()).toContain(NAMES[seat]);
    }
  });
});

test('the steps that move cards or marks carry the numbers of the picture, and no others have one', () => {
  const numbered = tell(replayRecord(EPIC)).night.filter((step) => step.includes('#'));
  expect(numbered.map((step) => step.split(' ', 2).join(' '))).toEqual(['#1 Ícaro', '#2 Guilherme', '#3 Helô']);
});

// prettier-ignore
test.each([
  ['priest seer robber | vampire count villager', [1, 2, 0], 'The village wins: no player was a vampire, and nobody died!'],
  ['priest seer robber | vampire count villager', [1, 0, 0], 'Nobody wins: no player was a vampire, and an innocent died.'],
  ['priest seer robber | vampire werewolf villager', [1, 0, 0], 'Nobody wins: no player was a werewolf or a vampire, and an innocent died.'],
  ['priest seer robber | vampire curator villager', [1, 2, 0], 'The village wins: no player was a werewolf or a vampire, and nobody died!'],
  ['prince seer robber | werewolf tanner villager', [1, 2, 1], 'Nobody wins: no player was a werewolf, and an innocent died.'],
  ['minion seer prince | vampire werewolf villager', [1, 0, 0], 'Nobody wins: no player was a werewolf or a vampire, and only the Minion died.'],
  ['squire seer robber | werewolf tanner villager', [1, 0, 0], "Nobody wins: no player was a werewolf, and only the werewolves' team lost a player."],
  ['werewolf squire tanner | seer robber villager', [1, 0, 0], 'Nobody wins: the village would have, but no player was on its side.'],
  ['diseased seer robber | werewolf tanner villager', [1, 0, 0], 'Nobody wins: no player was a werewolf, and an innocent died.', '0 diseased m1'],
  ['vampire werewolf seer hunter | prince robber villager', [1, 2, 3, 0], 'Nobody wins: no player reached their goal.', '0 vampire m3'],
])('%s voting %j: %s', (deal, votes, headline, ...choices) => {
  expect(tell(scene(deal, choices, votes)).headline).toBe(headline);
});

test.for([
  ['pt-BR', 'Ninguém venceu: não havia lobisomem nem vampiro na mesa, e morreu gente inocente.'],
  ['es', 'No gana nadie: no había hombres lobo ni vampiros en la mesa, y murió alguien inocente.'],
] as const)('both kinds of monster are named in %s', ([language, headline]) => {
  expect(tell(scene('priest seer robber | vampire werewolf villager', [], [1, 0, 0]), language).headline).toBe(
    headline,
  );
});

test('a mark with a power at the vote, and no sentence of its own, is explained by its effect', () => {
  const { bat } = mark.faces;
  onTestFinished(() => void (mark.faces.bat = bat));
  mark.faces.bat = { ...bat, vote: { wins: () => true } };
  expect(tell(scene('renfield werewolf seer | vampire robber villager')).twists).toContain(
    `Ana had the Mark of the Bat at dawn: “${gameWords('en').marks.bat.effect}”`,
  );
});

test('a bite that Love replaced is told, since the one who died of it was no vampire', () => {
  const played = scene(
    'vampire seer cupid robber | villager villager prince',
    ['0 vampire m1', '2 cupid m1 m3'],
    [1, 0, 1, 1],
  );
  const { headline, twists } = tell(played);
  expect(headline).toBe('The vampires win: every one of them survived!');
  expect(twists).toEqual(['Bia was given the Mark of the Vampire, but the Mark of Love replaced it.']);
});

test.for([
  [[1, 2, 1, 1], 'The vampires win the epic battle: a werewolf died, and no vampire did!'],
  [[2, 0, 0, 0], 'The werewolves win the epic battle: a vampire died, and no werewolf did!'],
] as const)("the monsters' headline of an epic battle has the death that they needed: %j", ([votes, headline]) => {
  const played = scene('vampire werewolf seer villager | villager robber prince', ['0 vampire m3'], [...votes]);
  expect(tell(played).headline).toBe(headline);
});

test.each(LANGUAGES)('no full stop follows a name that was cut short (%s)', (language) => {
  const naming = { language, seat: () => '**Montei…**', role: (role: string) => role };
  forAnyGame((played) => {
    const log = played.night.facts.map(({ deed, seat }) => tellDeed(deed, seat, 'you', naming));
    expect(JSON.stringify([tellGame(played, naming), log])).not.toContain('…**.');
  }, 50);
});
