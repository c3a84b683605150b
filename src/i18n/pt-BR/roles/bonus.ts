import type { RoleCatalogue } from '../../catalogue/game.js';
import { ALIEN_CARDS, cursers, VAMPIRE_BOX, withAny } from '../../catalogue/in-play.js';
import { aSeer, oneOf } from './nouns.js';

export const bonus = {
  'apprentice-tanner': {
    name: 'Aprendiz de Curtidor',
    power: 'Você vê quem é o Curtidor.',
    tip: ({ has }) =>
      has('tanner')
        ? 'Acuse o Curtidor na medida certa para acreditarem em você.'
        : 'Minta mal de propósito, mas sem exagerar, senão vão perceber.',
    rulings: [
      withAny(['tanner'], 'O Curtidor não sabe quem você é.'),
      'Se ninguém for Curtidor ao amanhecer, você vale como um: vence se morrer, e isso derrota os times dos monstros.',
      withAny(
        ['paranormal-investigator', 'revealer'],
        'A sua carta não faz o Investigador Paranormal nem o Revelador pararem.',
      ),
    ],
    prompts: [],
    spoken: {
      call: 'Acorde, Aprendiz de Curtidor, e veja quem é o Curtidor.',
      sleep: 'Boa noite, Aprendiz.',
      do: 'Quem estiver com o polegar levantado é o Curtidor.',
      echo: { call: 'Se você é a Sósia e copiou o Aprendiz de Curtidor, veja quem é o Curtidor.' },
    },
  },
  thing: {
    name: 'Coisa',
    aliases: ['A Coisa'],
    feminine: true,
    power: 'Você pode cutucar um dos seus vizinhos, que fica sabendo que foi você.',
    tip: 'O seu vizinho pode confirmar a sua história. Veja se ele confirma.',
    rulings: [
      'Os seus vizinhos são quem vem antes e depois de você. Depois da última pessoa da lista vem a primeira.',
      'Até quem está dormindo sente o cutucão, e nada protege dele.',
    ],
    prompts: ['Qual vizinho você vai cutucar?'],
    spoken: {
      call: 'É a hora da Coisa. Você pode cutucar um dos seus vizinhos no escuro.',
      sleep: 'A Coisa vai dormir.',
      do: 'Você pode cutucar um dos seus dois vizinhos, no ombro mais perto de você.',
    },
  },
  'aura-seer': {
    name: 'Vidente de Auras',
    aliases: ['Vidente de Aura'],
    feminine: true,
    power: ({ has }) =>
      has(...VAMPIRE_BOX)
        ? 'Você vê quem já olhou ou mexeu em alguma carta ou marca.'
        : 'Você vê quem já olhou ou mexeu em alguma carta.',
    tip: 'Quem tem aura e diz que dormiu está mentindo.',
    rulings: [
      withAny(VAMPIRE_BOX, 'Dar uma marca conta, mas a olhada de todos na própria marca, não.'),
      withAny(
        ['vampire', 'renfield', 'priest'],
        'Dos vampiros, só conta quem mordeu; o Renfield e o Padre contam sempre.',
      ),
      'Ver outras pessoas não conta.',
      withAny(['thing', 'sentinel'], 'Cutucar ou pôr escudo também não.'),
      withAny(['gremlin', 'drunk', 'insomniac'], 'Você acorda antes do Gremlin, do Bêbado e da Insone.'),
      withAny(
        ALIEN_CARDS,
        'Conta o alienígena que olhou uma carta com os outros, viu as dos colegas ou passou a dele.',
      ),
      withAny(['oracle'], 'O Oráculo só conta se olhou ou trocou alguma carta, e não por responder.'),
    ],
    prompts: [],
    spoken: {
      call: 'Acorde, Vidente de Auras. Veja quem olhou ou mexeu em alguma carta ou marca.',
      sleep: 'Durma, Vidente de Auras.',
      do: 'Olhe em volta e veja quem levantou o polegar.',
      echo: { call: 'Se você é a Sósia e copiou a Vidente de Auras, veja quem agiu esta noite.' },
    },
  },
  squire: {
    name: 'Escudeiro',
    aliases: ['Escudeira'],
    power:
      'Você vê quem acordou como lobisomem, e as cartas que eles têm agora. Eles não sabem quem você é, e você não é lobisomem.',
    goal: 'Você vence se nenhum lobisomem morrer, mesmo que você morra.',
    goalWithoutMonsters: 'Se ninguém for lobisomem, alguém de fora do seu time tem que morrer.',
    tip: ({ has }) =>
      has('werewolf')
        ? 'Se trocaram a carta de um lobo, só você no time sabe disso.'
        : 'Sem lobisomem para servir, faça a mesa votar em alguém de outro time.',
    rulings: [
      withAny(['sentinel'], 'Você não vê carta com escudo.'),
      withAny(['dream-wolf'], 'Você também vê o Lobo Sonhador.'),
      ({ has }) => has('count') && has('werewolf') && 'Você também vê o lobisomem que está com medo.',
      withAny(['minion'], 'Em todas as regras de vitória, você vale como Favorito.'),
    ],
    prompts: [],
    spoken: {
      call: 'Acorde, Escudeiro. Veja quem são os lobisomens e que cartas eles têm agora.',
      sleep: 'O Escudeiro vai dormir.',
      do: 'Veja a carta de cada jogador que levantou o polegar e devolva ao lugar.',
      echo: { call: 'Se você é a Sósia e copiou o Escudeiro, veja os lobisomens e as cartas deles.' },
    },
  },
  beholder: {
    name: 'Observador',
    aliases: ['Observadora'],
    power: (game) => `Você vê quem acordou como ${aSeer(game)}, e as cartas que essas pessoas têm agora.`,
    tip: 'Quando alguém disser que viu uma carta, talvez você saiba se é verdade.',
    rulings: [
      ({ has }) => has('seer') && has('apprentice-seer') && 'Você não fica sabendo qual das duas cada pessoa é.',
      withAny(['sentinel'], 'Você não vê carta com escudo.'),
      withAny(['count'], 'O medo não esconde ninguém de você.'),
    ],
    prompts: [],
    spoken: {
      call: 'Acorde, Observador. Veja quem são as videntes e que cartas elas têm agora.',
      sleep: 'O Observador vai dormir.',
      do: 'Procure quem está com o polegar levantado. Olhe a carta de cada um e deixe onde estava.',
      echo: { call: 'Se você é a Sósia e copiou o Observador, veja as videntes e as cartas delas.' },
    },
  },
  cursed: {
    name: 'Amaldiçoado',
    aliases: ['Amaldiçoada'],
    power: (game) =>
      cursers(game).length > 0
        ? `Você dorme a noite toda. Se ${oneOf(cursers(game))} votar em você, você vira um deles.`
        : 'Você dorme a noite toda. Neste baralho, nenhum voto transforma você.',
    tip: (game) =>
      cursers(game).length > 0
        ? 'O monstro que votar em você pode estar matando um dos seus.'
        : 'Aqui a sua maldição não faz nada, então ajude a vila.',
    rulings: [
      (game) =>
        cursers(game).length > 1 && 'Você vai para o lado que deu mais votos em você, e no empate vira lobisomem.',
      'Você vira antes de alguém morrer, e vence ou perde com o novo time.',
      withAny(['minion', 'squire', 'renfield'], 'O voto do Favorito, do Escudeiro ou do Renfield não transforma você.'),
      withAny(['vampire'], 'Se você levou a mordida, continua vampiro.'),
      withAny(['alien'], 'O voto de um alienígena não transforma você.'),
    ],
    prompts: [],
  },
  prince: {
    name: 'Príncipe',
    aliases: ['Princesa'],
    power: 'Você dorme a noite toda. Nem votos nem tiro matam você.',
    tip: 'Desafie a mesa a votar em você, mas lembre que a sua carta pode ter mudado de mão.',
    rulings: [
      'Morre quem tiver mais votos entre os outros, se tiver dois ou mais.',
      'A proteção é de quem amanhecer com a carta.',
      withAny(['vampire'], 'A mordida não tira a proteção.'),
      withAny(['cupid'], 'O amor ainda mata você.'),
    ],
    prompts: [],
  },
  'body-snatcher': {
    name: 'Invasor de Corpos',
    aliases: ['Invasora de Corpos', 'Invasor', 'Invasora', 'Ladrão de Corpos', 'Ladra de Corpos'],
    power:
      'Você acorda com os alienígenas. Depois, tem que trocar de carta conforme o sorteio, e olha a nova. Agora as duas são alienígenas.',
    tip: 'Diga que você é a carta que pegou. Quem estava com ela virou alienígena, e nem desconfia.',
    rulings: [
      'Você não pode pegar a carta de quem acordou com os alienígenas. Se não houver carta para pegar, nada acontece.',
      'Quem amanhecer com a carta que você pegou é um Alienígena sem poder. Quem olhar vê só o desenho dela.',
      withAny(['sentinel'], 'Com escudo na sua carta, você não troca.'),
      withAny(['doppelganger'], 'A Sósia que copiar você acorda com os alienígenas, e pega uma carta depois de você.'),
    ],
    prompts: [],
    spoken: {
      call: 'Acorde, Invasor de Corpos. Você precisa de um corpo novo.',
      sleep: 'O Invasor vai dormir.',
      do: 'A carta que você pegar também vira alienígena.',
      echo: { call: 'Se você é a Sósia e copiou o Invasor de Corpos, é a sua vez.' },
    },
  },
  empath: {
    name: 'Sensitiva',
    aliases: ['Sensitivo', 'Empata'],
    feminine: true,
    power:
      'O sorteio da noite faz uma pergunta a algumas pessoas, que podem apontar para alguém. Só você vê quem aponta para quem.',
    tip: 'Conte para quem cada pessoa apontou, e vão saber que você é a Sensitiva.',
    rulings: [
      'A pergunta é feita mesmo com a sua carta no centro, e cada pessoa responde o que quiser.',
      'Você não aponta, mesmo que o seu número esteja entre os sorteados.',
      withAny(['count'], 'Quem está com medo não aponta.'),
      withAny(['doppelganger'], 'A Sósia que copiou você assiste junto.'),
    ],
    prompts: [],
    spoken: {
      call: 'Acorde, Sensitiva, e sinta o que os outros pensam.',
      sleep: 'A Sensitiva vai dormir.',
      do: 'Veja para quem os outros apontam.',
      copied: 'Se você copiou a Sensitiva, acorde junto com ela.',
    },
  },
  nostradamus: {
    name: 'Nostradamus',
    power:
      'Você pode olhar as cartas de até três pessoas, uma por vez. O time da última é a sua profecia, que todo mundo ouve.',
    tip: 'Todo mundo sabe de qual time você precisa. Só você sabe de quem era a carta.',
    rulings: [
      'Você tem que parar na primeira carta que não for da vila.',
      'Se você não olhar nenhuma, ou a sua carta estiver no centro, o Locutor inventa uma profecia, e ela vale.',
      'A profecia vale para quem amanhecer com a sua carta. Se ninguém for daquele time, vale a vila no lugar dele.',
      'Você não é monstro, nem de time nenhum para as outras regras.',
      withAny(['doppelganger'], 'A Sósia que copiar você também olha cartas, mas fica com a sua profecia.'),
    ],
    prompts: ['De quem é a carta que você vai olhar?', 'Vai olhar uma segunda carta?', 'Vai olhar uma terceira carta?'],
    spoken: {
      call: 'Acorde, Nostradamus. Você pode ver até três cartas. A última é a sua profecia.',
      sleep: 'Durma, Nostradamus.',
      do: 'Você pode ver as cartas de até três jogadores. Pare na primeira que não for da vila.',
      echo: { call: 'Se você é a Sósia e copiou o Nostradamus, pode ver até três cartas.' },
    },
  },
} satisfies Partial<RoleCatalogue>;
