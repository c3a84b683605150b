import type * as english from '../../en/messages/real-cards.js';
import { either } from '../grammar.js';

export const realCards: typeof english.realCards = {
  title: '🎙️ Partida com cartas de verdade',
  invitation: 'Vocês dão as cartas, e o Locutor narra. Basta um celular na mesa.',
  opened: 'Monte o jogo como a mesa explica. Para ouvir o Locutor, entre em um canal de voz e ligue o viva-voz.',
  players: (count) => `${count} jogadores`,
  layOut: {
    title: 'Como montar o jogo',
    seats: (players) =>
      `Numere os jogadores de 1 a ${players}, em sentido horário: o número seguinte fica à esquerda. Cada um decora o seu.`,
    deal: (cards, players) =>
      `Embaralhe estas ${cards} cartas e dê uma, virada para baixo, a cada um dos ${players} jogadores.`,
    center: 'Ponha as outras três no centro, viradas para baixo.',
    extraCard: (role) => `Ao lado delas, ponha mais uma carta de ${role}, atravessada e virada para baixo.`,
    tokens: {
      shield: 'Deixe a ficha de escudo ao alcance de todos.',
      artifact: 'Embaralhe os artefatos e deixe-os virados para baixo, ao alcance de todos.',
    },
    artifacts: (names) => `Embaralhe estes artefatos e deixe-os virados para baixo, ao alcance de todos: ${names}.`,
    shields: (count) => `Deixe ${count} fichas de escudo ao alcance de todos.`,
    marks: 'Dê a cada jogador uma Marca da Clareza, virada para baixo.',
    spareMarks: (marks) =>
      `Deixe estas marcas ao alcance de todos, viradas para baixo, em uma pilha para cada tipo, e mostre qual é qual: ${marks}.`,
    oldMarks:
      'Quem der uma marca pega a de cima e põe a antiga embaixo da mesma pilha, sem olhar. Assim, as pilhas ficam iguais a noite toda.',
    phone: (roles) => `Deixe o celular ao alcance de todos. À noite, quem for ${either(roles)} responde tocando nele.`,
    look: 'Cada um vê a própria carta em segredo e a deixa virada para baixo, onde todos alcancem.',
  },
  ready: (start) => `Depois, toque em **${start}**.`,
  taps: {
    ask: {
      oracle: 'Toque na sua resposta.',
      nostradamus: 'Toque na última carta que você viu. Se ela tiver ✋, não olhe mais nenhuma.',
    },
    unseen: 'A tela não muda. Vale o último toque.',
    replies: { yes: 'Sim', no: 'Não', even: 'Par', odd: 'Ímpar' },
  },
  told: 'O que foi dito à noite',
  readAloud: 'Alguém que não está jogando lê em voz alta:',
  goesOn: (when) => `A próxima fala vem ${when}.`,
  awaitsVoice: 'Esperando a voz conectar.',
  paused: (when) => `Partida pausada. Se ninguém continuar, ela volta sozinha ${when}.`,
  resumed: 'O Locutor reiniciou e continuou de onde estava.',
  past: 'Essa partida foi com cartas de verdade.',
  kept: 'O baralho e as opções ficam guardados por um dia.',
  over: {
    title: '🃏 Virem as cartas',
    text: (again) =>
      `As cartas dizem quem venceu. Para jogar de novo, embaralhem, deem as cartas, olhem cada um a sua e toquem em **${again}**.`,
  },
  buttons: {
    start: 'Começar a noite',
    nudge: 'Mexer na carta antes de acordar',
    repeat: 'Repetir',
    skip: 'Pular',
    again: 'Jogar de novo',
    layOut: 'Trocar o baralho',
    close: 'Fechar',
  },
  noSeats:
    'Esta mesa joga com cartas de verdade, então não há lugar para ocupar. Só quem comanda a mesa usa o celular.',
  deserted: (minutes) =>
    `Se quem comanda a mesa foi embora, qualquer pessoa pode fechá-la com \`/werewolf stop\` depois de ${minutes} minutos sem atividade entre uma partida e outra.`,
  script: {
    title: 'Roteiro',
    wait: (seconds) => `(espere ${seconds} s)`,
    talk: '(todos conversam)',
    once: 'Vale para uma partida só: algumas chamadas são sorteadas. Para a próxima, rode o comando de novo.',
    written: (file, length) => `Arquivo gravado: ${file} (${length}).`,
  },
};
