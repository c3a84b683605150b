import type * as english from '../../en/messages/set-up.js';

export const setUp: typeof english.setUp = {
  setUp: {
    title: '⚙️ Ajustar a mesa',
    preset: 'Escolher um baralho pronto',
    savedDeck: 'Escolher um baralho salvo',
    forPlayers: (count) => `Para ${count}`,
    changeCards: 'Trocar cartas',
    back: 'Voltar',
    boxes: { base: 'Básico', daybreak: 'Daybreak', vampire: 'Vampiro', bonus: 'Bônus' },
    add: (box) => `Colocar cartas: ${box}`,
    remove: 'Tirar cartas',
    removePlayer: 'Tirar um jogador',
    pair: 'em dupla',
    save: 'Salvar este baralho',
    deckName: 'Nome do baralho',
    saved: (name) => `Salvo. Escolha **${name}** aqui, ou na opção \`deck\` de \`/werewolf start\`.`,
    nameTaken: (name) =>
      `Este servidor já tem um baralho chamado **${name}**. Só quem pode gerenciar o servidor consegue substituí-lo.`,
    badName: 'Dê ao baralho um nome com pelo menos uma letra ou um número.',
    shelfFull: (most) => `Cada servidor guarda até ${most} baralhos. Apague um com \`/werewolf settings\`.`,
  },
};
