import type * as english from '../../en/messages/set-up.js';

export const setUp: typeof english.setUp = {
  setUp: {
    title: '⚙️ Configurar la mesa',
    preset: 'Elige un mazo predefinido',
    savedDeck: 'Elige un mazo guardado',
    forPlayers: (count) => `Para ${count}`,
    forRealCards: (count) => `Para ${count}, solo con cartas de verdad`,
    changeCards: 'Cambiar cartas',
    back: 'Volver',
    boxes: { base: 'Básico', daybreak: 'Amanecer', vampire: 'Vampiro', alien: 'Alien', bonus: 'Extra' },
    add: (box) => `Añadir cartas: ${box}`,
    remove: 'Quitar cartas',
    removePlayer: 'Quitar a alguien',
    pair: 'en pareja',
    save: 'Guardar este mazo',
    deckName: 'Nombre del mazo',
    saved: (name, players) =>
      `Se guardó **${name}**, para ${players} personas. Elígelo en Configurar, o con la opción \`deck\` de \`/werewolf start\`.`,
    savedForRealCards: (name, players) =>
      `Se guardó **${name}**, para ${players} personas con cartas de verdad. El Locutor no puede repartirlo, así que úsalo con \`/werewolf narrate\`.`,
    replaceQuestion: (name) => `Este servidor ya tiene un mazo llamado **${name}**. ¿Quieres reemplazarlo?`,
    asSaved: (cards) => `**Guardado:** ${cards}`,
    asOnTable: (cards) => `**Nuevo:** ${cards}`,
    deleteQuestion: (name) => `Ningún mazo se llama exactamente así. ¿Quieres borrar **${name}**?`,
    replace: 'Reemplazarlo',
    delete: 'Borrarlo',
    keep: 'Conservarlo',
    kept: 'El mazo guardado queda como estaba.',
    deleted: (name, cards) => `🗑️ Se borró **${name}**: ${cards}`,
    changedMeanwhile: 'El mazo cambió después de esa pregunta, así que no se hizo nada.',
    nameTaken: (name) => `El nombre **${name}** ya está en uso. Guarda tu mazo con otro.`,
    notYours: (name) =>
      `Este servidor ya tiene un mazo llamado **${name}**, y reemplazarlo requiere Gestionar servidor. Guarda el tuyo con otro nombre.`,
    isDefault: (name) =>
      `**${name}** es el mazo predeterminado del servidor, y reemplazarlo requiere Gestionar servidor. Guarda el tuyo con otro nombre.`,
    badName: 'Ponle al mazo un nombre con al menos una letra o un número.',
    shelfFull: (most) =>
      `Un servidor puede guardar hasta ${most} mazos. Alguien con Gestionar servidor puede borrar uno con \`/werewolf settings\`.`,
  },
};
