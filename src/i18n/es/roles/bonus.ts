import type { RoleCatalogue } from '../../catalogue/game.js';
import { ALIEN_CARDS, cursers, VAMPIRE_BOX, withAny } from '../../catalogue/in-play.js';
import { aSeer, oneOf } from './nouns.js';

export const bonus = {
  'apprentice-tanner': {
    name: 'Aprendiz de Curtidor',
    power: 'Ves quién es el Curtidor.',
    tip: ({ has }) =>
      has('tanner') ? 'Acúsalo lo justo para que te crean.' : 'Miente un poco mal. Si exageras, se darán cuenta.',
    rulings: [
      withAny(['tanner'], 'El Curtidor no sabe quién eres.'),
      'Si nadie es Curtidor al amanecer, cuentas como uno: ganas si mueres, y eso derrota a los equipos de los monstruos.',
      withAny(
        ['paranormal-investigator', 'revealer'],
        'Tu carta no detiene al Investigador Paranormal ni al Revelador.',
      ),
    ],
    prompts: [],
    spoken: {
      call: 'Despierta, Aprendiz de Curtidor, y mira quién es el Curtidor.',
      sleep: 'Buenas noches, Aprendiz.',
      do: 'Quien tenga el pulgar levantado es el Curtidor.',
      echo: { call: 'Atención, Doble. Si copiaste al Aprendiz de Curtidor, mira quién es el Curtidor.' },
    },
  },
  thing: {
    name: 'Cosa',
    aliases: ['La Cosa'],
    feminine: true,
    power: 'Puedes tocarle el hombro a una persona de al lado, que sabrá que fuiste tú.',
    tip: 'Esa persona puede respaldarte. Fíjate en si lo hace.',
    rulings: [
      'A tu lado están el asiento anterior y el siguiente. Después del último viene el primero.',
      'Hasta quien duerme siente el toque, y nada lo impide.',
    ],
    prompts: ['¿A quién le tocas el hombro?'],
    spoken: {
      call: 'Es la hora de la Cosa. Puedes tocar a uno de tus vecinos en la oscuridad.',
      sleep: 'La Cosa se va a dormir.',
      do: 'Puedes tocar a uno de tus dos vecinos, en el hombro que tengas más cerca.',
    },
  },
  'aura-seer': {
    name: 'Vidente de Auras',
    feminine: true,
    power: ({ has }) =>
      has(...VAMPIRE_BOX)
        ? 'Ves quiénes han mirado o movido una carta o una marca hasta ahora.'
        : 'Ves quiénes han mirado o movido una carta hasta ahora.',
    tip: 'Quien tiene aura y dice que durmió, miente.',
    rulings: [
      withAny(VAMPIRE_BOX, 'Dar una marca cuenta, pero el vistazo de todos a la suya, no.'),
      withAny(
        ['vampire', 'renfield', 'priest'],
        'De los vampiros solo cuenta el que mordió, y Renfield y el Sacerdote cuentan siempre.',
      ),
      'Ver a otras personas no cuenta.',
      withAny(['thing', 'sentinel'], 'Tocar un hombro o poner un escudo, tampoco.'),
      withAny(['gremlin', 'drunk', 'insomniac'], 'Despiertas antes que el Gremlin, el Borracho y la Insomne.'),
      withAny(
        ALIEN_CARDS,
        'Cuenta el alienígena que miró una carta con los demás, vio las de los suyos o pasó la suya.',
      ),
      withAny(['oracle'], 'El Oráculo solo cuenta si miró o cambió una carta, no por responder.'),
    ],
    prompts: [],
    spoken: {
      call: 'Despierta, Vidente de Auras. Descubre quién ha mirado o movido una carta o una marca.',
      sleep: 'Duerme, Vidente de Auras.',
      do: 'Mira alrededor para ver quién levantó el pulgar.',
      echo: { call: 'Atención, Doble. Si copiaste a la Vidente de Auras, mira quién actuó esta noche.' },
    },
  },
  squire: {
    name: 'Escudero',
    aliases: ['Escudera'],
    power:
      'Ves quiénes despertaron como hombres lobo, y qué cartas tienen ahora. No saben quién eres, y tú no eres hombre lobo.',
    goal: 'Ganas si no muere ningún hombre lobo, aunque mueras tú.',
    goalWithoutMonsters: 'Si nadie es hombre lobo, debe morir alguien de otro equipo.',
    tip: ({ has }) =>
      has('werewolf')
        ? 'Si a un lobo le cambiaron la carta, en tu equipo solo lo sabes tú.'
        : 'Sin hombres lobo a los que servir, haz que la mesa vote por alguien de otro equipo.',
    rulings: [
      withAny(['sentinel'], 'No ves una carta con escudo.'),
      withAny(['dream-wolf'], 'También ves al Lobo Soñador.'),
      ({ has }) => has('count') && has('werewolf') && 'También ves a un hombre lobo con miedo.',
      withAny(['minion'], 'En todas las reglas de victoria cuentas como Secuaz.'),
    ],
    prompts: [],
    spoken: {
      call: 'Despierta, Escudero. Mira quiénes son los hombres lobo y qué cartas tienen ahora.',
      sleep: 'Ahora duerme, Escudero.',
      do: 'Mira la carta de cada jugador que levantó el pulgar y déjala en su lugar.',
      echo: { call: 'Atención, Doble. Si copiaste al Escudero, mira a los hombres lobo y sus cartas.' },
    },
  },
  beholder: {
    name: 'Observador',
    aliases: ['Observadora'],
    power: (game) => `Ves quiénes despertaron como ${aSeer(game)}, y qué cartas tienen ahora.`,
    tip: 'Cuando alguien diga que vio una carta, quizá sepas si es verdad.',
    rulings: [
      ({ has }) => has('seer') && has('apprentice-seer') && 'No sabes cuál de los dos papeles tiene cada cual.',
      withAny(['sentinel'], 'No ves una carta con escudo.'),
      withAny(['count'], 'El miedo no te oculta a nadie.'),
    ],
    prompts: [],
    spoken: {
      call: 'Despierta, Observador. Mira quiénes son las videntes y qué cartas tienen ahora.',
      sleep: 'Ahora duerme, Observador.',
      do: 'Mira la carta de cada jugador que levantó el pulgar y déjala en su lugar.',
      echo: { call: 'Atención, Doble. Si copiaste al Observador, mira a las videntes y sus cartas.' },
    },
  },
  cursed: {
    name: 'Maldito',
    aliases: ['Maldita'],
    power: (game) =>
      cursers(game).length > 0
        ? `Duermes toda la noche. Si ${oneOf(cursers(game))} vota por ti, te conviertes en uno de ellos.`
        : 'Duermes toda la noche. En este mazo, ningún voto puede transformarte.',
    tip: (game) =>
      cursers(game).length > 0
        ? 'El monstruo que vote por ti puede estar matando a uno de los suyos.'
        : 'Aquí tu maldición no hace nada, así que ayuda a la aldea.',
    rulings: [
      (game) =>
        cursers(game).length > 1 && 'Te unes al bando que te dio más votos, y a los hombres lobo si hay empate.',
      'Te transformas antes de que muera nadie, y ganas o pierdes con tu nuevo equipo.',
      withAny(['minion', 'squire', 'renfield'], 'El Secuaz, el Escudero y Renfield no te transforman.'),
      withAny(['vampire'], 'Si te mordieron, sigues siendo vampiro.'),
      withAny(['alien'], 'El voto de un alienígena no te transforma.'),
    ],
    prompts: [],
  },
  prince: {
    name: 'Príncipe',
    aliases: ['Princesa'],
    power: 'Duermes toda la noche. No te matan ni los votos ni un disparo.',
    tip: 'Desafíalos a votar por ti, pero recuerda que tu carta pudo moverse.',
    rulings: [
      'En tu lugar muere quien tenga más votos entre los demás, con dos como mínimo.',
      'La protección es de quien amanezca con la carta.',
      withAny(['vampire'], 'La mordedura no la quita.'),
      withAny(['cupid'], 'El amor sí te mata.'),
    ],
    prompts: [],
  },
  'body-snatcher': {
    name: 'Invasor de Cuerpos',
    aliases: ['Invasora de Cuerpos', 'Ladrón de Cuerpos', 'Ladrona de Cuerpos', 'Usurpador de Cuerpos', 'Ultracuerpo'],
    power:
      'Despiertas con los alienígenas. Luego debes cambiar tu carta según el sorteo, y mirar la nueva. Ahora las dos son alienígenas.',
    tip: 'Di que eres la carta que tomaste. Quien la tenía ahora es alienígena, y no lo sabe.',
    rulings: [
      'No puedes tomar la carta de quien despertó con los alienígenas. Si no hay ninguna que tomar, no pasa nada.',
      'Quien amanezca con la carta que tomas es un Alienígena sin poder. Quien la mira solo ve su dibujo.',
      withAny(['sentinel'], 'Con un escudo en tu carta, no cambias.'),
      withAny(['doppelganger'], 'Si la Doble te copia, despierta con los alienígenas y toma una carta después de ti.'),
    ],
    prompts: [],
    spoken: {
      call: 'Despierta, Invasor de Cuerpos. Necesitas un cuerpo nuevo.',
      sleep: 'Ahora duerme, Invasor.',
      do: 'La carta que tomes también se vuelve alienígena.',
      echo: { call: 'Atención, Doble. Si copiaste al Invasor de Cuerpos, es tu turno.' },
    },
  },
  empath: {
    name: 'Empática',
    aliases: ['Empático', 'Émpata'],
    feminine: true,
    power:
      'El sorteo de la noche hace una pregunta a algunas personas, que pueden señalar a alguien. Solo tú ves quién señala a quién.',
    tip: 'Diles a quién señalaron, y sabrán que eres la Empática.',
    rulings: [
      'Se les pregunta aunque tu carta esté en el centro, y pueden responder lo que quieran.',
      'Tú no señalas, aunque tu asiento esté entre los elegidos.',
      withAny(['count'], 'Quien tiene miedo no señala.'),
      withAny(['doppelganger'], 'Si la Doble te copió, mira contigo.'),
    ],
    prompts: [],
    spoken: {
      call: 'Despierta, Empática, y siente lo que piensan los demás.',
      sleep: 'Ahora duerme, Empática.',
      do: 'Mira a quién señalan los demás.',
      copied: 'Si copiaste a la Empática, despierta cuando la llame.',
    },
  },
  nostradamus: {
    name: 'Nostradamus',
    proper: true,
    power:
      'Puedes mirar las cartas de hasta tres personas, de una en una. El equipo de la última es tu profecía, y todos la oyen.',
    tip: 'Todos saben qué equipo necesitas. Solo tú sabes de quién era la carta.',
    rulings: [
      'Debes parar en la primera carta que no sea de la aldea.',
      'Si no miras ninguna, o tu carta está en el centro, el Locutor inventa una profecía, y esa vale.',
      'La profecía obliga a quien amanezca con tu carta. Si nadie es de ese equipo, vale la aldea en su lugar.',
      'No eres un monstruo, ni de ningún equipo para las demás reglas.',
      withAny(['doppelganger'], 'Si la Doble te copia, también mira cartas, pero le toca tu profecía.'),
    ],
    prompts: ['¿De quién es la carta que vas a mirar?', '¿Miras una segunda carta?', '¿Miras una tercera carta?'],
    spoken: {
      call: 'Despierta, Nostradamus. Puedes mirar hasta tres cartas. La última es tu profecía.',
      sleep: 'Duerme, Nostradamus.',
      do: 'Puedes mirar las cartas de hasta tres jugadores. Detente en la primera que no sea de la aldea.',
      echo: { call: 'Atención, Doble. Si copiaste a Nostradamus, puedes mirar hasta tres cartas.' },
    },
  },
} satisfies Partial<RoleCatalogue>;
