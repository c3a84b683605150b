import { ROLES, type RoleId } from '../../rules/roles/registry.js';
import type { SpokenCatalogue } from '../catalogue/spoken.js';
import { roles, toRole } from './roles/index.js';
import { drawLines, IN_WORDS } from './spoken-draws.js';

/** "la Vidente", "un Masón", "Renfield". */
function withArticle(role: RoleId): string {
  const { name, feminine, proper } = roles[role];
  if (proper) return name;
  const [definite, indefinite] = feminine ? ['la', 'una'] : ['el', 'un'];
  return `${ROLES[role].copies > 1 ? indefinite : definite} ${name}`;
}

export const spoken: SpokenCatalogue = {
  dusk: [
    'Se pone el sol, y salen los murciélagos. Es hora de cerrar los ojos.',
    'Cae la tarde sobre la aldea. Ojos cerrados, y cuidado con el cuello.',
  ],
  opening: [
    'Cae la noche sobre la aldea. ¡Silencio! Es hora de cerrar los ojos.',
    'Sale la luna, y algo se mueve en el bosque. Todos con los ojos cerrados.',
    'Se apaga la última vela. Puertas cerradas, y ojos también.',
  ],
  usual: (role) => {
    const { name, feminine, proper } = roles[role];
    return {
      short: `${name}.`,
      wake: `Ahora, ${name}, abre los ojos.`,
      also: `Tú también, ${name}.`,
      claim: `Yo empecé como ${name}.`,
      dead: `Murió ${withArticle(role)}.`,
      echo: {
        short: `Doble ${proper ? 'de' : feminine ? 'de la' : 'del'} ${name}.`,
        sleep: 'Ahora duerme, Doble.',
        wake: `Atención, Doble. Si copiaste ${toRole(role)} ${name}, abre los ojos.`,
      },
    };
  },
  rolelessCalls: {
    marks: {
      call: 'Termina el atardecer. Ahora, cada uno mira su propia marca.',
      sleep: 'Ahora, todos a dormir.',
      short: 'Las marcas.',
      wake: 'Ahora todos abren los ojos.',
      do: 'Cada uno mira su propia marca, en secreto, y la deja en su lugar.',
    },
    lovers: {
      call: 'Despierten, Enamorados, y miren con quién comparten el corazón.',
      sleep: 'A soñar, Enamorados.',
      short: 'Enamorados.',
      wake: 'Quien tenga la marca del amor abre los ojos.',
      do: 'Miren alrededor para ver quién más despertó.',
    },
    rivals: {
      call: 'Despierten, Groob y Zerb, y busquen a su rival.',
      sleep: 'A dormir, rivales.',
      short: 'Groob y Zerb.',
      wake: 'Ahora, Groob y Zerb, abran los ojos.',
      do: 'Miren si su rival despertó.',
    },
    ripple: {
      call: 'Una distorsión sacude el espacio y el tiempo.',
      sleep: 'Vuelve la calma.',
      short: 'Una distorsión.',
      wake: 'Si dije tu número, abre los ojos.',
      do: 'Escuchen todos. Llega una distorsión.',
    },
  },
  drawn: drawLines,
  atOnce: {
    open: 'Cae la noche. Miren su panel y elijan ahora.',
    more: '¿Algo que elegir? Mira tu panel.',
    look: 'Mira lo que te reveló la noche.',
  },
  dawn: [
    '¡Ya sale el sol! Es hora de abrir los ojos y de buscar a los monstruos.',
    '¡Ya canta el gallo! Todos a despertar. ¿En quién se puede confiar?',
    'Amanece en la aldea. Que cada uno despierte y cuente su historia.',
  ],
  minuteLeft: 'Ahora queda un minuto. ¿Quién está mintiendo?',
  halfMinuteLeft: 'Ahora quedan treinta segundos. Es hora de decidir.',
  vote: 'Se acabó la charla. Es hora de votar. ¡Tres, dos, uno!',
  says: (name) => `Ahora ${name} dice:`,
  ending: {
    noDeaths: 'La aldea ya votó, y no muere nadie.',
    votes: (count) => `La aldea ya votó. Con ${IN_WORDS[count]} votos, alguien va a morir.`,
    several: 'La aldea ya votó, y va a morir más de uno.',
  },
  outcomes: {
    village: [
      'Ha caído un hombre lobo. ¡Gana la aldea!',
      'La bestia ha muerto, y todos pueden dormir en paz. ¡Gana la aldea!',
    ],
    peace: [
      'No había monstruos, y no murió nadie. ¡Gana la aldea!',
      'Fue solo un susto, y nadie perdió la calma. ¡Gana la aldea!',
    ],
    wolves: [
      'Las fieras siguen entre nosotros. ¡Ganan los hombres lobo!',
      'Esta noche habrá fiesta en el bosque. ¡Ganan los hombres lobo!',
    ],
    minion: [
      'No había lobos, pero corrió la sangre. ¡Gana el Secuaz!',
      'La aldea persiguió a un lobo que no existía. ¡Gana el Secuaz!',
    ],
    tanner: ['Era justo lo que él quería. ¡Gana el Curtidor!', 'Alguien ha muerto con una sonrisa. ¡Gana el Curtidor!'],
    'tanner-and-village': [
      'El Curtidor logró lo que quería, y también cayó un lobo. ¡Gana junto con la aldea!',
      'Murió un lobo, y el Curtidor también. ¡La victoria es suya y de la aldea!',
    ],
    'village-vampire': [
      'Un vampiro se ha hecho polvo. ¡Gana la aldea!',
      'Esta noche nadie perderá su sangre. ¡Gana la aldea!',
    ],
    'village-epic': ['¡Gana la aldea!'],
    henchmen: ['¡Gana el equipo de los hombres lobo!'],
    vampires: [
      'Había colmillos detrás de las sonrisas. ¡Ganan los vampiros!',
      'Esta noche hay cena en el castillo. ¡Ganan los vampiros!',
    ],
    'tanners-heir': ['¡Gana el Aprendiz de Curtidor!'],
    'apprentice-tanner': ['¡Gana el Aprendiz de Curtidor!'],
    assassin: ['¡Gana el Asesino!'],
    'assassins-heir': ['¡Gana la Aprendiz de Asesino!'],
    'apprentice-assassin': ['¡Gana la Aprendiz de Asesino!'],
    'village-alien': ['Ha caído un alienígena. ¡Gana la aldea!', 'Se acabó la invasión. ¡Gana la aldea!'],
    aliens: ['Ya viven entre nosotros. ¡Ganan los alienígenas!', 'Empieza la invasión. ¡Ganan los alienígenas!'],
    'leader-taken': ['Todos los alienígenas votaron por el Líder, y lo capturaron. ¡La victoria es suya!'],
    oracle: ['¡El Oráculo sobrevivió a la cacería, y gana!'],
    posse: ['Cazaron al Oráculo. ¡Ganan todos los demás!'],
    'posse-peace': ['No había Oráculo que cazar, y no murió nadie. ¡Ganan todos!'],
    'synthetic-alien': ['¡Gana el Alienígena Sintético!'],
    groob: ['¡La victoria es para Groob!'],
    zerb: ['¡La victoria es para Zerb!'],
    leader: ['Los dos rivales siguen vivos. ¡Gana el Líder!'],
    blob: ['¡La Masa sigue entera, y gana!'],
    mortician: ['¡El Sepulturero tiene un cliente, y gana!'],
    nostradamus: ['¡Nostradamus sigue vivo, y gana!'],
    traitor: ['¡Gana un traidor!'],
    nobody: ['Un día triste para todos. No gana nadie.', 'Tanto hablar para nada. No gana nadie.'],
  },
  realCards: {
    signal: {
      wolves: 'Con los ojos cerrados, Hombres Lobo, levanten el pulgar.',
      vampires: 'Con los ojos cerrados, Vampiros, señalen al jugador que mordieron.',
      tanners: 'Sin abrir los ojos, Curtidor, levanta el pulgar.',
      seers: 'Con los ojos cerrados, Vidente y Aprendiz de Vidente, levanten el pulgar.',
      auras: 'Quien haya usado su poder para ver o mover una carta o una marca levanta el pulgar, sin abrir los ojos.',
      aliens: 'Con los ojos cerrados, Alienígenas, levanten el pulgar.',
    },
    night: {
      close: ['Ahora vuelve a cerrar los ojos.', 'Se acabó el tiempo. Cierra los ojos.'],
      'close-all': 'Ahora vuelvan a cerrar los ojos.',
      'thumbs-away': 'Ya pueden bajar el pulgar.',
      'hands-down': 'Ya pueden bajar la mano, Vampiros.',
      'lone-wolf': 'Quien no encuentre a otro lobo puede ver una carta del centro.',
      'vampires-too': 'Lo mismo vale para un vampiro.',
      'who-bites': 'Quien elige es el Maestro. Si no está, el Conde, y si tampoco, el Vampiro.',
      'copy-list': 'Escucha si tu nuevo papel está en esta lista.',
      'copy-acts': 'Si está, usa su poder ahora.',
      'copy-wakes': 'Desde ahora, despierta solo si llamo a la Doble, o a un grupo al que te hayas unido.',
      fear: 'Quien tenga la marca del miedo no abre los ojos en toda la noche, aunque lo llame.',
      'unless-afraid': 'Pero no si tienes la marca del miedo.',
      nudge: 'Todavía con los ojos cerrados, cada uno mueve un poco su propia carta.',
      again: 'Voy a repetirlo. Quien ya haya actuado no vuelve a hacerlo.',
      'new-role': 'Si te quedas con otro papel, no despiertes ni hagas señas por ese papel.',
      'copy-only': 'Ahora hablo solo con la Doble. Los demás siguen durmiendo.',
      'copy-stays': 'Atención, Doble. Para unirte a un grupo o hacer una seña, solo cuenta la carta que copiaste.',
      'copy-copycat': 'Si viste al Imitador, tu papel es el suyo, pero no sabes cuál es ni despiertas por eso.',
      shield: 'Deja en su lugar cualquier carta con escudo. Ni su dueño puede tocarla.',
      'nudge-shield': 'Quien note un escudo sobre su carta no la mueve.',
      'take-turns': 'Si alguien más tiene este papel, actúen por turnos.',
      'old-marks': 'Quien dé una marca pone la vieja debajo del mismo montón, sin mirarla.',
      fist: 'Sin abrir los ojos, Vaca, extiende un puño.',
      'open-hand': 'Si tienes la marca del miedo, deja la mano abierta.',
      tap: 'Quien tenga a la Vaca al lado, con el puño cerrado, le da un toque.',
      'fist-away': 'Ya puedes bajar la mano, Vaca.',
      'rivals-sign': 'Si Groob y Zerb se vieron, levantan los dos pulgares.',
      'rivals-names': 'Quien sea Zerb saluda con la mano. Quien no saluda es Groob.',
      'who-picks': 'El que tenga el número más bajo elige la carta y la muestra.',
      point: 'Para responder, señalen a otro jugador sin abrir los ojos.',
      'stop-pointing': 'Ya pueden bajar la mano.',
      'tap-prophecy': 'Luego marca en el teléfono la última carta que viste.',
      'next-left': 'El asiento siguiente es el de tu izquierda.',
      'that-seat': 'Mira la carta de ese asiento y déjala en su lugar.',
      'every-seat': 'Míralas una por una y déjalas en su lugar.',
      'stays-apart': 'El Oráculo no despierta ni hace señas con su nuevo equipo.',
      'aliens-too': 'Lo mismo vale para cualquier alienígena.',
      'turn-back': 'Si es un alienígena, un lobo, un vampiro o el Curtidor, vuelve a ocultarla.',
      'face-up': 'Una carta boca arriba se queda donde está.',
    },
    day: {
      'no-looking': 'A partir de ahora, nadie puede mirar ninguna carta.',
      'no-marks': 'Lo mismo vale para las marcas.',
      artifacts: 'Quien tenga un artefacto puede mirarlo ahora, en secreto.',
      vote: 'Se acabó la charla. Al final de la cuenta, señalen a otro jugador. ¡Tres, dos, uno!',
      mask: 'Recuerden que los nombrados por la distorsión no pueden hablar.',
      shroud: 'Recuerden que los nombrados por la distorsión no miran la mesa.',
      'double-vote': 'Recuerden que los nombrados por la distorsión tienen voto doble.',
      shorter: 'Hablen rápido, que hoy el día es corto.',
      hunt: 'Recuerden que hoy hay que cazar al Oráculo.',
    },
  },
  teach: {
    goal: 'Cada uno tiene una carta secreta, y otras tres quedan en el centro.',
    win: 'Hay una sola votación. Si muere un hombre lobo, gana la aldea. Si no, ganan los lobos.',
    swaps: 'De noche, las cartas pueden cambiar de dueño. Vale la que tengas al final, y ya no podrás mirarla.',
    talk: 'De día, todos hablan. ¡Y se puede mentir!',
    werewolf: 'Cada Hombre Lobo conoce a su manada.',
    minion: 'El Secuaz conoce a los lobos y juega con ellos.',
    mason: 'Los dos Masones se reconocen.',
    seer: 'La Vidente puede ver la carta de alguien, o dos del centro.',
    robber: 'El Ladrón puede cambiar su carta por la de otro, y ver la nueva.',
    troublemaker: 'La Alborotadora puede intercambiar las cartas de otros dos.',
    insomniac: 'La Insomne mira su carta al final de la noche.',
    hunter: 'Si muere el Cazador, muere también quien recibió su voto.',
    villager: 'El Aldeano solo tiene su ingenio.',
  },
};
