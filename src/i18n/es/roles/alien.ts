import type { RoleCatalogue, RoleWords } from '../../catalogue/game.js';
import { ALIEN_CARDS, canTakeLeader, hasRivals, sentences, withAll, withAny } from '../../catalogue/in-play.js';

const SAME_DRAW = withAny(['doppelganger'], 'Si la Doble te copia, sigue el mismo sorteo, desde su propio asiento.');
const NEIGHBORS = 'A tu lado están el asiento anterior y el siguiente. Después del último viene el primero.';

const rival = (name: 'Groob' | 'Zerb', other: 'Groob' | 'Zerb'): RoleWords => ({
  name,
  proper: true,
  power: (game) =>
    sentences('Despiertas con los alienígenas y sigues su sorteo.', hasRivals(game) && `Luego, ${other} y tú se ven.`),
  goalWithRivals: `Si alguien es ${other}, ganas si él muere y tú vives. Si no, ganas con los alienígenas: procura que no muera ninguno.`,
  tip: (game) =>
    hasRivals(game)
      ? `Si viste a ${other}, ya tienes a quién acusar. Él hará lo mismo contigo.`
      : 'Prepara pronto tu coartada, y respalda a los otros alienígenas.',
  rulings: [
    (game) => hasRivals(game) && `Solo son rivales si al amanecer una persona es ${name} y otra es ${other}.`,
    'Eres alienígena en todas las reglas, así que tu muerte le sirve a la aldea.',
    withAll(['groob', 'zerb', 'leader'], 'Un rival también gana si los alienígenas ganan votando todos por el Líder.'),
  ],
  prompts: [],
});

export const alien = {
  oracle: {
    name: 'Oráculo',
    aliases: ['Pitonisa'],
    power:
      'Debes responder una pregunta que cambia en cada partida. Luego el Locutor anuncia tu respuesta y lo que pasó.',
    tip: 'Todos oyen la respuesta, pero nadie sabe quién la dio, ni si la dio alguien.',
    rulings: [
      'Pueden proponerte unirte a los monstruos, cambiar con el centro, mirar cartas, decir si tu asiento es par o impar, o adivinar un número.',
      'Si te unes a los monstruos, lo será quien amanezca con tu carta. No despiertas con ellos. La oferta de unirte o de cambiar puede retirarse.',
      'Si aciertas el número, ves las cartas de todos los demás. Si fallas, hay cacería: el Oráculo gana si vive, y los demás, si muere.',
      'Si tu carta está en el centro, o se acaba el tiempo, el Locutor responde por ti, y esa respuesta vale.',
      withAny(
        ['doppelganger', 'copycat'],
        'A quien te copia no se le pregunta nada, y se une al bando al que se haya unido tu carta.',
      ),
    ],
    prompts: [],
    spoken: {
      call: 'Despierta, Oráculo. Tengo una pregunta para ti.',
      sleep: 'Ahora duerme, Oráculo.',
      do: 'Responde a mi pregunta en el teléfono.',
      copied: 'Si viste al Oráculo, no hay pregunta para ti, y vas con el equipo de su carta.',
    },
  },
  alien: {
    name: 'Alienígena',
    aliases: ['Alienígenas', 'Extraterrestre', 'Extraterrestres'],
    power: ({ has }) =>
      `Despiertas y ves a los otros alienígenas${has('cow') ? ' y a la Vaca' : ''}. Luego sigues un sorteo que cambia en cada partida.`,
    tip: 'Todos oyeron lo que podían hacer los alienígenas. Que no se te escape lo que averiguaste.',
    rulings: [
      'Según el sorteo, miran una carta, juntos o por separado, se muestran o se pasan las suyas, reducen el día a la mitad o no hacen nada.',
      'Cuando todos miran la misma carta, la elige el alienígena que se sienta antes.',
      withAny(['leader'], 'Si todos los alienígenas votan por el Líder, pueden ganar aunque muera uno de ellos.'),
      withAny(
        ['synthetic-alien'],
        'El Alienígena Sintético despierta contigo, pero no es de tu equipo: si muere, pierdes.',
      ),
      withAny(['count'], 'Un alienígena con la Marca del Miedo no despierta, y los suyos no lo ven.'),
    ],
    prompts: [],
    spoken: {
      call: 'Despierten, Alienígenas, y busquen a los suyos.',
      sleep: 'A dormir, Alienígenas.',
      short: 'Alienígenas.',
      wake: 'Ahora, Alienígenas, abran los ojos.',
      do: 'Miren quién más despertó.',
    },
  },
  'synthetic-alien': {
    name: 'Alienígena Sintético',
    aliases: ['Sintético', 'Sintética', 'Alienígena Sintética', 'Alien Sintético', 'Extraterrestre Sintético'],
    power: 'Despiertas en el turno de los alienígenas y sigues su sorteo, pero no eres de su equipo.',
    tip: 'Pórtate como un alienígena que intenta esconderse, y deja que te descubran.',
    rulings: [
      'Tu muerte derrota a la aldea y a los alienígenas, muera quien muera además.',
      'De noche pasas por alienígena. En la votación no cuentas como monstruo.',
      withAny(['leader'], 'El Líder también te ve, pero los alienígenas no necesitan tu voto para capturarlo.'),
    ],
    prompts: [],
  },
  cow: {
    name: 'Vaca',
    feminine: true,
    power: ({ has }) =>
      has(...ALIEN_CARDS)
        ? 'Sabes si alguien a tu lado despertó como alienígena, pero no de qué lado. Los alienígenas ven quién eres.'
        : 'Despiertas, pero en este mazo no hay nadie que pueda tocarte.',
    tip: ({ has }) =>
      has(...ALIEN_CARDS)
        ? 'Un toque te deja dos sospechosos. Sin toque, descartas a los dos, salvo que las cartas se hayan movido.'
        : 'Esta noche no averiguas nada, así que escucha bien de día.',
    rulings: [
      NEIGHBORS,
      withAny(ALIEN_CARDS, 'Sientes un solo toque, aunque tengas un alienígena a cada lado.'),
      withAny(['synthetic-alien'], 'El Alienígena Sintético también te toca.'),
      withAny(['count'], 'Quien tiene miedo no te toca. Si el miedo lo tienes tú, no te enteras de nada.'),
    ],
    prompts: [],
    spoken: {
      call: 'Es la hora de la Vaca. Descubre si hay un alienígena a tu lado.',
      sleep: 'La Vaca se va a dormir.',
      wake: 'Ahora, Vaca, escucha sin abrir los ojos.',
      do: 'Si sentiste un toque, hay un alienígena a tu lado.',
      copied: 'Si copiaste a la Vaca, haz todo lo que le diga a ella.',
    },
  },
  groob: rival('Groob', 'Zerb'),
  zerb: rival('Zerb', 'Groob'),
  leader: {
    name: 'Líder',
    aliases: ['Lideresa'],
    power: (game) =>
      sentences(
        'Ves quiénes son los alienígenas.',
        hasRivals(game) && 'Si Groob y Zerb se vieron, sabes qué dos son, pero no cuál es cuál.',
      ),
    goalWithRivals:
      'Si Groob y Zerb están los dos en la mesa, ganas si no muere ninguno. Si no, ganas con la aldea, que pierde si todos los alienígenas votan por ti.',
    tip: ({ has }) =>
      has(...ALIEN_CARDS)
        ? 'Señala a los alienígenas sin que adivinen cómo lo sabes.'
        : 'Esta noche no averiguas nada, así que escucha bien de día.',
    rulings: [
      (game) =>
        canTakeLeader(game) &&
        'Si todos los alienígenas votan por el Líder, lo capturan: la aldea pierde, muera él o no.',
      withAny(['synthetic-alien'], 'Ves al Alienígena Sintético como un alienígena más.'),
      (game) =>
        hasRivals(game) &&
        'Si al amanecer una persona es Groob y otra es Zerb, dejas la aldea, y necesitas que vivan los dos.',
      withAny(['count'], 'El miedo no te oculta a nadie.'),
    ],
    prompts: [],
    spoken: {
      call: 'Despierta, Líder, y mira quiénes son los alienígenas.',
      sleep: 'Ahora duerme, Líder.',
      do: 'Cada pulgar levantado es de un alienígena.',
      echo: { call: 'Atención, Doble. Si copiaste al Líder, mira quiénes son los alienígenas.' },
    },
  },
  psychic: {
    name: 'Médium',
    aliases: ['Psíquico', 'Psíquica'],
    power: 'Puedes mirar la carta de otra persona. El sorteo de la noche dice entre quiénes eliges.',
    tip: 'Todos oyeron dónde podías mirar, así que pueden comprobar tu historia.',
    rulings: [
      'El sorteo te da los asientos pares, los impares o los de tus vecinos.',
      'Ves la carta que hay ahí en tu turno. Todavía puede moverse después.',
      SAME_DRAW,
    ],
    prompts: [],
    spoken: {
      call: 'Despierta, Médium. Llega una visión.',
      sleep: 'Ahora duerme, Médium.',
      do: 'Esta es tu visión de hoy.',
      echo: { call: 'Atención, Doble. Si copiaste al Médium, es tu turno.' },
    },
  },
  rascal: {
    name: 'Granuja',
    aliases: ['Pillo', 'Pilla', 'Bribón', 'Bribona'],
    power: 'Puedes mover cartas. El sorteo de la noche dice cómo, y cuáles.',
    tip: 'Todos saben lo que podías hacer. Solo tú sabes si lo hiciste.',
    rulings: [
      'Según el sorteo, intercambias dos cartas sin verlas, tomas una y la miras, o miras una y se la das a alguien.',
      'Si miras una carta para darla, tienes que darla, aunque sea a ti.',
      'Pasas al equipo de la carta que tomes, pero no usas su poder nocturno.',
      SAME_DRAW,
    ],
    prompts: [],
    spoken: {
      call: 'Despierta, Granuja. Es hora de una travesura.',
      sleep: 'A la cama, Granuja.',
      do: 'Esta es tu travesura de hoy.',
      echo: { call: 'Atención, Doble. Si copiaste al Granuja, es tu turno.' },
    },
  },
  exposer: {
    name: 'Delator',
    aliases: ['Delatora'],
    power: 'Puedes poner boca arriba cartas del centro, que todos verán de día. El sorteo de la noche dice cuántas.',
    tip: 'Deja que alguien diga tener un papel, y luego señálalo en el centro.',
    rulings: [
      'El sorteo dice una, dos o tres cartas. Volteas esa cantidad, o ninguna.',
      'Quedan boca arriba, sean las que sean, y ya nada las mueve.',
      SAME_DRAW,
    ],
    prompts: [],
    spoken: {
      call: 'Despierta, Delator. Que se sepa la verdad.',
      sleep: 'Ahora duerme, Delator.',
      do: 'Lo que voltees se queda boca arriba.',
      echo: { call: 'Atención, Doble. Si copiaste al Delator, es tu turno.' },
    },
  },
  blob: {
    name: 'Masa',
    aliases: ['La Masa', 'Mancha', 'Mancha Voraz'],
    feminine: true,
    power: 'Duermes toda la noche. El sorteo de la noche anuncia qué asientos cercanos forman parte de ti.',
    tip: 'Defiende a quienes absorbiste, sin decir por qué.',
    rulings: [
      'Absorbes a una persona en una mesa de 3 o 4, a dos con 5 o 6, a tres con 7 u 8, y a cuatro con 9 o más.',
      'Se cuentan desde el asiento que amanezca con tu carta. Conservan su papel y su equipo.',
      'Tu victoria no les quita nada a los equipos: pueden ganar contigo.',
    ],
    prompts: [],
    spoken: {
      call: 'Es la hora de la Masa, que no deja de crecer.',
      sleep: 'La Masa se queda quieta.',
      short: '¡Masa!',
      wake: 'Ahora, Masa, escucha sin abrir los ojos.',
      do: 'Ninguna de tus partes debe morir.',
    },
  },
  mortician: {
    name: 'Sepulturero',
    aliases: ['Sepulturera', 'Enterrador', 'Enterradora', 'Funerario'],
    power: 'Según el sorteo de la noche, quizá puedas mirar la carta de un vecino, las de los dos, o la tuya.',
    tip: 'Te sirve cualquiera de tus vecinos. Súmate a la acusación que vaya ganando.',
    rulings: [
      NEIGHBORS,
      'Lo que cuenta es quién está al lado de tu carta al amanecer.',
      'Tu victoria no les quita nada a los equipos: pueden ganar contigo.',
      SAME_DRAW,
    ],
    prompts: [],
    spoken: {
      call: 'Despierta, Sepulturero. Hay que tomar medidas.',
      sleep: 'Descansa, Sepulturero.',
      do: 'Este es tu encargo de hoy.',
      echo: { call: 'Atención, Doble. Si copiaste al Sepulturero, es tu turno.' },
    },
  },
} satisfies Partial<RoleCatalogue>;
