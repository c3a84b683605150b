import type { DAVESession } from '@snazzah/davey';

/**
 * One person's MLS client. On Discord each runs on its owner's device. Here a whole channel's would hold up the
 * sandbox, and so every click that it times, so each does its work only when it is next asked for.
 */
export class DaveMember {
  private readonly backlog: ((session: DAVESession) => unknown)[] = [];

  constructor(private readonly session: DAVESession) {}

  later(work: (session: DAVESession) => unknown): void {
    this.backlog.push(work);
  }

  caughtUp(): DAVESession {
    for (const work of this.backlog.splice(0)) work(this.session);
    return this.session;
  }
}
