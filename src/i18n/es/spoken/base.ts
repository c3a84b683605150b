import type { SpokenCatalogue } from '../../catalogue/spoken.js';

export const base = {
  doppelganger: {
    call: [
      'Es el turno de la Doble. Elige a quién copiar, y mira lo que puedes hacer.',
      'El espejo está vacío, Doble. Elige a un jugador y quédate con su rostro.',
      '¿Quién serás esta noche, Doble? Mira la carta de otro jugador y toma su papel.',
    ],
    short: 'Doble.',
    sleep: ['Ahora duerme, Doble.', 'La Doble se desvanece.', 'Dulces sueños, Doble.'],
  },
  'doppelganger-minion': {
    call: 'Atención, Doble. Si copiaste al Secuaz, mira quiénes son los hombres lobo.',
    short: 'Doble del Secuaz.',
    sleep: 'Ahora duerme, Doble.',
  },
  werewolf: {
    call: [
      'Es la hora de los Hombres Lobo. Busquen a su manada. Quien esté solo puede ver una carta del centro.',
      '¡Ya es medianoche, Hombres Lobo! Busquen a su manada. Quien esté solo puede ver una carta del centro.',
      'Hay luna llena, Hombres Lobo. Miren quién los acompaña. Un lobo solitario puede ver una carta del centro.',
    ],
    short: 'Hombres Lobo.',
    sleep: ['Los Hombres Lobo duermen.', 'Los Hombres Lobo se van.', 'Silencio, Hombres Lobo.'],
  },
  minion: {
    call: [
      'Es el turno del Secuaz. Deja las sombras y descubre quiénes son los hombres lobo.',
      'Tus amos están cerca, Secuaz. Descubre quiénes son los hombres lobo.',
      'Sigue las huellas en el barro, Secuaz, y mira a los lobos por los que darías la vida.',
    ],
    short: 'Secuaz.',
    sleep: ['A la cama, Secuaz.', 'Ni una palabra, Secuaz.', 'El Secuaz se esconde.'],
  },
  mason: {
    call: [
      'Es el turno de los Masones. Abran los ojos y descubran en quién confiar.',
      'Tres golpes en la puerta secreta. Despierten, Masones, y miren quién responde.',
      'Enciendan sus faroles, Masones, y busquen una cara amiga.',
    ],
    short: 'Masones.',
    sleep: ['Buenas noches, Masones.', 'Apaguen la luz, Masones.', 'Los Masones se despiden.'],
  },
  seer: {
    call: [
      'Es el turno de la Vidente. Puedes ver la carta de otro jugador, o dos cartas del centro.',
      'La niebla se levanta, Vidente. Puedes ver la carta de otro jugador, o dos del centro.',
      'Tu bola de cristal brilla, Vidente. Puede mostrarte la carta de un jugador, o dos del centro.',
    ],
    short: 'Vidente.',
    sleep: ['Buenas noches, Vidente.', 'Descansa, Vidente.', 'La Vidente se duerme.'],
  },
  robber: {
    call: [
      'Es el turno del Ladrón. Puedes cambiar tu carta por la de otro jugador y ver lo que robaste.',
      'Dejaron una ventana abierta, Ladrón. Puedes cambiar tu carta por la de alguien y ver tu botín.',
      'Sin hacer ruido, Ladrón. Puedes llevarte la carta de alguien, darle la tuya y ver qué te tocó.',
    ],
    short: 'Ladrón.',
    sleep: ['El Ladrón se va a dormir.', 'El Ladrón se escapa.', 'Corre a casa, Ladrón.'],
  },
  troublemaker: {
    call: [
      'Es el turno de la Alborotadora. Puedes intercambiar las cartas de otros dos jugadores.',
      'Tanta calma aburre a la Alborotadora. Puedes intercambiar las cartas de otros dos jugadores.',
      'Nadie vigila a la Alborotadora. Si quieres, elige a otros dos jugadores y cambia sus cartas.',
    ],
    short: 'Alborotadora.',
    sleep: ['La Alborotadora duerme.', 'La Alborotadora se va.', 'La Alborotadora sonríe.'],
  },
  drunk: {
    call: [
      'Es el turno del Borracho. Cambia tu carta por una del centro, y nada de mirar.',
      'La taberna ya cerró, Borracho. Deja tu carta en el centro y llévate otra, sin mirar.',
      '¿Cuál era tu carta, Borracho? Da igual. Deja la tuya y toma una del centro.',
    ],
    short: 'Borracho.',
    sleep: ['Buenas noches, Borracho.', 'El Borracho ya ronca.', 'Vuelve a casa, Borracho.'],
  },
  insomniac: {
    call: [
      'Es el turno de la Insomne. ¿Todavía despierta? Mira qué carta tienes ahora.',
      '¿Oíste pasos, Insomne? Revisa qué carta tienes ahora.',
      'De nada sirve contar ovejas, Insomne. Mira tu carta una vez más.',
    ],
    short: 'Insomne.',
    sleep: ['Ahora duerme, Insomne.', 'Intenta dormir, Insomne.', 'A la cama, Insomne.'],
  },
  'doppelganger-insomniac': {
    call: 'Atención, Doble. Si copiaste a la Insomne, mira qué carta tienes ahora.',
    short: 'Doble de la Insomne.',
    sleep: 'Ahora duerme, Doble.',
  },
} satisfies Partial<SpokenCatalogue['calls']>;
