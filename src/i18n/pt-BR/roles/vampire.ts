import type { RoleCatalogue } from '../../catalogue/game.js';
import { ALIEN_CARDS, withAny } from '../../catalogue/in-play.js';

export const vampire = {
  copycat: {
    name: 'Imitador',
    aliases: ['Imitadora'],
    power:
      'Olhe uma carta do centro e assuma esse papel e o time dele. Você acorda nas chamadas dele, como se tivesse recebido a carta.',
    goal: 'Você vence do mesmo jeito que o papel copiado.',
    tip: 'Ninguém recebeu a carta que você viu, então essa história é só sua.',
    rulings: [
      'O papel copiado fica na sua carta: quem amanhecer com ela tem esse papel. Quem olhar vê só “Imitador”.',
      withAny(['doppelganger'], 'Se você vir a Sósia, vira Sósia e copia alguém na chamada dela.'),
      withAny(
        ['doppelganger'],
        'A Sósia que olhar a sua carta fica com o papel que você copiou, mas não sabe qual é, nem acorda por ele.',
      ),
      'Se a carta começou no centro, não copiou nada. Quem ficar com ela é da vila, sem poder.',
      withAny(['oracle'], 'Como Oráculo, você não responde nada, e vai para o lado em que a carta dele tiver entrado.'),
    ],
    prompts: ['Qual carta do centro você vai copiar?'],
    spoken: {
      call: 'Acorde, Imitador. Veja uma carta do centro. Esse papel agora é seu.',
      sleep: 'O Imitador vai dormir.',
      do: 'Veja uma carta do centro e devolva ao lugar. Esse papel agora é seu. Acorde quando ele for chamado.',
    },
  },
  vampire: {
    name: 'Vampiro',
    aliases: ['Vampira', 'Vampiros'],
    power:
      'Você acorda ao entardecer e vê os outros vampiros. Um de vocês tem que morder outra pessoa, que também vira vampiro.',
    tip: 'Quem leva a mordida fica sabendo, mas não de quem. Se essa pessoa morrer, você perde.',
    rulings: [
      'Quem morde é o Mestre; sem ele, o Conde; sem os dois, o Vampiro. Entre iguais, quem vem antes na mesa. Todos vocês veem quem levou a mordida.',
      'A mordida é uma marca: fica com a pessoa mesmo que a carta mude, e uma marca nova a substitui.',
      'Quem leva a mordida ainda age à noite e mantém o poder na votação.',
      withAny(['werewolf'], 'Um lobisomem mordido acorda com a alcateia, mas na votação é só vampiro.'),
      withAny(ALIEN_CARDS, 'Um alienígena mordido acorda com os colegas, mas na votação é só vampiro.'),
    ],
    prompts: ['Quem você vai morder?'],
    earlyPrompt: 'Se couber a você morder, quem vai ser? Se for um vampiro, você escolhe de novo.',
    spoken: {
      call: 'Os Vampiros deixam o caixão e encontram a família. Um de vocês escolhe uma vítima.',
      sleep: 'Os Vampiros vão dormir.',
      short: 'Vampiros.',
      wake: 'Agora, os Vampiros abrem os olhos.',
      do: 'Reparem em quem mais acordou. Um de vocês troca a marca de um jogador que dorme pela marca do vampiro.',
    },
  },
  master: {
    name: 'Mestre',
    aliases: ['Mestra'],
    power: 'Você acorda com os vampiros, e é você quem morde. Se outro vampiro votar em você, você fica sob proteção.',
    tip: 'Se tiver certeza do voto de um vampiro, deixe a mesa votar em você.',
    rulings: [
      'Sob proteção, você não morre por voto nem por tiro. Morre quem tiver mais votos entre os outros, se tiver dois ou mais.',
      'O voto de quem levou a mordida protege você.',
      withAny(['renfield'], 'O do Renfield não.'),
      withAny(['cursed'], 'O Amaldiçoado que acabou de virar não protege você.'),
      withAny(['cupid'], 'O amor ainda mata você.'),
    ],
    prompts: [],
  },
  count: {
    name: 'Conde',
    aliases: ['Condessa'],
    power: 'Você acorda com os vampiros. Depois, tem que dar a marca do medo a outra pessoa, que dorme a noite toda.',
    tip: 'Quem tem medo fica sem noite para contar, e parece estar mentindo.',
    rulings: [
      'Você não pode assustar um vampiro, nem quem acabou de levar a mordida.',
      'O medo vale para quem tem a marca no fim do entardecer, mesmo que ela mude de dono depois. Ele impede até uma ação obrigatória.',
      withAny(['werewolf', 'mason'], 'Lobisomem ou Pedreiro com medo não é visto pelos colegas.'),
      withAny(
        ['minion', 'squire', 'apprentice-tanner', 'beholder'],
        'Favorito, Escudeiro, Aprendiz de Curtidor e Observador ainda veem quem está com medo.',
      ),
      withAny(['master'], 'Se o Mestre não acordar, é você quem morde.'),
      ({ has }) => !has('master') && 'É você também quem morde.',
      withAny(
        ALIEN_CARDS,
        'Alienígena com medo não é visto pelos colegas. Quem tem medo também não acorda numa distorção.',
      ),
      withAny(['leader'], 'O Líder ainda vê quem está com medo.'),
    ],
    prompts: ['Quem vai receber a marca do medo?'],
    earlyPrompt: 'Quem vai receber a marca do medo? Se for um vampiro ou quem levou a mordida, você escolhe de novo.',
    spoken: {
      call: 'Espalhe o terror, Conde. Dê a marca do medo a um jogador que não foi mordido.',
      sleep: 'O Conde vai dormir.',
      do: 'Escolha alguém que não é vampiro nem foi mordido. Troque a marca desse jogador pela marca do medo.',
      echo: { call: 'Se você é a Sósia e copiou o Conde, dê a marca do medo a um jogador.' },
    },
  },
  renfield: {
    name: 'Renfield',
    power:
      'Você vê os vampiros e quem eles morderam. A sua marca vira a do morcego. Eles não sabem quem você é, e você não é vampiro.',
    goal: 'Você vence se nenhum vampiro morrer, mesmo que você morra.',
    goalWithoutMonsters: 'Mas, se ninguém for vampiro, você vence com a vila.',
    tip: ({ has }) =>
      has('vampire')
        ? 'Puxe os votos para você. A sua morte não custa nada aos vampiros.'
        : 'Sem ninguém para servir, ajude a vila.',
    rulings: [
      'A marca do morcego não faz nada, mas apaga a que você tinha.',
      withAny(['vampire'], 'Se ninguém for vampiro ao amanhecer, você é do time da vila.'),
    ],
    prompts: [],
    spoken: {
      call: 'Acorde, Renfield. Veja quem são os vampiros e quem eles morderam.',
      sleep: 'Agora durma, Renfield.',
      do: 'Veja quem aponta, e para quem. Depois, troque a sua marca pela marca do morcego.',
      echo: { call: 'Se você é a Sósia e copiou o Renfield, veja os vampiros e quem eles morderam.' },
    },
  },
  diseased: {
    name: 'Infectada',
    aliases: ['Infectado', 'Doente'],
    feminine: true,
    power:
      'Você tem que dar a marca da doença a um vizinho. Quem votar em você, ou em quem tiver essa marca, não pode vencer.',
    tip: 'Avise a vila: quem pega a doença perde, mesmo que o time vença.',
    rulings: [
      'Os seus vizinhos são quem vem antes e depois de você. Depois da última pessoa da lista vem a primeira.',
      'Você e quem tem a marca ainda podem vencer.',
      withAny(['bodyguard'], 'A escolha do Guarda-costas não é voto, então ele não pega nada.'),
    ],
    prompts: ['Qual vizinho vai receber a marca da doença?'],
    spoken: {
      call: 'Essa tosse pega, Infectada. Dê a marca da doença a um dos seus vizinhos.',
      sleep: 'Agora durma, Infectada.',
      do: 'Troque a marca de um dos seus dois vizinhos pela marca da doença.',
    },
  },
  cupid: {
    name: 'Cupido',
    power: 'Você pode dar a marca do amor a duas pessoas. Elas se veem, e se uma morrer, a outra morre também.',
    tip: 'Junte um suspeito a outra pessoa, e uma votação derruba os dois.',
    rulings: [
      'Você pode ser uma das duas.',
      'O amor mata mesmo quem está sob proteção, e não muda ninguém de time.',
      'Vale para quem tiver as marcas ao amanhecer. Se forem mais de duas pessoas, morrem todas juntas.',
    ],
    prompts: ['Quais duas pessoas vão se apaixonar? Você pode ser uma.'],
    spoken: {
      call: 'Prepare a flecha, Cupido. Você pode dar a marca do amor a dois jogadores.',
      sleep: 'O Cupido vai dormir.',
      do: 'Você pode trocar as marcas de dois jogadores pelas marcas do amor.',
    },
  },
  instigator: {
    name: 'Instigadora',
    aliases: ['Instigador'],
    feminine: true,
    power:
      'Você pode dar a marca do traidor a qualquer pessoa. Quem trai só vence se morrer outra pessoa do próprio time.',
    tip: 'Um traidor entre os monstros entrega o colega com gosto.',
    rulings: [
      'Você pode ficar com a marca.',
      'Para quem trai, tanto faz se o time vence ou perde.',
      'A marca não faz nada com quem não tem colega de time, nem com quem joga por conta própria.',
      withAny(['oracle'], 'Numa caçada ao Oráculo, a marca não faz nada.'),
    ],
    prompts: ['Quem vai receber a marca do traidor? Pode ser você.'],
    spoken: {
      call: 'Plante a discórdia, Instigadora. Você pode dar a marca do traidor a qualquer jogador.',
      sleep: 'Agora durma, Instigadora.',
      do: 'Você pode trocar a marca de qualquer jogador pela marca do traidor.',
    },
  },
  priest: {
    name: 'Padre',
    aliases: ['Sacerdote'],
    power: 'A sua marca vira a da clareza. Você também pode dar a marca da clareza a mais uma pessoa.',
    tip: 'Conte de quem você limpou a marca: o que essa pessoa recebeu antes da sua vez não vale mais.',
    rulings: [
      'A clareza apaga qualquer marca.',
      withAny(['count'], 'Ela tira o medo a tempo de a pessoa acordar à noite.'),
      withAny(['assassin', 'apprentice-assassin'], 'A marca do assassino é dada depois da sua vez.'),
      withAny(['pickpocket', 'gremlin'], 'As marcas ainda podem mudar de dono à noite.'),
    ],
    prompts: ['Quem mais vai receber a marca da clareza?'],
    spoken: {
      call: 'Acorde, Padre. A sua marca fica limpa, e você pode limpar a marca de mais alguém.',
      sleep: 'O Padre vai dormir.',
      do: 'Troque a sua marca por uma marca da clareza. Você pode fazer o mesmo com mais um jogador.',
      echo: { call: 'Se você é a Sósia e copiou o Padre, a sua marca fica limpa, e pode limpar outra.' },
    },
  },
  assassin: {
    name: 'Assassino',
    aliases: ['Assassina'],
    power: 'Você tem que dar a marca do assassino a qualquer pessoa.',
    tip: 'Qualquer história serve, desde que aponte para o seu alvo.',
    rulings: [
      'Você pode ficar com a marca.',
      'Vale quem tiver a marca ao amanhecer. Se houver duas, qualquer uma das mortes serve.',
      'A sua vitória não tira a de ninguém: os times podem vencer junto.',
      withAny(['apprentice-assassin'], 'Você e a Aprendiz de Assassino se veem.'),
      withAny(['doppelganger'], 'A Sósia que copiar você marca por último, e ninguém a vê.'),
    ],
    prompts: ['Quem é o seu alvo?'],
    spoken: {
      call: 'Escolha o seu alvo, Assassino, e deixe a sua marca com esse jogador.',
      sleep: 'O Assassino vai dormir.',
      do: 'Troque a marca de qualquer jogador pela marca do assassino.',
      audience: 'Quem acordou como Assassino abre os olhos de novo.',
      echo: { call: 'Se você é a Sósia e copiou o Assassino, marque o seu alvo.' },
    },
  },
  'apprentice-assassin': {
    name: 'Aprendiz de Assassino',
    aliases: ['Aprendiz de Assassina'],
    feminine: true,
    power: ({ has }) =>
      has('assassin')
        ? 'Você e o Assassino se veem. Se não houver Assassino, você tem que marcar um alvo.'
        : 'Você tem que dar a marca do assassino a qualquer pessoa.',
    tip: ({ has }) =>
      has('assassin')
        ? 'Ele sabe que você está atrás dele. Conte a sua história primeiro.'
        : 'Qualquer história serve, desde que aponte para o seu alvo.',
    rulings: [
      withAny(
        ['assassin'],
        'Se alguém for Assassino ao amanhecer, você só vence com a morte de um Assassino, mesmo que tenha marcado alguém.',
      ),
      withAny(
        ['assassin'],
        'Senão, você vale como Assassino: se ninguém tiver a marca do assassino, você é do time da vila.',
      ),
      withAny(['doppelganger'], 'Duas Aprendizes não se veem.'),
    ],
    prompts: ['Não há Assassino. Quem é o seu alvo?'],
    earlyPrompt: 'Se não houver Assassino, quem vai ser o seu alvo?',
    spoken: {
      call: 'Procure o seu mestre, Aprendiz de Assassino. Se não houver nenhum, marque você um alvo.',
      sleep: 'Boa noite, Aprendiz.',
      do: 'Se você não encontrar um Assassino, troque a marca de qualquer jogador pela marca do assassino.',
      echo: { call: 'Se você é a Sósia e copiou a Aprendiz de Assassino, procure o seu mestre.' },
    },
  },
  marksman: {
    name: 'Atirador',
    aliases: ['Atiradora'],
    power: 'Você pode olhar a carta de outra pessoa, e a marca de uma terceira.',
    tip: 'Pergunte a essa pessoa qual é a marca dela: dá para pegar uma mentira.',
    rulings: [
      'Você pode fazer uma coisa sem a outra.',
      'Nem a carta nem a marca podem ser as suas.',
      withAny(['sentinel'], 'O escudo cobre a carta, não a marca.'),
    ],
    prompts: ['Você quer olhar a carta de quem? Depois vem a marca.', 'Você quer olhar a marca de quem?'],
    spoken: {
      call: 'Mire bem, Atirador. Você pode ver a carta de um jogador e a marca de outro.',
      sleep: 'O Atirador vai dormir.',
      do: 'Você pode ver a carta de um jogador e a marca de outro, mas não as suas. Deixe tudo como estava.',
      echo: { call: 'Se você é a Sósia e copiou o Atirador, pode ver uma carta e uma marca.' },
    },
  },
  pickpocket: {
    name: 'Trombadinha',
    aliases: ['Batedor de Carteira'],
    power: 'Você pode trocar de marca com outra pessoa, e depois olhar a que pegou.',
    tip: 'Você sabe qual marca passou adiante, e com quem ela ficou.',
    rulings: [
      'A outra pessoa não fica sabendo.',
      withAny(['sentinel'], 'O escudo não cobre a marca.'),
      withAny(['count'], 'Pegar a marca do medo não faz você dormir, nem acorda quem a tinha.'),
    ],
    prompts: ['Você vai pegar a marca de quem?'],
    spoken: {
      call: 'Mãos à obra, Trombadinha. Você pode trocar de marca com outro jogador e ver a que pegou.',
      sleep: 'O Trombadinha vai dormir.',
      do: 'Você pode trocar a sua marca pela de outro jogador, e depois ver a sua marca nova.',
      echo: { call: 'Se você é a Sósia e copiou o Trombadinha, pode trocar de marca com alguém.' },
    },
  },
  gremlin: {
    name: 'Gremlin',
    power: 'Você pode trocar as cartas de duas pessoas, ou as marcas delas, sem olhar.',
    tip: 'Ouça todas as histórias antes de contar o que você trocou.',
    rulings: [
      'Você pode ser uma das duas.',
      'São duas cartas ou duas marcas, nunca uma de cada.',
      withAny(['sentinel'], 'O escudo impede de mover a carta, mas não a marca.'),
    ],
    prompts: ['Escolha duas cartas ou duas marcas para trocar. Uma pode ser a sua.'],
    spoken: {
      call: 'Hora da bagunça, Gremlin. Você pode trocar as cartas de dois jogadores, ou as marcas deles.',
      sleep: 'O Gremlin vai dormir.',
      do: 'Sem olhar, você pode trocar as cartas de dois jogadores, ou então as marcas deles.',
      echo: { call: 'Se você é a Sósia e copiou o Gremlin, pode trocar duas cartas ou duas marcas.' },
    },
  },
} satisfies Partial<RoleCatalogue>;
