import type { RoleCatalogue } from '../../catalogue/game.js';
import { ALIEN_CARDS, withAny, withArtifact } from '../../catalogue/in-play.js';
import { aMonster, aThreat } from './nouns.js';

export const daybreak = {
  sentinel: {
    name: 'Sentinela',
    feminine: true,
    power: ({ has }) =>
      has('curator')
        ? 'Você pode pôr um escudo na carta de outra pessoa. Ninguém pode olhar, mover nem pôr artefato nessa carta.'
        : 'Você pode pôr um escudo na carta de outra pessoa. Ninguém pode olhar nem mover essa carta.',
    tip: 'Carta com escudo não sai do lugar. Quem disser que mexeu nela depois está mentindo.',
    rulings: [
      withAny(
        ['robber', 'drunk', 'insomniac'],
        'O escudo vale até para quem tem a carta: Ladrão e Bêbado não trocam, e a Insone não vê nada.',
      ),
      'Quem acorda vê os escudos, e de dia todo mundo vê.',
      'O escudo não protege da votação.',
    ],
    prompts: ['Você vai pôr o escudo na carta de quem?'],
    spoken: {
      call: 'É a vez da Sentinela. Você pode proteger a carta de outro jogador com o escudo.',
      sleep: 'Agora durma, Sentinela.',
      do: 'Você pode pôr o escudo na carta de outro jogador. Ninguém mais pode tocar nela.',
    },
  },
  'alpha-wolf': {
    name: 'Lobo Alfa',
    aliases: ['Alfa', 'Loba Alfa', 'Lobisomem Alfa'],
    power:
      'Você acorda com os lobisomens. Depois, tem que trocar a quarta carta do centro, um lobisomem, pela de alguém de fora da alcateia.',
    tip: 'O novo lobo nem desconfia, e a alcateia perde se ele morrer.',
    rulings: [
      'Com você no baralho, há um Lobisomem a mais no Centro 4. Qualquer poder que use o centro vale para essa carta.',
      'Você não olha nenhuma das duas cartas. Se já mexeram no Centro 4, você entrega a que estiver lá.',
      withAny(['sentinel'], 'Se todos de fora da alcateia tiverem escudo, nada acontece.'),
      withAny(['doppelganger'], 'A Sósia que copiar você pode escolher qualquer pessoa, menos ela mesma e você.'),
    ],
    prompts: ['Quem vai receber a quarta carta do centro?'],
    earlyPrompt: 'Quem vai receber a quarta carta do centro? Se for alguém da alcateia, você escolhe de novo.',
    spoken: {
      call: 'É a vez do Lobo Alfa. Entregue a carta extra de lobisomem a outro jogador.',
      sleep: 'Agora durma, Lobo Alfa.',
      do: 'Sem olhar, troque a carta extra do centro pela de um jogador que não seja do bando.',
    },
  },
  'mystic-wolf': {
    name: 'Lobo Místico',
    aliases: ['Loba Mística', 'Lobisomem Místico'],
    power: 'Você acorda com os lobisomens. Depois, pode olhar a carta de outra pessoa.',
    tip: 'O que você viu mostra qual papel é melhor não declarar.',
    rulings: [
      withAny(['alpha-wolf'], 'Você olha depois da troca do Lobo Alfa.'),
      ({ loneWolf }) =>
        loneWolf === true && 'Se não houver outro lobisomem, você também pode olhar uma carta do centro.',
      ({ loneWolf }) =>
        loneWolf === undefined && 'Se a mesa permitir, a olhada do lobo solitário no centro também vale para você.',
    ],
    prompts: ['Você quer olhar a carta de quem?'],
    spoken: {
      call: 'É a vez do Lobo Místico. Use o seu faro: você pode ver a carta de outro jogador.',
      sleep: 'Agora durma, Lobo Místico.',
      do: 'Você pode ver a carta de outro jogador e devolver ao lugar.',
    },
  },
  'dream-wolf': {
    name: 'Lobo Sonhador',
    aliases: ['Loba Sonhadora', 'Lobo dos Sonhos', 'Lobo Dorminhoco'],
    power: 'Você dorme a noite toda. A alcateia sabe quem você é, mas você não sabe quem são os outros lobos.',
    tip: 'Repare em quem defende você. Pode ser a sua alcateia.',
    rulings: [
      withAny(['minion', 'squire'], 'O Favorito e o Escudeiro também ficam sabendo quem você é.'),
      'Mesmo dormindo você conta, então o outro lobisomem não é lobo solitário.',
    ],
    prompts: [],
    spoken: {
      sleeper: 'Sem abrir os olhos, Lobo Sonhador, levante o polegar.',
      sleeperToo: 'Você também, Lobo Sonhador.',
    },
  },
  'apprentice-seer': {
    name: 'Aprendiz de Vidente',
    aliases: ['Aprendiz', 'Vidente Aprendiz'],
    feminine: true,
    power: 'Você pode olhar uma carta do centro.',
    tip: 'Alguém pode declarar justamente o papel que você viu no centro. Espere para ver.',
    rulings: [withAny(['witch', 'drunk'], 'Você olha antes de a Bruxa e o Bêbado mexerem no centro.')],
    prompts: ['Qual carta do centro você quer olhar?'],
    spoken: {
      call: 'É a vez da Aprendiz de Vidente. Você pode espiar uma carta do centro.',
      sleep: 'Boa noite, Aprendiz.',
      do: 'Você pode ver uma carta do centro e devolver ao lugar.',
    },
  },
  'paranormal-investigator': {
    name: 'Investigador Paranormal',
    aliases: ['Investigador', 'Investigadora', 'Investigadora Paranormal'],
    power: (game) =>
      `Você pode olhar as cartas de até duas outras pessoas, uma por vez. Se vir ${aThreat(game)}, você para e assume esse papel.`,
    tip: 'Cada olhada pode mudar o seu lado. Vale parar na primeira.',
    rulings: [
      'O novo papel fica na carta que você recebeu: quem amanhecer com ela tem esse papel.',
      withAny(['werewolf'], 'Se você virar lobisomem, a alcateia não fica sabendo.'),
      withAny(['minion', 'doppelganger'], 'Ver o Favorito ou a Sósia não muda nada.'),
      withAny(['synthetic-alien'], 'A carta do Alienígena Sintético também faz você parar, e você vira Sintético.'),
      withAny(
        ['groob', 'zerb', 'body-snatcher'],
        'Com o Groob, o Zerb ou o Invasor de Corpos, você vira um Alienígena comum.',
      ),
      withAny(
        ['oracle', 'body-snatcher'],
        'A carta que entrou para os monstros esta noite vale só pelo que está escrito nela.',
      ),
    ],
    prompts: ['Você quer investigar a carta de quem?', 'Quer investigar mais uma carta?'],
    spoken: {
      call: 'É a vez do Investigador Paranormal. Examine até dois jogadores, se tiver coragem.',
      sleep: 'Boa noite, Investigador.',
      do: 'Você pode ver as cartas de até dois jogadores. Se achar um lobisomem ou o Curtidor, pare. Esse papel agora é seu.',
    },
  },
  witch: {
    name: 'Bruxa',
    aliases: ['Bruxo', 'Feiticeira'],
    feminine: true,
    power: 'Você pode olhar uma carta do centro. Se olhar, tem que trocá-la pela carta de alguém, que pode ser você.',
    tip: (game) => `Entregue ${aMonster(game)} a alguém e você já sabe em quem votar.`,
    rulings: ['Você não vê a carta que vai para o centro.', 'Se você olhar e o tempo acabar, a pessoa é sorteada.'],
    prompts: [
      'Qual carta do centro você quer olhar? Depois vai ter que dá-la a alguém.',
      'Quem vai receber essa carta? Pode ser você.',
    ],
    spoken: {
      call: 'É a vez da Bruxa. Você pode ver uma carta do centro. Se olhar, troque pela de qualquer jogador.',
      sleep: 'Boa noite, Bruxa.',
      do: 'Você pode ver uma carta do centro. Se olhar, troque pela de qualquer jogador, sem ver a dele.',
    },
  },
  'village-idiot': {
    name: 'Idiota da Vila',
    aliases: ['Idiota', 'Idiota da Aldeia', 'Bobo da Vila'],
    power:
      'Você pode girar as cartas de todas as outras pessoas: cada carta vai para quem está ao lado, no sentido que você escolher.',
    tip: 'Ouça todas as histórias antes de contar para que lado as cartas foram.',
    rulings: [
      'A sua carta fica parada, e as outras pulam a sua posição.',
      withAny(['sentinel'], 'As cartas com escudo também ficam paradas.'),
      'A mesa é uma roda: depois da última pessoa da lista vem a primeira.',
    ],
    prompts: ['Para que lado vão as cartas dos outros?'],
    spoken: {
      call: 'É a vez do Idiota da Vila. Você pode girar as cartas dos outros pela mesa.',
      sleep: 'O Idiota da Vila dorme.',
      do: 'Você pode passar as cartas dos outros um lugar adiante, todas para a esquerda ou todas para a direita.',
    },
  },
  revealer: {
    name: 'Revelador',
    aliases: ['Reveladora'],
    power: (game) =>
      `Você pode virar a carta de outra pessoa. Ela fica à vista de todos, a não ser que seja ${aThreat(game)}.`,
    tip: 'Se você teve que esconder a carta de novo, a vila só tem a sua palavra.',
    rulings: [
      'A carta que não pode ficar à vista é desvirada, e só você a viu.',
      withAny(['doppelganger'], 'Só vale o que está na carta: a Sósia fica à vista, seja qual for o papel copiado.'),
      withAny(['synthetic-alien'], 'A carta do Alienígena Sintético também é desvirada.'),
      withAny(
        ['oracle', 'body-snatcher'],
        'A carta que entrou para os monstros esta noite vale só pelo que está escrito nela.',
      ),
    ],
    prompts: ['Você quer virar a carta de quem?'],
    spoken: {
      call: 'É a vez do Revelador. Chega de segredos: você pode virar a carta de outro jogador.',
      sleep: 'O Revelador vai dormir.',
      do: 'Você pode virar para cima a carta de outro jogador. Se for um lobisomem ou o Curtidor, vire de volta.',
      echo: { call: 'Se você é a Sósia e copiou o Revelador, pode virar a carta de outro jogador.' },
    },
  },
  curator: {
    name: 'Curador',
    aliases: ['Curadora'],
    power: 'Você pode pôr um artefato sorteado, sem olhar, na carta de qualquer pessoa, até na sua.',
    tip: 'Um artefato pode mudar alguém de lado. Repare em como essa pessoa age.',
    rulings: [
      'Ao amanhecer, todos veem quem tem artefato, mas só quem o recebeu vê qual é.',
      'Com a Garra a pessoa vira Lobisomem; com o Ferrete, Aldeão; com o Porrete, Curtidor. A carta e os poderes dela deixam de valer.',
      'O Vazio não faz nada. A Máscara proíbe falar, e o Manto, olhar para a mesa: depende da honestidade de cada um.',
      'Cada carta recebe no máximo um artefato.',
      withAny(['sentinel'], 'A carta com escudo não recebe nenhum.'),
      withArtifact(
        'bow',
        'Com a caixa Alien há mais artefatos. Com o Arco a pessoa vira Caçador; com a Capa, Príncipe; com a Espada, Guarda-costas. Com a Adaga ela mantém o papel, mas precisa que um colega de time morra.',
      ),
      withArtifact('mist', 'Com a Névoa a pessoa vira Vampiro.'),
      withArtifact('alien-artifact', 'Com o Artefato Alienígena a pessoa vira Alienígena.'),
      withAny(ALIEN_CARDS, 'Se uma distorção mover a carta, o artefato continua com a mesma pessoa.'),
    ],
    prompts: ['Quem vai receber um artefato? Pode ser você.'],
    spoken: {
      call: 'É a vez do Curador. Você pode deixar um artefato com qualquer jogador.',
      sleep: 'O Curador vai dormir.',
      do: 'Sem olhar, você pode pôr um artefato na carta de qualquer jogador que ainda esteja sem.',
      echo: { call: 'Se você é a Sósia e copiou o Curador, pode dar um artefato a quem ainda não tem.' },
    },
  },
  bodyguard: {
    name: 'Guarda-costas',
    aliases: ['Segurança'],
    power: 'Você dorme a noite toda. O seu voto protege: quem o recebe não morre na votação.',
    tip: 'Vote em alguém de confiança, não em quem parece suspeito.',
    rulings: [
      'O seu voto não conta contra ninguém.',
      withAny(['hunter'], 'A proteção também segura o tiro do Caçador.'),
      withAny(['cupid'], 'A proteção não impede a morte por amor.'),
      'Morre quem tiver mais votos entre os desprotegidos, se tiver dois ou mais.',
      'O poder é de quem for Guarda-costas ao amanhecer.',
    ],
    prompts: [],
  },
} satisfies Partial<RoleCatalogue>;
