import { nounsOf } from '../../catalogue/nouns.js';

export const { oneOf, oneEach, many, aMonster, aThreat, aSeer } = nounsOf('pt-BR', {
  one: {
    monster: 'um monstro',
    werewolf: 'um lobisomem',
    vampire: 'um vampiro',
    alien: 'um alienígena',
    tanner: 'o Curtidor',
    seer: 'Vidente',
    'apprentice-seer': 'Aprendiz de Vidente',
  },
  many: { werewolf: 'lobisomens', vampire: 'vampiros', alien: 'alienígenas' },
});
