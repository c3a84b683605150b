import type { SpokenCatalogue } from '../../catalogue/spoken.js';
import { base } from './base.js';
import { bonus } from './bonus.js';
import { claims } from './claims.js';
import { daybreak } from './daybreak.js';
import { realCards } from './real-cards.js';
import { vampire } from './vampire.js';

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
  calls: { ...base, ...daybreak, ...vampire, ...bonus },
  werewolfNoLook: [
    'Es la hora de los Hombres Lobo. La luna los llama. Busquen a su manada.',
    '¡Ya es medianoche, Hombres Lobo! Abran los ojos y busquen a su manada.',
    'Hay luna llena, Hombres Lobo. Miren quién los acompaña esta noche.',
  ],
  dawn: [
    '¡Ya sale el sol! Es hora de abrir los ojos y de buscar a los monstruos.',
    '¡Ya canta el gallo! Todos a despertar. ¿En quién se puede confiar?',
    'Amanece en la aldea. Que cada uno despierte y cuente su historia.',
  ],
  minuteLeft: 'Ahora queda un minuto. ¿Quién está mintiendo?',
  halfMinuteLeft: 'Ahora quedan treinta segundos. Es hora de decidir.',
  vote: 'Se acabó la charla. Es hora de votar. ¡Tres, dos, uno!',
  says: (name) => `Ahora ${name} dice:`,
  claims,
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
  realCards,
};
