import type { RoleCatalogue } from '../../catalogue/game.js';
import { ALIEN_CARDS, DRAWN_ROLES, LATER_BOXES, sentences, TANNER_MAKERS, withAny } from '../../catalogue/in-play.js';
import { aMonster } from './nouns.js';

export const base = {
  doppelganger: {
    name: 'Sósia',
    aliases: ['Duplicata', 'Clone', 'Metamorfo', 'Metamorfa'],
    feminine: true,
    power: 'Olhe a carta de outra pessoa e assuma o papel e o time dela. Se o papel tiver um poder, você também o usa.',
    goal: 'Você vence do mesmo jeito que o papel que copiar.',
    tip: 'Quem você copiou continua na mesa, com a mesma história para contar.',
    rulings: [
      'Um poder de olhar, mover ou proteger cartas é usado na hora, antes do original.',
      withAny(
        ['werewolf', 'mason', 'minion', 'insomniac', 'revealer', 'curator'],
        'Como lobisomem ou Pedreiro, você se junta aos outros. Como Favorito, Insone, Revelador ou Curador, tem uma chamada só sua.',
      ),
      withAny(LATER_BOXES, 'A maioria dos poderes da caixa Vampiro e dos papéis bônus fica para uma chamada só sua.'),
      withAny(
        ['vampire', 'diseased', 'cupid', 'instigator', 'thing'],
        'Como vampiro, você se junta aos outros. Como Infectada, Cupido, Instigadora ou Coisa, age na hora.',
      ),
      'O papel copiado fica na carta: quem amanhecer com ela tem esse papel. Quem olha a carta vê apenas “Sósia”.',
      'Se a carta começou no centro, não copiou nada. Quem ficar com ela é da vila, sem poder.',
      withAny(
        [...ALIEN_CARDS, 'cow', 'empath'],
        'Como alienígena, Vaca ou Sensitiva, você acorda na chamada desse papel.',
      ),
      withAny(
        [...DRAWN_ROLES, 'leader'],
        'A maioria dos poderes da caixa Alien fica para uma chamada só sua. Você segue o mesmo sorteio do original, a partir do seu lugar.',
      ),
      withAny(['oracle'], 'Como Oráculo, você não responde nada, e vai para o lado em que a carta dele tiver entrado.'),
    ],
    prompts: ['Você vai copiar a carta de quem?'],
    spoken: {
      call: [
        'É a vez da Sósia. Escolha um jogador para copiar e veja o que você pode fazer.',
        'O espelho da Sósia está vazio. Escolha um jogador e fique com o rosto dele.',
        'Que rosto a Sósia vai usar hoje? Veja a carta de outro jogador e assuma esse papel.',
      ],
      sleep: ['A Sósia volta a dormir.', 'A Sósia some no escuro.', 'A Sósia tira a máscara.'],
      wake: 'Chegou a vez da Sósia. Abra os olhos.',
      do: 'Veja a carta de outro jogador e devolva ao lugar. Esse papel agora é seu.',
    },
  },
  werewolf: {
    name: 'Lobisomem',
    aliases: ['Lobisomens'],
    power: ({ loneWolf }) =>
      sentences(
        'Você acorda e vê os outros lobisomens.',
        loneWolf === undefined
          ? 'Se a mesa permitir, o lobo solitário pode olhar uma carta do centro.'
          : loneWolf && 'Se não houver outro, pode olhar uma carta do centro.',
      ),
    tip: 'Escolha logo o seu disfarce. O mais seguro é um papel que esteja no centro.',
    rulings: [
      'Se levarem a sua carta, você muda de lado sem saber.',
      withAny(['dream-wolf'], 'O Lobo Sonhador também conta: se alguém recebeu essa carta, você não é lobo solitário.'),
    ],
    prompts: ['Não há outro lobisomem. Qual carta do centro você quer olhar?'],
    earlyPrompt: 'Se não houver outro lobisomem, qual carta do centro você quer olhar?',
    spoken: {
      call: [
        'É a hora dos Lobisomens. Vejam quem é do bando. Quem estiver sozinho pode ver uma carta do centro.',
        'Hora de caçar, Lobisomens! Procurem o bando. Quem estiver sozinho pode ver uma carta do centro.',
        'A lua está cheia, Lobisomens. Vejam quem caça com vocês. Um lobo sozinho pode ver uma carta do centro.',
      ],
      noLook: [
        'É a hora dos Lobisomens. A lua está chamando. Vejam quem é do bando.',
        'Hora de caçar, Lobisomens! Abram os olhos e procurem o bando.',
        'A lua está cheia, Lobisomens. Vejam quem caça com vocês esta noite.',
      ],
      sleep: ['Os Lobisomens vão dormir.', 'Para a toca, Lobisomens.', 'Os Lobisomens se calam.'],
      short: 'Lobisomens.',
      wake: 'Agora, os Lobisomens abrem os olhos.',
      do: 'Olhem em volta e vejam quem é do bando.',
    },
  },
  minion: {
    name: 'Favorito',
    aliases: ['Lacaio', 'Lacaia', 'Capanga', 'Servo', 'Serva', 'Favorita'],
    power: 'Você vê quem são os lobisomens. Eles não sabem quem você é.',
    goal: 'Você vence se nenhum lobisomem morrer, mesmo que você morra.',
    goalWithoutMonsters: 'Se ninguém for lobisomem, alguém de fora do seu time tem que morrer.',
    tip: ({ has }) =>
      has('werewolf')
        ? 'Se você viu um lobisomem, atraia os votos para você: o time pode vencer sem você.'
        : 'Sem lobisomem para servir, faça a mesa votar em alguém de outro time.',
    rulings: [
      withAny(['werewolf'], 'Você não é lobisomem, então a vila não ganha nada com a sua morte.'),
      withAny(
        ['werewolf', 'curator'],
        'Se ninguém for lobisomem, a morte de alguém de outro time dá a vitória a você, mesmo que você morra junto. Se só você morrer, você perde.',
      ),
      withAny(TANNER_MAKERS, 'Se o Curtidor morrer, você sempre perde.'),
    ],
    prompts: [],
    spoken: {
      call: [
        'É a vez do Favorito. Saia das sombras e descubra quem são os lobisomens.',
        'Os seus senhores estão por perto, Favorito. Descubra quem são os lobisomens.',
        'Siga as pegadas na lama, Favorito, e veja os lobisomens por quem você daria a vida.',
      ],
      sleep: ['O Favorito vai dormir.', 'Nem um pio, Favorito.', 'O Favorito se esconde.'],
      do: 'Cada polegar levantado é de um lobisomem.',
      echo: { call: 'Se você é a Sósia e copiou o Favorito, veja quem são os lobisomens.' },
    },
  },
  mason: {
    name: 'Pedreiro',
    aliases: ['Maçom', 'Maçons', 'Pedreiros', 'Pedreira'],
    power: ({ has }) =>
      has('count')
        ? 'Você acorda e vê o outro Pedreiro. Se não vir ninguém, ou mais ninguém recebeu essa carta, ou ele está com medo.'
        : 'Você acorda e vê o outro Pedreiro. Se não vir ninguém, mais ninguém recebeu essa carta.',
    tip: 'Confirmem a história um do outro, mas lembrem que as cartas mudam depois.',
    rulings: [
      'Os Pedreiros só entram no baralho em dupla.',
      withAny(['doppelganger'], 'A Sósia que copiou um Pedreiro acorda com vocês.'),
      withAny(['count'], 'O Pedreiro com a Marca do Medo não acorda, então você não o vê.'),
    ],
    prompts: [],
    spoken: {
      call: [
        'É a vez dos Pedreiros. Abram os olhos e vejam em quem podem confiar.',
        'Três batidas na porta secreta. Acordem, Pedreiros, e vejam quem responde.',
        'Acendam as lanternas, Pedreiros, e procurem um rosto amigo.',
      ],
      sleep: ['Boa noite, Pedreiros.', 'Apaguem a luz, Pedreiros.', 'Os Pedreiros se despedem.'],
      short: 'Pedreiros.',
      wake: 'Agora, os Pedreiros abrem os olhos.',
      do: 'Olhem em volta e vejam quem mais acordou.',
    },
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
    spoken: {
      call: [
        'É a vez da Vidente. Você pode ver a carta de outro jogador, ou duas cartas do centro.',
        'A névoa se abre diante da Vidente. Você pode ver a carta de outro jogador, ou duas do centro.',
        'A bola de cristal da Vidente brilha. Ela pode mostrar a carta de um jogador, ou duas do centro.',
      ],
      sleep: ['Boa noite, Vidente.', 'A visão da Vidente acabou.', 'Chega de visões, Vidente.'],
      do: 'Você pode ver a carta de outro jogador, ou duas do centro. Deixe tudo como estava.',
    },
  },
  robber: {
    name: 'Ladrão',
    aliases: ['Ladra', 'Ladrona', 'Assaltante'],
    power: 'Você pode trocar de carta com outra pessoa, e depois olha a sua carta nova.',
    tip: (game) => `Roubou ${aMonster(game)}? Agora o monstro é você. Bico calado.`,
    rulings: [
      'Você passa para o time da carta que pegou, mas não usa o poder noturno dela.',
      'Quem perdeu a carta vira Ladrão, e não fica sabendo.',
      withAny(['sentinel'], 'Com um escudo na sua carta, você não pode trocar.'),
    ],
    prompts: ['Você vai roubar a carta de quem?'],
    spoken: {
      call: [
        'É a vez do Ladrão. Você pode trocar de carta com outro jogador e ver o que roubou.',
        'A janela ficou aberta, Ladrão. Você pode trocar de carta com alguém e ver o que levou.',
        'Na ponta dos pés, Ladrão. Você pode pegar a carta de alguém, deixar a sua e ver o que ganhou.',
      ],
      sleep: ['O Ladrão vai dormir.', 'O Ladrão some na noite.', 'O Ladrão foge para casa.'],
      do: 'Você pode trocar a sua carta pela de outro jogador, e depois ver a sua carta nova.',
    },
  },
  troublemaker: {
    name: 'Encrenqueiro',
    aliases: ['Encrenqueira', 'Baderneiro', 'Baderneira', 'Bagunceiro', 'Bagunceira'],
    power: 'Você pode trocar as cartas de duas outras pessoas, sem olhar.',
    tip: 'Anuncie uma troca que você não fez e veja quem muda de história.',
    rulings: [
      'Não vale escolher a sua carta nem uma do centro.',
      'As duas pessoas não ficam sabendo, e cada uma passa para o time da carta nova.',
    ],
    prompts: ['Escolha duas pessoas para trocar as cartas delas.'],
    spoken: {
      call: [
        'É a vez do Encrenqueiro. Você pode trocar as cartas de outros dois jogadores.',
        'A vila está calma demais para o Encrenqueiro. Você pode trocar as cartas de outros dois jogadores.',
        'Ninguém está de olho no Encrenqueiro. Se quiser, escolha outros dois jogadores e troque as cartas deles.',
      ],
      sleep: ['O Encrenqueiro vai dormir.', 'O Encrenqueiro dá risada.', 'O Encrenqueiro disfarça.'],
      wake: 'Chegou a vez do Encrenqueiro. Abra os olhos.',
      do: 'Você pode trocar de lugar as cartas de outros dois jogadores, sem olhar.',
    },
  },
  drunk: {
    name: 'Bêbado',
    aliases: ['Bêbada', 'Bêbedo'],
    power: 'Você tem que trocar a sua carta por uma do centro, sem olhar.',
    tip: (game) => `Descubra o que havia no centro. Você pode ter virado ${aMonster(game)}.`,
    rulings: [
      'Se o tempo acabar, a carta do centro é sorteada.',
      'Você passa para o time da carta nova, mas não usa o poder noturno dela.',
      withAny(['sentinel'], 'Com um escudo na sua carta, você não troca.'),
    ],
    prompts: ['Qual carta do centro você vai pegar?'],
    spoken: {
      call: [
        'É a vez do Bêbado. Troque a sua carta por uma do centro, e nada de espiar.',
        'A taverna vai fechar, Bêbado. Deixe a sua carta no centro e leve outra, sem olhar.',
        'Qual era mesmo a sua carta, Bêbado? Tanto faz. Troque por uma do centro.',
      ],
      sleep: ['Boa noite, Bêbado.', 'O Bêbado cai no sono.', 'O Bêbado está roncando.'],
      do: 'Troque a sua carta por uma do centro, sem olhar nenhuma das duas.',
    },
  },
  insomniac: {
    name: 'Insone',
    aliases: ['Insônia'],
    feminine: true,
    power: ({ has }) =>
      has(...ALIEN_CARDS)
        ? 'Perto do fim da noite, você olha a carta que ficou com você. Depois disso, só uma distorção mexe nela.'
        : 'Depois de todas as trocas, você olha a carta que ficou com você.',
    tip: 'Você sabe como a sua noite terminou. Use isso para testar as outras histórias.',
    rulings: [
      'Você acorda mesmo que tenham levado a sua carta.',
      withAny(['sentinel'], 'Com um escudo na sua carta, você não vê nada.'),
      withAny(['curator'], 'Um artefato ainda pode mudar o seu papel depois que você olhar.'),
    ],
    prompts: [],
    spoken: {
      call: [
        'É a vez da Insone. Ainda acordada? Veja qual é a sua carta agora.',
        'Um barulho acordou a Insone. Confira qual é a sua carta agora.',
        'A Insone cansou de contar carneirinhos. Olhe a sua carta mais uma vez.',
      ],
      sleep: ['A Insone tenta dormir.', 'A Insone apaga a vela.', 'A Insone volta para a cama.'],
      wake: 'Chegou a vez da Insone. Abra os olhos.',
      do: 'Veja a carta que está na sua frente e devolva ao lugar.',
      echo: { call: 'Se você é a Sósia e copiou a Insone, veja qual é a sua carta agora.' },
    },
  },
  villager: {
    name: 'Aldeão',
    aliases: ['Aldeã', 'Aldeões', 'Camponês', 'Camponesa'],
    power: 'Você dorme a noite toda. De dia, o seu poder é a esperteza.',
    tip: 'Quem mente adora dizer que é Aldeão, então não fique só nisso: ajude a investigar.',
    rulings: ['A sua carta pode ser trocada enquanto você dorme, como qualquer outra.'],
    prompts: [],
  },
  hunter: {
    name: 'Caçador',
    aliases: ['Caçadora'],
    power: 'Você dorme a noite toda. Se morrer, você atira em quem recebeu o seu voto.',
    tip: (game) => `Se a mesa se virar contra você, mire o voto em ${aMonster(game)}.`,
    rulings: [
      'O tiro é de quem for Caçador ao amanhecer.',
      'O tiro vale como qualquer outra morte, e um Caçador atingido também atira.',
      'Se você não votar, o tiro não mata ninguém.',
      withAny(['bodyguard', 'master', 'prince'], 'Quem está sob proteção sobrevive ao seu tiro.'),
    ],
    prompts: [],
  },
  tanner: {
    name: 'Curtidor',
    aliases: ['Curtidora'],
    power: 'Você dorme a noite toda e não aguenta mais essa vida.',
    tip: 'Minta mal de propósito, mas sem exagerar, senão vão perceber.',
    rulings: [
      withAny(['werewolf', 'curator'], 'A sua morte sempre derrota o time dos lobisomens.'),
      withAny(['minion', 'squire'], 'O Favorito e o Escudeiro perdem se você morrer.'),
      withAny(['vampire'], 'A sua morte sempre derrota o time dos vampiros.'),
      'Se você morrer e a vila cumprir o objetivo dela, vocês vencem juntos.',
      withAny(
        ['doppelganger', 'paranormal-investigator', 'curator'],
        'Se houver dois Curtidores, só vence o que morrer.',
      ),
      ({ monsters }) => monsters.includes('alien') && 'A sua morte sempre derrota o time dos alienígenas.',
    ],
    prompts: [],
  },
} satisfies Partial<RoleCatalogue>;
