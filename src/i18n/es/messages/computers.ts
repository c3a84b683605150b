import type * as english from '../../en/messages/computers.js';

export const computers: typeof english.computers = {
  readOnlyTheBoard: 'Los bots solo leen estas declaraciones: no oyen nada de lo que se dice.',
  circle: {
    option: 'No hay enemigos: votar en círculo',
    chosen: 'Propones votar en círculo',
    title: 'Voto en círculo',
    proposedBy: (names) => `A favor: ${names}.`,
    how: 'Si cada cual vota por la persona siguiente, no muere nadie. Así solo se gana si no hay enemigos en la mesa.',
    inHunt:
      'Si cada uno vota por el siguiente, nadie muere. En la cacería, así solo ganan todos si nadie es el Oráculo.',
    withDoubleVote:
      'Cada uno vota por el siguiente. Pero un voto doble basta para matar, así que hoy el círculo no es seguro.',
  },
  ask: {
    button: 'Preguntar',
    what: (name) => `Pregúntale a ${name}…`,
    help: 'Solo tú ves la respuesta. Un bot puede mentir, como cualquiera.',
    night: '¿Qué hiciste?',
    vote: '¿Por quién vas a votar?',
    about: (name) => `¿Qué piensas de ${name}?`,
    notYet: (name) => `${name} todavía no ha dicho nada.`,
    wasDealt: (role) => `Mi carta era ${role}.`,
    slept: 'Dormí toda la noche.',
    undecided: 'Todavía no lo sé.',
    votesFor: (name) => `Por ${name}, de momento.`,
    votesInCircle: (name) => `Por ${name}, que me sigue en el círculo, para que no muera nadie.`,
    leanings: { trusts: 'Parece inocente.', unsure: 'Es difícil saberlo.', suspects: 'Me hace sospechar.' },
  },
  objections: {
    rivals: (role, claims) => `Somos ${claims} declarando ${role}, y yo digo la verdad.`,
    stories: (names) => `Lo que oí de ${names} no encaja con mi historia, y yo mantengo lo dicho.`,
  },
  reasons: {
    rival: (name, role, claims) => `Somos ${claims} declarando ${role}, y yo digo la verdad. Dudo de ${name}.`,
    overclaimed: (name, role, claims) =>
      `${claims} personas declaran ${role}. Son demasiadas, y ${name} es una de ellas.`,
    seen: (name, by, card) => `${by ? `${by} vio` : 'Vi'} la carta de ${name}: ${card}.`,
    'seen-otherwise': (name, by, card) =>
      `Lo que dice ${name} no se sostiene: ${by ? `${by} vio` : 'vi'} esa carta, y era ${card}.`,
    received: (name, from, card) => `Sigan los cambios: la carta ${card} pasó de ${from ?? 'mí'} a ${name}.`,
    elsewhere: (name, by, card) =>
      `${name} declara ${card}, pero ${by ? `${by} vio` : 'yo vi'} esa carta en otro lugar.`,
    confessed: (name, card) => `${name} admite que tuvo la carta de ${card}, y quizá todavía la tenga.`,
    marked: (name, by, mark) => `${by ? `${by} vio` : 'Vi'} que ${name} tenía la ${mark}.`,
    admitsMark: (name, mark) => `${name} admite que tuvo la ${mark}, y quizá todavía la tenga.`,
    contradicted: (name, by) => `La historia de ${name} no encaja con ${by ? `la de ${by}` : 'la mía'}.`,
    backed: (name, by) => `${by ? `${by} puede` : 'Puedo'} confirmar la historia de ${name}.`,
    named: (name, by) => `${by ? `${by} despertó` : 'Desperté'} con el enemigo, y ${name} estaba ahí.`,
    'among-aliens': (name, by) => `${by ? `${by} vio` : 'Vi'} a ${name} entre los alienígenas.`,
    tapped: (name, by) =>
      `${by ? `${by} sintió` : 'Sentí'} el toque de un alienígena, y ${name} se sienta a ${by ? 'su' : 'mi'} lado.`,
    untapped: (name, by) =>
      `${by ? `${by} no sintió` : 'No sentí'} ningún toque, así que ${name} no despertó con los alienígenas.`,
    'in-center': (name, card) => `${name} declara ${card}, pero esa carta está boca arriba en el centro.`,
    'no-oracle': () => 'Creo que el Oráculo no está entre nosotros. Votemos en círculo.',
    'face-up': (name) => `La carta de ${name} está boca arriba, a la vista de todos.`,
    'changed-story': (name) => `${name} cambió su historia.`,
    silent: (name) => `Todavía no he visto ninguna declaración de ${name}.`,
    elimination: (name) => `No tengo pruebas, pero nadie me parece más probable que ${name}.`,
    'joins-others': (name) => `Dividir los votos no ayuda a nadie, así que me sumo contra ${name}.`,
    hunch: (name) => `No tengo pruebas contra ${name}, pero ahí es donde más pesa mi voto.`,
    'no-proof': (name) => `No tengo pruebas, pero mucho apunta a ${name}.`,
    protects: (name) => `Mi voto protege, y voy a proteger a ${name}.`,
    'story-fits': (name) => `La historia de ${name} bien puede ser cierta.`,
    'story-doubted': (name) => `Me cuesta creer la historia de ${name}.`,
    'no-enemy': () => 'Creo que no hay enemigos entre nosotros. Votemos en círculo.',
    'joins-circle': () => 'No tengo nada claro, así que apoyo el círculo.',
  },
};
