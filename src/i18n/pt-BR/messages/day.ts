import type * as english from '../../en/messages/day.js';

export const day: typeof english.day = {
  day: {
    title: '☀️ Dia',
    talk: (monsters) => `Conversem: quem é ${monsters.join(' ou ')} agora?`,
    vote: (when) => `Votação ${when}`,
    voteNow: 'Votar já',
    extend: '+1 min',
  },
  board: {
    title: 'O que cada um diz que recebeu',
    lies: 'Vale mentir.',
    suspects: (name) => `suspeita de ${name}`,
    pinned: (role, by) => `${role}, segundo ${by}`,
    overclaimed: (role, claims, cards) => `${claims} jogadores dizem ser ${role}, e o baralho só tem ${cards}.`,
    signs: 'O que o amanhecer revelou',
    shield: (name) => `A carta de ${name} tem um escudo.`,
    faceUp: (name, role) => `A carta de ${name} está virada para cima: ${role}.`,
    artifact: (name) => `${name} tem um artefato.`,
  },
  vote: {
    title: '🗳️ Votação',
    question: 'Quem deve morrer?',
    text: (when) => `A votação fecha ${when}.`,
    waiting: 'Ainda falta votar',
    placeholder: 'Votar em…',
    confirmed: (name) => `Você votou em ${name}.`,
  },
};
