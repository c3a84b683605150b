import type { GameWords } from '../catalogue/game.js';
import { roles } from './roles/index.js';
import { teams } from './teams.js';

export const game: GameWords = {
  roles,
  nobodyToSee: 'Despiertas, pero en este mazo no hay nadie a quien puedas ver.',
  teams,
  artifacts: {
    claw: { name: 'Garra', effect: 'Ahora eres Hombre Lobo, diga lo que diga tu carta.' },
    brand: { name: 'Sello', effect: 'Ahora tu papel es Aldeano, sin poder, diga lo que diga tu carta.' },
    cudgel: { name: 'Garrote', effect: 'Ahora tu papel es Curtidor, diga lo que diga tu carta. Solo ganas si mueres.' },
    void: { name: 'Vacío', effect: 'No hace nada, pero solo tú lo sabes.' },
    mask: { name: 'Máscara', effect: 'Hoy no puedes hablar. Confiamos en tu palabra.' },
    shroud: { name: 'Manto', effect: 'Hoy no puedes mirar la mesa, salvo para votar. Confiamos en tu palabra.' },
    bow: {
      name: 'Arco',
      effect:
        'Ahora tu papel es Cazador, diga lo que diga tu carta. Si mueres, muere también la persona por quien votaste.',
    },
    cloak: {
      name: 'Capa',
      effect: 'Ahora tu papel es Príncipe, diga lo que diga tu carta. No te matan ni los votos ni un disparo.',
    },
    sword: {
      name: 'Espada',
      effect: 'Ahora eres Guardaespaldas, diga lo que diga tu carta. Tu voto protege a quien lo recibe.',
    },
    mist: { name: 'Niebla', effect: 'Ahora eres Vampiro, diga lo que diga tu carta.' },
    'alien-artifact': { name: 'Artefacto Alienígena', effect: 'Ahora eres Alienígena, diga lo que diga tu carta.' },
    dagger: {
      name: 'Daga',
      effect:
        'Conservas tu papel. Si hay alguien más en tu equipo, solo ganas si muere uno de los tuyos, gane o pierda el equipo.',
      goal: 'Con la Daga, solo ganas si muere otra persona de tu equipo.',
    },
  },
  marks: {
    clarity: { name: 'Marca de la Claridad', effect: 'No hace nada.' },
    vampire: {
      name: 'Marca del Vampiro',
      effect: 'Conservas tu poder, pero ahora eres vampiro, y solo ganas con los vampiros.',
    },
    fear: { name: 'Marca del Miedo', effect: 'Duermes toda la noche, aunque llamen a tu papel.' },
    bat: { name: 'Marca del Murciélago', effect: 'No hace nada.' },
    disease: { name: 'Marca de la Enfermedad', effect: 'Quien vote por ti no puede ganar, pero tú sí.' },
    love: { name: 'Marca del Amor', effect: 'Si muere alguien con esta marca, mueren todos los que la tienen.' },
    traitor: {
      name: 'Marca del Traidor',
      effect: 'Si hay alguien más en tu equipo, solo ganas si muere uno de los tuyos, gane o pierda el equipo.',
      goal: 'Con la Marca del Traidor, solo ganas si muere otra persona de tu equipo.',
    },
    assassin: { name: 'Marca del Asesino', effect: 'Tu equipo no cambia, pero el Asesino gana si mueres.' },
  },
  directions: { up: 'Al asiento siguiente', down: 'Al asiento anterior' },
  howToPlay: {
    basics: [
      {
        title: 'Objetivo',
        text: 'Cada cual tiene una carta secreta. La aldea gana si muere un hombre lobo; si no, ganan ellos. Si no hay ninguno, nadie debe morir.',
      },
      {
        title: 'Noche',
        text: 'Los papeles despiertan por turnos. Unos miran cartas y otros las cambian, incluso por las tres del centro.',
      },
      {
        title: 'Día',
        text: 'Ahora eres la carta que tienes delante, y no puedes mirarla. Hablen y descubran quién es quién. Vale mentir.',
      },
      {
        title: 'Votación',
        text: 'Todos votan a la vez. Muere quien tenga más votos (dos como mínimo), o todos los que empaten.',
      },
    ],
    details: [
      {
        title: 'La idea',
        text: 'Una noche, un día y una votación, para 3 a 10 personas. Cada una recibe una carta secreta, y otras tres quedan en el centro. Todos saben qué cartas hay en el mazo, pero no dónde están. La aldea busca a los hombres lobo, y los hombres lobo mienten.',
      },
      {
        title: 'La noche',
        text: 'El Locutor llama a los papeles en orden, incluso a los que están en el centro. En tu turno, usa tu poder desde tu panel, o déjalo elegido antes. Actúas con la carta que recibiste, aunque ya te la hayan quitado. Si se acaba el tiempo, pierdes la acción opcional, y la obligatoria se decide al azar.',
      },
      {
        title: 'El día',
        text: 'Las cartas pueden haberse movido. Ahora tu papel es el de la carta que tienes delante, y no puedes mirarla. Hablen, comparen historias y descubran quién es quién. Se puede mentir.',
      },
      {
        title: 'La votación',
        text: 'Todos votan por otra persona, a la vez. Muere quien tenga más votos, y si hay empate mueren todos los empatados. Si nadie tiene más de un voto, no muere nadie. Quien no vota se abstiene.',
      },
      {
        title: 'Quién gana',
        text: 'La aldea gana si muere un hombre lobo, o si nadie lo es y no muere nadie. Los hombres lobo y el Secuaz ganan si hay algún hombre lobo en la mesa y no muere ninguno. El Curtidor solo gana si muere. Quien muere gana con su equipo. Pueden ganar dos equipos a la vez, y a veces no gana nadie.',
      },
      {
        title: 'Los detalles',
        text: 'La muerte del Curtidor siempre derrota a los hombres lobo y al Secuaz. Si nadie es hombre lobo, el Secuaz gana si muere alguien que no sea Secuaz, aunque él también muera.',
      },
    ],
    expansions: [
      {
        title: 'Amanecer',
        text: 'El Lobo Alfa, el Místico y el Soñador son hombres lobo en todas las reglas. Al amanecer, todos ven los escudos, las cartas boca arriba y quién tiene un artefacto.',
      },
      {
        title: 'El atardecer y las marcas',
        text: 'Un mazo con cartas de la caja Vampiro tiene un atardecer antes de la noche. Todos empiezan con una Marca de la Claridad oculta, que los papeles del atardecer cambian por otras, y ves la tuya cuando este termina. La marca se queda en su asiento aunque se muevan las cartas, y afecta a quien la tenga al amanecer. Los vampiros ganan si no muere ningún vampiro ni Curtidor, y la aldea gana si muere un vampiro.',
      },
      {
        title: 'Batallas épicas',
        text: 'La batalla es épica si al amanecer hay en la mesa tres bandos, entre hombres lobo, vampiros, alienígenas y aldea. Cuando la votación mata a una sola persona, también muere quien quede en segundo lugar. La aldea necesita que mueran monstruos de dos bandos. Cada bando de monstruos necesita que muera uno de otro, y ninguno del suyo.',
      },
    ],
    aliens: [
      {
        title: 'Los alienígenas',
        text: 'Son un tercer tipo de monstruo, y ganan si no muere ningún alienígena ni Curtidor. El Alienígena Sintético despierta con ellos, pero gana si muere, y eso los derrota a ellos y a la aldea.',
      },
      {
        title: 'Sorteos y números de asiento',
        text: 'Casi todos estos papeles tienen un poder distinto en cada partida. El Locutor lo sortea antes de repartir y lo anuncia en su turno, aunque la carta esté en el centro. Puedes leer los sorteos todo el día. Nombran los asientos por su número, desde el 1.',
      },
      {
        title: 'Distorsiones',
        text: 'En un mazo con alienígenas, casi todas las noches terminan con una distorsión. Elige asientos por su número, tengan la carta que tengan. Puede dejarles mirar o mover cartas, hacerlos callar o duplicar su voto. O puede reducir el día a un minuto.',
      },
      {
        title: 'Anuncios',
        text: 'Todos oyen la respuesta del Oráculo y la profecía de Nostradamus. Si nadie la dio, el Locutor la inventa, y vale igual. Por eso un anuncio nunca demuestra que alguien tenga la carta.',
      },
      {
        title: 'La cacería',
        text: 'Si el Oráculo tiene que adivinar un número y falla, se anulan los demás objetivos. Quien amanezca como Oráculo gana si vive, y los demás, si muere. Si nadie es el Oráculo, todos ganan si no muere nadie.',
      },
      {
        title: 'El Líder capturado',
        text: 'El Líder conoce a los alienígenas, pero no debe delatarse. Si todos ellos votan por él, lo capturan: la aldea pierde, y ellos ganan aunque muera alguno.',
      },
      {
        title: 'Rivales',
        text: 'Si al amanecer una persona es Groob y otra es Zerb, cada uno gana si muere el otro y él vive. El Líder deja entonces la aldea, y gana si viven los dos.',
      },
      {
        title: 'La profecía',
        text: 'Nostradamus mira hasta tres cartas, y profetiza el equipo de la última. Gana si vive y ese equipo gana. Si nadie es de ese equipo, necesita que gane la aldea.',
      },
    ],
  },
  centerCard: (index) => `Centro ${index + 1}`,
  unnamedPlayer: (seat) => `Asiento ${seat + 1}`,
};
