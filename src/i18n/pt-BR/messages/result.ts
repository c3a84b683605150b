import { counted } from '../grammar.js';
import type * as english from '../../en/messages/result.js';

export const result: typeof english.result = {
  result: {
    counting: '🗳️ Apurando os votos…',
    votesAreIn: '🗳️ Votos apurados',
    votesAgainst: (count) => counted(count, 'voto', 'votos'),
    skip: 'Pular',
    nobodyDied: 'Ninguém morreu.',
    story: 'História toda',
    more: 'O resto da história',
    twists: 'Por que acabou assim',
    votes: 'Votos',
    cards: 'As cartas, do começo ao amanhecer',
    night: 'O que aconteceu à noite',
    claims: 'O que cada um disse que recebeu',
    honest: 'verdade',
    false: (dealt) => `mentira, recebeu ${dealt}`,
    onlyAtDawn: (dealt) => `verdade ao amanhecer, mas recebeu ${dealt}`,
    falseStory: 'carta certa, história falsa',
    computers: 'Por que os robôs votaram assim',
    reason: (role, motive) => `Achei que meu papel era ${role}. ${motive}`,
    motives: {
      hunt: (target) => `${target} era meu melhor palpite de inimigo.`,
      tactics: (target) => `Pelo rumo dos votos, o melhor para mim era escolher ${target}.`,
      spare: (target) => `Apostei que não havia inimigo, então votei em ${target} só por votar.`,
      frame: (target) => `O mais fácil era pôr a culpa em ${target}.`,
      'court-death': (target) => `Eu só queria morrer, e votar em ${target} não atrapalhava.`,
      'hunt-oracle': (target) => `${target} era meu melhor palpite de Oráculo.`,
      'no-oracle': (target) => `Apostei que ninguém era o Oráculo, então votei em ${target} só por votar.`,
      'take-leader': (target) => `Eu queria capturar o Líder, e achei que era ${target}.`,
      'own-goal': (target) => `Eu tinha um objetivo só meu, e o melhor para ele era votar em ${target}.`,
      protect: (target) => `${target} parecia inocente e corria perigo.`,
    },
    score: 'Vitórias de hoje',
    playAgain: 'Jogar de novo',
  },
};
