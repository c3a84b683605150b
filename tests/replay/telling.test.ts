import { describe, expect, test } from 'vitest';
import { findRole, gameWords, goalOf } from '../../src/i18n/game-words.js';
import { LANGUAGES, type Language } from '../../src/i18n/language.js';
import type { Naming } from '../../src/i18n/naming.js';
import { usesAlienRules } from '../../src/rules/deck/boxes.js';
import type { Deed } from '../../src/rules/night/facts.js';
import { ROLE_IDS } from '../../src/rules/roles/registry.js';
import { tellDeed } from '../../src/telling/deed.js';
import { tellGame } from '../../src/telling/game.js';
import { anyGame, forAnyGame, scene } from '../rules/scene.js';

const NAMES = ['Ana', 'Bia', 'Caio', 'Davi', 'Eva'];

function naming(language: Language, seat = (each: number) => NAMES[each]!): Naming {
  return { language, seat, role: (role) => gameWords(language).roles[role].name };
}

// prettier-ignore
const DEEDS: Record<Deed['kind'], [deed: Deed, english: string, portuguese: string][]> = {
  looked: [
    [{ kind: 'looked', place: 1, card: 'robber' }, "I saw that Bia's card was the Robber.", 'Vi o Ladrão na carta de Bia.'],
    [{ kind: 'looked', place: 'c0', card: 'werewolf' }, 'I saw a Werewolf at Center 1.', 'Vi um Lobisomem no Centro 1.'],
    [{ kind: 'looked', place: 0, card: 'witch' }, 'I saw that my own card was the Witch.', 'Vi a Bruxa na minha carta.'],
  ],
  met: [
    [{ kind: 'met', circle: 'wolves', seats: [1, 2] }, 'I recognized Bia and Caio as werewolves.', 'Reconheci Bia e Caio como lobisomens.'],
    [{ kind: 'met', circle: 'masons', seats: [] }, 'I found no Mason among the others.', 'Não achei nenhum Pedreiro entre os outros.'],
    [{ kind: 'met', circle: 'cows', seats: [1] }, 'I recognized Bia as the Cow.', 'Reconheci Bia como Vaca.'],
    [{ kind: 'met', circle: 'rivals', seats: [] }, 'I saw that Groob and Zerb did not meet.', 'Vi que Groob e Zerb não se encontraram.'],
  ],
  swapped: [[{ kind: 'swapped', places: [0, 'c2'] }, 'I swapped my own card with Center 3.', 'Troquei a minha carta pela carta do Centro 3.']],
  shifted: [[{ kind: 'shifted', direction: 'down', seats: [1, 2] }, "I moved the others' cards to the previous seat.", 'Girei as cartas dos outros, cada uma para a pessoa anterior.']],
  copied: [[{ kind: 'copied', role: 'seer' }, 'I copied the Seer.', 'Copiei a Vidente.']],
  became: [[{ kind: 'became', role: 'tanner' }, 'I became a Tanner.', 'Virei Curtidor.']],
  placed: [
    [{ kind: 'placed', token: 'shield', target: 1 }, "I put a shield on Bia's card.", 'Pus um escudo na carta de Bia.'],
    [{ kind: 'placed', token: 'face-up', target: 1 }, "I left Bia's card face up.", 'Deixei a carta de Bia à vista.'],
    [{ kind: 'placed', token: 'artifact', target: 0 }, 'I put an artifact on my own card.', 'Pus um artefato na minha carta.'],
  ],
  moved: [[{ kind: 'moved', token: 'mark', seats: [0, 1] }, "I swapped my own mark with Bia's mark.", 'Troquei a minha marca pela marca de Bia.']],
  inspected: [[{ kind: 'inspected', token: 'mark', target: 1, face: 'love' }, "I saw that Bia's mark was the Mark of Love.", 'Vi que Bia tinha a Marca do Amor.']],
  found: [[{ kind: 'found', token: 'mark', face: 'fear' }, 'I ended dusk with the Mark of Fear.', 'Terminei o entardecer com a Marca do Medo.']],
  witnessed: [[{ kind: 'witnessed', token: 'mark', target: 1, face: 'vampire' }, 'I saw the Mark of the Vampire given to Bia.', 'Vi Bia receber a Marca do Vampiro.']],
  tapped: [[{ kind: 'tapped', target: 1 }, 'I tapped Bia.', 'Cutuquei Bia.']],
  noticed: [[{ kind: 'noticed', token: 'shield', seats: [0, 1] }, "I saw shields on my own card and Bia's card.", 'Vi escudos na minha carta e na carta de Bia.']],
  passed: [[{ kind: 'passed', direction: 'down', seats: [0, 1, 3] }, "I passed my own card to Davi, and got Bia's.", 'Passei a minha carta para Davi, e recebi a de Bia.']],
  stamped: [[{ kind: 'stamped', role: 'alien' }, 'I turned the new card into an Alien.', 'Transformei a carta nova em Alienígena.']],
  exposed: [[{ kind: 'exposed', place: 'c1' }, 'I left Center 2 face up.', 'Deixei a carta do Centro 2 à vista.']],
  sensed: [[{ kind: 'sensed', found: false }, 'I learned that neither neighbor woke with the aliens.', 'Descobri que nenhum vizinho acordou com os alienígenas.']],
  answered: [
    [{ kind: 'answered', answer: 'odd' }, 'I answered “odd”.', 'Respondi “ímpar”.'],
    [{ kind: 'answered', answer: 'n10' }, 'I guessed 10.', 'Chutei o número 10.'],
    [{ kind: 'answered', answer: 0 }, 'I asked to see my own card.', 'Pedi para ver a minha carta.'],
  ],
  pointed: [[{ kind: 'pointed', target: 1 }, 'I pointed at Bia.', 'Apontei para Bia.']],
  'saw-pointing': [[{ kind: 'saw-pointing', by: 1, target: 2 }, 'I saw Bia point at Caio.', 'Vi Bia apontar para Caio.']],
  blocked: [[{ kind: 'blocked', faceUp: true }, 'I could not act because my own card lay face up.', 'Não pude agir porque a minha carta estava à vista.'], [{ kind: 'blocked' }, 'I could not act because of the shield on my own card.', 'Não pude agir por causa do escudo na minha carta.']],
  'no-target': [[{ kind: 'no-target' }, 'I had nobody to choose.', 'Não tive quem escolher.']],
  declined: [[{ kind: 'declined' }, 'I passed.', 'Passei a vez.']],
};

test.each(Object.values(DEEDS).flat())('%j is told in each person', (deed, english, portuguese) => {
  const tell = (language: Language, person: 'I' | 'you' | 'they') => tellDeed(deed, 0, person, naming(language));
  expect([tell('en', 'I'), tell('pt-BR', 'I')]).toEqual([english, portuguese]);
  expect(tell('en', 'you')).toBe(english.replace('I', 'You').replace('my', 'your'));
  expect(tell('en', 'they')).toBe(english.replace('I', 'Ana').replace('my', 'their'));
  expect(tell('pt-BR', 'you')).toMatch(/^Você (não )?(\p{Ll}+[oei]u|pôs|pôde|teve) (?!.*minha)/u);
  expect(tell('pt-BR', 'they')).toBe(tell('pt-BR', 'you').replace('Você', 'Ana').replace('sua', 'própria'));
});

// prettier-ignore
test.each([
  ['werewolf seer robber', [1, 0, 0], 'The village wins: a werewolf died', 'A vila venceu: um lobisomem morreu'],
  ['hunter seer robber', [1, 2, 0], 'The village wins: no player', 'A vila venceu: ninguém era'],
  ['werewolf seer robber', [1, 2, 0], 'The werewolves win', 'Os lobisomens venceram'],
  ['minion seer robber', [1, 2, 1], 'The Minion wins', 'O Favorito venceu'],
  ['tanner seer werewolf', [1, 0, 0], 'The Tanner wins', 'O Curtidor venceu'],
  ['tanner werewolf seer robber', [1, 0, 0, 1], 'The Tanner and the village win', 'O Curtidor e a vila venceram'],
  ['insomniac seer robber', [1, 0, 0], 'Nobody wins: no player was a werewolf, and an innocent', 'e morreu gente inocente.'],
  ['minion seer robber', [1, 0, 0], 'only the Minion died', 'só o Favorito morreu'],
  ['werewolf minion tanner', [1, 0, 0], 'no player was on its side', 'não havia ninguém do lado dela'],
])('%s voting %j get their headline', (seats, votes, english, portuguese) => {
  const game = scene(`${seats} | werewolf villager villager`, [], votes);
  expect(tellGame(game, naming('en')).headline).toContain(english);
  expect(tellGame(game, naming('pt-BR')).headline).toContain(portuguese);
});

test('the night says which cards moved, as they lay at each step', () => {
  const game = scene('robber village-idiot drunk dream-wolf werewolf | seer tanner hunter', [
    '0 robber s4',
    '1 village-idiot down',
    '2 drunk c1',
  ]);
  expect(tellGame(game, naming('en')).night).toEqual([
    'Eva (Werewolf) recognized Davi as a werewolf.',
    "Ana (Robber) swapped their own card (Robber) with Eva's card (Werewolf).",
    "Bia (Village Idiot) moved the others' cards to the previous seat (Eva's to Davi, and so on).",
    'Caio (Drunk) swapped their own card (Dream Wolf) with Center 2 (Tanner).',
  ]);
});

test('a meeting is told once, with those who slept through it', () => {
  const game = scene('werewolf dream-wolf doppelganger | seer tanner hunter', ['2 doppelganger s0']);
  expect(tellGame(game, naming('pt-BR')).night).toEqual([
    'Caio (Sósia) copiou Ana (Lobisomem).',
    'Ana e Caio se reconheceram como lobisomens, e viram Bia dormindo.',
  ]);
});

test('the vote tells of protection, shots and abstentions', () => {
  const told = tellGame(
    scene('bodyguard werewolf hunter seer tanner | villager minion robber', [], [1, 2, 1, 2, null]),
    naming('en'),
  );
  expect(told.votes).toEqual([
    '2 votes for Caio: Bia and Davi',
    '1 vote for Bia: Caio',
    'Protection for Bia: Ana',
    'Did not vote: Eva',
  ]);
  expect(told.deaths).toEqual([
    'Caio died, with 2 votes.',
    'Ana (Bodyguard) protected Bia from 1 vote.',
    'Caio (Hunter) shot at Bia, who was protected.',
  ]);
});

describe.each(LANGUAGES)('in %s', (language) => {
  const words = gameWords(language);

  test('any game of ten with long names is told in 3,600 characters, or 5,000 with the Alien box, with no gaps and no markdown', () => {
    for (let seed = 0; seed < 300; seed++) {
      const played = anyGame(seed, 10);
      const told = tellGame(
        played,
        naming(language, (seat) => String(seat).repeat(20)),
      );
      const text = Object.values(told).flat().join('\n');
      expect(text.length).toBeLessThanOrEqual(usesAlienRules(played.night.setup.deck) ? 5000 : 3600);
      expect(text).not.toMatch(/undefined|  | \.|\(\)|[*_~`|>#]/);
    }
  });

  test('every question that no draw words has a prompt, and every prompt a question', () => {
    const asked = new Set<string>();
    forAnyGame(
      ({ night }) =>
        night.choices.forEach(({ question }) => question.draw || asked.add(`${question.as} ${question.step}`)),
      300,
    );
    expect(new Set(ROLE_IDS.flatMap((role) => words.roles[role].prompts.map((_, step) => `${role} ${step}`)))).toEqual(
      asked,
    );
  });

  test('the game is explained in under 2,500 characters', () => {
    const { details, expansions } = words.howToPlay;
    expect([...details, ...expansions].map(({ title, text }) => title + text).join('').length).toBeLessThan(2500);
  });

  test("only the copiers, the monsters' helpers and the rivals have a goal apart from their team's", () => {
    const goals = Object.values(words.teams).map((team) => team.goal);
    goals.push(goalOf(language, 'villager'));
    expect(ROLE_IDS.filter((role) => !goals.some((goal) => goalOf(language, role).startsWith(goal)))).toEqual([
      'copycat',
      'renfield',
      'doppelganger',
      'groob',
      'zerb',
      'minion',
      'leader',
      'squire',
    ]);
  });

  test('every role is found by its id and by its name, however it is typed', () => {
    for (const role of ROLE_IDS) {
      const { name, aliases = [] } = words.roles[role];
      const bare = name.normalize('NFD').replace(/\p{M}/gu, '');
      const typed = [
        role,
        name,
        ...aliases,
        ` ${name.toUpperCase()} `,
        name.normalize('NFD'),
        bare,
        bare.replace(/[ -]/g, '_'),
      ];
      expect(typed.map(findRole)).toEqual(typed.map(() => role));
    }
    expect(['', 'wolf', '__proto__'].map(findRole)).toEqual([undefined, undefined, undefined]);
  });
});

test('a role is found by the other names that Brazilians know it by', () => {
  const typed = ['maçom', 'macom', 'lacaio', 'capanga', 'encrenqueira'];
  expect(typed.map(findRole)).toEqual(['mason', 'mason', 'minion', 'minion', 'troublemaker']);
});
