import type { GameWords } from '../catalogue/game.js';
import { canTakeLeader, epicFoes, type InPlay, type Ruling } from '../catalogue/in-play.js';
import type { RoleId } from '../../rules/roles/registry.js';
import { many, oneOf } from './roles/nouns.js';

const TANNER_DEFEATS: Ruling = ({ canBe }) => canBe('tanner') && 'If a Tanner dies, you lose.';

function villageGoal({ monsters }: InPlay): string {
  const prey = oneOf(monsters.toReversed());
  if (monsters.length === 1) return `You win if ${prey} dies. If no player is ${prey}, you win only if nobody dies.`;
  if (monsters.length === 2) return `You win if ${prey} dies. If no player is either, you win only if nobody dies.`;
  return `You win if ${prey} dies. If no player is any of them, you win only if nobody dies.`;
}

function villageEpic({ canBeEpic, monsters }: InPlay): string | false {
  if (!canBeEpic) return false;
  return monsters.length === 2
    ? 'If the players include both kinds, one of each must die.'
    : 'In an epic battle, two kinds must die.';
}

function epicFor(kind: RoleId): Ruling {
  return (game) => {
    const foes = epicFoes(game, kind);
    if (foes.length > 1) return `In an epic battle, ${oneOf(foes)} must die too.`;
    return foes.length > 0 && `If ${many(foes)} and the village are both in play, ${oneOf(foes)} must die too.`;
  };
}

function defeats(...causes: (string | false)[]): string | false {
  return causes.some(Boolean) && `You lose if ${causes.filter(Boolean).join(', or ')}.`;
}

export const teams: GameWords['teams'] = {
  village: {
    name: 'Village',
    goal: 'You win if a werewolf dies. If no player is a werewolf, you win only if nobody dies.',
    goalIn: villageGoal,
    terms: [
      villageEpic,
      (game) =>
        defeats(
          game.has('synthetic-alien') && 'the Synthetic Alien dies',
          canTakeLeader(game) && 'every alien votes for the Leader',
        ),
    ],
  },
  wolves: {
    name: 'Werewolves',
    goal: 'You win if no werewolf dies.',
    helpersAlone: 'You win if someone outside your team dies.',
    terms: [TANNER_DEFEATS, epicFor('werewolf')],
  },
  vampires: {
    name: 'Vampires',
    goal: 'You win if no vampire dies, the bitten included.',
    terms: [TANNER_DEFEATS, epicFor('vampire')],
  },
  tanner: { name: 'Tanner', goal: 'You win only if you die.' },
  'apprentice-tanner': {
    name: 'Apprentice Tanner',
    goal: 'You win if the Tanner dies. If no player is a Tanner, you win only if you die.',
  },
  assassin: {
    name: 'Assassin',
    goal: "You win if whoever has the assassin's mark dies. If nobody has it, you win with the village.",
  },
  'apprentice-assassin': {
    name: 'Apprentice Assassin',
    goal: 'You win if the Assassin dies. With no Assassin, whoever has his mark must die. With no mark either, you win with the village.',
  },
  aliens: {
    name: 'Aliens',
    goal: 'You win if no alien dies.',
    terms: [
      epicFor('alien'),
      (game) => canTakeLeader(game) && 'You also win if every alien votes for the Leader.',
      ({ has, canBe }) =>
        defeats(canBe('tanner') && 'a Tanner dies', has('synthetic-alien') && 'the Synthetic Alien dies'),
    ],
  },
  'synthetic-alien': { name: 'Synthetic Alien', goal: 'You win only if you die.' },
  groob: { name: 'Groob', goal: 'You win if Zerb dies and you live.' },
  zerb: { name: 'Zerb', goal: 'You win if Groob dies and you live.' },
  leader: { name: 'Leader', goal: 'You win if neither Groob nor Zerb dies.' },
  blob: { name: 'Blob', goal: 'You win if neither you nor anyone you absorbed dies.' },
  mortician: { name: 'Mortician', goal: 'You win if one of your neighbors dies, even if you do too.' },
  nostradamus: { name: 'Nostradamus', goal: 'You win if you live, and the team of the prophecy wins.' },
  oracle: { name: 'Oracle', goal: 'Everyone is hunting you. You win only if you live.' },
  posse: {
    name: 'Posse',
    goal: 'The hunt is on: you win if the Oracle dies. If no player is the Oracle, you win only if nobody dies.',
  },
};
