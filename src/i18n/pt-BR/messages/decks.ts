import type * as english from '../../en/messages/decks.js';
import { plural } from '../grammar.js';
import { many, oneEach } from '../roles/nouns.js';

export const decks: typeof english.decks = {
  decks: {
    default: { name: 'Padrão', about: 'Acompanha o número de jogadores' },
    custom: { name: 'Personalizado' },
    'first-game': { name: 'Primeira partida', about: 'Os papéis mais simples' },
    classic: { name: 'Clássico', about: 'Um pouco de tudo' },
    bluffers: { name: 'Blefe', about: 'Mais motivos para mentir' },
    chaos: { name: 'Caos', about: 'Ninguém fica com a própria carta' },
    daybreak: { name: 'Daybreak', about: 'Os papéis da expansão' },
    mixed: { name: 'Misto', about: 'Papéis básicos e de Daybreak' },
    'first-vampire': { name: 'Primeiros vampiros', about: 'Uma mordida e poucas marcas' },
    vampire: { name: 'Vampiro', about: 'Os papéis da caixa Vampiro' },
    'first-alien': { name: 'Primeiros alienígenas', about: 'Chamadas que sempre mudam' },
    alien: { name: 'Alien', about: 'Os papéis da caixa Alien' },
    epic: { name: 'Batalha épica', about: 'Três lados na mesma mesa' },
    bonus: { name: 'Papéis bônus', about: 'Papéis básicos e bônus' },
    random: { name: 'Aleatório', about: 'Um sorteio de papéis básicos' },
    'random-all': { name: 'Aleatório, todas as caixas', about: 'Um sorteio entre todos os papéis' },
  },
  teamShare: {
    village: 'vila',
    wolves: 'lobos',
    vampires: 'vampiros',
    aliens: 'aliens',
  },
  otherTeams: 'e outros',
  epic: 'Este baralho pode virar uma **batalha épica**.',
  epicRules: (monsters) =>
    monsters.length === 2
      ? `Isso acontece quando há ${many(monsters)} e vila na mesa. Aí, se a votação matar uma pessoa só, o segundo lugar morre junto. A vila precisa matar ${oneEach(monsters)}. Cada tipo de monstro precisa matar um do outro tipo sem perder nenhum dos seus.`
      : `Isso acontece com três lados na mesa, entre ${many(monsters)} e vila. Aí, se a votação matar uma pessoa só, o segundo lugar morre junto. A vila precisa matar monstros de dois tipos. Cada tipo precisa matar um de outro sem perder nenhum dos seus.`,
  leaningNote: (leaning) =>
    `Vitórias entre robôs: ${leaning}. Com arredondamentos e vitórias conjuntas, a soma pode não dar 100%.`,
  faults: {
    tooFew: (count) =>
      `${plural(count, 'Falta 1 carta', `Faltam ${count} cartas`)}: é uma por jogador, mais três no centro.`,
    tooMany: (count) =>
      `${plural(count, 'Sobra 1 carta', `Sobram ${count} cartas`)}: é uma por jogador, mais três no centro. Tire cartas ou chame mais gente.`,
    forMorePlayers: (players) => `Este baralho é para ${players} jogadores. Complete a mesa ou escolha outro baralho.`,
    realCardsOnly:
      'Este baralho é só para cartas de verdade, com `/werewolf narrate`. Escolha outro ou mude as cartas.',
    overfull: (count, limit) =>
      `Ficariam ${count} cartas, e na montagem cabem ${limit}. Coloque menos, ou tire algumas antes.`,
    unsuited: (preset, [least, most], players, others) =>
      `O baralho ${preset} é para ${least} a ${most} jogadores. Para ${players}, os mais parecidos são ${others}.`,
    noWerewolf: 'O baralho precisa de um lobisomem, um vampiro ou um alienígena.',
    noMonsterCard: (role) => `A carta de ${role} não conta.`,
    separated: (role) => `As cartas de ${role} só entram em dupla.`,
    tooManyCopies: (role, limit) => `O baralho aceita no máximo ${limit}× ${role}.`,
    idle: (role, partners) =>
      `Neste baralho, o poder noturno de ${role} não faz nada. Tire essa carta, ou coloque ${partners.join(' ou ')}.`,
  },
};
