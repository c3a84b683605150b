import type { RoleCatalogue } from '../../catalogue/game.js';
import { ALIEN_CARDS, withAny } from '../../catalogue/in-play.js';

export const vampire = {
  copycat: {
    name: 'Imitador',
    aliases: ['Imitadora'],
    power:
      'Mira una carta del centro y toma su papel y su equipo. Despiertas en sus turnos, como si la hubieras recibido.',
    goal: 'Ganas igual que el papel que copies.',
    tip: 'Nadie más recibió tu nueva carta, así que esa historia es solo tuya.',
    rulings: [
      'El papel copiado se queda en tu carta: quien amanezca con ella tiene ese papel. Quien la mira solo ve “Imitador”.',
      withAny(['doppelganger'], 'Si ves a la Doble, te conviertes en ella, y copias a alguien en su turno.'),
      withAny(
        ['doppelganger'],
        'Si la Doble ve tu carta, recibe el papel que copiaste, pero no sabe cuál es ni despierta en su turno.',
      ),
      'Si la carta empezó en el centro, no copió nada. Quien la tenga es de la aldea, sin poder.',
      withAny(['oracle'], 'Como Oráculo no se te pregunta nada, y te unes al bando al que se haya unido su carta.'),
    ],
    prompts: ['¿Qué carta del centro vas a copiar?'],
    spoken: {
      call: 'Despierta, Imitador. Mira una carta del centro. Ese papel ahora es tuyo.',
      sleep: 'Ahora duerme, Imitador.',
      do: 'Mira una carta del centro y déjala en su lugar. Ese papel ahora es tuyo. Despierta cuando lo llame.',
    },
  },
  vampire: {
    name: 'Vampiro',
    aliases: ['Vampiros', 'Vampira'],
    power:
      'Despiertas al atardecer y ves a los otros vampiros. Uno debe morder a otra persona, que también se vuelve vampiro.',
    tip: 'Tu víctima se entera, pero no sabe quién fue. Si muere, pierdes.',
    rulings: [
      'Muerde el Maestro; si no está, el Conde; y si no, el Vampiro. Entre iguales, quien se sienta antes. Todos los vampiros ven a quién.',
      'La mordedura es una marca: se queda en el asiento aunque se muevan las cartas, y una marca posterior la sustituye.',
      'Quien la recibe actúa igual de noche, y conserva su poder en la votación.',
      withAny(['werewolf'], 'Un hombre lobo mordido despierta con la manada, pero en la votación solo es vampiro.'),
      withAny(ALIEN_CARDS, 'Un alienígena mordido despierta con los suyos, pero en la votación solo es vampiro.'),
    ],
    prompts: ['¿A quién muerdes?'],
    earlyPrompt: 'Si te toca morder, ¿a quién muerdes? Si eliges a un vampiro, volverás a elegir.',
    spoken: {
      call: 'Salgan de sus tumbas, Vampiros, y busquen a los suyos. Uno debe morder a otro jugador.',
      sleep: 'Los Vampiros se esconden.',
      short: 'Vampiros.',
      wake: 'Ahora, Vampiros, abran los ojos.',
      do: 'Miren quién más despertó. Uno cambia la marca de un jugador dormido por la marca del vampiro.',
    },
  },
  master: {
    name: 'Maestro',
    aliases: ['Maestra', 'Amo'],
    power: 'Despiertas con los vampiros, y muerdes tú. Si otro vampiro vota por ti, tienes protección.',
    tip: 'Pide a la mesa que vote por ti, cuando sepas que un vampiro lo hará.',
    rulings: [
      'Con protección, no te matan ni los votos ni un disparo. En tu lugar muere quien tenga más votos entre los demás, con dos como mínimo.',
      'El voto de alguien con la mordedura te protege.',
      withAny(['renfield'], 'El de Renfield no.'),
      withAny(['cursed'], 'Un Maldito recién transformado no te protege.'),
      withAny(['cupid'], 'El amor sí te mata.'),
    ],
    prompts: [],
  },
  count: {
    name: 'Conde',
    aliases: ['Condesa'],
    power:
      'Despiertas con los vampiros. Luego debes darle la marca del miedo a otra persona, que dormirá toda la noche.',
    tip: 'Quien tiene miedo no tiene noche que contar, y parece que miente.',
    rulings: [
      'No puedes asustar a un vampiro, ni a quien acaban de morder.',
      'El miedo afecta a quien lo tenga al final del atardecer, vaya adonde vaya la marca después. Impide hasta una acción obligatoria.',
      withAny(['werewolf', 'mason'], 'A un hombre lobo o Masón con miedo no lo ven los suyos.'),
      withAny(
        ['minion', 'squire', 'apprentice-tanner', 'beholder'],
        'El Secuaz, el Escudero, el Aprendiz de Curtidor y el Observador sí ven a quien tiene miedo.',
      ),
      withAny(['master'], 'Si no despierta ningún Maestro, también muerdes tú.'),
      ({ has }) => !has('master') && 'También muerdes tú.',
      withAny(
        ALIEN_CARDS,
        'A un alienígena con miedo no lo ven los suyos. Con miedo tampoco se despierta en una distorsión.',
      ),
      withAny(['leader'], 'El Líder sí ve a quien tiene miedo.'),
    ],
    prompts: ['¿Quién recibe la marca del miedo?'],
    earlyPrompt: '¿Quién recibe la marca del miedo? Si es un vampiro o su víctima, volverás a elegir.',
    spoken: {
      call: 'Siembra el terror, Conde. Dale la marca del miedo a un jugador que no haya sido mordido.',
      sleep: 'Buenas noches, Conde.',
      do: 'Elige a alguien que no sea vampiro ni haya sido mordido. Cambia su marca por la marca del miedo.',
      echo: { call: 'Atención, Doble. Si copiaste al Conde, dale la marca del miedo a un jugador.' },
    },
  },
  renfield: {
    name: 'Renfield',
    proper: true,
    power:
      'Ves a los vampiros y a quién mordieron. Tu marca pasa a ser la del murciélago. No saben quién eres, y tú no eres vampiro.',
    goal: 'Ganas si no muere ningún vampiro, aunque mueras tú.',
    goalWithoutMonsters: 'Pero si nadie es vampiro, ganas con la aldea.',
    tip: ({ has }) =>
      has('vampire')
        ? 'Atrae los votos. Tu muerte no les cuesta nada a los vampiros.'
        : 'Sin nadie a quien servir, ayuda a la aldea.',
    rulings: [
      'El murciélago no hace nada, pero borra la marca que tenías.',
      withAny(['vampire'], 'Si nadie es vampiro al amanecer, eres del equipo de la aldea.'),
    ],
    prompts: [],
    spoken: {
      call: 'Despierta, Renfield. Mira quiénes son los vampiros y a quién mordieron.',
      sleep: 'Ahora duerme, Renfield.',
      do: 'Mira quién señala, y a quién. Luego cambia tu marca por la marca del murciélago.',
      echo: { call: 'Atención, Doble. Si copiaste a Renfield, mira a los vampiros y a quién mordieron.' },
    },
  },
  diseased: {
    name: 'Infectada',
    aliases: ['Infectado'],
    feminine: true,
    power:
      'Debes darle la marca de la enfermedad a una persona de al lado. Quien vote por ti, o por quien tenga esa marca, no puede ganar.',
    tip: 'Avisa a la aldea: quien se contagia pierde, aunque gane su equipo.',
    rulings: [
      'A tu lado están el asiento anterior y el siguiente. Después del último viene el primero.',
      'Tú y quien tenga la marca sí pueden ganar.',
      withAny(['bodyguard'], 'La elección del Guardaespaldas no es un voto, así que no se contagia.'),
    ],
    prompts: ['¿Quién recibe la marca de la enfermedad?'],
    spoken: {
      call: 'Tu fiebre es contagiosa, Infectada. Dale la marca de la enfermedad a uno de tus vecinos.',
      sleep: 'A la cama, Infectada.',
      do: 'Cambia la marca de uno de tus dos vecinos por la marca de la enfermedad.',
    },
  },
  cupid: {
    name: 'Cupido',
    proper: true,
    power:
      'Puedes darles la marca del amor a dos personas cualesquiera. Se ven entre sí, y si una muere, la otra también.',
    tip: 'Une a alguien sospechoso con otra persona, y una votación acabará con las dos.',
    rulings: [
      'Puedes ser una de las dos.',
      'El amor mata pese a cualquier protección, y no cambia a nadie de equipo.',
      'Afecta a quienes tengan las marcas al amanecer. Si son más de dos, mueren a la vez.',
    ],
    prompts: ['¿Qué dos personas se enamoran? Puedes ser una.'],
    spoken: {
      call: 'Prepara tu flecha, Cupido. Puedes darles la marca del amor a dos jugadores.',
      sleep: 'Dulces sueños, Cupido.',
      do: 'Puedes cambiar las marcas de dos jugadores por las marcas del amor.',
    },
  },
  instigator: {
    name: 'Instigadora',
    aliases: ['Instigador'],
    feminine: true,
    power:
      'Puedes darle la marca del traidor a cualquier persona. Un traidor solo gana si muere alguien más de su propio equipo.',
    tip: 'Un traidor entre los monstruos delatará con gusto a los suyos.',
    rulings: [
      'Puedes quedártela tú.',
      'A un traidor le da igual que su equipo gane o pierda.',
      'La marca no le hace nada a quien no tiene a nadie más en su equipo, ni a quien juega por su cuenta.',
      withAny(['oracle'], 'En una cacería del Oráculo, la marca no hace nada.'),
    ],
    prompts: ['¿Quién recibe la marca del traidor? Puedes ser tú.'],
    spoken: {
      call: 'Siembra la discordia, Instigadora. Puedes darle la marca del traidor a cualquier jugador.',
      sleep: 'Duerme, Instigadora.',
      do: 'Puedes cambiar la marca de cualquier jugador por la marca del traidor.',
    },
  },
  priest: {
    name: 'Sacerdote',
    aliases: ['Sacerdotisa'],
    power: 'Tu marca pasa a ser la de la claridad. También puedes darle esa marca a otra persona.',
    tip: 'Di a quién le limpiaste la marca: lo que recibió antes de tu turno ya no cuenta.',
    rulings: [
      'La claridad borra cualquier marca.',
      withAny(['count'], 'Quita el miedo antes de la noche.'),
      withAny(['assassin', 'apprentice-assassin'], 'La marca del asesino se da después de tu turno.'),
      withAny(['pickpocket', 'gremlin'], 'De noche, las marcas aún pueden moverse.'),
    ],
    prompts: ['¿Quién más recibe la marca de la claridad?'],
    spoken: {
      call: 'Despierta, Sacerdote. Tu marca queda limpia, y puedes limpiar también la de otro.',
      sleep: 'Ahora duerme, Sacerdote.',
      do: 'Cambia tu marca por una marca de la claridad. Puedes hacer lo mismo con otro jugador.',
      echo: { call: 'Atención, Doble. Si copiaste al Sacerdote, tu marca queda limpia, y puedes limpiar otra.' },
    },
  },
  assassin: {
    name: 'Asesino',
    aliases: ['Asesina'],
    power: 'Debes darle la marca del asesino a cualquier persona.',
    tip: 'Cualquier historia sirve, mientras señale a tu objetivo.',
    rulings: [
      'Puedes quedarte tú con la marca.',
      'Cuenta quién tiene la marca al amanecer. Si hay dos, sirve cualquiera de las dos muertes.',
      'Tu victoria no les quita nada a los equipos: pueden ganar a la vez que tú.',
      withAny(['apprentice-assassin'], 'La Aprendiz de Asesino y tú se ven.'),
      withAny(['doppelganger'], 'Si la Doble te copia, marca al final, y nadie la ve.'),
    ],
    prompts: ['¿Quién es tu objetivo?'],
    spoken: {
      call: 'Elige a tu víctima, Asesino, y déjale tu marca.',
      sleep: 'Buenas noches, Asesino.',
      do: 'Cambia la marca de cualquier jugador por la marca del asesino.',
      audience: 'Quien despertó como Asesino vuelve a abrir los ojos.',
      echo: { call: 'Atención, Doble. Si copiaste al Asesino, marca a tu víctima.' },
    },
  },
  'apprentice-assassin': {
    name: 'Aprendiz de Asesino',
    feminine: true,
    power: ({ has }) =>
      has('assassin')
        ? 'El Asesino y tú se ven. Si no hay Asesino, debes marcar tú a un objetivo.'
        : 'Debes darle la marca del asesino a cualquier persona.',
    tip: ({ has }) =>
      has('assassin')
        ? 'Sabe que quieres su cabeza. Cuenta tu historia primero.'
        : 'Cualquier historia sirve, mientras señale a tu objetivo.',
    rulings: [
      withAny(
        ['assassin'],
        'Si alguien es Asesino al amanecer, solo ganas si muere un Asesino, aunque hayas marcado a alguien.',
      ),
      withAny(
        ['assassin'],
        'Si no, cuentas como Asesino: si nadie tiene la marca del asesino, eres del equipo de la aldea.',
      ),
      withAny(['doppelganger'], 'Dos Aprendices no se ven entre sí.'),
    ],
    prompts: ['No hay Asesino. ¿Quién es tu objetivo?'],
    earlyPrompt: 'Si resulta que no hay Asesino, ¿quién es tu objetivo?',
    spoken: {
      call: 'Busca a tu mentor, Aprendiz de Asesino. Si no hay ninguno, marca tú a una víctima.',
      sleep: 'Buenas noches, Aprendiz.',
      do: 'Si no ves a ningún Asesino, cambia la marca de cualquier jugador por la marca del asesino.',
      echo: {
        call: 'Atención, Doble. Si copiaste a la Aprendiz de Asesino, busca a tu mentor.',
        short: 'Doble de Aprendiz de Asesino.',
      },
    },
  },
  marksman: {
    name: 'Tirador',
    aliases: ['Tiradora'],
    power: 'Puedes mirar la carta de otra persona, y la marca de una persona distinta.',
    tip: 'Pregúntale a esa persona por su marca, y quizá descubras una mentira.',
    rulings: [
      'Puedes hacer una cosa sin la otra.',
      'Ni la carta ni la marca pueden ser las tuyas.',
      withAny(['sentinel'], 'El escudo cubre la carta, no la marca.'),
    ],
    prompts: [
      '¿De quién es la carta que quieres mirar? Después viene una marca.',
      '¿De quién es la marca que quieres mirar?',
    ],
    spoken: {
      call: 'Apunta bien, Tirador. Puedes ver la carta de un jugador y la marca de otro.',
      sleep: 'Ahora duerme, Tirador.',
      do: 'Puedes mirar la carta de un jugador y la marca de otro, pero no las tuyas. Deja todo como estaba.',
      echo: { call: 'Atención, Doble. Si copiaste al Tirador, puedes ver una carta y una marca.' },
    },
  },
  pickpocket: {
    name: 'Carterista',
    power: 'Puedes cambiar tu marca por la de otra persona, y luego mirar la que te llevaste.',
    tip: 'Sabes qué marca dejaste, y quién la recibió.',
    rulings: [
      'La otra persona no se entera.',
      withAny(['sentinel'], 'El escudo no cubre la marca.'),
      withAny(['count'], 'Llevarte el miedo no te duerme, ni despierta a quien lo tenía.'),
    ],
    prompts: ['¿A quién le quitas la marca?'],
    spoken: {
      call: 'Con cuidado, Carterista. Puedes cambiar tu marca por la de otro jugador y verla.',
      sleep: 'Ahora duerme, Carterista.',
      do: 'Puedes cambiar tu marca por la de otro jugador, y luego mirar tu nueva marca.',
      echo: { call: 'Atención, Doble. Si copiaste al Carterista, puedes cambiar tu marca por otra.' },
    },
  },
  gremlin: {
    name: 'Gremlin',
    power: 'Puedes intercambiar las cartas de dos personas cualesquiera, o sus marcas, sin mirar.',
    tip: 'Deja que todos cuenten su historia antes de decir qué cambiaste.',
    rulings: [
      'Puedes ser una de las dos.',
      'Intercambias dos cartas o dos marcas, nunca una de cada.',
      withAny(['sentinel'], 'El escudo te impide mover la carta, pero no la marca.'),
    ],
    prompts: ['Elige dos cartas o dos marcas para intercambiar. Una puede ser tuya.'],
    spoken: {
      call: 'Hora del caos, Gremlin. Puedes intercambiar las cartas de dos jugadores, o sus marcas.',
      sleep: 'A la cama, Gremlin.',
      do: 'Sin mirar, puedes intercambiar las cartas de dos jugadores, o bien sus marcas.',
      echo: { call: 'Atención, Doble. Si copiaste al Gremlin, puedes intercambiar dos cartas o dos marcas.' },
    },
  },
} satisfies Partial<RoleCatalogue>;
