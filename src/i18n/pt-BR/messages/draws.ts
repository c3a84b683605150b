import type * as english from '../../en/messages/draws.js';
import { plural } from '../grammar.js';

export const draws: typeof english.draws = {
  button: 'Sorteios',
  title: 'Os sorteios desta noite',
  noneYet: 'Cada sorteio é anunciado na vez do seu papel.',
  seats: 'Números',
  ownSeat: (number) => `Nº\u00a0${number}`,
  replies: { yes: 'Sim', no: 'Não', even: 'Par', odd: 'Ímpar' },
  brief: {
    hunt: 'Caçada ao Oráculo',
    prophecy: (team) => `Profecia: ${team}`,
    absorbs: {
      next: (reach) => plural(reach, 'o seguinte', `os ${reach} seguintes`),
      previous: (reach) => plural(reach, 'o anterior', `os ${reach} anteriores`),
      neighbours: (reach) => `${reach} de cada lado`,
    },
    mask: 'Sem falar',
    shroud: 'Sem olhar',
    doubleVote: 'Voto duplo',
    shorterDay: 'Dia curto',
  },
  exposed: (place, role) => `A carta do ${place} está desvirada: ${role}.`,
  summons: { empath: 'Pergunta da Sensitiva', ripple: 'Distorção' },
  asks: {
    centerCards: (count) => plural(count, 'Escolha uma carta do centro.', `Escolha ${count} cartas do centro.`),
    receiver: 'Quem fica com a carta que você viu? A troca é obrigatória.',
    aloud: 'Todo mundo vai ouvir a sua resposta.',
    ifPicker: 'A sua escolha só vale se for você.',
  },
  answeredFor: 'O tempo acabou, e o Locutor respondeu por você.',
  goals: {
    absorbed: (names) => `Você engoliu ${names}.`,
    neighbours: (names) => `Os seus vizinhos são ${names}.`,
    prophecy: (team) => `A profecia: ${team}.`,
    standIn: 'Se ninguém estiver desse lado, você precisa que a vila vença.',
    ifOracle: 'Se você amanhecer como Oráculo, só vence se sobreviver.',
    huntFirst: 'Numa caçada, só a caçada decide quem vence.',
  },
  claims: {
    sense: 'Algum alienígena cutucou você?',
    shared: (picker) => `Que carta ${picker} escolheu para vocês?`,
    noCard: 'Nenhuma',
    pointed: 'Quem você apontou?',
    pointing: (name) => `${name} apontou quem?`,
    receiver: 'Quem ficou com essa carta?',
    seen: {
      aliens: 'Quais alienígenas você viu?',
      cows: 'Quem você viu como Vaca?',
      rivals: 'Quem você viu como Groob ou Zerb?',
    },
  },
};
