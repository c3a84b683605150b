import type { SpokenCatalogue } from '../../catalogue/spoken.js';
import { base } from './base.js';
import { bonus } from './bonus.js';
import { claims } from './claims.js';
import { daybreak } from './daybreak.js';
import { realCards } from './real-cards.js';
import { vampire } from './vampire.js';

// No sentence opens with a role's name: the voice blurs a line's first consonant, and a listener needs a moment.
// Rare names (Sósia, Insone, Encrenqueiro) are made out far better after an article than as a form of address.
export const spoken: SpokenCatalogue = {
  dusk: [
    'O sol se põe, e os morcegos saem. É hora de fechar os olhos.',
    'A tarde cai sobre a vila. Olhos fechados, e cuidado com o pescoço.',
  ],
  opening: [
    'A noite cai sobre a vila. Silêncio! É hora de fechar os olhos.',
    'A lua aparece, e algo se mexe na floresta. Todos de olhos fechados.',
    'A última vela se apaga. Portas trancadas, olhos fechados.',
  ],
  calls: { ...base, ...daybreak, ...vampire, ...bonus },
  werewolfNoLook: [
    'É a hora dos Lobisomens. A lua está chamando. Vejam quem é do bando.',
    'Hora de caçar, Lobisomens! Abram os olhos e procurem o bando.',
    'A lua está cheia, Lobisomens. Vejam quem caça com vocês esta noite.',
  ],
  dawn: [
    'O sol nasceu! Abram os olhos e descubram quem são os monstros.',
    'O galo cantou! Abram os olhos. Em quem ainda se pode confiar?',
    'Amanheceu na vila. É hora de acordar e contar a sua história.',
  ],
  minuteLeft: 'Agora falta um minuto. Quem está mentindo?',
  halfMinuteLeft: 'Agora faltam trinta segundos. É hora de decidir.',
  vote: 'Acabou a conversa. É hora de votar. Três, dois, um!',
  // Without its accent, the voice stresses the wrong syllable.
  says: (name) => `Agora ${name === 'Iris' ? 'Íris' : name} diz:`,
  claims,
  outcomes: {
    village: ['Um lobisomem caiu. A vila venceu!', 'A fera está morta, e todos podem dormir em paz. A vila venceu!'],
    peace: [
      'Não havia monstros, e ninguém morreu. A vila venceu!',
      'Era só um susto, e vocês mantiveram a calma. A vila venceu!',
    ],
    wolves: [
      'As feras continuam entre vocês. Os lobisomens venceram!',
      'A próxima noite será de festa na floresta. Os lobisomens venceram!',
    ],
    minion: [
      'Não havia lobos, mas correu sangue. O Favorito venceu!',
      'A vila caçou um lobo que não existia. O Favorito venceu!',
    ],
    tanner: ['Era tudo o que ele queria. O Curtidor venceu!', 'Alguém aqui morreu sorrindo. O Curtidor venceu!'],
    'tanner-and-village': [
      'O Curtidor conseguiu o que queria, e um lobo caiu junto. Ele vence com a vila!',
      'Um lobo morreu, e o Curtidor também. A vitória é dele e da vila!',
    ],
    'village-vampire': ['Um vampiro virou pó. A vila venceu!', 'Um caixão vai ficar vazio esta noite. A vila venceu!'],
    'village-epic': ['A vila venceu!'],
    henchmen: ['O time dos lobisomens venceu!'],
    vampires: [
      'Os sorrisos escondiam dentes afiados. Os vampiros venceram!',
      'Hoje à noite tem jantar no castelo. Os vampiros venceram!',
    ],
    'tanners-heir': ['Na falta do Curtidor, ganhou o seu Aprendiz!'],
    'apprentice-tanner': ['O Aprendiz de Curtidor ganhou!'],
    assassin: ['O Assassino ganhou!'],
    'assassins-heir': ['Na falta do Assassino, ganhou a sua Aprendiz!'],
    'apprentice-assassin': ['Ganhou a Aprendiz de Assassino!'],
    traitor: ['Um traidor ganhou!'],
    nobody: ['Um dia triste para todos. Ninguém venceu.', 'Foi tanta conversa para nada. Ninguém venceu.'],
  },
  realCards,
};
