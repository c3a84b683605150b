export const evening = {
  pause: {
    pause: 'Pause',
    resume: 'Resume',
    aManager: 'A server manager',
    pausedBy: (name: string): string => `${name} paused the game.`,
    whoResumes: (when: string): string =>
      `Whoever paused, the host or a majority can resume. Otherwise the game goes on ${when}.`,
    reopenPanel: 'If your panel stopped updating during the pause, open it again.',
  },
};
