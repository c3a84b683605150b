import type { Logger } from 'pino';
import type { GameManager } from '../runner/game-manager.js';
import type { Narrator } from '../runner/ports/narrator.js';
import type { ServerStore, GameStore } from '../runner/ports/store.js';
import type { Hindsight } from './clicks/hindsight.js';
import type { Api } from './delivery/api.js';
import type { Presenter } from './presenter.js';

/** All that a handler may use. */
export interface App {
  readonly api: Api;
  readonly games: GameManager;
  readonly presenter: Presenter;
  readonly hindsight: Hindsight;
  readonly store: ServerStore & Pick<GameStore, 'finishedGame'>;
  readonly narrator: Pick<Narrator, 'packs'>;
  readonly log: Logger;
  readonly privacyUrl: string | undefined;
  /** Resolves once the saved games are running again. */
  readonly resumed: Promise<void>;
}
