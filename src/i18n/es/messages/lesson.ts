import type * as english from '../../en/messages/lesson.js';

export const lesson: typeof english.lesson = {
  title: '🎓 Cómo se juega',
  hint: 'Qué hacer ahora',
  hints: {
    monster:
      'Guarda el secreto. Di que recibiste otra carta, como la de Aldeano, y desvía los votos hacia otra persona.',
    turned:
      'Ahora estás en el equipo de los hombres lobo, así que disimula. Quien tenía esa carta quizá no sepa que la perdió.',
    helper: 'Aleja los votos de los hombres lobo, aunque caigan sobre ti. Miente si hace falta.',
    loneHelper: 'Ningún jugador es hombre lobo. Oculta tu carta, y consigue que voten por otra persona.',
    sawMonster:
      'Viste a un hombre lobo. Deja que diga su carta, y cuéntalo después. Pregunta también si alguien la cambió más tarde.',
    saw: 'Deja que los demás digan sus cartas, y luego cuenta lo que viste. Puedes descubrir una mentira.',
    sawOwn: 'Cuenta si tu carta cambió. Así se ve quién dice la verdad sobre los cambios.',
    robbed: 'Cuenta a quién le robaste, y qué te llevaste. Pregunta también si alguien cambió tu carta después.',
    swapped:
      'Pregúntales a los dos qué carta recibieron, y luego cuenta el cambio. Un hombre lobo que perdió su carta puede confesar.',
    met: 'Cuenta quién es el otro Masón, o que no viste a ninguno. Un Masón respalda al otro.',
    nothing: 'Di qué carta recibiste. Luego fíjate en las historias que no encajan.',
  },
};
