import type { SpokenCatalogue } from '../../catalogue/spoken.js';

export const base = {
  doppelganger: {
    call: [
      'É a vez da Sósia. Escolha um jogador para copiar e veja o que você pode fazer.',
      'O espelho da Sósia está vazio. Escolha um jogador e fique com o rosto dele.',
      'Que rosto a Sósia vai usar hoje? Veja a carta de outro jogador e assuma esse papel.',
    ],
    short: 'Sósia.',
    sleep: ['A Sósia volta a dormir.', 'A Sósia some no escuro.', 'A Sósia tira a máscara.'],
  },
  'doppelganger-minion': {
    call: 'Se você é a Sósia e copiou o Favorito, veja quem são os lobisomens.',
    short: 'Sósia do Favorito.',
    sleep: 'Agora volte a dormir.',
  },
  werewolf: {
    call: [
      'É a hora dos Lobisomens. Vejam quem é do bando. Quem estiver sozinho pode ver uma carta do centro.',
      'Hora de caçar, Lobisomens! Procurem o bando. Quem estiver sozinho pode ver uma carta do centro.',
      'A lua está cheia, Lobisomens. Vejam quem caça com vocês. Um lobo sozinho pode ver uma carta do centro.',
    ],
    short: 'Lobisomens.',
    sleep: ['Os Lobisomens vão dormir.', 'Para a toca, Lobisomens.', 'Os Lobisomens se calam.'],
  },
  minion: {
    call: [
      'É a vez do Favorito. Saia das sombras e descubra quem são os lobisomens.',
      'Os seus senhores estão por perto, Favorito. Descubra quem são os lobisomens.',
      'Siga as pegadas na lama, Favorito, e veja os lobisomens por quem você daria a vida.',
    ],
    short: 'Favorito.',
    sleep: ['O Favorito vai dormir.', 'Nem um pio, Favorito.', 'O Favorito se esconde.'],
  },
  mason: {
    call: [
      'É a vez dos Pedreiros. Abram os olhos e vejam em quem podem confiar.',
      'Três batidas na porta secreta. Acordem, Pedreiros, e vejam quem responde.',
      'Acendam as lanternas, Pedreiros, e procurem um rosto amigo.',
    ],
    short: 'Pedreiros.',
    sleep: ['Boa noite, Pedreiros.', 'Apaguem a luz, Pedreiros.', 'Os Pedreiros se despedem.'],
  },
  seer: {
    call: [
      'É a vez da Vidente. Você pode ver a carta de outro jogador, ou duas cartas do centro.',
      'A névoa se abre diante da Vidente. Você pode ver a carta de outro jogador, ou duas do centro.',
      'A bola de cristal da Vidente brilha. Ela pode mostrar a carta de um jogador, ou duas do centro.',
    ],
    short: 'Vidente.',
    sleep: ['Boa noite, Vidente.', 'A visão da Vidente acabou.', 'Chega de visões, Vidente.'],
  },
  robber: {
    call: [
      'É a vez do Ladrão. Você pode trocar de carta com outro jogador e ver o que roubou.',
      'A janela ficou aberta, Ladrão. Você pode trocar de carta com alguém e ver o que levou.',
      'Na ponta dos pés, Ladrão. Você pode pegar a carta de alguém, deixar a sua e ver o que ganhou.',
    ],
    short: 'Ladrão.',
    sleep: ['O Ladrão vai dormir.', 'O Ladrão some na noite.', 'O Ladrão foge para casa.'],
  },
  troublemaker: {
    call: [
      'É a vez do Encrenqueiro. Você pode trocar as cartas de outros dois jogadores.',
      'A vila está calma demais para o Encrenqueiro. Você pode trocar as cartas de outros dois jogadores.',
      'Ninguém está de olho no Encrenqueiro. Se quiser, escolha outros dois jogadores e troque as cartas deles.',
    ],
    short: 'Encrenqueiro.',
    sleep: ['O Encrenqueiro vai dormir.', 'O Encrenqueiro dá risada.', 'O Encrenqueiro disfarça.'],
  },
  drunk: {
    call: [
      'É a vez do Bêbado. Troque a sua carta por uma do centro, e nada de espiar.',
      'A taverna vai fechar, Bêbado. Deixe a sua carta no centro e leve outra, sem olhar.',
      'Qual era mesmo a sua carta, Bêbado? Tanto faz. Troque por uma do centro.',
    ],
    short: 'Bêbado.',
    sleep: ['Boa noite, Bêbado.', 'O Bêbado cai no sono.', 'O Bêbado está roncando.'],
  },
  insomniac: {
    call: [
      'É a vez da Insone. Ainda acordada? Veja qual é a sua carta agora.',
      'Um barulho acordou a Insone. Confira qual é a sua carta agora.',
      'A Insone cansou de contar carneirinhos. Olhe a sua carta mais uma vez.',
    ],
    short: 'Insone.',
    sleep: ['A Insone tenta dormir.', 'A Insone apaga a vela.', 'A Insone volta para a cama.'],
  },
  'doppelganger-insomniac': {
    call: 'Se você é a Sósia e copiou a Insone, veja qual é a sua carta agora.',
    short: 'Sósia da Insone.',
    sleep: 'Agora volte a dormir.',
  },
} satisfies Partial<SpokenCatalogue['calls']>;
