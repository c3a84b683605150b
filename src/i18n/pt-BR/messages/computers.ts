import type * as english from '../../en/messages/computers.js';

export const computers: typeof english.computers = {
  readOnlyTheBoard: 'Os robôs só leem o que está na mesa: não ouvem nada do que vocês falam.',
  circle: {
    option: 'Não há inimigo: votar em círculo',
    chosen: 'Propondo votar em círculo',
    title: 'Voto em círculo',
    proposedBy: (names) => `A favor: ${names}.`,
    how: 'Se cada um votar no próximo, ninguém morre. Só dá vitória se ninguém for inimigo.',
    inHunt:
      'Se cada um votar no próximo, ninguém morre. Na caçada, isso só dá a vitória a todos se ninguém for o Oráculo.',
    withDoubleVote:
      'Cada um vota no próximo. Mas um voto que vale por dois já mata, então hoje o círculo não é seguro.',
  },
  ask: {
    button: 'Perguntar',
    what: (name) => `Perguntar a ${name}…`,
    help: 'Só você vê a resposta. Como qualquer jogador, um robô pode mentir.',
    night: 'O que você fez?',
    vote: 'Em quem você vai votar?',
    about: (name) => `O que você acha de ${name}?`,
    notYet: (name) => `${name} ainda não disse nada.`,
    wasDealt: (role) => `Comecei como ${role}.`,
    slept: 'Dormi a noite toda.',
    undecided: 'Ainda não decidi.',
    votesFor: (name) => `Por enquanto, em ${name}.`,
    votesInCircle: (name) => `Em ${name}, que vem depois de mim no círculo, para ninguém morrer.`,
    leanings: { trusts: 'Deve ser inocente.', unsure: 'Difícil dizer.', suspects: 'Desconfio.' },
  },
  objections: {
    rivals: (role, claims) => `Somos ${claims} dizendo ser ${role}, e eu falo a verdade.`,
    stories: (names) => `O que ouvi de ${names} não bate com a minha história, e eu mantenho o que disse.`,
  },
  reasons: {
    rival: (name, role, claims) => `Somos ${claims} dizendo ser ${role}, e eu falo a verdade. Duvido de ${name}.`,
    overclaimed: (name, role, claims) => `Tem gente demais dizendo ser ${role}: são ${claims}, contando ${name}.`,
    seen: (name, by, card) => `${by ? `${by} viu` : 'Eu vi'} a carta de ${name}: ${card}.`,
    'seen-otherwise': (name, by, card) =>
      `O que ${name} diz não confere: ${by ? `${by} viu` : 'eu vi'} a carta, e era ${card}.`,
    received: (name, from, card) =>
      `Sigam as trocas: a carta de ${card} que estava ${from ? `com ${from}` : 'comigo'} foi para ${name}.`,
    elsewhere: (name, by, card) =>
      `${name} diz ser ${card}, mas ${by ? `${by} viu` : 'eu vi'} essa carta em outro lugar.`,
    confessed: (name, card) => `${name} admite que teve a carta de ${card}, e ainda pode estar com ela.`,
    marked: (name, by, mark) => `${by ? `${by} viu` : 'Eu vi'} a ${mark} com ${name}.`,
    admitsMark: (name, mark) => `${name} admite que teve a ${mark}, e ainda pode estar com ela.`,
    contradicted: (name, by) => `A história de ${name} não bate com a ${by ? `de ${by}` : 'minha'}.`,
    backed: (name, by) => `${by ? `${by} confirma` : 'Eu confirmo'} a história de ${name}.`,
    named: (name, by) => `${by ? `${by} acordou` : 'Eu acordei'} com os inimigos, e ${name} estava lá.`,
    'among-aliens': (name, by) => `${by ? `${by} viu` : 'Eu vi'} ${name} entre os alienígenas.`,
    tapped: (name, by) =>
      `${by ? `${by} levou` : 'Eu levei'} um cutucão de um alienígena, e ${name} senta bem do lado.`,
    untapped: (name, by) =>
      `${by ? `${by} não levou` : 'Eu não levei'} cutucão, então ${name} não acordou com os alienígenas.`,
    'in-center': (name, card) => `${name} diz ser ${card}, mas essa carta está virada para cima no centro.`,
    'no-oracle': () => 'Acho que o Oráculo não está entre nós. Vamos votar em círculo.',
    'face-up': (name) => `A carta de ${name} está virada para todo mundo ver.`,
    'changed-story': (name) => `${name} voltou atrás no que disse.`,
    silent: (name) => `Ainda não vi ${name} declarar nada.`,
    elimination: (name) => `Não tenho provas, mas ninguém me parece mais provável que ${name}.`,
    'joins-others': (name) => `Dividir os votos não ajuda, então vou com quem acusa ${name}.`,
    hunch: (name) => `Não tenho provas contra ${name}, mas é aí que o meu voto pesa mais.`,
    'no-proof': (name) => `Não tenho provas, mas muita coisa aponta para ${name}.`,
    protects: (name) => `O meu voto protege, e vou proteger ${name}.`,
    'story-fits': (name) => `A história de ${name} pode muito bem ser verdade.`,
    'story-doubted': (name) => `A história de ${name} está difícil de engolir.`,
    'no-enemy': () => 'Acho que não há inimigo entre nós. Vamos votar em círculo.',
    'joins-circle': () => 'Não tenho certeza de ninguém, então topo o círculo.',
  },
};
