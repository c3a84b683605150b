import type * as english from '../../en/messages/evening.js';

export const evening: typeof english.evening = {
  pause: {
    pause: 'Pausar',
    resume: 'Continuar',
    aManager: 'Alguém que gerencia o servidor',
    pausedBy: (name) => `${name} pausou a partida.`,
    whoResumes: (when) =>
      `Quem pausou, quem comanda a mesa ou a maioria pode continuar. Senão, a partida volta sozinha ${when}.`,
    reopenPanel: 'Se o seu painel parou de atualizar durante a pausa, abra de novo.',
  },
};
