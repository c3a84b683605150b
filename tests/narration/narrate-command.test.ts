import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, copyFileSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { createRecogniser } from '../../src/cli/demo/recognise.js';
import { messages } from '../../src/i18n/messages.js';
import { packageFile } from '../../src/lib/package-files.js';
import { OfflineNight } from '../../src/cli/narrate/offline-night.js';
import { soundFile } from '../../src/cli/narrate/sound-file.js';
import { chosenDeck } from '../../src/cli/narrate/chosen-deck.js';
import { DEFAULT_OPTIONS } from '../../src/table/options.js';
import { runFfmpeg } from '../../src/voice/packs/ffmpeg.js';
import { readClip } from '../../src/voice/playback/ogg.js';
import { cards } from '../rules/scene.js';
import { stackedDeck } from '../support/stacked-deck.js';
import { describeWithFfmpeg, ffmpeg } from './ffmpeg.js';

const folder = mkdtempSync(join(tmpdir(), 'locutor-narrate-'));
const recogniser = createRecogniser({ languages: ['en'] });
afterAll(async () => {
  await recogniser.close();
  rmSync(folder, { recursive: true });
});

const DECK = 'werewolf,minion,villager,villager,villager,tanner';
const SAID = [
  'opening',
  'real.wake.werewolf',
  'real.do.werewolf',
  'real.night.lone-wolf',
  'real.night.close-all',
  'real.signal.wolves',
  'real.wake.minion',
  'real.do.minion',
  'real.night.thumbs-away',
  'real.night.close',
  'real.night.nudge',
  'dawn',
  'real.day.no-looking',
];

/** With no token, and no FFmpeg to be found. */
function narrate(...flags: string[]) {
  const program = [packageFile('dist', 'cli', 'locutor.js'), 'narrate', ...flags];
  const env = { PATH: '', FFMPEG_BIN: join(folder, 'no-ffmpeg') };
  return new Promise<{ status: number; stdout: string; stderr: string }>((resolve) =>
    execFile(process.execPath, program, { cwd: folder, env }, (error, stdout, stderr) =>
      resolve({ status: Number(error?.code ?? 0), stdout, stderr }),
    ),
  );
}

async function soundsIn(file: string) {
  const heard = await recogniser.recognise([...readClip(join(folder, file))]);
  expect(heard.filter((sound) => sound.kind === 'unknown' || (sound.kind === 'line' && !sound.complete))).toEqual([]);
  return heard;
}
const linesOf = (heard) => heard.flatMap((sound) => (sound.kind === 'line' ? sound.line : []));

function offline(options = {}, request = {}, random?) {
  const warnings: string[] = [];
  const night = new OfflineNight(
    {
      deck: DECK.split(','),
      options: { ...DEFAULT_OPTIONS, roleSeconds: 3, nudge: true, ...options },
      packsDir: null,
      ...request,
    },
    (text) => warnings.push(text),
    random,
  );
  return { night, warnings };
}

describe('locutor narrate', () => {
  test('writes the night, the day and the count, each line at the time that it prints', async () => {
    const { status, stdout, stderr } = await narrate(
      '--deck',
      DECK,
      '--seconds',
      '3',
      '--minutes',
      '2',
      '--out',
      'a.ogg',
    );
    expect({ status, stderr }).toEqual({
      status: 0,
      stderr: expect.stringMatching(/^\nWrote a\.ogg \(\d:\d\d\)\.\n$/),
    });
    expect(stdout).toContain('Werewolf, Minion, Villager ×3, Tanner');
    expect(stdout).toContain('Each thumb that you see belongs to a werewolf.\n       (wait 3 s)');

    const heard = await soundsIn('a.ogg');
    expect(linesOf(heard)).toEqual([...SAID, 'warning.minute', 'warning.half-minute', 'real.day.vote']);
    expect(heard.flatMap((sound) => (sound.kind === 'cue' ? sound.cue : []))).toEqual(['dawn', 'vote']);
    const startOf = (name) => heard.find((sound) => (sound.line ?? sound.cue) === name)!.start / 50;
    const printedAt = (text) => {
      const [, minutes, seconds] = new RegExp(`(\\d+):(\\d\\d)  ${text}`).exec(stdout)!;
      return Number(minutes) * 60 + Number(seconds);
    };
    for (const [name, text] of [
      ['real.wake.werewolf', 'Werewolves, open'],
      ['real.night.thumbs-away', 'Put your thumbs'],
      ['warning.minute', 'One minute'],
      ['vote', 'Time is up. On my count'],
    ]) {
      expect(startOf(name) - printedAt(text), name).toBeGreaterThanOrEqual(0);
      expect(startOf(name) - printedAt(text), name).toBeLessThan(1.25);
    }
    expect(startOf('vote') - startOf('warning.minute')).toBeCloseTo(60, 1);
  });

  test('takes a preset by its name in any language, and ends at dawn', async () => {
    const { stdout } = await narrate('--deck', 'Clássico', '--players', '5', '--language', 'pt', '--short-calls');
    expect(stdout).toContain('a cada um dos 5 jogadores');
    expect(stdout).toMatch(/\d:\d\d {2}Vidente\.\n +\(espere 10 s\)/);
    expect(stdout).toMatch(/ninguém pode olhar carta nenhuma\.\n$/);
  });

  test("gives a deck that does not fit the head count the builder's message, and writes nothing", async () => {
    const { lobby, narrateCommand } = messages('pt-BR');
    const ended = await narrate('--deck', DECK, '--players', '5', '--language', 'pt', '--out', 'b.ogg');
    const read = narrateCommand.readAs('Lobisomem, Favorito, Aldeão ×3, Curtidor');
    expect(ended).toEqual({ status: 1, stdout: '', stderr: `${lobby.faults.tooFew(2)}\n${read}\n` });
    expect(existsSync(join(folder, 'b.ogg'))).toBe(false);
  });

  test('narrates an unusual deck that was typed with no quotes, and warns of it', async () => {
    const typed = '3 lobisomens, duas videntes, um pedreiro e 9 aldeões'.split(' ');
    const { status, stdout, stderr } = await narrate('--deck', ...typed, '--language', 'português');
    const { unusualDeck } = messages('pt-BR');
    const extra = unusualDeck.extraCopies(['Lobisomem ×3', 'Vidente ×2', 'Aldeão ×9']);
    expect({ status, stderr }).toEqual({
      status: 0,
      stderr: `\nAviso: ${extra}\nAviso: ${unusualDeck.single('Pedreiro')}\n`,
    });
    expect(stdout).toContain('Lobisomem ×3, Pedreiro, Vidente ×2, Aldeão ×9');
  });

  test('gives a head count alone the standard deck', async () => {
    const { stdout, stderr } = await narrate('--players', '5');
    expect(stdout).toContain('Werewolf ×2, Seer, Robber, Troublemaker, Villager ×3');
    expect(stderr).toBe('');
  });

  test('speaks the draws of one game, anew at each run, and shortens the day as they say', () => {
    const deck = cards('alien alien psychic rascal villager villager');
    const stacked = stackedDeck();
    stacked.stack(deck, { draws: { alien: { do: 'half-day' }, psychic: { do: 'look', group: 'odd' } } });
    const { script } = offline({}, { deck, dayMinutes: 4 }, stacked.random).night;
    const times = [...script.matchAll(/^ ?(\d+):(\d\d) {2}/gm)].map(
      ([, minutes, seconds]) => 60 * +minutes! + +seconds!,
    );
    const dawnToCount = times.at(-1)! - times.at(-4)!;
    expect(dawnToCount).toSatisfy((seconds) => seconds > 120 && seconds < 140);
    expect(script).toMatch(/Psychic[^(]* odd /);
    expect(script).toContain(messages('en').realCards.script.once);
    expect(new Set(Array.from({ length: 5 }, () => offline({}, { deck }).night.script)).size).toBeGreaterThan(1);
  });

  test('draws a random deck again until no card of it needs an answer', () => {
    const drawn = Array.from({ length: 40 }, () => chosenDeck('random-all', 12, 'en')).flat();
    expect(drawn.filter((card) => card === 'oracle' || card === 'nostradamus')).toEqual([]);
  });

  const es = messages('es').narrateCommand;
  test.each([
    [[], es.noDeck],
    [['--players', '13'], es.badNumber('--players', '13', 3, 12)],
    [['--players', '5', '--minutes', 'dos'], es.badNumber('--minutes', 'dos', 1, 20)],
    [['--jugadores', '5'], es.stray('--jugadores')],
    [['--deck', 'clasic'], 'Con "clasic", ¿quisiste decir el mazo "Clásico"?'],
    [['--deck', 'vidente, 15 aldeanos'], es.deckSize(16, 6, 15)],
    [['--deck', 'daybreak', '--players', '12'], 'Amanecer es para 3 a 8 personas'],
    [['--deck', 'oráculo, 2 hombres lobo, 3 aldeanos'], es.needsAnswers(['Oráculo'])],
    [['--deck', 'nostradamus, 2 hombres lobo, 3 aldeanos'], 'locutor site --host'],
    [['--players', '5', '--out', 'noche.mp3'], es.noFfmpeg('.mp3')],
  ])('refuses %j in the language that is chosen after it', async (flags, message) => {
    const ended = await narrate(...flags, '--language', 'Spanish');
    expect(ended).toEqual({ status: 1, stdout: '', stderr: expect.stringContaining(message) });
  });

  test.each([
    [['--deck', 'classic'], /--players 5/],
    [['--deck', DECK, '--out', 'night.txt'], /End its name in \.mp3, .* or \.ogg/],
    [['--deck', DECK, '--no-ambience', '--out', 'nowhere/night.ogg'], /cannot be written \(ENOENT\)/],
  ])('names the problem with %j', async (flags, message) => {
    expect(await narrate(...flags)).toMatchObject({ status: 1, stdout: '', stderr: expect.stringMatching(message) });
  });

  test('still writes every line without @discordjs/opus, with the ambience between them', async () => {
    const { night, warnings } = offline({}, { opusPackage: './not-installed.js' });
    await night.write(await soundFile(join(folder, 'dry.ogg'), 'en'));
    const heard = await soundsIn('dry.ogg');
    expect(linesOf(heard)).toEqual(SAID);
    expect(heard.some(({ kind }) => kind === 'ambience')).toBe(true);
    expect(warnings).toEqual([expect.stringContaining('@discordjs/opus is not working')]);
  });

  test("plays a pack's recording, and the built-in voice for the lines that the pack lacks", async () => {
    const packsDir = join(folder, 'packs');
    mkdirSync(join(packsDir, 'grandma', 'en'), { recursive: true });
    copyFileSync(packageFile('audio', 'en', 'vote.1.ogg'), join(packsDir, 'grandma', 'en', 'real.do.minion.1.ogg'));
    await offline({ voicePack: 'grandma', ambience: false }, { packsDir }).night.write(
      await soundFile(join(folder, 'pack.ogg'), 'en'),
    );
    expect(linesOf(await soundsIn('pack.ogg'))).toEqual(SAID.map((line) => line.replace('real.do.minion', 'vote')));
    expect(() => offline({ voicePack: 'grandpa' }, { packsDir })).toThrow(/no pack "grandpa". It has: grandma/);
  });
});

describeWithFfmpeg('the file of locutor narrate', () => {
  test('is decoded by FFmpeg to its full length, with no complaint', async () => {
    const file = join(folder, 'whole.ogg');
    await offline({ ambience: false }).night.write(await soundFile(file, 'en'));
    const decoding = ['-v', 'warning', '-err_detect', 'crccheck', '-i', '-', '-ac', '1', '-f', 's16le', '-'];
    const { output, log } = await runFfmpeg(ffmpeg, decoding, readFileSync(file));
    expect(log).toBe('');
    expect(output.length / 2).toBe(readClip(file).length * 960 - 312);
  });
});
