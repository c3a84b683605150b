import type * as english from '../../en/messages/set-up.js';

export const setUp: typeof english.setUp = {
  setUp: {
    title: '⚙️ Ajustar a mesa',
    preset: 'Escolher um baralho pronto',
    savedDeck: 'Escolher um baralho salvo',
    forPlayers: (count) => `Para ${count}`,
    forRealCards: (count) => `Para ${count}, só com cartas de verdade`,
    changeCards: 'Trocar cartas',
    back: 'Voltar',
    boxes: { base: 'Básico', daybreak: 'Daybreak', vampire: 'Vampiro', alien: 'Alien', bonus: 'Bônus' },
    add: (box) => `Colocar cartas: ${box}`,
    remove: 'Tirar cartas',
    removePlayer: 'Tirar um jogador',
    pair: 'em dupla',
    save: 'Salvar este baralho',
    deckName: 'Nome do baralho',
    saved: (name, players) =>
      `**${name}** está salvo, para ${players} jogadores. Escolha-o nos ajustes da mesa, ou na opção \`deck\` de \`/werewolf start\`.`,
    savedForRealCards: (name, players) =>
      `O baralho **${name}** foi salvo, para ${players} jogadores com cartas de verdade. O Locutor não distribui um baralho assim, então use-o com \`/werewolf narrate\`.`,
    replaceQuestion: (name) => `Este servidor já tem um baralho chamado **${name}**. Quer substituí-lo?`,
    asSaved: (cards) => `**Salvo:** ${cards}`,
    asOnTable: (cards) => `**Novo:** ${cards}`,
    deleteQuestion: (name) => `Nenhum baralho tem exatamente esse nome. Quer apagar **${name}**?`,
    replace: 'Substituir',
    delete: 'Apagar',
    keep: 'Manter',
    kept: 'O baralho salvo continua como estava.',
    deleted: (name, cards) => `🗑️ **${name}** foi apagado: ${cards}`,
    changedMeanwhile: 'O baralho mudou depois dessa pergunta, então nada foi feito.',
    nameTaken: (name) => `O nome **${name}** já está em uso. Salve o seu baralho com outro nome.`,
    notYours: (name) =>
      `Este servidor já tem um baralho chamado **${name}**, e só quem pode gerenciar o servidor consegue substituí-lo. Salve o seu com outro nome.`,
    isDefault: (name) =>
      `**${name}** é o baralho padrão deste servidor, e só quem pode gerenciar o servidor consegue substituí-lo. Salve o seu com outro nome.`,
    badName: 'Dê ao baralho um nome com pelo menos uma letra ou um número.',
    shelfFull: (most) =>
      `Cada servidor guarda até ${most} baralhos. Quem pode gerenciar o servidor consegue apagar um com \`/werewolf settings\`.`,
  },
};
