import { nounsOf } from '../../catalogue/in-play.js';

export const { aMonster, aThreat, aSeer } = nounsOf('es', {
  werewolf: 'un hombre lobo',
  vampire: 'un vampiro',
  tanner: 'un Curtidor',
  seer: 'Vidente',
  'apprentice-seer': 'Aprendiz de Vidente',
});
