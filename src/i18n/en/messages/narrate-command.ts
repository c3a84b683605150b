import { either } from '../grammar.js';

/** What `locutor narrate` says when it cannot do as it was asked. */
export const narrateCommand = {
  noDeck:
    'Say how many play, as in --players 5, or name the cards, as in --deck "2 werewolves, seer, robber, troublemaker, villager".',
  presetNeedsPlayers: (preset: string): string =>
    `The deck "${preset}" depends on how many play. Add that, as in --players 5.`,
  deckSize: (cards: number, least: number, most: number): string =>
    `A deck has ${least} to ${most} cards: one per player, and three for the center. This one has ${cards}.`,
  needsAnswers: (roles: readonly string[]): string =>
    `A printed script or a sound file cannot take an answer at night, so it cannot narrate a deck with the ${either(roles)} card. Use the narrator page, where the answer is tapped on the phone: run "locutor site --host". Or choose another deck.`,
  readAs: (cards: string): string => `The deck was read as: ${cards}.`,
  warning: (text: string): string => `Note: ${text}`,
  badNumber: (flag: string, typed: string, least: number, most: number): string =>
    `${flag} takes a whole number from ${least} to ${most}, and not "${typed}".`,
  stray: (typed: string): string =>
    `"${typed}" is not an option of this command. Cards go after --deck, in quotes, and "locutor narrate --help" lists the options.`,
  noPack: (pack: string, folder: string): string => `--voice-pack: ${folder} has no pack "${pack}".`,
  packs: (packs: readonly string[]): string => `It has: ${packs.join(', ')}.`,
  makePack: 'Make one with "locutor voice import".',
  unplayable: (file: string, cause: string): string => `${file} cannot be played: ${cause}`,
  noMixer: (mixer: string): string =>
    `${mixer} is not working, so the ambience plays between the lines, and not under them.`,
  noVoice: (language: string): string => `--out: the Locutor has no voice in ${language} yet.`,
  badEnding: (file: string, endings: readonly string[]): string =>
    `--out: "${file}" does not name a kind of sound file. End its name in ${either(endings)}.`,
  unwritable: (file: string, code: string): string =>
    `--out: ${file} cannot be written (${code}). Name a file that you may write to, in a folder that exists and has room.`,
  noFfmpeg: (ending: string): string => `--out: ${ending} files need FFmpeg, and none was found.`,
  noEncoder: (ending: string, encoder: string, ffmpeg: string): string =>
    `--out: ${ending} files need an FFmpeg with ${encoder}, and "${ffmpeg}" lacks it.`,
  getFfmpeg: (commands: string): string =>
    `End the name in .ogg, which needs none, or install FFmpeg:\n${commands}\nIf it is installed outside PATH, set FFMPEG_BIN to the program's file.`,
  ffmpegFailed: (file: string, log: string): string => `--out: FFmpeg failed, so ${file} was not written. ${log}`,
  replace: (file: string): string => `${file} already exists. Replace it?`,
  leftAlone: (file: string): string => `${file} was left as it is. Name another file.`,
  yesOrNo: '[y/N]',
  cancelled: 'Cancelled.',
};
