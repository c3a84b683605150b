import type { GameWords } from '../catalogue/game.js';
import { roles } from './roles/index.js';

export const game: GameWords = {
  roles,
  teams: {
    village: {
      name: 'Vila',
      goal: 'Você vence se um lobisomem morrer. Se nenhum jogador for lobisomem, você só vence se ninguém morrer.',
    },
    wolves: {
      name: 'Lobisomens',
      goal: 'Você vence se nenhum lobisomem morrer. Se o Curtidor morrer, você perde.',
    },
    tanner: { name: 'Curtidor', goal: 'Você só vence se morrer.' },
  },
  artifacts: {
    claw: { name: 'Garra', effect: 'Agora você é Lobisomem, seja qual for a sua carta.' },
    brand: { name: 'Marca', effect: 'Agora você é Aldeão, sem poder nenhum, seja qual for a sua carta.' },
    cudgel: { name: 'Porrete', effect: 'Agora você é Curtidor, seja qual for a sua carta. Só vence se morrer.' },
    void: { name: 'Vazio', effect: 'Não faz nada, mas só você sabe disso.' },
    mask: { name: 'Máscara', effect: 'Você não pode falar hoje. Contamos com a sua honestidade.' },
    shroud: {
      name: 'Manto',
      effect: 'Você não pode olhar para a mesa hoje, a não ser na hora de votar. Contamos com a sua honestidade.',
    },
  },
  directions: { up: 'Para a próxima pessoa', down: 'Para a pessoa anterior' },
  howToPlay: [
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
      text: 'A morte do Curtidor sempre derrota os lobisomens e o Favorito. Se ninguém for lobisomem, o Favorito vence se morrer alguém que não seja Favorito, mesmo que ele morra junto. Lobo Alfa, Lobo Místico e Lobo Sonhador são lobisomens em todas as regras. Ao amanhecer, todos veem os escudos, as cartas viradas e quem tem artefato.',
    },
  ],
  centerCard: (index) => `Centro ${index + 1}`,
  unnamedPlayer: (seat) => `Jogador ${seat + 1}`,
};
