import type * as english from '../../en/messages/help.js';

export const help: typeof english.help = {
  help: {
    title: '🐺 Cómo jugar',
    steps: [
      'Entra en un canal de voz con tu grupo y escribe `/werewolf start`.',
      'Todos pulsan **Unirme**, y quien dirige la mesa pulsa **Empezar**. ¿Son menos de tres? Añadan bots.',
      'Pulsa **Ver mi carta**. En ese panel privado actúas de noche.',
      'De día, hablen, mientan y descubran quién es hombre lobo ahora. Luego voten.',
    ],
    commands: 'Comandos',
    privacy: (url) => `[Política de privacidad](${url})`,
    unofficial: 'Locutor es un proyecto no oficial de aficionados, sin relación con la editorial del juego.',
  },
  rules: {
    title: '📜 Las reglas',
    pages: { basics: 'Volver', roles: 'Papeles', details: 'Detalles', expansions: 'Expansiones', aliens: 'Alien' },
    titles: { details: '📜 El juego base en detalle', expansions: '📜 Las expansiones', aliens: '📜 La caja Alien' },
    roles: (count) => `📜 Los ${count} papeles`,
    rolesIntro: 'Elige uno abajo para conocerlo.',
    pickRole: 'Objetivo, consejos y aclaraciones de…',
    marks: '🔖 Las marcas, para quien tenga una',
    cards: 'Cartas',
    deckTitle: '📖 Las cartas de este mazo',
    deckIntro: 'En el orden en que despiertan. Cada texto le habla a quien recibe la carta.',
    rulings: 'Aclaraciones',
    unknownRole: (name) => `No hay ningún papel llamado **${name}**. Elige uno de la lista mientras escribes.`,
  },
};
