import type * as english from '../../en/messages/panel.js';

export const panel: typeof english.panel = {
  dealt: (role) => `Você recebeu: ${role}`,
  team: (team) => `Time: ${team}`,
  teamOfCopy: 'o do papel copiado',
  goal: 'Como vencer',
  now: (role) => `Agora você é: ${role}`,
  asFarAsYouKnow: 'até onde você sabe',
  unknown: {
    name: 'Papel desconhecido',
    text: 'Você não sabe qual é o seu papel agora. Você vence com o time dele, então descubra pelo que os outros contarem.',
  },
  tips: 'Dicas',
  mayChange: 'As cartas podem trocar de mão à noite. A que ficar com você decide o seu time.',
  backToTable: 'Voltar para a mesa',
  dmHint: (button) => `Sua carta chegou. Para jogar, volte para a mesa e toque em **${button}**.`,
  log: 'Sua noite',
  quietLog: 'Você dormiu e não viu nada.',
  byChance: 'O tempo acabou, e a sua escolha foi sorteada.',
  artifact: (name) => `Seu artefato: ${name}`,
  spentMark: 'Agora não faz nada: o medo só vale para quem tinha a marca no fim do entardecer.',
  ready: 'Tudo pronto',
  waitingForNight: 'Deixe este painel aberto: os botões da noite aparecem aqui.',
  won: 'Você venceu!',
  lost: 'Você perdeu',
  endedAs: (role) => `Seu papel no fim: ${role}.`,
};
