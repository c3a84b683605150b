import { ROLES, type RoleId } from '../../rules/roles/registry.js';
import type { FatalVotes, SpokenCatalogue } from '../catalogue/spoken.js';
import { roles, toRole } from './roles/index.js';

const IN_WORDS: Readonly<Record<FatalVotes, string>> = {
  2: 'dos',
  3: 'tres',
  4: 'cuatro',
  5: 'cinco',
  6: 'seis',
  7: 'siete',
  8: 'ocho',
  9: 'nueve',
};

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
  },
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
    },
    day: {
      'no-looking': 'A partir de ahora, nadie puede mirar ninguna carta.',
      'no-marks': 'Lo mismo vale para las marcas.',
      artifacts: 'Quien tenga un artefacto puede mirarlo ahora, en secreto.',
      vote: 'Se acabó la charla. Al final de la cuenta, señalen a otro jugador. ¡Tres, dos, uno!',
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
