import type { Claim } from '../../rules/claims.js';
import { endGame } from '../../rules/judge.js';
import { knowledgeOf, type Knowledge } from '../../rules/knowledge.js';
import { Night } from '../../rules/night.js';
import { at, type Seat } from '../../rules/places.js';
import { pickOne, shuffled, type Random } from '../../rules/random.js';
import type { PlayedGame } from '../../rules/record.js';
import { isWerewolf } from '../../rules/registry.js';
import { dealCards, type Setup } from '../../rules/setup.js';
import type { Chooser } from '../../rules/turn.js';
import { act } from '../act.js';
import { playOut } from '../../rules/play.js';
import { speak } from '../speak.js';
import { vote } from '../vote.js';
import type { Decisions } from '../worker.js';

const ROUNDS = 2;
export const SEEDS = 2 ** 31;

export interface Players extends Decisions {
  /** If given, it makes the one claim of each dealt werewolf. */
  readonly wolfClaim?: (seat: Seat) => Claim | null;
}

export const COMPUTERS: Players = { act, speak, vote };

/** One game at a table of computers, asked as the host asks them. */
export function playGame(setup: Setup, random: Random, players: Players = COMPUTERS): PlayedGame {
  const night = new Night(setup, dealCards(setup, random));
  const claims = setup.seats.map((): Claim | null => null);
  const suspicions = setup.seats.map((): Seat | null => null);
  const byDay = (seat: Seat): Knowledge =>
    knowledgeOf(night, seat, { claims: [...claims], suspicions: [...suspicions] });

  const chooser: Chooser = {
    choose: (question) => players.act(knowledgeOf(night, question.seat, null), question, random(SEEDS)),
    drawArtifact: (left) => pickOne(left, random),
  };
  playOut(night, chooser);

  for (let round = 0; round < ROUNDS; round++) {
    for (const seat of shuffled(setup.seats, random)) {
      const wolfClaim = isWerewolf(at(night.deal.seats, seat)) ? players.wolfClaim : undefined;
      if (wolfClaim && round === 0) {
        claims[seat] = wolfClaim(seat);
        continue;
      }
      const { claim, suspect } = players.speak(byDay(seat), round, random(SEEDS));
      if (claim && !wolfClaim) claims[seat] = claim;
      if (suspect !== null) suspicions[seat] = suspect;
    }
  }

  const votes = setup.seats.map((seat) => players.vote(byDay(seat), random(SEEDS)).target);
  return endGame(night, votes);
}
