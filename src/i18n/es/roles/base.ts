import type { RoleCatalogue } from '../../catalogue/game.js';
import { ALIEN_CARDS, DRAWN_ROLES, LATER_BOXES, sentences, TANNER_MAKERS, withAny } from '../../catalogue/in-play.js';
import { aMonster } from './nouns.js';

export const base = {
  doppelganger: {
    name: 'Doble',
    feminine: true,
    power: 'Mira la carta de otra persona y toma su papel y su equipo. Si ese papel tiene un poder, también lo usas.',
    goal: 'Ganas igual que el papel que copies.',
    tip: 'La persona que copiaste sigue en la mesa, con la misma historia que contar.',
    rulings: [
      'Un poder que mira, mueve o protege cartas se usa en el acto, antes que el original.',
      withAny(
        ['werewolf', 'mason', 'minion', 'insomniac', 'revealer', 'curator'],
        'Como hombre lobo o Masón, te unes a los demás. Como Secuaz, Insomne, Revelador o Curador, tienes un turno propio.',
      ),
      withAny(
        LATER_BOXES,
        'Para la mayoría de los poderes de la caja Vampiro y de los papeles extra tienes un turno propio.',
      ),
      withAny(
        ['vampire', 'diseased', 'cupid', 'instigator', 'thing'],
        'Como vampiro, te unes a los demás. Como Infectada, Cupido, Instigadora o Cosa, actúas de inmediato.',
      ),
      'El papel copiado se queda en la carta: quien amanezca con ella tiene ese papel. Quien la mira solo ve “Doble”.',
      'Si la carta empezó en el centro, no copió nada. Quien la tenga es de la aldea, sin poder.',
      withAny(
        [...ALIEN_CARDS, 'cow', 'empath'],
        'Como alienígena, Vaca o Empática, despiertas en el turno de ese papel.',
      ),
      withAny(
        [...DRAWN_ROLES, 'leader'],
        'Para la mayoría de los poderes de la caja Alien tienes un turno propio. Sigues el mismo sorteo que el original, desde tu asiento.',
      ),
      withAny(['oracle'], 'Como Oráculo no se te pregunta nada, y te unes al bando al que se haya unido su carta.'),
    ],
    prompts: ['¿De quién es la carta que vas a copiar?'],
    spoken: {
      call: [
        'Es el turno de la Doble. Elige a quién copiar, y mira lo que puedes hacer.',
        'El espejo está vacío, Doble. Elige a un jugador y quédate con su rostro.',
        '¿Quién serás esta noche, Doble? Mira la carta de otro jugador y toma su papel.',
      ],
      sleep: ['Ahora duerme, Doble.', 'La Doble se desvanece.', 'Dulces sueños, Doble.'],
      do: 'Mira la carta de otro jugador y déjala en su lugar. Ese papel ahora es tuyo.',
    },
  },
  werewolf: {
    name: 'Hombre Lobo',
    aliases: ['Hombres Lobo', 'Mujer Lobo', 'Licántropo'],
    power: ({ loneWolf }) =>
      sentences(
        'Despiertas y ves a los otros hombres lobo.',
        loneWolf === undefined
          ? 'Si la mesa lo permite, el lobo solitario puede mirar una carta del centro.'
          : loneWolf && 'Si no hay otro, puedes mirar una carta del centro.',
      ),
    tip: 'Elige pronto tu coartada. Lo más seguro es un papel que esté en el centro.',
    rulings: [
      'Si te quitan la carta, cambias de bando sin saberlo.',
      withAny(
        ['dream-wolf'],
        'El Lobo Soñador también cuenta: si alguien recibió esa carta, no eres un lobo solitario.',
      ),
    ],
    prompts: ['No hay otro hombre lobo. ¿Qué carta del centro quieres mirar?'],
    earlyPrompt: 'Si resulta que no hay otro hombre lobo, ¿qué carta del centro quieres mirar?',
    spoken: {
      call: [
        'Es la hora de los Hombres Lobo. Busquen a su manada. Quien esté solo puede ver una carta del centro.',
        '¡Ya es medianoche, Hombres Lobo! Busquen a su manada. Quien esté solo puede ver una carta del centro.',
        'Hay luna llena, Hombres Lobo. Miren quién los acompaña. Un lobo solitario puede ver una carta del centro.',
      ],
      noLook: [
        'Es la hora de los Hombres Lobo. La luna los llama. Busquen a su manada.',
        '¡Ya es medianoche, Hombres Lobo! Abran los ojos y busquen a su manada.',
        'Hay luna llena, Hombres Lobo. Miren quién los acompaña esta noche.',
      ],
      sleep: ['Los Hombres Lobo duermen.', 'Los Hombres Lobo se van.', 'Silencio, Hombres Lobo.'],
      short: 'Hombres Lobo.',
      wake: 'Ahora, Hombres Lobo, abran los ojos.',
      do: 'Miren alrededor y busquen al resto de la manada.',
    },
  },
  minion: {
    name: 'Secuaz',
    aliases: ['Esbirro'],
    power: 'Ves quiénes son los hombres lobo. Ellos no saben quién eres.',
    goal: 'Ganas si no muere ningún hombre lobo, aunque mueras tú.',
    goalWithoutMonsters: 'Si nadie es hombre lobo, debe morir alguien de otro equipo.',
    tip: ({ has }) =>
      has('werewolf')
        ? 'Si viste a un hombre lobo, atrae los votos: tu equipo puede ganar sin ti.'
        : 'Sin hombres lobo a los que servir, haz que la mesa vote por alguien de otro equipo.',
    rulings: [
      withAny(['werewolf'], 'No eres hombre lobo, así que la aldea no gana nada con matarte.'),
      withAny(
        ['werewolf', 'curator'],
        'Si nadie es hombre lobo, ganas con la muerte de alguien de otro equipo, aunque tú también mueras. Si solo mueres tú, pierdes.',
      ),
      withAny(TANNER_MAKERS, 'Si muere el Curtidor, siempre pierdes.'),
    ],
    prompts: [],
    spoken: {
      call: [
        'Es el turno del Secuaz. Deja las sombras y descubre quiénes son los hombres lobo.',
        'Tus amos están cerca, Secuaz. Descubre quiénes son los hombres lobo.',
        'Sigue las huellas en el barro, Secuaz, y mira a los lobos por los que darías la vida.',
      ],
      sleep: ['A la cama, Secuaz.', 'Ni una palabra, Secuaz.', 'El Secuaz se esconde.'],
      do: 'Cada pulgar levantado es de un hombre lobo.',
      echo: { call: 'Atención, Doble. Si copiaste al Secuaz, mira quiénes son los hombres lobo.' },
    },
  },
  mason: {
    name: 'Masón',
    aliases: ['Masones', 'Masona'],
    power: ({ has }) =>
      has('count')
        ? 'Despiertas y ves al otro Masón. Si no ves a nadie, o nadie más recibió esa carta, o el miedo no lo dejó despertar.'
        : 'Despiertas y ves al otro Masón. Si no ves a nadie, nadie más recibió esa carta.',
    tip: 'Respalda al otro Masón, pero recuerda que las cartas se mueven después del encuentro.',
    rulings: [
      'Los Masones entran en el mazo en pareja.',
      withAny(['doppelganger'], 'Si la Doble copió a un Masón, despierta contigo.'),
      withAny(['count'], 'Un Masón con la Marca del Miedo no despierta, así que no lo ves.'),
    ],
    prompts: [],
    spoken: {
      call: [
        'Es el turno de los Masones. Abran los ojos y descubran en quién confiar.',
        'Tres golpes en la puerta secreta. Despierten, Masones, y miren quién responde.',
        'Enciendan sus faroles, Masones, y busquen una cara amiga.',
      ],
      sleep: ['Buenas noches, Masones.', 'Apaguen la luz, Masones.', 'Los Masones se despiden.'],
      short: 'Masones.',
      wake: 'Ahora, Masones, abran los ojos.',
      do: 'Miren alrededor para ver quién más despertó.',
    },
  },
  seer: {
    name: 'Vidente',
    aliases: ['Adivina', 'Adivino'],
    feminine: true,
    power: 'Puedes mirar la carta de otra persona, o dos cartas del centro.',
    tip: 'Deja que los demás hablen primero, y quizá descubras una mentira.',
    rulings: [
      'Ves la carta que hay en tu turno. Todavía puede moverse después.',
      'La carta de una persona o dos del centro, sin mezclar.',
    ],
    prompts: ['Mira la carta de una persona, o dos cartas del centro.'],
    spoken: {
      call: [
        'Es el turno de la Vidente. Puedes ver la carta de otro jugador, o dos cartas del centro.',
        'La niebla se levanta, Vidente. Puedes ver la carta de otro jugador, o dos del centro.',
        'Tu bola de cristal brilla, Vidente. Puede mostrarte la carta de un jugador, o dos del centro.',
      ],
      sleep: ['Buenas noches, Vidente.', 'Descansa, Vidente.', 'La Vidente se duerme.'],
      do: 'Puedes mirar la carta de otro jugador, o dos del centro. Deja todo como estaba.',
    },
  },
  robber: {
    name: 'Ladrón',
    aliases: ['Ladrona'],
    power: 'Puedes cambiar tu carta por la de otra persona, y luego mirar tu nueva carta.',
    tip: (game) => `Si robaste ${aMonster(game)}, ahora el monstruo eres tú. No se lo digas a nadie.`,
    rulings: [
      'Pasas al equipo de la carta que robaste, pero no usas su poder nocturno.',
      'La persona a la que robaste pasa a ser el Ladrón, y no se entera.',
      withAny(['sentinel'], 'Con un escudo sobre tu carta, no puedes cambiarla.'),
    ],
    prompts: ['¿A quién le robas la carta?'],
    spoken: {
      call: [
        'Es el turno del Ladrón. Puedes cambiar tu carta por la de otro jugador y ver lo que robaste.',
        'Dejaron una ventana abierta, Ladrón. Puedes cambiar tu carta por la de alguien y ver tu botín.',
        'Sin hacer ruido, Ladrón. Puedes llevarte la carta de alguien, darle la tuya y ver qué te tocó.',
      ],
      sleep: ['El Ladrón se va a dormir.', 'El Ladrón se escapa.', 'Corre a casa, Ladrón.'],
      do: 'Puedes cambiar tu carta por la de otro jugador, y luego mirar tu nueva carta.',
    },
  },
  troublemaker: {
    name: 'Alborotadora',
    aliases: ['Alborotador'],
    feminine: true,
    power: 'Puedes intercambiar las cartas de otras dos personas, sin mirarlas.',
    tip: 'Anuncia un cambio que no hiciste, y fíjate en quién cambia su historia.',
    rulings: [
      'No puedes elegir tu carta ni una del centro.',
      'Esas dos personas no se enteran, y cada una pasa al equipo de su nueva carta.',
    ],
    prompts: ['Elige a dos personas para intercambiar sus cartas.'],
    spoken: {
      call: [
        'Es el turno de la Alborotadora. Puedes intercambiar las cartas de otros dos jugadores.',
        'Tanta calma aburre a la Alborotadora. Puedes intercambiar las cartas de otros dos jugadores.',
        'Nadie vigila a la Alborotadora. Si quieres, elige a otros dos jugadores y cambia sus cartas.',
      ],
      sleep: ['La Alborotadora duerme.', 'La Alborotadora se va.', 'La Alborotadora sonríe.'],
      do: 'Puedes intercambiar las cartas de otros dos jugadores, sin mirarlas.',
    },
  },
  drunk: {
    name: 'Borracho',
    aliases: ['Borracha'],
    power: 'Debes cambiar tu carta por una del centro, sin mirarla.',
    tip: (game) => `Averigua qué había en el centro. Quizá ya seas ${aMonster(game)}.`,
    rulings: [
      'Si se acaba el tiempo, la carta del centro se elige al azar.',
      'Pasas al equipo de tu nueva carta, pero no usas su poder nocturno.',
      withAny(['sentinel'], 'Con un escudo sobre tu carta, no la cambias.'),
    ],
    prompts: ['¿Qué carta del centro te llevas?'],
    spoken: {
      call: [
        'Es el turno del Borracho. Cambia tu carta por una del centro, y nada de mirar.',
        'La taberna ya cerró, Borracho. Deja tu carta en el centro y llévate otra, sin mirar.',
        '¿Cuál era tu carta, Borracho? Da igual. Deja la tuya y toma una del centro.',
      ],
      sleep: ['Buenas noches, Borracho.', 'El Borracho ya ronca.', 'Vuelve a casa, Borracho.'],
      do: 'Cambia tu carta por una del centro, sin mirar ninguna de las dos.',
    },
  },
  insomniac: {
    name: 'Insomne',
    feminine: true,
    power: ({ has }) =>
      has(...ALIEN_CARDS)
        ? 'Casi al final de la noche, miras qué carta tienes ahora. Después, solo una distorsión puede moverla.'
        : 'Cuando terminan todos los cambios, miras qué carta tienes ahora.',
    tip: 'Sabes cómo terminó tu noche. Úsalo para poner a prueba las otras historias.',
    rulings: [
      'Despiertas aunque te hayan quitado la carta.',
      withAny(['sentinel'], 'Con un escudo sobre tu carta, no ves nada.'),
      withAny(['curator'], 'Un artefacto todavía puede cambiar tu papel después de que mires.'),
    ],
    prompts: [],
    spoken: {
      call: [
        'Es el turno de la Insomne. ¿Todavía despierta? Mira qué carta tienes ahora.',
        '¿Oíste pasos, Insomne? Revisa qué carta tienes ahora.',
        'De nada sirve contar ovejas, Insomne. Mira tu carta una vez más.',
      ],
      sleep: ['Ahora duerme, Insomne.', 'Intenta dormir, Insomne.', 'A la cama, Insomne.'],
      do: 'Mira la carta que tienes enfrente y déjala en su lugar.',
      echo: { call: 'Atención, Doble. Si copiaste a la Insomne, mira qué carta tienes ahora.' },
    },
  },
  villager: {
    name: 'Aldeano',
    aliases: ['Aldeana', 'Aldeanos'],
    power: 'Duermes toda la noche. De día, tu poder es el ingenio.',
    tip: 'A quienes mienten les encanta pasar por Aldeanos, así que no basta con decirlo: ayuda a descubrirlos.',
    rulings: ['Pueden cambiarte la carta mientras duermes, como a cualquiera.'],
    prompts: [],
  },
  hunter: {
    name: 'Cazador',
    aliases: ['Cazadora'],
    power: 'Duermes toda la noche. Si mueres, le disparas a la persona por la que votaste.',
    tip: (game) => `Si la mesa se pone en tu contra, apunta tu voto a ${aMonster(game)}.`,
    rulings: [
      'El disparo es de quien sea el Cazador al amanecer.',
      'Morir de un disparo cuenta como cualquier muerte, y un Cazador que lo recibe también dispara.',
      'Si no votas, no matas a nadie.',
      withAny(['bodyguard', 'master', 'prince'], 'Quien tiene protección sobrevive a tu disparo.'),
    ],
    prompts: [],
  },
  tanner: {
    name: 'Curtidor',
    aliases: ['Curtidora'],
    power: 'Duermes toda la noche, sin ganas de nada.',
    tip: 'Miente un poco mal. Si exageras, se darán cuenta.',
    rulings: [
      withAny(['werewolf', 'curator'], 'Tu muerte siempre derrota al equipo de los hombres lobo.'),
      withAny(['minion', 'squire'], 'El Secuaz y el Escudero pierden si mueres.'),
      withAny(['vampire'], 'Tu muerte siempre derrota al equipo de los vampiros.'),
      'Si mueres y la aldea cumple su objetivo, ganan los dos.',
      withAny(
        ['doppelganger', 'paranormal-investigator', 'curator'],
        'Si hay dos Curtidores, cada uno gana solo si muere.',
      ),
      ({ monsters }) => monsters.includes('alien') && 'Tu muerte siempre derrota al equipo de los alienígenas.',
    ],
    prompts: [],
  },
} satisfies Partial<RoleCatalogue>;
