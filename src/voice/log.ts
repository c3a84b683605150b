export type LogLevel = 'warn' | 'error';

/** As much of pino as the voice uses, and as can be passed between threads. */
export type VoiceLog = Record<LogLevel, (fields: object, message: string) => void>;
