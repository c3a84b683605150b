import type { Logger } from 'pino';
import type { Api } from './api.js';
import type { Pictures } from './pictures.js';

/** What every message that keeps itself up to date needs. */
export interface DeliveryContext {
  readonly api: Api;
  readonly pictures: Pictures;
  readonly log: Logger;
  /** Aborted when the bot stops. */
  readonly closed: AbortSignal;
}
