import { DAVESession } from '@snazzah/davey';
import { impossible } from '../errors.js';
import { addMember, removeMember, type Commit, type ExternalSender } from './mls.js';

export const APPEND = 0;

/** Proposals that the members have seen, waiting for someone's commit. */
export interface GroupChange {
  readonly epoch: bigint;
  readonly proposals: Buffer;
  /** What the longest-standing person would commit. */
  readonly ownCommit: Commit;
  readonly apply: (winner: Commit) => void;
}

/** The people's side of a DAVE group: one MLS client for each, in the order in which they joined. */
export class DaveMembers {
  readonly sessions = new Map<string, DAVESession>();

  /** A lone person has yet to form a group. Two or more have formed one. */
  constructor(
    private readonly channelId: string,
    private readonly sender: ExternalSender,
    [founder = impossible('A group needs a person'), ...others]: string[],
  ) {
    this.sessions.set(founder, this.newSession(founder));
    if (others.length === 0) return;
    const change = this.add(others);
    change.apply(change.ownCommit);
  }

  /** Holds no keys from before it joined, so it is the first to miss a sender who is behind. */
  get newest(): DAVESession {
    return [...this.sessions.values()].at(-1) ?? impossible('A group needs a person');
  }

  get epoch(): bigint {
    return this.newest.epoch ?? 0n;
  }

  add(userIds: string[]): GroupChange {
    const newcomers = userIds.map((id) => this.newSession(id));
    const change = this.propose(newcomers.map((session) => addMember(session.getSerializedKeyPackage())));
    return {
      ...change,
      apply: (winner) => {
        change.apply(winner);
        for (const session of newcomers) this.welcome(session, winner);
      },
    };
  }

  addBot(keyPackage: Buffer): GroupChange {
    return this.propose([addMember(keyPackage)]);
  }

  /** With a lone person there is no group yet: each is proposed to the other, and the first commit founds it. */
  foundWithBot(keyPackage: Buffer): GroupChange {
    const person = this.newest;
    const proposals = this.sender.propose(this.channelId, 0n, [addMember(person.getSerializedKeyPackage())]);
    const change = this.addBot(keyPackage);
    return {
      ...change,
      proposals,
      apply: (winner) => (winner === change.ownCommit ? change.apply(winner) : this.welcome(person, winner)),
    };
  }

  remove(userIds: string[]): GroupChange {
    const leaves = userIds.map((id) => this.sessions.get(id)?.ownLeafIndex ?? impossible('No such member'));
    for (const id of userIds) this.sessions.delete(id);
    return this.propose(leaves.map(removeMember));
  }

  /** A proposal that none of the members sees. */
  proposalFor(userId: string): Buffer {
    return this.sender.propose(this.channelId, this.epoch, [
      addMember(this.newSession(userId).getSerializedKeyPackage()),
    ]);
  }

  private propose(changes: Buffer[]): GroupChange {
    const { epoch } = this;
    const members = [...this.sessions.values()];
    const proposals = this.sender.propose(this.channelId, epoch, changes);
    const [first] = members.map((session) => session.processProposals(APPEND, proposals));
    return {
      epoch,
      proposals,
      ownCommit: { commit: first?.commit ?? impossible('Nobody committed'), welcome: first?.welcome },
      apply: ({ commit }) => members.forEach((session) => session.processCommit(commit)),
    };
  }

  private welcome(session: DAVESession, { welcome }: Commit): void {
    session.processWelcome(welcome ?? impossible('A commit that adds a member needs a welcome'));
    this.sessions.set(session.userId, session);
  }

  private newSession(userId: string): DAVESession {
    const session = new DAVESession(1, userId, this.channelId);
    session.setExternalSender(this.sender.identity);
    return session;
  }
}
