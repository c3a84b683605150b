import { nounsOf } from '../../catalogue/nouns.js';

export const { oneOf, oneEach, many, aMonster, aThreat, aSeer } = nounsOf('es', {
  one: {
    monster: 'un monstruo',
    werewolf: 'un hombre lobo',
    vampire: 'un vampiro',
    alien: 'un alienígena',
    tanner: 'un Curtidor',
    seer: 'Vidente',
    'apprentice-seer': 'Aprendiz de Vidente',
  },
  many: { werewolf: 'hombres lobo', vampire: 'vampiros', alien: 'alienígenas' },
});
