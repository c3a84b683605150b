import type { RoleCatalogue } from '../../catalogue/game.js';

export const base = {
  doppelganger: {
    name: 'Sósia',
    feminine: true,
    power: 'Olhe a carta de outra pessoa e assuma o papel e o time dela. Se o papel tiver um poder, você também o usa.',
    goal: 'Você vence do mesmo jeito que o papel que copiar.',
    tip: 'Quem você copiou continua na mesa, com a mesma história para contar.',
    rulings: [
      'Um poder de olhar, mover ou proteger cartas é usado na hora, antes do original.',
      'Como lobisomem ou Pedreiro, você se junta aos outros. Como Favorito, Insone, Revelador ou Curador, tem uma chamada só sua.',
      'O papel copiado fica na carta: quem amanhecer com ela tem esse papel. Quem olha a carta vê apenas “Sósia”.',
      'Se a carta começou no centro, não copiou nada. Quem ficar com ela é da vila, sem poder.',
    ],
    prompts: ['Você vai copiar a carta de quem?'],
  },
  werewolf: {
    name: 'Lobisomem',
    power: 'Você acorda e vê os outros lobisomens. Se não houver outro, pode olhar uma carta do centro.',
    tip: 'Escolha logo o seu disfarce. O mais seguro é um papel que esteja no centro.',
    rulings: [
      'Se levarem a sua carta, você muda de lado sem saber.',
      'O servidor pode desligar a espiada do lobo solitário.',
      'O Lobo Sonhador conta como companhia: com ele na mesa, não há lobo solitário.',
    ],
    prompts: ['Não há outro lobisomem. Qual carta do centro você quer olhar?'],
    earlyPrompt: 'Se não houver outro lobisomem, qual carta do centro você quer olhar?',
  },
  minion: {
    name: 'Favorito',
    power: 'Você vê quem são os lobisomens. Eles não sabem quem você é.',
    goal: 'Você vence se nenhum lobisomem morrer, mesmo que você morra. Se ninguém for lobisomem, precisa morrer alguém que não seja Favorito. Se o Curtidor morrer, você perde.',
    tip: 'Atraia os votos para você: a sua morte não custa nada ao time.',
    rulings: [
      'Você não é lobisomem, então a vila não ganha nada com a sua morte.',
      'Se ninguém for lobisomem, você vence se morrer alguém que não seja Favorito, mesmo que você morra junto. Se só você morrer, ninguém vence.',
      'Se o Curtidor morrer, você sempre perde.',
    ],
    prompts: [],
  },
  mason: {
    name: 'Pedreiro',
    power: 'Você acorda e vê o outro Pedreiro. Se não vir ninguém, mais ninguém recebeu essa carta.',
    tip: 'Confirmem a história um do outro, mas lembrem que as cartas mudam depois.',
    rulings: ['Os Pedreiros só entram no baralho em dupla.', 'A Sósia que copiou um Pedreiro acorda com vocês.'],
    prompts: [],
  },
  seer: {
    name: 'Vidente',
    feminine: true,
    power: 'Você pode olhar a carta de outra pessoa, ou duas cartas do centro.',
    tip: 'Deixe os outros falarem primeiro: dá para pegar uma mentira.',
    rulings: [
      'Você vê a carta como ela está na sua vez. Depois, ela ainda pode mudar de mão.',
      'É a carta de uma pessoa ou duas do centro, sem misturar.',
    ],
    prompts: ['Olhe a carta de uma pessoa, ou duas cartas do centro.'],
  },
  robber: {
    name: 'Ladrão',
    power: 'Você pode trocar de carta com outra pessoa, e depois olha a sua carta nova.',
    tip: 'Roubou um lobisomem? Agora o lobo é você. Bico calado.',
    rulings: [
      'Você passa para o time da carta que pegou, mas não usa o poder noturno dela.',
      'Quem perdeu a carta vira Ladrão, e não fica sabendo.',
      'Com um escudo na sua carta, você não pode trocar.',
    ],
    prompts: ['Você vai roubar a carta de quem?'],
  },
  troublemaker: {
    name: 'Encrenqueiro',
    power: 'Você pode trocar as cartas de duas outras pessoas, sem olhar.',
    tip: 'Anuncie uma troca que você não fez e veja quem muda de história.',
    rulings: [
      'Não vale escolher a sua carta nem uma do centro.',
      'As duas pessoas não ficam sabendo, e cada uma passa para o time da carta nova.',
    ],
    prompts: ['Escolha duas pessoas para trocar as cartas delas.'],
  },
  drunk: {
    name: 'Bêbado',
    power: 'Você tem que trocar a sua carta por uma do centro, sem olhar.',
    tip: 'Descubra o que havia no centro. Você pode ter virado lobisomem.',
    rulings: [
      'Se o tempo acabar, a carta do centro é sorteada.',
      'Você passa para o time da carta nova, mas não usa o poder noturno dela.',
      'Com um escudo na sua carta, você não troca.',
    ],
    prompts: ['Qual carta do centro você vai pegar?'],
  },
  insomniac: {
    name: 'Insone',
    feminine: true,
    power: 'Depois de todas as trocas, você olha a carta que ficou com você.',
    tip: 'Você sabe como a sua noite terminou. Use isso para testar as outras histórias.',
    rulings: [
      'Você acorda mesmo que tenham levado a sua carta.',
      'Com um escudo na sua carta, você não vê nada.',
      'Um artefato ainda pode mudar o seu papel depois que você olhar.',
    ],
    prompts: [],
  },
  villager: {
    name: 'Aldeão',
    power: 'Você dorme a noite toda. De dia, o seu poder é a esperteza.',
    tip: 'Todo lobisomem adora dizer que é Aldeão, então ajude com mais do que a sua palavra.',
    rulings: ['A sua carta pode ser trocada enquanto você dorme, como qualquer outra.'],
    prompts: [],
  },
  hunter: {
    name: 'Caçador',
    power: 'Você dorme a noite toda. Se você morrer, quem recebeu o seu voto morre junto.',
    tip: 'Se a mesa se virar contra você, mire o voto em um lobisomem.',
    rulings: [
      'O tiro é de quem for Caçador ao amanhecer.',
      'O tiro vale como qualquer outra morte, e um Caçador atingido também atira.',
      'Se você não votar, ou se o Guarda-costas proteger o seu alvo, o tiro não mata ninguém.',
    ],
    prompts: [],
  },
  tanner: {
    name: 'Curtidor',
    power: 'Você dorme a noite toda e não aguenta mais essa vida. Quer que a vila mate você.',
    tip: 'Minta um pouco mal. Se exagerar, vão perceber.',
    rulings: [
      'A sua morte sempre derrota os lobisomens e o Favorito.',
      'Se um lobisomem morrer com você, a vila também vence.',
      'Com dois Curtidores, só vence quem morrer.',
    ],
    prompts: [],
  },
} satisfies Partial<RoleCatalogue>;
