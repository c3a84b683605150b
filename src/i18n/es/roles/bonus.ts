import type { RoleCatalogue } from '../../catalogue/game.js';

export const bonus = {
  'apprentice-tanner': {
    name: 'Aprendiz de Curtidor',
    power: 'Ves quién es el Curtidor, y quieres que se cumpla su deseo.',
    tip: 'Acúsalo lo justo para que te crean.',
    rulings: [
      'El Curtidor no sabe quién eres.',
      'Si nadie es Curtidor al amanecer, cuentas como uno: ganas si mueres, y eso derrota a los hombres lobo y a los vampiros.',
      'Tu carta no detiene al Investigador Paranormal ni al Revelador.',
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
      'El toque lo siente incluso quien duerme, tiene miedo o lleva escudo.',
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
    power: 'Ves quiénes han mirado o movido una carta o una marca hasta ahora.',
    tip: 'Quien tiene aura y dice que durmió, miente.',
    rulings: [
      'Dar una marca cuenta. De los vampiros solo cuenta el que mordió, y Renfield y el Sacerdote cuentan siempre.',
      'No cuenta ver a otras personas, tocar un hombro, poner un escudo ni el vistazo de todos a su propia marca.',
      'Despiertas antes que el Gremlin, el Borracho y la Insomne.',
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
    goal: 'Ganas si no muere ningún hombre lobo, aunque mueras tú. Si nadie es hombre lobo, debe morir alguien de otro equipo.',
    tip: 'Si a un lobo le cambiaron la carta, en tu equipo solo lo sabes tú.',
    rulings: [
      'No ves una carta con escudo.',
      'También ves al Lobo Soñador y a un hombre lobo con miedo.',
      'En todas las reglas de victoria cuentas como Secuaz.',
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
    power: 'Ves quiénes despertaron como Vidente o Aprendiz de Vidente, y qué cartas tienen ahora.',
    tip: 'Puedes distinguir a la Vidente verdadera de una falsa.',
    rulings: [
      'No sabes cuál de los dos papeles tiene cada cual.',
      'No ves una carta con escudo.',
      'También ves a una Vidente con miedo.',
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
    power: 'Duermes toda la noche. Si un hombre lobo o un vampiro vota por ti, te conviertes en uno de ellos.',
    tip: 'El monstruo que vote por ti puede estar matando a uno de los suyos.',
    rulings: [
      'Te unes al bando que te dio más votos, y a los hombres lobo si hay empate.',
      'Te transformas antes de que muera nadie, y ganas o pierdes con tu nuevo equipo.',
      'El Secuaz, el Escudero y Renfield no te transforman. Si te mordieron, sigues siendo vampiro.',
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
      'La protección es de quien amanezca con la carta, aunque tenga la mordedura.',
      'El amor sí te mata.',
    ],
    prompts: [],
  },
} satisfies Partial<RoleCatalogue>;
