import type * as english from '../../en/messages/lesson.js';

export const lesson: typeof english.lesson = {
  title: '🎓 Como se joga',
  hint: 'O que fazer agora',
  hints: {
    monster: 'Guarde segredo. Diga que recebeu outra carta, como a de Aldeão, e empurre os votos para outra pessoa.',
    turned:
      'Agora você é do time dos lobisomens, então fique na sua. Quem tinha essa carta pode nem saber que a perdeu.',
    helper: 'Afaste os votos dos lobisomens, mesmo que eles caiam em você. Minta, se ajudar.',
    loneHelper: 'Nenhum jogador é lobisomem. Esconda a sua carta, e faça a mesa votar em outra pessoa.',
    sawMonster:
      'Você viu um lobisomem. Deixe a pessoa dizer a carta dela, e só então conte. Pergunte também se alguém trocou essa carta depois.',
    saw: 'Deixe os outros dizerem suas cartas, e depois conte o que viu. Dá para pegar alguém na mentira.',
    sawOwn: 'Conte se a sua carta mudou. Isso mostra quem está falando a verdade sobre as trocas.',
    robbed: 'Conte de quem você roubou, e o que pegou. Pergunte também se alguém trocou a sua carta depois.',
    swapped:
      'Pergunte aos dois que carta receberam, e depois conte a troca. Um lobisomem que perdeu a carta pode confessar.',
    met: 'Conte quem é o outro Pedreiro, ou que não viu nenhum. Um Pedreiro confirma a história do outro.',
    nothing: 'Diga que carta você recebeu. Depois preste atenção nas histórias que não batem.',
  },
};
