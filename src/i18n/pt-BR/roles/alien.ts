import type { RoleCatalogue, RoleWords } from '../../catalogue/game.js';
import { ALIEN_CARDS, canTakeLeader, hasRivals, sentences, withAll, withAny } from '../../catalogue/in-play.js';

const SAME_DRAW = withAny(['doppelganger'], 'A Sósia que copiar você segue o mesmo sorteio, a partir do lugar dela.');
const NEIGHBORS =
  'Os seus vizinhos são quem vem antes e depois de você. Depois da última pessoa da lista vem a primeira.';

const rival = (name: 'Groob' | 'Zerb', other: 'Groob' | 'Zerb'): RoleWords => ({
  name,
  power: (game) =>
    sentences(
      'Você acorda com os alienígenas e segue o sorteio deles.',
      hasRivals(game) && `Depois, você e o ${other} se veem.`,
    ),
  goalWithRivals: `Se alguém for o ${other}, você vence se ele morrer e você não. Senão, vence com os alienígenas: não deixe nenhum morrer.`,
  tip: (game) =>
    hasRivals(game)
      ? `Se você viu o ${other}, já tem quem acusar. Ele vai fazer o mesmo com você.`
      : 'Escolha logo o seu disfarce, e confirme a história dos outros alienígenas.',
  rulings: [
    (game) =>
      hasRivals(game) && `Vocês só são rivais se, ao amanhecer, uma pessoa for o ${name} e outra for o ${other}.`,
    'Você é alienígena em todas as regras, então a sua morte vale para a vila.',
    withAll(['groob', 'zerb', 'leader'], 'Um rival também vence se os alienígenas vencerem votando todos no Líder.'),
  ],
  prompts: [],
});

export const alien = {
  oracle: {
    name: 'Oráculo',
    aliases: ['Orácula'],
    power:
      'Você tem que responder a uma pergunta que muda a cada partida. Depois, o Locutor anuncia a resposta e no que ela deu.',
    tip: 'Todo mundo ouve a resposta, mas ninguém sabe quem respondeu, nem se alguém respondeu.',
    rulings: [
      'A pergunta pode ser se você quer entrar para os monstros, trocar com o centro ou olhar cartas, se o seu número é par ou ímpar, ou qual é o número secreto.',
      'Se você entrar para os monstros, quem amanhecer com a sua carta é um deles. Você não acorda com eles. A oferta de entrar ou de trocar pode ser retirada.',
      'Se acertar o número, você vê as cartas de todos os outros. Se errar, começa uma caçada: o Oráculo vence se viver, e os outros, se ele morrer.',
      'Se a sua carta estiver no centro, ou o tempo acabar, o Locutor responde por você, e essa resposta vale.',
      withAny(
        ['doppelganger', 'copycat'],
        'Quem copia você não responde nada, e vai para o lado em que a sua carta tiver entrado.',
      ),
    ],
    prompts: [],
    spoken: {
      call: 'Acorde, Oráculo. Tenho uma pergunta para você.',
      sleep: 'O Oráculo vai dormir.',
      do: 'Use o celular para responder à minha pergunta.',
      copied: 'Se você viu o Oráculo, não recebe pergunta, e fica no time da carta dele.',
    },
  },
  alien: {
    name: 'Alienígena',
    aliases: ['Alienígenas', 'ET', 'ETs'],
    power: ({ has }) =>
      `Você acorda e vê os outros alienígenas${has('cow') ? ' e a Vaca' : ''}. Depois, segue um sorteio que muda a cada partida.`,
    tip: 'Todo mundo ouviu o que os alienígenas podiam fazer. Não deixe escapar o que você descobriu.',
    rulings: [
      'Conforme o sorteio, vocês olham uma carta, juntos ou cada um a sua, mostram ou passam as cartas entre si, cortam o dia pela metade ou não fazem nada.',
      'Quando todos olham a mesma carta, escolhe o alienígena que vem antes na mesa.',
      withAny(['leader'], 'Se todos os alienígenas votarem no Líder, eles podem vencer mesmo que um deles morra.'),
      withAny(
        ['synthetic-alien'],
        'O Alienígena Sintético acorda com você, mas não é do seu time: se ele morrer, você perde.',
      ),
      withAny(['count'], 'Alienígena com a Marca do Medo não acorda, e não é visto pelos colegas.'),
    ],
    prompts: [],
    spoken: {
      call: 'Acordem, Alienígenas, e encontrem uns aos outros.',
      sleep: 'Durmam, Alienígenas.',
      short: 'Alienígenas.',
      wake: 'Agora, os Alienígenas abrem os olhos.',
      do: 'Reparem em quem mais acordou.',
    },
  },
  'synthetic-alien': {
    name: 'Alienígena Sintético',
    aliases: ['Sintético', 'Sintética', 'Alienígena Sintética', 'Alien Sintético', 'ET Sintético'],
    power: 'Você acorda na chamada dos alienígenas e segue o sorteio deles, mas não é do time.',
    tip: 'Aja como um alienígena tentando se esconder, e deixe que peguem você.',
    rulings: [
      'A sua morte derrota a vila e os alienígenas, não importa quem mais morra.',
      'À noite você passa por alienígena. Na votação, não conta como monstro.',
      withAny(['leader'], 'O Líder também vê você, mas os alienígenas não precisam do seu voto para capturá-lo.'),
    ],
    prompts: [],
  },
  cow: {
    name: 'Vaca',
    aliases: ['Vaquinha'],
    feminine: true,
    power: ({ has }) =>
      has(...ALIEN_CARDS)
        ? 'Você descobre se algum vizinho acordou como alienígena, mas não qual. Os alienígenas veem quem você é.'
        : 'Você acorda, mas neste baralho não há ninguém para cutucar você.',
    tip: ({ has }) =>
      has(...ALIEN_CARDS)
        ? 'Um cutucão deixa dois suspeitos. Sem cutucão, os dois estão limpos, a não ser que as cartas tenham mudado.'
        : 'Esta noite você não descobre nada, então preste atenção dobrada de dia.',
    rulings: [
      NEIGHBORS,
      withAny(ALIEN_CARDS, 'Você sente um cutucão só, mesmo com um alienígena de cada lado.'),
      withAny(['synthetic-alien'], 'O Alienígena Sintético também cutuca você.'),
      withAny(['count'], 'Vizinho com medo não cutuca. Se o medo for seu, você não descobre nada.'),
    ],
    prompts: [],
    spoken: {
      call: 'É a vez da Vaca. Descubra se há um alienígena ao seu lado.',
      sleep: 'A Vaca vai dormir.',
      wake: 'Agora, a Vaca escuta, sem abrir os olhos.',
      do: 'Se você sentiu um cutucão, tem um alienígena ao seu lado.',
      copied: 'Se você copiou a Vaca, faça tudo o que eu pedir a ela.',
    },
  },
  groob: rival('Groob', 'Zerb'),
  zerb: rival('Zerb', 'Groob'),
  leader: {
    name: 'Líder',
    power: (game) =>
      sentences(
        'Você vê quem são os alienígenas.',
        hasRivals(game) && 'Se o Groob e o Zerb se viram, você sabe quem são os dois, mas não qual é qual.',
      ),
    goalWithRivals:
      'Se o Groob e o Zerb estiverem os dois na mesa, você vence se nenhum morrer. Senão, vence com a vila, que perde se todos os alienígenas votarem em você.',
    tip: ({ has }) =>
      has(...ALIEN_CARDS)
        ? 'Aponte os alienígenas sem deixar que adivinhem como você sabe.'
        : 'Esta noite você não descobre nada, então preste atenção dobrada de dia.',
    rulings: [
      (game) =>
        canTakeLeader(game) &&
        'Se todos os alienígenas votarem no Líder, ele é capturado: a vila perde, morra ele ou não.',
      withAny(['synthetic-alien'], 'Você vê o Alienígena Sintético como mais um alienígena.'),
      (game) =>
        hasRivals(game) &&
        'Se ao amanhecer uma pessoa for o Groob e outra for o Zerb, você sai da vila, e precisa dos dois vivos.',
      withAny(['count'], 'O medo não esconde ninguém de você.'),
    ],
    prompts: [],
    spoken: {
      call: 'Acorde, Líder, e veja quem são os alienígenas.',
      sleep: 'O Líder vai dormir.',
      do: 'Cada polegar levantado é de um alienígena.',
      echo: { call: 'Se você é a Sósia e copiou o Líder, veja quem são os alienígenas.' },
    },
  },
  psychic: {
    name: 'Médium',
    aliases: ['Psíquico', 'Psíquica'],
    power: 'Você pode olhar a carta de outra pessoa. O sorteio da noite diz entre quem você escolhe.',
    tip: 'Todo mundo ouviu onde você podia olhar, então dá para conferir a sua história.',
    rulings: [
      'O sorteio dá a você os números pares, os ímpares ou os seus vizinhos.',
      'Você vê a carta que está lá na sua vez. Ela ainda pode mudar de mão depois.',
      SAME_DRAW,
    ],
    prompts: [],
    spoken: {
      call: 'Acorde, Médium. Vem aí uma visão.',
      sleep: 'O Médium vai dormir.',
      do: 'Esta é a sua visão de hoje.',
      echo: { call: 'Se você é a Sósia e copiou o Médium, é a sua vez.' },
    },
  },
  rascal: {
    name: 'Pestinha',
    aliases: ['Peste', 'Malandro', 'Malandra', 'Patife'],
    power: 'Você pode mexer nas cartas. O sorteio da noite diz como, e em quais.',
    tip: 'Todo mundo sabe o que você podia fazer. Só você sabe se fez.',
    rulings: [
      'Conforme o sorteio, você troca duas cartas sem ver, pega uma e olha, ou olha uma e entrega a alguém.',
      'Se olhar uma carta para entregar, tem que entregar, nem que seja a você.',
      'Você entra para o time da carta que pegar, mas não usa o poder noturno dela.',
      SAME_DRAW,
    ],
    prompts: [],
    spoken: {
      call: 'Acorde, Pestinha. É hora de aprontar.',
      sleep: 'Já para a cama, Pestinha.',
      do: 'Esta é a sua travessura de hoje.',
      echo: { call: 'Se você é a Sósia e copiou o Pestinha, é a sua vez.' },
    },
  },
  exposer: {
    name: 'Delator',
    aliases: ['Delatora', 'Dedo-duro'],
    power: 'Você pode virar cartas do centro, que todo mundo vê de dia. O sorteio da noite diz quantas.',
    tip: 'Deixe alguém dizer que tem um papel, e aí mostre que ele está no centro.',
    rulings: [
      'O sorteio diz uma, duas ou três cartas. Você vira essa quantidade, ou nenhuma.',
      'Elas ficam viradas, sejam quais forem, e nada mais as tira do lugar.',
      SAME_DRAW,
    ],
    prompts: [],
    spoken: {
      call: 'Acorde, Delator. A verdade tem que aparecer.',
      sleep: 'O Delator vai dormir.',
      do: 'O que você virar fica virado.',
      echo: { call: 'Se você é a Sósia e copiou o Delator, é a sua vez.' },
    },
  },
  blob: {
    name: 'Gosma',
    aliases: ['A Gosma', 'Bolha', 'Bolha Assassina', 'Geleca'],
    feminine: true,
    power: 'Você dorme a noite toda. O sorteio da noite anuncia quem, perto de você, faz parte de você.',
    tip: 'Defenda quem você engoliu, sem dizer por quê.',
    rulings: [
      'Você engole uma pessoa numa mesa de 3 ou 4, duas com 5 ou 6, três com 7 ou 8, e quatro com 9 ou mais.',
      'A conta parte de quem amanhecer com a sua carta. Essas pessoas continuam com o papel e o time delas.',
      'A sua vitória não tira nada dos times: eles podem vencer junto.',
    ],
    prompts: [],
    spoken: {
      call: 'É a vez da Gosma, que não para de crescer.',
      sleep: 'A Gosma fica quieta.',
      short: 'Gosma!',
      wake: 'Agora, a Gosma escuta, sem abrir os olhos.',
      do: 'Nenhuma parte de você pode morrer.',
    },
  },
  mortician: {
    name: 'Coveiro',
    aliases: ['Coveira', 'Agente Funerário', 'Agente Funerária'],
    power: 'Conforme o sorteio da noite, talvez você possa olhar a carta de um vizinho, as dos dois, ou a sua.',
    tip: 'Qualquer vizinho serve. Entre na acusação que estiver pegando.',
    rulings: [
      NEIGHBORS,
      'O que vale é quem está ao lado da sua carta ao amanhecer.',
      'A sua vitória não tira nada dos times: eles podem vencer junto.',
      SAME_DRAW,
    ],
    prompts: [],
    spoken: {
      call: 'Acorde, Coveiro. É hora de tirar as medidas.',
      sleep: 'O Coveiro vai dormir.',
      do: 'Este é o seu serviço de hoje.',
      echo: { call: 'Se você é a Sósia e copiou o Coveiro, é a sua vez.' },
    },
  },
} satisfies Partial<RoleCatalogue>;
