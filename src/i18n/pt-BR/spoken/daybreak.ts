import type { SpokenCatalogue } from '../../catalogue/spoken.js';

export const daybreak = {
  sentinel: {
    call: 'É a vez da Sentinela. Você pode proteger a carta de outro jogador com o escudo.',
    short: 'Sentinela.',
    sleep: 'Agora durma, Sentinela.',
  },
  'alpha-wolf': {
    call: 'É a vez do Lobo Alfa. Entregue a carta extra de lobisomem a outro jogador.',
    short: 'Lobo Alfa.',
    sleep: 'Agora durma, Lobo Alfa.',
  },
  'mystic-wolf': {
    call: 'É a vez do Lobo Místico. Use o seu faro: você pode ver a carta de outro jogador.',
    short: 'Lobo Místico.',
    sleep: 'Agora durma, Lobo Místico.',
  },
  'apprentice-seer': {
    call: 'É a vez da Aprendiz de Vidente. Você pode espiar uma carta do centro.',
    short: 'Aprendiz de Vidente.',
    sleep: 'Boa noite, Aprendiz.',
  },
  'paranormal-investigator': {
    call: 'É a vez do Investigador Paranormal. Examine até dois jogadores, se tiver coragem.',
    short: 'Investigador Paranormal.',
    sleep: 'Boa noite, Investigador.',
  },
  witch: {
    call: 'É a vez da Bruxa. Você pode ver uma carta do centro. Se olhar, troque pela de qualquer jogador.',
    short: 'Bruxa.',
    sleep: 'Boa noite, Bruxa.',
  },
  'village-idiot': {
    call: 'É a vez do Idiota da Vila. Você pode girar as cartas dos outros pela mesa.',
    short: 'Idiota da Vila.',
    sleep: 'O Idiota da Vila dorme.',
  },
  revealer: {
    call: 'É a vez do Revelador. Chega de segredos: você pode virar a carta de outro jogador.',
    short: 'Revelador.',
    sleep: 'O Revelador vai dormir.',
  },
  'doppelganger-revealer': {
    call: 'Se você é a Sósia e copiou o Revelador, pode virar a carta de outro jogador.',
    short: 'Sósia do Revelador.',
    sleep: 'Agora volte a dormir.',
  },
  curator: {
    call: 'É a vez do Curador. Você pode deixar um artefato com qualquer jogador.',
    short: 'Curador.',
    sleep: 'O Curador vai dormir.',
  },
  'doppelganger-curator': {
    call: 'Se você é a Sósia e copiou o Curador, pode dar um artefato a quem ainda não tem.',
    short: 'Sósia do Curador.',
    sleep: 'Agora volte a dormir.',
  },
} satisfies Partial<SpokenCatalogue['calls']>;
