import type { SpokenCatalogue } from '../../catalogue/spoken.js';

export const vampire = {
  copycat: {
    call: 'Acorde, Imitador. Veja uma carta do centro. Esse papel agora é seu.',
    short: 'Imitador.',
    sleep: 'O Imitador vai dormir.',
  },
  vampire: {
    call: 'Os Vampiros deixam o caixão e encontram a família. Um de vocês escolhe uma vítima.',
    short: 'Vampiros.',
    sleep: 'Os Vampiros vão dormir.',
  },
  count: {
    call: 'Espalhe o terror, Conde. Dê a marca do medo a um jogador que não foi mordido.',
    short: 'Conde.',
    sleep: 'O Conde vai dormir.',
  },
  'doppelganger-count': {
    call: 'Se você é a Sósia e copiou o Conde, dê a marca do medo a um jogador.',
    short: 'Sósia do Conde.',
    sleep: 'Agora volte a dormir.',
  },
  renfield: {
    call: 'Acorde, Renfield. Veja quem são os vampiros e quem eles morderam.',
    short: 'Renfield.',
    sleep: 'Agora durma, Renfield.',
  },
  'doppelganger-renfield': {
    call: 'Se você é a Sósia e copiou o Renfield, veja os vampiros e quem eles morderam.',
    short: 'Sósia do Renfield.',
    sleep: 'Agora volte a dormir.',
  },
  diseased: {
    call: 'Essa tosse pega, Infectada. Dê a marca da doença a um dos seus vizinhos.',
    short: 'Infectada.',
    sleep: 'Agora durma, Infectada.',
  },
  cupid: {
    call: 'Prepare a flecha, Cupido. Você pode dar a marca do amor a dois jogadores.',
    short: 'Cupido.',
    sleep: 'O Cupido vai dormir.',
  },
  instigator: {
    call: 'Plante a discórdia, Instigadora. Você pode dar a marca do traidor a qualquer jogador.',
    short: 'Instigadora.',
    sleep: 'Agora durma, Instigadora.',
  },
  priest: {
    call: 'Acorde, Padre. A sua marca fica limpa, e você pode limpar a marca de mais alguém.',
    short: 'Padre.',
    sleep: 'O Padre vai dormir.',
  },
  'doppelganger-priest': {
    call: 'Se você é a Sósia e copiou o Padre, a sua marca fica limpa, e pode limpar outra.',
    short: 'Sósia do Padre.',
    sleep: 'Agora volte a dormir.',
  },
  assassin: {
    call: 'Escolha o seu alvo, Assassino, e deixe a sua marca com esse jogador.',
    short: 'Assassino.',
    sleep: 'O Assassino vai dormir.',
  },
  'doppelganger-assassin': {
    call: 'Se você é a Sósia e copiou o Assassino, marque o seu alvo.',
    short: 'Sósia do Assassino.',
    sleep: 'Agora volte a dormir.',
  },
  'apprentice-assassin': {
    call: 'Procure o seu mestre, Aprendiz de Assassino. Se não houver nenhum, marque você um alvo.',
    short: 'Aprendiz de Assassino.',
    sleep: 'Boa noite, Aprendiz.',
  },
  'doppelganger-apprentice-assassin': {
    call: 'Se você é a Sósia e copiou a Aprendiz de Assassino, procure o seu mestre.',
    short: 'Sósia da Aprendiz de Assassino.',
    sleep: 'Agora volte a dormir.',
  },
  marksman: {
    call: 'Mire bem, Atirador. Você pode ver a carta de um jogador e a marca de outro.',
    short: 'Atirador.',
    sleep: 'O Atirador vai dormir.',
  },
  'doppelganger-marksman': {
    call: 'Se você é a Sósia e copiou o Atirador, pode ver uma carta e uma marca.',
    short: 'Sósia do Atirador.',
    sleep: 'Agora volte a dormir.',
  },
  pickpocket: {
    call: 'Mãos à obra, Trombadinha. Você pode trocar de marca com outro jogador e ver a que pegou.',
    short: 'Trombadinha.',
    sleep: 'O Trombadinha vai dormir.',
  },
  'doppelganger-pickpocket': {
    call: 'Se você é a Sósia e copiou o Trombadinha, pode trocar de marca com alguém.',
    short: 'Sósia do Trombadinha.',
    sleep: 'Agora volte a dormir.',
  },
  gremlin: {
    call: 'Hora da bagunça, Gremlin. Você pode trocar as cartas de dois jogadores, ou as marcas deles.',
    short: 'Gremlin.',
    sleep: 'O Gremlin vai dormir.',
  },
  'doppelganger-gremlin': {
    call: 'Se você é a Sósia e copiou o Gremlin, pode trocar duas cartas ou duas marcas.',
    short: 'Sósia do Gremlin.',
    sleep: 'Agora volte a dormir.',
  },
  marks: {
    call: 'O sol já se foi. Agora, cada um vê a sua própria marca.',
    short: 'As marcas.',
    sleep: 'Agora, todos dormem.',
  },
  lovers: {
    call: 'Acordem, Apaixonados, e vejam com quem dividem o coração.',
    short: 'Apaixonados.',
    sleep: 'Bons sonhos, Apaixonados.',
  },
} satisfies Partial<SpokenCatalogue['calls']>;
