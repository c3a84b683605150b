import { nounsOf } from '../../catalogue/in-play.js';

export const { aMonster, aThreat, aSeer } = nounsOf('es', {
  werewolf: 'un hombre lobo',
  vampire: 'un vampiro',
  alien: 'un alienígena',
  tanner: 'un Curtidor',
  seer: 'Vidente',
  'apprentice-seer': 'Aprendiz de Vidente',
});
