import type * as english from '../../en/messages/narrate-command.js';
import { either } from '../grammar.js';

export const narrateCommand: typeof english.narrateCommand = {
  noDeck:
    'Diga quantas pessoas vão jogar, como em --players 5, ou quais são as cartas, como em --deck "2 lobisomens, vidente, ladrão, encrenqueiro, aldeão".',
  presetNeedsPlayers: (preset) =>
    `O baralho "${preset}" depende de quantas pessoas vão jogar. Diga o número, como em --players 5.`,
  deckSize: (cards, least, most) =>
    `Um baralho tem de ${least} a ${most} cartas: uma por jogador, mais três no centro. Este tem ${cards}.`,
  needsAnswers: (roles) =>
    `Um roteiro impresso ou um arquivo de áudio não tem como receber respostas à noite, então não narra baralhos com ${either(roles)}. Use a página do narrador, em que a resposta é dada com um toque no celular: rode "locutor site --host". Ou escolha outro baralho.`,
  readAs: (cards) => `O baralho foi lido assim: ${cards}.`,
  warning: (text) => `Aviso: ${text}`,
  badNumber: (flag, typed, least, most) => `${flag} aceita um número inteiro de ${least} a ${most}, e não "${typed}".`,
  stray: (typed) =>
    `"${typed}" não é uma opção deste comando. As cartas vão depois de --deck, entre aspas, e "locutor narrate --help" mostra as opções.`,
  noPack: (pack, folder) => `--voice-pack: não há nenhum pacote de voz "${pack}" em ${folder}.`,
  packs: (packs) => `Os pacotes são: ${packs.join(', ')}.`,
  makePack: 'Crie um com "locutor voice import".',
  unplayable: (file, cause) => `Não foi possível tocar ${file}: ${cause}`,
  noMixer: (mixer) =>
    `O ${mixer} não está funcionando, então o som ambiente toca entre as falas, e não por baixo delas.`,
  noVoice: (language) => `--out: o Locutor ainda não tem voz em ${language}.`,
  badEnding: (file, endings) =>
    `--out: "${file}" não diz qual é o formato do áudio. Termine o nome em ${either(endings)}.`,
  unwritable: (file, code) =>
    `--out: não foi possível gravar ${file} (${code}). Escolha um arquivo que você possa gravar, em uma pasta que exista e tenha espaço.`,
  noFfmpeg: (ending) => `--out: arquivos ${ending} precisam do FFmpeg, que não foi encontrado.`,
  noEncoder: (ending, encoder, ffmpeg) =>
    `--out: arquivos ${ending} precisam de um FFmpeg com ${encoder}, e "${ffmpeg}" não tem esse codificador.`,
  getFfmpeg: (commands) =>
    `Termine o nome em .ogg, que dispensa o FFmpeg, ou instale-o:\n${commands}\nSe ele estiver instalado fora do PATH, ponha o caminho do programa em FFMPEG_BIN.`,
  ffmpegFailed: (file, log) => `--out: o FFmpeg falhou, então ${file} não foi gravado. ${log}`,
  replace: (file) => `${file} já existe. Quer substituir?`,
  leftAlone: (file) => `${file} ficou como estava. Escolha outro nome.`,
  yesOrNo: '[s/N]',
  cancelled: 'Cancelado.',
};
