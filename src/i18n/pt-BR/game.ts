import type { GameWords } from '../catalogue/game.js';
import { roles } from './roles/index.js';
import { teams } from './teams.js';

export const game: GameWords = {
  roles,
  nobodyToSee: 'Você acorda, mas neste baralho não há ninguém para você ver.',
  teams,
  artifacts: {
    claw: { name: 'Garra', effect: 'Agora você é Lobisomem, seja qual for a sua carta.' },
    brand: {
      name: 'Ferrete',
      aliases: ['Marca'],
      effect: 'Agora você é Aldeão, sem poder nenhum, seja qual for a sua carta.',
    },
    cudgel: { name: 'Porrete', effect: 'Agora você é Curtidor, seja qual for a sua carta. Só vence se morrer.' },
    void: { name: 'Vazio', effect: 'Não faz nada, mas só você sabe disso.' },
    mask: { name: 'Máscara', effect: 'Você não pode falar hoje. Contamos com a sua honestidade.' },
    shroud: {
      name: 'Manto',
      effect: 'Você não pode olhar para a mesa hoje, a não ser na hora de votar. Contamos com a sua honestidade.',
    },
    bow: {
      name: 'Arco',
      effect: 'Agora você é Caçador, seja qual for a sua carta. Se você morrer, morre também quem recebeu o seu voto.',
    },
    cloak: { name: 'Capa', effect: 'Agora você é Príncipe, seja qual for a sua carta. Nem votos nem tiro matam você.' },
    sword: {
      name: 'Espada',
      effect: 'Agora você é Guarda-costas, seja qual for a sua carta. O seu voto protege quem o recebe.',
    },
    mist: { name: 'Névoa', effect: 'Agora você é Vampiro, seja qual for a sua carta.' },
    'alien-artifact': { name: 'Artefato Alienígena', effect: 'Agora você é Alienígena, seja qual for a sua carta.' },
    dagger: {
      name: 'Adaga',
      effect: 'Você mantém o seu papel. Se tiver colegas de time, só vence se um deles morrer, ganhe ou perca o time.',
      goal: 'Com a Adaga, você só vence se outra pessoa do seu time morrer.',
    },
  },
  marks: {
    clarity: { name: 'Marca da Clareza', effect: 'Não faz nada.' },
    vampire: {
      name: 'Marca do Vampiro',
      effect: 'Você mantém o seu poder, mas agora é vampiro, e só vence com os vampiros.',
    },
    fear: { name: 'Marca do Medo', effect: 'Você dorme a noite inteira, mesmo que o seu papel seja chamado.' },
    bat: { name: 'Marca do Morcego', effect: 'Não faz nada.' },
    disease: { name: 'Marca da Doença', effect: 'Quem votar em você não pode vencer, mas você ainda pode.' },
    love: { name: 'Marca do Amor', effect: 'Se alguém com esta marca morrer, morre todo mundo que a tiver.' },
    traitor: {
      name: 'Marca do Traidor',
      effect: 'Se você tiver colegas de time, só vence se um deles morrer, ganhe ou perca o time.',
      goal: 'Com a Marca do Traidor, você só vence se outra pessoa do seu time morrer.',
    },
    assassin: { name: 'Marca do Assassino', effect: 'O seu time não muda, mas o Assassino vence se você morrer.' },
  },
  directions: { up: 'Para a próxima pessoa', down: 'Para a pessoa anterior' },
  howToPlay: {
    basics: [
      {
        title: 'Objetivo',
        text: 'Cada pessoa tem uma carta secreta. A vila vence se um lobisomem morrer; senão, vencem eles. Se não houver nenhum, ninguém pode morrer.',
      },
      {
        title: 'Noite',
        text: 'Os papéis acordam em ordem. Uns olham cartas, outros trocam, até pelas três do centro.',
      },
      {
        title: 'Dia',
        text: 'Agora você é a carta que ficou com você, e não pode olhar. Conversem e descubram quem é quem. Vale mentir.',
      },
      {
        title: 'Votação',
        text: 'Todo mundo vota junto. Morre quem tiver mais votos (dois, no mínimo). No empate, todos os empatados.',
      },
    ],
    details: [
      {
        title: 'A ideia',
        text: 'Uma noite, um dia, uma votação, para 3 a 10 pessoas. Cada uma recebe uma carta secreta, e outras três ficam no centro. Todo mundo sabe quais cartas estão no baralho, mas não onde estão. A vila caça os lobisomens, e os lobisomens mentem.',
      },
      {
        title: 'A noite',
        text: 'O Locutor chama os papéis em ordem, até os que estão no centro. Na sua vez, use o seu poder pelo painel, ou deixe a escolha pronta antes. Você age com a carta que recebeu, mesmo que alguém já a tenha levado. Se o tempo acabar, você perde a ação opcional, e a obrigatória é sorteada.',
      },
      {
        title: 'O dia',
        text: 'As cartas podem ter mudado de mão. Agora o seu papel é o da carta que ficou com você, e você não pode olhar qual é. Conversem, comparem as histórias e descubram quem é quem. Mentir vale.',
      },
      {
        title: 'A votação',
        text: 'Todo mundo vota em outra pessoa, ao mesmo tempo. Morre quem tiver mais votos, e no empate morre todo mundo que empatou. Se ninguém tiver mais de um voto, ninguém morre. Quem não votar se abstém.',
      },
      {
        title: 'Quem vence',
        text: 'A vila vence se um lobisomem morrer, ou se ninguém for lobisomem e ninguém morrer. Os lobisomens e o Favorito vencem se houver lobisomem na mesa e nenhum lobisomem morrer. O Curtidor só vence se morrer. Quem morre vence junto com o time. Dois times podem vencer juntos, e às vezes ninguém vence.',
      },
      {
        title: 'Letras miúdas',
        text: 'A morte do Curtidor sempre derrota os lobisomens e o Favorito. Se ninguém for lobisomem, o Favorito vence se morrer alguém que não seja Favorito, mesmo que ele morra junto.',
      },
    ],
    expansions: [
      {
        title: 'Daybreak',
        text: 'Lobo Alfa, Lobo Místico e Lobo Sonhador são lobisomens em todas as regras. Ao amanhecer, todos veem os escudos, as cartas viradas e quem tem artefato.',
      },
      {
        title: 'O entardecer e as marcas',
        text: 'Um baralho com cartas da caixa Vampiro tem um entardecer antes da noite. Todo mundo começa com uma Marca da Clareza escondida, que os papéis do entardecer trocam por outras, e você vê a sua quando ele acaba. A marca fica com a pessoa mesmo que a carta mude, e vale para quem a tiver ao amanhecer. Os vampiros vencem se não morrer vampiro nem Curtidor, e a vila vence se um vampiro morrer.',
      },
      {
        title: 'Batalha épica',
        text: 'A batalha é épica se ao amanhecer houver na mesa três lados, entre lobisomens, vampiros, alienígenas e vila. Quando a votação mata uma pessoa só, morre também quem ficou em segundo lugar. A vila precisa que morram monstros de dois tipos. Cada tipo de monstro precisa que morra um de outro tipo, e nenhum do seu.',
      },
    ],
    aliens: [
      {
        title: 'Os alienígenas',
        text: 'São um terceiro tipo de monstro, e vencem se não morrer alienígena nem Curtidor. O Alienígena Sintético acorda com eles, mas vence se morrer, o que derrota tanto eles quanto a vila.',
      },
      {
        title: 'Sorteios e números',
        text: 'Quase todos estes papéis têm um poder diferente a cada partida. O Locutor sorteia antes de dar as cartas e anuncia na chamada, mesmo que a carta esteja no centro. Dá para ler os sorteios o dia todo. Eles chamam cada pessoa pelo número do lugar, a partir do 1.',
      },
      {
        title: 'Distorções',
        text: 'Num baralho com alienígenas, quase toda noite termina com uma distorção. Ela escolhe pessoas pelo número, seja qual for a carta. Pode deixar que olhem ou mexam em cartas, proibir que falem ou dobrar o voto delas. Ou pode encurtar o dia para um minuto.',
      },
      {
        title: 'Anúncios',
        text: 'Todo mundo ouve a resposta do Oráculo e a profecia do Nostradamus. Se ninguém respondeu, o Locutor inventa, e vale do mesmo jeito. Por isso um anúncio nunca prova que alguém tem a carta.',
      },
      {
        title: 'A caçada',
        text: 'Se o Oráculo tiver que adivinhar um número e errar, os outros objetivos deixam de valer. Quem amanhecer como Oráculo vence se viver, e os outros, se ele morrer. Se ninguém for o Oráculo, todos vencem se ninguém morrer.',
      },
      {
        title: 'O Líder capturado',
        text: 'O Líder conhece os alienígenas, mas não pode dar na vista. Se todos eles votarem nele, ele é capturado: a vila perde, e eles vencem mesmo que algum morra.',
      },
      {
        title: 'Rivais',
        text: 'Se ao amanhecer uma pessoa for o Groob e outra for o Zerb, cada um vence se o outro morrer e ele não. Aí o Líder sai da vila, e vence se os dois viverem.',
      },
      {
        title: 'A profecia',
        text: 'O Nostradamus olha até três cartas, e profetiza o time da última. Ele vence se sobreviver e esse time vencer. Se ninguém for desse time, precisa que a vila vença.',
      },
    ],
  },
  centerCard: (index) => `Centro ${index + 1}`,
  unnamedPlayer: (seat) => `Jogador ${seat + 1}`,
};
