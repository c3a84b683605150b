import type { FatalVotes, SpokenCatalogue } from '../catalogue/spoken.js';
import { articleOf, roles } from './roles/index.js';

const IN_WORDS: Readonly<Record<FatalVotes, string>> = {
  2: 'dois',
  3: 'três',
  4: 'quatro',
  5: 'cinco',
  6: 'seis',
  7: 'sete',
  8: 'oito',
  9: 'nove',
};

// No sentence opens with a role's name: the voice blurs a line's first consonant, and a listener needs a moment.
// Rare names (Sósia, Insone, Encrenqueiro) are made out far better after an article than as a form of address.
export const spoken: SpokenCatalogue = {
  dusk: [
    'O sol se põe, e os morcegos saem. É hora de fechar os olhos.',
    'A tarde cai sobre a vila. Olhos fechados, e cuidado com o pescoço.',
  ],
  opening: [
    'A noite cai sobre a vila. Silêncio! É hora de fechar os olhos.',
    'A lua aparece, e algo se mexe na floresta. Todos de olhos fechados.',
    'A última vela se apaga. Portas trancadas, olhos fechados.',
  ],
  usual: (role) => {
    const { name, feminine } = roles[role];
    return {
      short: `${name}.`,
      wake: `Agora, ${name}, abra os olhos.`,
      also: `Você também, ${name}.`,
      claim: `Eu comecei como ${name}.`,
      dead: `Morreu ${articleOf(role)} ${name}.`,
      echo: {
        short: `Sósia ${feminine ? 'da' : 'do'} ${name}.`,
        sleep: 'Agora volte a dormir.',
        wake: `Se você é a Sósia e copiou ${articleOf(role)} ${name}, abra os olhos.`,
      },
    };
  },
  rolelessCalls: {
    marks: {
      call: 'O sol já se foi. Agora, cada um vê a sua própria marca.',
      sleep: 'Agora, todos dormem.',
      short: 'As marcas.',
      wake: 'Agora todos abrem os olhos.',
      do: 'Cada um vê a própria marca, em segredo, e devolve ao lugar.',
    },
    lovers: {
      call: 'Acordem, Apaixonados, e vejam com quem dividem o coração.',
      sleep: 'Bons sonhos, Apaixonados.',
      short: 'Apaixonados.',
      wake: 'Quem tem a marca do amor abre os olhos.',
      do: 'Olhem em volta e vejam quem mais acordou.',
    },
  },
  atOnce: {
    open: 'A noite cai. Cada um olha o seu painel e escolhe agora.',
    more: 'Veja se tem outra escolha no painel.',
    look: 'Veja o que a noite revelou.',
  },
  dawn: [
    'O sol nasceu! Abram os olhos e descubram quem são os monstros.',
    'O galo cantou! Abram os olhos. Em quem ainda se pode confiar?',
    'Amanheceu na vila. É hora de acordar e contar a sua história.',
  ],
  minuteLeft: 'Agora falta um minuto. Quem está mentindo?',
  halfMinuteLeft: 'Agora faltam trinta segundos. É hora de decidir.',
  vote: 'Acabou a conversa. É hora de votar. Três, dois, um!',
  // Without its accent, the voice stresses the wrong syllable.
  says: (name) => `Agora ${name === 'Iris' ? 'Íris' : name} diz:`,
  ending: {
    noDeaths: 'A vila votou, e ninguém morre.',
    votes: (count) => `A vila votou. Com ${IN_WORDS[count]} votos, alguém vai morrer.`,
    several: 'A vila votou, e mais de uma pessoa vai morrer.',
  },
  outcomes: {
    village: ['Um lobisomem caiu. A vila venceu!', 'A fera está morta, e todos podem dormir em paz. A vila venceu!'],
    peace: [
      'Não havia monstros, e ninguém morreu. A vila venceu!',
      'Era só um susto, e vocês mantiveram a calma. A vila venceu!',
    ],
    wolves: [
      'As feras continuam entre vocês. Os lobisomens venceram!',
      'A próxima noite será de festa na floresta. Os lobisomens venceram!',
    ],
    minion: [
      'Não havia lobos, mas correu sangue. O Favorito venceu!',
      'A vila caçou um lobo que não existia. O Favorito venceu!',
    ],
    tanner: ['Era tudo o que ele queria. O Curtidor venceu!', 'Alguém aqui morreu sorrindo. O Curtidor venceu!'],
    'tanner-and-village': [
      'O Curtidor conseguiu o que queria, e um lobo caiu junto. Ele vence com a vila!',
      'Um lobo morreu, e o Curtidor também. A vitória é dele e da vila!',
    ],
    'village-vampire': ['Um vampiro virou pó. A vila venceu!', 'Um caixão vai ficar vazio esta noite. A vila venceu!'],
    'village-epic': ['A vila venceu!'],
    henchmen: ['O time dos lobisomens venceu!'],
    vampires: [
      'Os sorrisos escondiam dentes afiados. Os vampiros venceram!',
      'Hoje à noite tem jantar no castelo. Os vampiros venceram!',
    ],
    'tanners-heir': ['Na falta do Curtidor, ganhou o seu Aprendiz!'],
    'apprentice-tanner': ['O Aprendiz de Curtidor ganhou!'],
    assassin: ['O Assassino ganhou!'],
    'assassins-heir': ['Na falta do Assassino, ganhou a sua Aprendiz!'],
    'apprentice-assassin': ['Ganhou a Aprendiz de Assassino!'],
    traitor: ['Um traidor ganhou!'],
    nobody: ['Um dia triste para todos. Ninguém venceu.', 'Foi tanta conversa para nada. Ninguém venceu.'],
  },
  realCards: {
    signal: {
      wolves: 'De olhos fechados, Lobisomens, levantem o polegar.',
      vampires: 'De olhos fechados, Vampiros, apontem para quem vocês morderam.',
      tanners: 'Sem abrir os olhos, Curtidor, levante o polegar.',
      seers: 'De olhos fechados, Vidente e Aprendiz de Vidente, levantem o polegar.',
      auras: 'Quem usou o seu poder para ver ou mover uma carta ou marca levanta o polegar, de olhos fechados.',
    },
    night: {
      close: ['Agora feche os olhos de novo.', 'O tempo acabou. Feche os olhos.'],
      'close-all': 'Agora todos fecham os olhos.',
      'thumbs-away': 'Podem abaixar o polegar.',
      'hands-down': 'Podem abaixar a mão, Vampiros.',
      'lone-wolf': 'Quem não encontrar outro lobo pode ver uma carta do centro.',
      'vampires-too': 'O mesmo vale para um vampiro.',
      'who-bites': 'Quem escolhe é o Mestre. Na falta dele, o Conde, e por último o Vampiro.',
      'copy-list': 'Veja se o seu novo papel está nesta lista.',
      'copy-acts': 'Se estiver, use o poder dele agora.',
      'copy-wakes': 'Daqui em diante, só acorde quando eu chamar a Sósia, ou um grupo do qual você faça parte.',
      fear: 'Quem tem a marca do medo fica de olhos fechados a noite toda, mesmo se for chamado.',
      'unless-afraid': 'A não ser que você tenha visto a marca do medo.',
      nudge: 'Ainda de olhos fechados, cada um mexe um pouquinho na própria carta.',
      again: 'Vou repetir. Quem já fez a sua ação não faz de novo.',
      'new-role': 'Se você ficar com outro papel, não acorde nem faça sinal por causa dele.',
      'copy-only': 'Agora eu falo só com a Sósia. Os outros continuam dormindo.',
      'copy-stays': 'Um aviso para a Sósia: você só entra no grupo da carta que copiou, e só faz os sinais dela.',
      'copy-copycat': 'Se você viu o Imitador, tem o mesmo papel que ele, sem saber qual, e não acorda por isso.',
      shield: 'Pule qualquer carta que tenha escudo. Nem o dono pode mexer nela.',
      'nudge-shield': 'Quem sentir um escudo em cima da carta não mexe nela.',
      'take-turns': 'Se mais alguém tem esse papel, cada um espera a sua vez.',
      'old-marks': 'Quem der uma marca coloca a antiga embaixo da mesma pilha, sem olhar.',
    },
    day: {
      'no-looking': 'De agora em diante, ninguém pode olhar carta nenhuma.',
      'no-marks': 'O mesmo vale para as marcas.',
      artifacts: 'Quem recebeu um artefato pode olhar agora, em segredo.',
      vote: 'Acabou a conversa. No fim da contagem, apontem para outro jogador. Três, dois, um!',
    },
  },
  teach: {
    goal: 'Cada um tem uma carta secreta, e outras três ficam no centro.',
    win: 'A votação é uma só. Se um lobisomem morrer, a vila vence. Se não, vencem os lobos.',
    swaps: 'À noite, as cartas podem ser trocadas. Você é a carta que tiver no fim, e não pode olhar de novo.',
    talk: 'De dia, todo mundo conversa. E vale mentir!',
    werewolf: 'Cada Lobisomem sabe quem é do bando.',
    minion: 'O Favorito conhece os lobos e joga com eles.',
    mason: 'Os dois Pedreiros se reconhecem.',
    seer: 'A Vidente pode ver a carta de alguém, ou duas do centro.',
    robber: 'O Ladrão pode trocar de carta com alguém e ver a nova.',
    troublemaker: 'O Encrenqueiro pode trocar as cartas de outras duas pessoas.',
    insomniac: 'A Insone confere a sua carta no fim da noite.',
    hunter: 'Se o Caçador morrer, quem recebeu o voto dele morre junto.',
    villager: 'O Aldeão conta só com a esperteza.',
  },
};
