import type { RoleCatalogue } from '../../catalogue/game.js';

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
      'Se você vir a Sósia, vira Sósia e copia alguém na chamada dela.',
      'A Sósia que olhar a sua carta fica com o papel que você copiou, mas não sabe qual é, nem acorda por ele.',
      'Se a carta começou no centro, não copiou nada. Quem ficar com ela é da vila, sem poder.',
    ],
    prompts: ['Qual carta do centro você vai copiar?'],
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
      'Quem leva a mordida ainda age à noite e mantém o poder na votação. Um lobisomem mordido acorda com a alcateia, mas na votação é só vampiro.',
    ],
    prompts: ['Quem você vai morder?'],
    earlyPrompt: 'Se couber a você morder, quem vai ser? Se for um vampiro, você escolhe de novo.',
  },
  master: {
    name: 'Mestre',
    aliases: ['Mestra'],
    power: 'Você acorda com os vampiros, e é você quem morde. Se outro vampiro votar em você, você fica sob proteção.',
    tip: 'Se tiver certeza do voto de um vampiro, deixe a mesa votar em você.',
    rulings: [
      'Sob proteção, você não morre por voto nem por tiro. Morre quem tiver mais votos entre os outros, se tiver dois ou mais.',
      'O voto de quem levou a mordida protege você. O do Renfield não, nem o do Amaldiçoado que acabou de virar.',
      'O amor ainda mata você.',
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
      'Lobisomem ou Pedreiro com medo não é visto pelos colegas. Favorito, Escudeiro, Aprendiz de Curtidor e Observador ainda veem quem está com medo.',
      'Se o Mestre não acordar, é você quem morde.',
    ],
    prompts: ['Quem vai receber a marca do medo?'],
    earlyPrompt: 'Quem vai receber a marca do medo? Se for um vampiro ou quem levou a mordida, você escolhe de novo.',
  },
  renfield: {
    name: 'Renfield',
    power:
      'Você vê os vampiros e quem eles morderam. A sua marca vira a do morcego. Eles não sabem quem você é, e você não é vampiro.',
    goal: 'Você vence com os vampiros, mesmo que morra. Se ninguém for vampiro, você vence com a vila.',
    tip: 'Puxe os votos para você. A sua morte não custa nada aos vampiros.',
    rulings: [
      'A marca do morcego não faz nada, mas apaga a mordida ou o medo.',
      'Se ninguém for vampiro ao amanhecer, você é do time da vila.',
    ],
    prompts: [],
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
      'A escolha do Guarda-costas não é voto, então ele não pega nada.',
    ],
    prompts: ['Qual vizinho vai receber a marca da doença?'],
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
      'A marca não faz nada com quem não tem colega de time, nem com quem joga por conta própria, como o Curtidor.',
    ],
    prompts: ['Quem vai receber a marca do traidor? Pode ser você.'],
  },
  priest: {
    name: 'Padre',
    aliases: ['Sacerdote'],
    power: 'A sua marca vira a da clareza. Você também pode dar a marca da clareza a mais uma pessoa.',
    tip: 'Só você tem certeza de não terminar o entardecer como vampiro.',
    rulings: [
      'A clareza apaga qualquer marca, e tira o medo a tempo de a pessoa acordar à noite.',
      'O Assassino marca depois de você, e as marcas ainda podem mudar de dono à noite.',
    ],
    prompts: ['Quem mais vai receber a marca da clareza?'],
  },
  assassin: {
    name: 'Assassino',
    aliases: ['Assassina'],
    power: 'Você tem que dar a sua marca a qualquer pessoa. Você joga por conta própria, e quer que ela morra.',
    tip: 'Qualquer história serve, desde que aponte para o seu alvo.',
    rulings: [
      'Você pode ficar com a marca.',
      'Vale quem tiver a marca ao amanhecer. Se houver duas, qualquer uma das mortes serve.',
      'A sua vitória não tira a de ninguém: os times podem vencer junto.',
      'Você e a Aprendiz de Assassino se veem. A Sósia que copiar você marca por último, e ninguém a vê.',
    ],
    prompts: ['Quem é o seu alvo?'],
  },
  'apprentice-assassin': {
    name: 'Aprendiz de Assassino',
    aliases: ['Aprendiz de Assassina'],
    feminine: true,
    power:
      'Você e o Assassino se veem, e você quer que ele morra. Se não houver Assassino, você tem que marcar um alvo.',
    tip: 'Ele sabe que você está atrás dele. Conte a sua história primeiro.',
    rulings: [
      'Se alguém for Assassino ao amanhecer, você só vence com a morte de um Assassino, mesmo que tenha marcado alguém.',
      'Senão, você vale como Assassino: se ninguém tiver a marca do assassino, você é do time da vila.',
      'Duas Aprendizes não se veem.',
    ],
    prompts: ['Não há Assassino. Quem é o seu alvo?'],
    earlyPrompt: 'Se não houver Assassino, quem vai ser o seu alvo?',
  },
  marksman: {
    name: 'Atirador',
    aliases: ['Atiradora'],
    power: 'Você pode olhar a carta de outra pessoa, e a marca de uma terceira.',
    tip: 'As marcas mudam gente de time, e só você pode conferir a de alguém.',
    rulings: [
      'Você pode fazer uma coisa sem a outra.',
      'Nem a carta nem a marca podem ser as suas.',
      'O escudo cobre a carta, não a marca.',
    ],
    prompts: ['Você quer olhar a carta de quem? Depois vem a marca.', 'Você quer olhar a marca de quem?'],
  },
  pickpocket: {
    name: 'Trombadinha',
    aliases: ['Batedor de Carteira'],
    power: 'Você pode trocar de marca com outra pessoa, e depois olhar a que pegou.',
    tip: 'Se você levou a mordida, pode passá-la adiante, e sabe com quem ela ficou.',
    rulings: [
      'A outra pessoa não fica sabendo.',
      'O escudo não cobre a marca.',
      'Pegar a marca do medo não faz você dormir, nem acorda quem a tinha.',
    ],
    prompts: ['Você vai pegar a marca de quem?'],
  },
  gremlin: {
    name: 'Gremlin',
    power: 'Você pode trocar as cartas de duas pessoas, ou as marcas delas, sem olhar.',
    tip: 'Ouça todas as histórias antes de contar o que você trocou.',
    rulings: [
      'Você pode ser uma das duas.',
      'São duas cartas ou duas marcas, nunca uma de cada.',
      'O escudo impede de mover a carta, mas não a marca.',
    ],
    prompts: ['Escolha duas cartas ou duas marcas para trocar. Uma pode ser a sua.'],
  },
} satisfies Partial<RoleCatalogue>;
