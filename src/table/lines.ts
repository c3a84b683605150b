export type { Line } from '../i18n/spoken.js';
