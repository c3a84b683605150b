import type { CoachWords } from '../en/coach.js';
import { counted, plural } from './grammar.js';

export const coach: CoachWords = {
  title: 'O que dava para saber?',
  method:
    'A análise só lê as declarações na mesa, não o que foi dito em voz alta. Inimigo é quem amanheceu lobisomem ou vampiro.',
  methodWithAliens:
    'A análise só lê as declarações e o que a noite mostrou a todos, não o que os jogadores disseram em voz alta. Inimigo é quem amanheceu alienígena.',
  silent: (preset) =>
    `Esta partida fica sem análise. Com cartas da caixa Alien, as chances que ela dá só se provaram confiáveis no baralho “${preset}”.`,
  otherRules: 'As regras do Locutor mudaram desde essa partida, então não dá para analisá-la.',
  gone: 'Essa partida não está mais guardada, então não dá para analisá-la.',
  busy: 'Há muitos pedidos de análise. Tente de novo daqui a um minuto.',
  outlook: {
    noClaims: 'Nenhuma declaração ficou registrada, então faltam pistas.',
    tooFewClaims: (claims, players) =>
      `Só ${claims} de ${players} jogadores ${plural(claims, 'declarou', 'declararam')} um papel na mesa: é pouco para saber.`,
    cannotTell: 'As declarações não apontavam para ninguém, então não dava para saber.',
    peace: (odds) => `Pelas declarações, o melhor palpite era que não havia inimigo (${odds}%).`,
    pointed: (suspects) => `As pistas apontavam para ${suspects}.`,
    leaned: (suspect) => `As pistas pendiam para ${suspect}, mas sem muita certeza.`,
    'coin-toss': (suspects) => `Era cara ou coroa: pelas pistas, não dava para decidir entre ${suspects}.`,
  },
  enemies: (names, count) =>
    count === 0
      ? 'Ao amanhecer, não havia inimigo na mesa.'
      : `Ao amanhecer, ${plural(count, 'o inimigo era', 'os inimigos eram')} ${names}.`,
  conflicts: {
    heading: 'Declarações que não batiam',
    none: 'Nenhuma declaração desmentia outra com certeza.',
    more: (count) => `E mais ${count}.`,
    noSuchCard: (card) => `não há ${card} no baralho.`,
    tooMany: (card, places, copies) =>
      `a carta ${card} teria saído para ${places}, mas o baralho só tem ${counted(copies, 'carta dessas', 'cartas dessas')}.`,
    twoCards: (place, first, second) => `a carta que saiu para ${place} seria ${first} e ${second} ao mesmo tempo.`,
    seen: (witness, other, role) => `${witness} diz que viu ${other} à noite, mas não teria visto quem tirou ${role}.`,
    'not-seen': (witness, other, role) =>
      `${other} declara ${role}, mas nesse caso teria aparecido para ${witness} à noite.`,
  },
  keyClaim: {
    heading: 'A declaração que mais pesou',
    claim: (teller, role, isTrue) => `${teller} declarou ${role}, e a história era ${isTrue ? 'verdadeira' : 'falsa'}.`,
    shift: (about, from, to) => `Com ela, a chance de ${about} ser o inimigo foi de ${from}% para ${to}%.`,
  },
  advice: {
    heading: 'Seu melhor voto, pelo que você sabia',
    everyone: 'O melhor voto de cada um, pelo que sabia',
    role: (role) => `Seu papel mais provável ao amanhecer era ${role}.`,
    suspect: (target, odds) =>
      `O melhor era votar em ${target}: do seu ponto de vista, ${odds}% de chance de ser o inimigo.`,
    tactical: (target) => `Nenhum voto dava a você mais chance de vencer do que escolher ${target}.`,
    cannotTell: 'Nada do que você sabia apontava para alguém, então o jeito era chutar.',
    anyone: 'só chutando',
    circle: (target) => `Sua melhor chance era votar em círculo, com seu voto em ${target}, para ninguém morrer.`,
    followed: 'Foi o que você fez.',
    votedFor: (target) => `Você votou em ${target}.`,
    abstained: 'Você não votou.',
  },
  chart: {
    heading: 'Chance de ser o inimigo, só pelas pistas da mesa',
    peace: 'Sem inimigo',
    truth: 'A verdade ao amanhecer',
  },
};
