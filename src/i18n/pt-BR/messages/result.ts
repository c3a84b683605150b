import type * as english from '../../en/messages/result.js';

export const result: typeof english.result = {
  result: {
    counting: '🗳️ Apurando os votos…',
    votes: 'Votos',
    cards: 'As cartas, do começo ao amanhecer',
    night: 'O que aconteceu à noite',
    claims: 'Declarações',
    honest: 'verdade',
    false: 'mentira',
    falseStory: 'meia verdade',
    computers: 'Por que os robôs votaram assim',
    reason: (role, motive) => `Achei que meu papel era ${role}. ${motive}`,
    motives: {
      hunt: (target, odds) => `${target} era meu melhor palpite de lobisomem (${odds}%).`,
      spare: (target) => `Achei que não havia lobisomem, então votei em ${target} só por votar.`,
      frame: (target) => `O mais fácil era pôr a culpa em ${target}.`,
      'court-death': (target) => `Eu só queria morrer, e votar em ${target} não atrapalhava.`,
      protect: (target) => `${target} parecia inocente e corria perigo.`,
    },
    score: 'Vitórias de hoje',
    playAgain: 'Jogar de novo',
  },
};
