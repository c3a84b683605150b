import type * as english from '../../en/messages/day.js';

export const day: typeof english.day = {
  day: {
    title: '☀️ Día',
    talk: (monsters) => `Hablen: ¿quién es ${monsters.join(' o ')} ahora?`,
    vote: (when) => `Votación ${when}`,
    voteNow: 'Votar ya',
    extend: '+1 min',
  },
  board: {
    title: 'La carta que cada cual dice que recibió',
    lies: 'Se puede mentir.',
    suspects: (name) => `sospecha de ${name}`,
    pinned: (role, by) => `${role}, según ${by}`,
    overclaimed: (role, claims, cards) => `${claims} personas declaran ${role}, y el mazo tiene ${cards}.`,
    signs: 'A la vista al amanecer',
    shield: (name) => `La carta de ${name} tiene escudo.`,
    faceUp: (name, role) => `La carta de ${name} está boca arriba: ${role}.`,
    artifact: (name) => `${name} tiene un artefacto.`,
  },
  vote: {
    title: '🗳️ La votación',
    question: '¿Quién debe morir?',
    text: (when) => `La votación termina ${when}.`,
    waiting: 'Faltan por votar',
    placeholder: 'Votar por…',
    confirmed: (name) => `Tu voto es para ${name}.`,
  },
};
