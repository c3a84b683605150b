import type { SpokenCatalogue } from '../../catalogue/spoken.js';

export const base = {
  doppelganger: {
    call: 'É a vez da Sósia. Escolha um jogador para copiar e veja o que você pode fazer.',
    short: 'Sósia.',
    sleep: 'Agora durma, Sósia.',
  },
  'doppelganger-minion': {
    call: 'Atenção, Sósia. Se você copiou o Favorito, veja quem são os lobisomens.',
    short: 'Sósia do Favorito.',
    sleep: 'Agora durma, Sósia.',
  },
  werewolf: {
    call: 'É a hora dos Lobisomens. Vejam quem é do bando. Quem estiver sozinho pode ver uma carta do centro.',
    short: 'Lobisomens.',
    sleep: 'Os Lobisomens vão dormir.',
  },
  minion: {
    call: 'É a vez do Favorito. Saia das sombras e descubra quem são os lobisomens.',
    short: 'Favorito.',
    sleep: 'O Favorito vai dormir.',
  },
  mason: {
    call: 'É a vez dos Pedreiros. Abram os olhos e vejam em quem podem confiar.',
    short: 'Pedreiros.',
    sleep: 'Boa noite, Pedreiros.',
  },
  seer: {
    call: 'É a vez da Vidente. Você pode ver a carta de outro jogador, ou duas cartas do centro.',
    short: 'Vidente.',
    sleep: 'Boa noite, Vidente.',
  },
  robber: {
    call: 'É a vez do Ladrão. Você pode trocar de carta com outro jogador e ver o que roubou.',
    short: 'Ladrão.',
    sleep: 'O Ladrão vai dormir.',
  },
  troublemaker: {
    call: 'É a vez do Encrenqueiro. Você pode trocar as cartas de outros dois jogadores.',
    short: 'Encrenqueiro.',
    sleep: 'O Encrenqueiro vai dormir.',
  },
  drunk: {
    call: 'É a vez do Bêbado. Troque a sua carta por uma do centro, e nada de espiar.',
    short: 'Bêbado.',
    sleep: 'Boa noite, Bêbado.',
  },
  insomniac: {
    call: 'É a vez da Insone. Ainda acordada? Veja qual é a sua carta agora.',
    short: 'Insone.',
    sleep: 'Agora durma, Insone.',
  },
  'doppelganger-insomniac': {
    call: 'Atenção, Sósia. Se você copiou a Insone, veja qual é a sua carta agora.',
    short: 'Sósia da Insone.',
    sleep: 'Agora durma, Sósia.',
  },
} satisfies Partial<SpokenCatalogue['calls']>;
