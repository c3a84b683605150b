import type { RoleCatalogue } from '../../catalogue/game.js';
import { ALIEN_CARDS, withAny, withArtifact } from '../../catalogue/in-play.js';
import { aMonster, aThreat } from './nouns.js';

export const daybreak = {
  sentinel: {
    name: 'Centinela',
    power: ({ has }) =>
      has('curator')
        ? 'Puedes poner un escudo sobre la carta de otra persona. Nadie podrá mirarla, moverla ni ponerle un artefacto.'
        : 'Puedes poner un escudo sobre la carta de otra persona. Nadie podrá mirarla ni moverla.',
    tip: 'Una carta con escudo no se mueve. Quien diga que la movió después, miente.',
    rulings: [
      withAny(
        ['robber', 'drunk', 'insomniac'],
        'El escudo también frena a quien tiene la carta: con él, el Ladrón y el Borracho no la cambian, y la Insomne no ve nada.',
      ),
      'Quien despierta ve los escudos, y de día los ven todos.',
      'El escudo no protege de la votación.',
    ],
    prompts: ['¿A quién le pones el escudo?'],
    spoken: {
      call: 'A tu puesto, Centinela. Puedes proteger con el escudo la carta de otro jugador.',
      sleep: 'Ahora duerme, Centinela.',
      do: 'Puedes poner el escudo sobre la carta de otro jugador. Nadie más podrá tocarla.',
    },
  },
  'alpha-wolf': {
    name: 'Lobo Alfa',
    aliases: ['Loba Alfa'],
    power:
      'Despiertas con los hombres lobo. Luego debes cambiar la cuarta carta del centro, un hombre lobo, por la de alguien de fuera de la manada.',
    tip: 'Tu nuevo lobo no sabe nada, y la manada pierde si muere.',
    rulings: [
      'Contigo en el mazo, hay una carta extra de Hombre Lobo en el Centro 4. Cualquier poder sobre el centro puede elegirla.',
      'No miras ninguna de las dos cartas. Si alguien movió antes el Centro 4, entregas lo que haya ahí.',
      withAny(['sentinel'], 'Si fuera de la manada todos tienen escudo, no pasa nada.'),
      withAny(['doppelganger'], 'Si la Doble te copia, puede elegir a cualquiera, salvo a ti y a sí misma.'),
    ],
    prompts: ['¿Quién recibe la cuarta carta del centro?'],
    earlyPrompt: '¿Quién recibe la cuarta carta del centro? Si resulta ser de la manada, volverás a elegir.',
    spoken: {
      call: 'Despierta, Lobo Alfa. Entrega a otro jugador la carta extra de hombre lobo.',
      sleep: 'Ahora duerme, Lobo Alfa.',
      do: 'Sin mirar, cambia la carta extra del centro por la de un jugador que no sea de la manada.',
    },
  },
  'mystic-wolf': {
    name: 'Lobo Místico',
    aliases: ['Loba Mística'],
    power: 'Despiertas con los hombres lobo. Luego puedes mirar la carta de otra persona.',
    tip: 'Lo que viste te dice qué papel no conviene declarar.',
    rulings: [
      withAny(['alpha-wolf'], 'Miras después de que actúe el Lobo Alfa.'),
      ({ loneWolf }) => loneWolf === true && 'Si no hay otro hombre lobo, también puedes mirar una carta del centro.',
      ({ loneWolf }) =>
        loneWolf === undefined && 'Si la mesa lo permite, también puedes mirar el centro como lobo solitario.',
    ],
    prompts: ['¿De quién es la carta que quieres mirar?'],
    spoken: {
      call: 'Sigue el rastro, Lobo Místico. Puedes ver la carta de otro jugador.',
      sleep: 'Duerme, Lobo Místico.',
      do: 'Puedes mirar la carta de otro jugador y dejarla en su lugar.',
    },
  },
  'dream-wolf': {
    name: 'Lobo Soñador',
    aliases: ['Loba Soñadora'],
    power: 'Duermes toda la noche. La manada sabe quién eres, pero tú no la conoces.',
    tip: 'Fíjate en quién te defiende. Puede ser tu manada.',
    rulings: [
      withAny(['minion', 'squire'], 'El Secuaz y el Escudero también ven quién eres.'),
      'Cuentas aunque duermas, así que el otro hombre lobo no es un lobo solitario.',
    ],
    prompts: [],
    spoken: {
      sleeper: 'Sin abrir los ojos, Lobo Soñador, levanta el pulgar.',
      sleeperToo: 'Tú también, Lobo Soñador.',
    },
  },
  'apprentice-seer': {
    name: 'Aprendiz de Vidente',
    feminine: true,
    power: 'Puedes mirar una carta del centro.',
    tip: 'Puede que alguien declare justo la carta que viste. Espera y verás.',
    rulings: [withAny(['witch', 'drunk'], 'Miras antes de que la Bruja y el Borracho muevan cartas del centro.')],
    prompts: ['¿Qué carta del centro quieres mirar?'],
    spoken: {
      call: 'Prueba tu don, Aprendiz de Vidente. Puedes ver una carta del centro.',
      sleep: 'Buenas noches, Aprendiz.',
      do: 'Puedes mirar una carta del centro y dejarla en su lugar.',
    },
  },
  'paranormal-investigator': {
    name: 'Investigador Paranormal',
    aliases: ['Investigadora Paranormal'],
    power: (game) =>
      `Puedes mirar las cartas de hasta dos personas más, una por una. Si ves ${aThreat(game)}, te detienes y te conviertes en lo mismo.`,
    tip: 'Cada carta que miras puede cambiarte de bando. Puedes parar después de la primera.',
    rulings: [
      'Tu nuevo papel se queda en la carta que recibiste: quien amanezca con ella tiene ese papel.',
      withAny(['werewolf'], 'Si te conviertes en hombre lobo, la manada no lo sabe.'),
      withAny(['minion', 'doppelganger'], 'Ver al Secuaz o a la Doble no cambia nada.'),
      withAny(['synthetic-alien'], 'La carta del Alienígena Sintético también te detiene, y te vuelve Sintético.'),
      withAny(
        ['groob', 'zerb', 'body-snatcher'],
        'Groob, Zerb y el Invasor de Cuerpos te vuelven un Alienígena común.',
      ),
      withAny(
        ['oracle', 'body-snatcher'],
        'Una carta que se unió a los monstruos esta noche solo cuenta como lo que dice.',
      ),
    ],
    prompts: ['¿A quién investigas?', '¿Quieres investigar una carta más?'],
    spoken: {
      call: 'Adelante, Investigador Paranormal. Examina a uno o dos jugadores, si te atreves.',
      sleep: 'Duerme, Investigador.',
      do: 'Puedes ver las cartas de hasta dos jugadores. Si ves un lobo o al Curtidor, detente y toma ese papel.',
    },
  },
  witch: {
    name: 'Bruja',
    aliases: ['Brujo'],
    feminine: true,
    power:
      'Puedes mirar una carta del centro. Si lo haces, debes cambiarla por la de cualquier persona, incluso la tuya.',
    tip: (game) => `Dale a alguien ${aMonster(game)}, y ya sabes por quién votar.`,
    rulings: ['No ves la carta que va al centro.', 'Si miras y luego se acaba el tiempo, la persona se elige al azar.'],
    prompts: [
      '¿Qué carta del centro quieres mirar? Luego tendrás que dársela a alguien.',
      '¿Quién recibe esa carta? Puedes ser tú.',
    ],
    spoken: {
      call: 'Despierta, Bruja. Si decides ver una carta del centro, debes cambiarla por la de cualquier jugador.',
      sleep: 'Buenas noches, Bruja.',
      do: 'Puedes mirar una carta del centro. Si lo haces, debes cambiarla por la de cualquier jugador, sin ver la suya.',
    },
  },
  'village-idiot': {
    name: 'Tonto del Pueblo',
    aliases: ['Tonta del Pueblo'],
    power: 'Puedes pasar las cartas de los demás al asiento vecino, en el sentido que quieras.',
    tip: 'Escucha todas las historias antes de decir hacia dónde fueron las cartas.',
    rulings: [
      'Tu carta no se mueve, y las demás se la saltan.',
      withAny(['sentinel'], 'Las cartas con escudo tampoco se mueven.'),
      'La mesa es un círculo: después del último asiento viene el primero.',
    ],
    prompts: ['¿Hacia dónde se mueven las cartas de los demás?'],
    spoken: {
      call: 'Despierta, Tonto del Pueblo. Puedes hacer girar por la mesa las cartas de los demás.',
      sleep: 'Duerme, Tonto del Pueblo.',
      do: 'Puedes mover un lugar las cartas de los demás, todas a la izquierda o todas a la derecha.',
    },
  },
  revealer: {
    name: 'Revelador',
    aliases: ['Reveladora'],
    power: (game) =>
      `Puedes poner boca arriba la carta de otra persona. Queda a la vista de todos, salvo que sea ${aThreat(game)}.`,
    tip: 'Si tuviste que dejarla boca abajo, la aldea solo tiene tu palabra.',
    rulings: [
      'La carta que no puede quedar a la vista vuelve a estar boca abajo, y solo tú la viste.',
      withAny(
        ['doppelganger'],
        'Solo cuenta lo que dice la carta: la Doble queda boca arriba, haya copiado lo que haya copiado.',
      ),
      withAny(['synthetic-alien'], 'La carta del Alienígena Sintético también vuelve a quedar boca abajo.'),
      withAny(
        ['oracle', 'body-snatcher'],
        'Una carta que se unió a los monstruos esta noche solo cuenta como lo que dice.',
      ),
    ],
    prompts: ['¿De quién es la carta que vas a revelar?'],
    spoken: {
      call: 'Basta de secretos, Revelador. Puedes poner boca arriba la carta de otro jugador.',
      sleep: 'Ahora duerme, Revelador.',
      do: 'Puedes poner boca arriba la carta de otro jugador. Si es un hombre lobo o el Curtidor, vuelve a ocultarla.',
      echo: { call: 'Atención, Doble. Si copiaste al Revelador, puedes poner boca arriba la carta de otro jugador.' },
    },
  },
  curator: {
    name: 'Curador',
    aliases: ['Curadora'],
    power: 'Puedes poner un artefacto al azar, sin verlo, sobre la carta de cualquier persona, incluso la tuya.',
    tip: 'Un artefacto puede cambiar a alguien de bando. Observa cómo actúa quien lo tiene.',
    rulings: [
      'Al amanecer todos ven quién tiene un artefacto, y solo esa persona ve cuál es.',
      'La Garra te hace Hombre Lobo; el Sello, Aldeano; y el Garrote, Curtidor. Sustituyen a la carta y a sus poderes.',
      'El Vacío no hace nada. Con la Máscara no puedes hablar, y con el Manto no puedes mirar la mesa. Confiamos en tu palabra.',
      'Una carta admite un solo artefacto.',
      withAny(['sentinel'], 'Una carta con escudo no admite ninguno.'),
      withArtifact(
        'bow',
        'Con la caja Alien hay más artefactos. El Arco te hace Cazador; la Capa, Príncipe; y la Espada, Guardaespaldas. Con la Daga conservas tu papel, pero necesitas que muera alguien de tu equipo.',
      ),
      withArtifact('mist', 'La Niebla te hace Vampiro.'),
      withArtifact('alien-artifact', 'El Artefacto Alienígena te hace Alienígena.'),
      withAny(ALIEN_CARDS, 'Si una distorsión mueve la carta, el artefacto se queda en su asiento.'),
    ],
    prompts: ['¿Quién recibe un artefacto? Puedes ser tú.'],
    spoken: {
      call: 'Abre tu colección, Curador. Puedes dejarle un artefacto a cualquier jugador.',
      sleep: 'Buenas noches, Curador.',
      do: 'Sin mirar, puedes poner un artefacto sobre la carta de cualquier jugador que no tenga uno.',
      echo: { call: 'Atención, Doble. Si copiaste al Curador, puedes darle un artefacto a quien no tenga.' },
    },
  },
  bodyguard: {
    name: 'Guardaespaldas',
    power: 'Duermes toda la noche. Tu voto protege: a la persona por la que votes no la matan los votos.',
    tip: 'Vota por alguien de confianza, no por quien te haga sospechar.',
    rulings: [
      'Tu voto no cuenta en contra de nadie.',
      withAny(['hunter'], 'La protección también detiene el disparo del Cazador.'),
      withAny(['cupid'], 'La protección no impide morir de amor.'),
      'En su lugar mueren quienes tengan más votos sin protección, con dos como mínimo.',
      'El poder es de quien sea Guardaespaldas al amanecer.',
    ],
    prompts: [],
  },
} satisfies Partial<RoleCatalogue>;
