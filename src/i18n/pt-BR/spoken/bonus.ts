import type { SpokenCatalogue } from '../../catalogue/spoken.js';

export const bonus = {
  'apprentice-tanner': {
    call: 'Acorde, Aprendiz de Curtidor, e veja quem é o Curtidor.',
    short: 'Aprendiz de Curtidor.',
    sleep: 'Boa noite, Aprendiz.',
  },
  'doppelganger-apprentice-tanner': {
    call: 'Se você é a Sósia e copiou o Aprendiz de Curtidor, veja quem é o Curtidor.',
    short: 'Sósia do Aprendiz de Curtidor.',
    sleep: 'Agora volte a dormir.',
  },
  thing: {
    call: 'É a hora da Coisa. Você pode cutucar um dos seus vizinhos no escuro.',
    short: 'Coisa.',
    sleep: 'A Coisa vai dormir.',
  },
  'aura-seer': {
    call: 'Acorde, Vidente de Auras. Veja quem olhou ou mexeu em alguma carta ou marca.',
    short: 'Vidente de Auras.',
    sleep: 'Durma, Vidente de Auras.',
  },
  'doppelganger-aura-seer': {
    call: 'Se você é a Sósia e copiou a Vidente de Auras, veja quem agiu esta noite.',
    short: 'Sósia da Vidente de Auras.',
    sleep: 'Agora volte a dormir.',
  },
  squire: {
    call: 'Acorde, Escudeiro. Veja quem são os lobisomens e que cartas eles têm agora.',
    short: 'Escudeiro.',
    sleep: 'O Escudeiro vai dormir.',
  },
  'doppelganger-squire': {
    call: 'Se você é a Sósia e copiou o Escudeiro, veja os lobisomens e as cartas deles.',
    short: 'Sósia do Escudeiro.',
    sleep: 'Agora volte a dormir.',
  },
  beholder: {
    call: 'Acorde, Observador. Veja quem são as videntes e que cartas elas têm agora.',
    short: 'Observador.',
    sleep: 'O Observador vai dormir.',
  },
  'doppelganger-beholder': {
    call: 'Se você é a Sósia e copiou o Observador, veja as videntes e as cartas delas.',
    short: 'Sósia do Observador.',
    sleep: 'Agora volte a dormir.',
  },
} satisfies Partial<SpokenCatalogue['calls']>;
