import { counted, plural } from '../grammar.js';

export const evening = {
  pause: {
    pause: 'Pause',
    resume: 'Resume',
    aManager: 'A server manager',
    pausedBy: (name: string): string => `${name} paused the game.`,
    whoResumes: (when: string): string =>
      `Whoever paused, the host or a majority can resume. Otherwise the game goes on ${when}.`,
  },
  queue: {
    nextGame: 'Next game',
    title: 'Waiting for the next game',
    invitation: 'The table is full. Press **Next game**, and you play in the one after this.',
    leave: 'Leave the queue',
    left: 'You are no longer waiting to play.',
    sitOut: (names: string, count: number): string => `${names} ${plural(count, 'sits', 'sit')} out the next game.`,
    youSitOut: (channel: string): string => `You sit out the next game in ${channel}, so that others get a turn.`,
    youWereIdle: (channel: string): string =>
      `You made no move in this game, so you sit out the next one in ${channel}.`,
  },
  host: {
    players: 'Players',
    handOver: 'Make someone else the host',
    takeOver: 'Take over',
    idle: (host: string): string => `${host} has been idle for two minutes, so any player can **Take over** as host.`,
    removed: (name: string): string => `${name} was removed from the table.`,
    youWereRemoved: (channel: string): string =>
      `You were removed from the table in ${channel} for the rest of the evening. Your score is kept.`,
    removalLasts: 'Whoever you remove stays out for the evening, unless you let them back.',
    readmit: 'Let someone back in',
    seatOrder: 'Around the table',
    shuffle: 'Shuffle seats',
  },
  options: {
    title: 'Options',
    paces: { relaxed: 'Relaxed', normal: 'Normal', fast: 'Fast', 'at-once': 'At-once' },
    atOnce: 'Everyone at once',
    pace: (name: string): string => `${name} pace`,
    night: (minutes: number, seconds: number): string => `night of ${minutes > 0 ? `${minutes} min ` : ''}${seconds} s`,
    seconds: (count: number): string => `${count} s per role`,
    minutes: (count: number): string => `${count} min day`,
    builtInVoice: "Voice: the Locutor's own",
    voice: (name: string): string => `Voice: ${name}`,
    switches: {
      loneWolf: 'Lone wolf looks',
      shortCalls: 'Short calls',
      ambience: 'Night ambience',
      sayClaims: "Say computers' claims",
    },
  },
  advice: {
    seated: 'You have a seat at it.',
    join: (button: string): string => `Press **${button}** on the table to sit down.`,
    queue: (button: string): string => `Press **${button}** on the table to play in the next one.`,
    place: (place: number): string => `You are number ${place} in line, and will be seated automatically.`,
    gameWaits: 'The game is waiting, so you lose no time. The table will say when it goes on.',
    watch: 'The queue is full, but you are welcome to watch.',
    takeOverNow: (host: string): string => `${host} is idle, so you can take over with the button on the table.`,
  },
  voteNow: { keepTalking: 'Keep talking', takeBack: 'Take it back', takenBack: 'Taken back. Keep talking.' },
  stopWaiting: 'Go on without them',
  podium: {
    title: "🏆 Tonight's podium",
    wins: (count: number): string => counted(count, 'win', 'wins'),
    thanks: (games: number): string => `That was ${games} games. Thanks for playing!`,
    ended: 'The evening is over. Here comes the podium.',
  },
  comeToVoice: (names: string, channel: string): string => `${names}: the game is starting. Come to ${channel}!`,
  reopen: 'Bring the table back',
  kept: 'Its seats and score are kept for a day.',
};
