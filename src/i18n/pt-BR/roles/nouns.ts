import { nounsOf } from '../../catalogue/in-play.js';

export const { aMonster, aThreat, aSeer } = nounsOf('pt-BR', {
  werewolf: 'um lobisomem',
  vampire: 'um vampiro',
  alien: 'um alienígena',
  tanner: 'o Curtidor',
  seer: 'Vidente',
  'apprentice-seer': 'Aprendiz de Vidente',
});
