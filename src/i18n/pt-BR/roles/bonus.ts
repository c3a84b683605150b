import type { RoleCatalogue } from '../../catalogue/game.js';

export const bonus = {
  'apprentice-tanner': {
    name: 'Aprendiz de Curtidor',
    power: 'Você vê quem é o Curtidor, e quer que ele consiga o que deseja.',
    tip: 'Acuse o Curtidor na medida certa para acreditarem em você.',
    rulings: [
      'O Curtidor não sabe quem você é.',
      'Se ninguém for Curtidor ao amanhecer, você vale como um: vence se morrer, e isso derrota os lobisomens e os vampiros.',
      'A sua carta não faz o Investigador Paranormal nem o Revelador pararem.',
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
      'Até quem está dormindo, com medo ou com escudo sente o cutucão.',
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
    power: 'Você vê quem já olhou ou mexeu em alguma carta ou marca.',
    tip: 'Quem tem aura e diz que dormiu está mentindo.',
    rulings: [
      'Dar uma marca conta. Dos vampiros, só conta quem mordeu; o Renfield e o Padre contam sempre.',
      'Ver outras pessoas, cutucar, pôr escudo e a olhada de todos na própria marca não contam.',
      'Você acorda antes do Gremlin, do Bêbado e da Insone.',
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
    goal: 'Você vence se nenhum lobisomem morrer, mesmo que você morra. Se ninguém for lobisomem, alguém de fora do seu time tem que morrer.',
    tip: 'Se trocaram a carta de um lobo, só você no time sabe disso.',
    rulings: [
      'Você não vê carta com escudo.',
      'Você também vê o Lobo Sonhador e o lobisomem que está com medo.',
      'Em todas as regras de vitória, você vale como Favorito.',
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
    power: 'Você vê quem acordou como Vidente ou Aprendiz de Vidente, e as cartas que essas pessoas têm agora.',
    tip: 'Você sabe separar a Vidente de verdade da falsa.',
    rulings: [
      'Você não fica sabendo qual das duas cada pessoa é.',
      'Você não vê carta com escudo.',
      'Você também vê a Vidente que está com medo.',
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
    power: 'Você dorme a noite toda. Se um lobisomem ou um vampiro votar em você, você vira um deles.',
    tip: 'O monstro que votar em você pode estar matando um dos seus.',
    rulings: [
      'Você vai para o lado que deu mais votos em você, e no empate vira lobisomem.',
      'Você vira antes de alguém morrer, e vence ou perde com o novo time.',
      'O voto do Favorito, do Escudeiro ou do Renfield não transforma você. Se você levou a mordida, continua vampiro.',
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
      'A proteção é de quem amanhecer com a carta, mesmo que tenha levado a mordida.',
      'O amor ainda mata você.',
    ],
    prompts: [],
  },
} satisfies Partial<RoleCatalogue>;
