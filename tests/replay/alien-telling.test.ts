import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { gameWords } from '../../src/i18n/game-words.js';
import { catalogueOf, LANGUAGES, type Language } from '../../src/i18n/language.js';
import { packageFile } from '../../src/lib/package-files.js';
import { replayRecord } from '../../src/replay/replay.js';
import { deckFactsOf } from '../../src/rules/deck/deck.js';
import { callsToDraw } from '../../src/rules/draws/drawn-calls.js';
import { isHunt, questionIn } from '../../src/rules/draws/oracle-questions.js';
import { allDraws, seatsOf, valuesOf } from '../../src/rules/draws/variants.js';
import { callsFor, variantsOf } from '../../src/rules/night/calls.js';
import { Night } from '../../src/rules/night/night.js';
import type { PlayedGame } from '../../src/rules/record/record.js';
import { monsterTeamOf, type RoleId } from '../../src/rules/roles/registry.js';
import { endGame } from '../../src/rules/vote/judge.js';
import { tellAlienTwists } from '../../src/telling/alien-twists.js';
import { tellDeed } from '../../src/telling/deed.js';
import { tellAnnouncement, tellDraw, tellDraws, tellDrawTo } from '../../src/telling/draws.js';
import { tellGame, tellVote } from '../../src/telling/game.js';
import { tellStoredVerdict, tellTitle } from '../../src/telling/headline.js';
import { NAMES } from '../picture/games.js';
import { anyGame, cards, scene } from '../rules/scene.js';

const naming = (language: Language = 'en') => ({
  language,
  seat: (seat: number) => NAMES[seat]!,
  role: (role: RoleId) => gameWords(language).roles[role].name,
});
const tell = (played: PlayedGame, language?: Language) =>
  tellGame(played, naming(language), (index) => `#${index + 1}`);

const WORKED = readFileSync(packageFile('tests', 'rules', 'alien-games.jsonl'), 'utf8')
  .trim()
  .split('\n')
  .map((line) => replayRecord(JSON.parse(line)));
const GAMES = [...WORKED, ...Array.from({ length: 500 }, (_, seed) => anyGame(seed))];
const BROKEN = /undefined|null|NaN|\[object|  | [.,:;]|\(\)|\.\.|\ba [AEIOU]lien\b/;
const NO_POWER = { alien: { do: 'none' } } as const;

describe('the night', () => {
  test('aliens meet once, and pass their cards in one step that has the number of the arrow', () => {
    const draws = { alien: { do: 'pass', direction: 'up' } } as const;
    expect(tell(scene('alien cow groob synthetic-alien | seer robber drunk', [], undefined, { draws })).night).toEqual([
      'Draw (Aliens): each passes their card to the next alien.',
      'Ana, Caio, and Duda met as aliens, and were shown Bia as the Cow.',
      "#1 The aliens passed their cards: Ana's (Alien) to Caio, Caio's (Groob) to Duda, and Duda's (Synthetic Alien) to Ana.",
      'Bia (Cow) learned that a neighbor woke with the aliens.',
    ]);
  });

  test.for([
    [{ do: 'share', group: 'center' }, ['0 alien c1'], 'Ana and Bia looked together at Center 2 (Robber).'],
    [{ do: 'show' }, [], "Ana and Bia saw each other's cards: Ana (Alien) and Bia (Zerb)."],
    [{ do: 'look', group: 'center' }, [], 'Ana and Bia picked no card.'],
  ] as const)('what the aliens did together is one step: %j', ([alien, choices, step]) => {
    const played = scene('alien zerb villager | seer robber drunk', [...choices], undefined, { draws: { alien } });
    expect(tell(played).night.slice(2)).toEqual([step]);
  });

  test('the Oracle answers for herself, or else the story says that the Locutor did', () => {
    const drawn = { draws: { oracle: { do: 'peek', seat: 2 } }, announced: { oracle: 's1' } } as const;
    const told = (deal: string) => tell(scene(deal, [], undefined, drawn)).night;
    const announced = "Announced: “The Oracle asked to see Bia's card, but was offered Caio's instead.”";
    expect(told('oracle villager hunter | werewolf seer drunk').slice(1)).toEqual([
      "Ana (Oracle) asked to see Bia's card and saw that Caio's card was the Hunter.",
      announced,
    ]);
    expect(told('tanner villager hunter | werewolf oracle drunk')).toEqual([
      'Draw (Oracle): Whose card do you want to see?',
      `No player answered, so the Locutor did. ${announced}`,
    ]);
  });

  test('a prophecy is told as made up only if Nostradamus looked at no card', () => {
    const told = (choices: string[]) =>
      tell(
        scene('nostradamus villager tanner | werewolf seer drunk', choices, undefined, {
          announced: { nostradamus: 'tanner' },
        }),
      ).night;
    const announced = 'Announced: “Nostradamus foretold a win for the Tanner.”';
    expect(told(['0 nostradamus s1 s2'])).toEqual([
      "Ana (Nostradamus) looked at Bia's card (Villager) and Caio's card (Tanner).",
      announced,
    ]);
    expect(told([]).at(-1)).toBe(`No player gave a prophecy, so the Locutor made one up. ${announced}`);
  });

  test('all who point for the Empath share a step', () => {
    const draws = { empath: { do: 'point', group: 'any', question: 'nicest' } } as const;
    const played = scene('empath villager tanner | werewolf seer drunk', ['1 empath s2', '2 empath s0'], undefined, {
      draws,
    });
    expect(tell(played).night.at(-1)).toBe('Bia pointed at Caio; Caio at Ana. Ana (Empath) watched.');
  });
});

describe('the result', () => {
  const HUNT = { draws: { oracle: { do: 'number', number: 4 } }, announced: { oracle: 7 } } as const;

  test("a hunt is explained, and no other goal is, not even a Renfield's with no vampire", () => {
    const { headline, twists } = tell(scene('oracle renfield tanner | vampire seer drunk', [], [2, 2, 0], HUNT));
    expect(headline).toBe('The Oracle wins: hunted by everyone, she survived!');
    expect(twists).toEqual([
      expect.stringMatching(/no other goal counted.*Ana had to survive.*needed the Oracle dead/),
    ]);
  });

  test('a hunt with no Oracle is lost by any death', () => {
    expect(tell(scene('hunter villager tanner | werewolf oracle drunk', [], [2, 2, 0], HUNT)).headline).toBe(
      'Nobody wins: the hunt had no Oracle to find, and someone died.',
    );
  });

  test('rivals who win by taking the Leader are not said to have outlived each other', () => {
    const { headline, twists } = tell(
      scene('groob zerb leader | seer robber drunk', [], [2, 2, 0], { draws: NO_POWER }),
    );
    expect(headline).toBe(
      'The aliens win: every one of them voted for the Leader! The Leader wins: Groob and Zerb both survived!',
    );
    expect(twists).toEqual([
      expect.stringMatching(/^Every alien \(Ana and Bia\) voted for the Leader \(Caio\).*the village loses/),
      expect.stringMatching(/^Groob \(Ana\) and Zerb \(Bia\).*rivals.*a win for both.*needed both alive/),
    ]);
  });

  test('a prophecy that no player could fulfil is not said to have come true', () => {
    const { headline, twists } = tell(
      scene('nostradamus werewolf villager | tanner seer drunk', [], [1, 0, 1], {
        announced: { nostradamus: 'tanner' },
      }),
    );
    expect(headline).toContain("Nostradamus wins: he lived, and the village's goal was met!");
    expect(twists).toEqual([expect.stringMatching(/^The prophecy named the Tanner, but no player.*and succeeded\.$/)]);
  });

  test('a double vote is in the tally, in the list of voters and in the reasons', () => {
    const draws = { ...NO_POWER, ripple: { do: 'double-vote', seats: [0] } } as const;
    const { votes, twists } = tell(scene('villager alien tanner | seer robber drunk', [], [1, 0, 1], { draws }));
    expect([votes[0], ...twists]).toEqual([
      '3 votes for Bia: Ana (×2) and Caio',
      "A ripple made Ana's vote count twice.",
    ]);
  });

  // prettier-ignore
  test.each([
    ['bow', [1, 0, 1], 'Bia (Hunter) shot Ana, who died too.'],
    ['cloak', [1, 0, 1], 'Bia (Prince) had 2 votes, but no vote or shot can kill that role.'],
    ['alien-artifact', [1, 0, 1], 'Bia had the Alien Artifact, and so was an Alien, whatever the card said.'],
    ['dagger', [1, 0, 0], "Bia had the Dagger, a traitor's artifact, and won because Ana, of the same team, died."],
  ])('the %s is explained', (artifact, votes, sentence) => {
    const played = scene('curator villager alien | seer robber drunk', [`0 curator s1 ${artifact}`], votes, { draws: NO_POWER });
    const { deaths, twists } = tell(played);
    expect([...deaths, ...twists]).toContain(sentence);
  });

  test('a Doppelgänger is said to be snatched only if she was', () => {
    const draws = { ...NO_POWER, 'body-snatcher': { do: 'rob', group: 'any' } } as const;
    const told = (copied: string, taken: string) =>
      tell(
        scene(
          'doppelganger body-snatcher alien villager | seer robber drunk',
          [`0 doppelganger ${copied}`, `1 body-snatcher ${taken}`],
          undefined,
          { draws },
        ),
      ).twists;
    expect(told('s3', 's0')).toEqual([
      expect.stringMatching(/^Bia .*\(Doppelgänger\) that the Body Snatcher had taken/),
    ]);
    expect(told('s2', 's3')).toEqual([expect.stringMatching(/^Bia .*\(Villager\) that the Body Snatcher had taken/)]);
  });

  test("a shared win names an Apprentice who won in her master's place", () => {
    const draws = { mortician: { do: 'none' } } as const;
    const played = scene('apprentice-tanner mortician villager | werewolf seer drunk', [], [1, 0, 0], { draws });
    expect(tellTitle(played, 'en')).toBe('The Apprentice Tanner and the Mortician win.');
  });

  test('a stored verdict that cannot be played again gives no reason that may be false', () => {
    expect(tellStoredVerdict('groob', cards('groob zerb leader seer robber drunk'), 'en')).toBe('Groob wins.');
    expect(tellStoredVerdict('village-epic', cards('werewolf vampire seer seer robber drunk'), 'en')).toBe(
      'The village wins the epic battle: a werewolf and a vampire died!',
    );
  });

  test('each reason that a headline gives is true', () => {
    const seen = new Set<string>();
    const reasonsOf = ({ night, votes, outcome: { dead, roles, sides, winners } }: PlayedGame): [RegExp, boolean][] => {
      const { seats } = night.setup;
      const died = (role: RoleId) => dead.some((seat) => roles[seat] === role);
      const won = (role: RoleId) => winners.filter((seat) => roles[seat] === role);
      const lost = (team: string) => dead.some((seat) => monsterTeamOf(roles[seat]!) === team);
      const aliens = seats.filter((seat) => monsterTeamOf(roles[seat]!) === 'aliens');
      const lives = (seat: number) => !dead.includes(seat);
      const beside = (a: number, b: number) => [1, seats.length - 1].includes(Math.abs(a - b));
      return [
        [/an alien died/, lost('aliens')],
        [/a vampire( and an alien)? died/, lost('vampires')],
        [/a werewolf(,? (and )?(a vampire|an alien))* died/, lost('wolves')],
        [/no alien did|aliens win: every one of them survived/, aliens.length > 0 && !lost('aliens')],
        [/voted for the Leader/, aliens.length > 0 && aliens.every((seat) => roles[votes[seat]!] === 'leader')],
        [/no player was[^.!]* an alien/, aliens.length === 0],
        [/nobody died/, dead.length === 0],
        [/hunted by everyone/, isHunt(night.announced) && won('oracle').some(lives)],
        [/hunt for the Oracle, and she died/, isHunt(night.announced) && died('oracle')],
        [/no Oracle to find/, isHunt(night.announced) && !roles.includes('oracle')],
        [/built to die/, died('synthetic-alien')],
        [/his rival, Zerb/, died('zerb') && seats.some((seat) => roles[seat] === 'groob' && lives(seat))],
        [/his rival, Groob/, died('groob') && seats.some((seat) => roles[seat] === 'zerb' && lives(seat))],
        [/both survived/, !died('groob') && !died('zerb')],
        [/a neighbor died/, won('mortician').some((seat) => dead.some((other) => beside(seat, other)))],
        [/Nostradamus wins: he lived/, won('nostradamus').some(lives)],
        [/no player was on its side/, !sides.includes('village') && !died('synthetic-alien')],
        [/Nobody wins/, winners.length === 0],
      ];
    };
    for (const played of GAMES) {
      const { headline } = tellVote(played, naming());
      for (const [reason, isTrue] of reasonsOf(played).filter(([each]) => each.test(headline))) {
        expect(isTrue, `${reason} in "${headline}"`).toBe(true);
        seen.add(reason.source);
      }
    }
    expect(seen.size).toBe(reasonsOf(GAMES[0]!).length);
  });

  test('each player with a goal of their own is named in the reasons, as having met it only if they did', () => {
    for (const played of GAMES) {
      const { sides, byTeam } = played.outcome;
      const twists = tellAlienTwists(played, naming());
      sides.forEach((side, seat) => {
        if (['blob', 'mortician', 'nostradamus'].includes(side)) {
          const goal = twists.find((twist) =>
            twist.includes(`${NAMES[seat]} (${naming().role(side as RoleId)}) needed`),
          );
          expect(goal).toMatch(byTeam[seat] ? /and succeeded\.$/ : /and failed\.$/);
        }
        if (['oracle', 'groob', 'zerb', 'leader', 'synthetic-alien'].includes(side))
          expect(twists.join()).toContain(NAMES[seat]);
      });
    }
  });

  test('the cards at dawn, the draws and the announcements are enough to explain a result', () => {
    for (const played of WORKED) {
      const { night, votes } = played;
      const dawn = new Night(night.setup, { seats: night.cards().seats, center: [] });
      for (const seat of night.setup.seats) dawn.stamps[seat] = night.stampAt(seat);
      dawn.tokens = night.tokens;
      dawn.announced = night.announced;
      expect(tellVote(endGame(dawn, votes), naming())).toEqual(tellVote(played, naming()));
    }
  });
});

describe.each(LANGUAGES)('in %s', (language) => {
  const names = naming(language);

  test('every sentence of any game is whole, and no step is told twice running', () => {
    for (const played of GAMES) {
      const { night } = played;
      const told = tell(played, language);
      const own = night.facts.flatMap(({ deed, seat }) => [
        tellDeed(deed, seat, 'I', names),
        tellDeed(deed, seat, 'you', names),
      ]);
      const heard = tellDraws(language, night.setup.calls, night.announced, names);
      const sentences = [tellTitle(played, language), told.headline, ...told.night, ...told.twists, ...own, ...heard];
      expect(sentences.filter((each) => BROKEN.test(each) || !/^[\p{Lu}#🤖].*[.!?”]$/u.test(each))).toEqual([]);
      expect(told.night.filter((step, index) => step === told.night[index - 1])).toEqual([]);
    }
  });

  const deck = cards(
    'oracle alien werewolf vampire body-snatcher psychic rascal exposer empath blob mortician seer robber',
  );
  const drawn = callsToDraw(deck).flatMap((call) =>
    allDraws(variantsOf(call)!, deckFactsOf(deck)).map((variant) => ({ ...call, variant })),
  );

  test('each draw that the tables can give has a short sentence of its own, and one for whoever follows it', () => {
    const told = drawn.map((call) => tellDraw(language, call, names)!);
    const toOne = drawn.map((call) => tellDrawTo(language, call, names, call.variant.seats?.[0] ?? 0)!);
    expect([...told, ...toOne].filter((each) => BROKEN.test(each) || each.length > 125)).toEqual([]);
    // A named group of one is the same draw whether it says one card or two.
    const distinct = drawn.filter(
      ({ variant: { group, count } }) => !(count && Array.isArray(group) && group.length === 1),
    );
    expect(new Set(told).size).toBe(distinct.length);
  });

  test("each of the Oracle's answers and its outcome has an announcement, and only a wrong guess calls a hunt", () => {
    const seats = seatsOf(deckFactsOf(deck));
    for (const call of drawn.filter(({ id }) => id === 'oracle')) {
      const { answers, twists } = questionIn(call.variant);
      for (const twist of valuesOf(twists?.(seats) ?? {})) {
        const all = answers(seats).map((answer) => ({ oracle: { ...twist, answer } }));
        const told = all.map((announced) => tellAnnouncement(language, call, announced, names)!);
        expect(told.filter((each) => BROKEN.test(each))).toEqual([]);
        expect(new Set(told).size).toBe(all.length);
        expect(told.map((each) => each.includes(catalogueOf(language).writtenDraws.hunt))).toEqual(all.map(isHunt));
      }
    }
  });

  test('a deck with none of the new cards has no draw to tell', () => {
    expect(tellDraws(language, callsFor(cards('werewolf seer robber cupid vampire drunk')), undefined, names)).toEqual(
      [],
    );
  });
});
