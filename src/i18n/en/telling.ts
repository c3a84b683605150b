import { centerIndex, isCenter } from '../../rules/places.js';
import type { RoleId } from '../../rules/roles/registry.js';
import type { Side, TellingCatalogue } from '../catalogue/telling.js';
import { alienTwists } from './alien-twists.js';
import { tellDeed } from './deeds.js';
import { game } from './game.js';
import { capitalised, counted, either, indefinite, list, plural } from './grammar.js';
import { theTeam } from './team-phrases.js';

const votes = (count: number): string => counted(count, 'vote', 'votes');
const kindOf = (breed: RoleId): string => game.roles[breed].name.toLowerCase();
const oneOfEach = (breeds: readonly RoleId[]): string[] => breeds.map((breed) => indefinite(kindOf(breed)));

function theSide(side: Side): string {
  if (side === 'traitor') return 'a traitor';
  return side === 'henchmen' ? "the werewolves' team" : theTeam(side);
}

export const telling: TellingCatalogue = {
  subject: ({ naming, actor, person }) => ({ I: 'I', you: 'You', they: naming.seat(actor) })[person],
  deed: tellDeed,
  night: {
    copyOf: (card, role) => `${card} as ${role}`,
    copiedFrom: (player, role) => `copied ${player} (${role})`,
    shiftExample: (from, to) => `${from}'s to ${to}, and so on`,
    nothingMoved: 'none could move',
    meetings: {
      wolves: (players) => `${players} met as werewolves`,
      masons: (players) => `${players} met as Masons`,
      vampires: (players) => `${players} met as vampires`,
      lovers: (players) => `${players} met as lovers`,
      aliens: (players) => `${players} met as aliens`,
      rivals: (players) => `${players} met at the call for Groob and Zerb`,
    },
    frightened: (players) => `${players} ended dusk with the Mark of Fear, and slept through the night.`,
    withSleepers: (meeting, sleepers) => `${meeting}, and were shown ${sleepers}, asleep`,
    withCows: (meeting, cows, count) => `${meeting}, and were shown ${cows} as ${plural(count, 'the Cow', 'Cows')}`,
    draw: (heading, text) => `Draw (${heading}): ${text}`,
    announced: (text) => `Announced: “${text}”`,
    madeUp: {
      oracle: 'No player answered, so the Locutor did.',
      nostradamus: 'No player gave a prophecy, so the Locutor made one up.',
    },
    card: (place, role, names) =>
      `${isCenter(place) ? game.centerCard(centerIndex(place)) : `${names.seat(place)}'s card`} (${role})`,
    lookedAt: (cards) => `looked at ${cards}`,
    turnedUp: (cards) => `turned up ${cards}`,
    sawAll: "looked at all the other players' cards",
    choseNothing: (players) => `${players} picked no card.`,
    shared: (players, card) => `${players} looked together at ${card}.`,
    showed: (players, cards) => `${players} saw each other's cards: ${cards}.`,
    passed: (steps) => `The aliens passed their cards: ${steps}.`,
    passStep: (from, role, to) => `${from}'s (${role}) to ${to}`,
    pointStep: (by, target, isFirst) => `${by} ${isFirst ? 'pointed ' : ''}at ${target}`,
    nobodyPointed: 'Nobody pointed.',
    watched: (players) => `${players} watched.`,
    didNothing: 'did nothing',
    didNoMore: 'did no more',
    byChance: 'Time had run out, so chance chose.',
    quiet: 'Everyone slept through the night.',
  },
  headlines: {
    village: 'The village wins: a werewolf died!',
    wolves: 'The werewolves win: every one of them survived!',
    minion: 'The Minion wins: no player was a werewolf, and an innocent died!',
    tanner: 'The Tanner wins: dying was the plan all along!',
    'tanner-and-village': 'The Tanner and the village win: the Tanner died, and so did a werewolf!',
    'village-vampire': 'The village wins: a vampire died!',
    henchmen: "The werewolves' team wins: no player was a werewolf, and someone outside the team died!",
    vampires: 'The vampires win: every one of them survived!',
    'tanners-heir': 'The Apprentice Tanner wins: there was no Tanner, so he died as one!',
    'apprentice-tanner': 'The Apprentice Tanner wins: the Tanner died!',
    assassin: 'The Assassin wins: the marked target died!',
    'assassins-heir': 'The Apprentice Assassin wins: there was no Assassin, and the marked target died!',
    'apprentice-assassin': 'The Apprentice Assassin wins: the Assassin died!',
    traitor: 'A traitor wins: one of their own team died!',
    aliens: 'The aliens win: every one of them survived!',
    'leader-taken': 'The aliens win: every one of them voted for the Leader!',
    'village-alien': 'The village wins: an alien died!',
    oracle: 'The Oracle wins: hunted by everyone, she survived!',
    posse: 'The posse wins: it was a hunt for the Oracle, and she died!',
    'posse-peace': 'The posse wins: the hunt had no Oracle to find, and nobody died!',
    'synthetic-alien': 'The Synthetic Alien wins: he was built to die!',
    groob: 'Groob wins: he outlived his rival, Zerb!',
    zerb: 'Zerb wins: he outlived his rival, Groob!',
    leader: 'The Leader wins: Groob and Zerb both survived!',
    blob: 'The Blob wins: every part of it survived!',
    mortician: 'The Mortician wins: a neighbor died!',
    nostradamus: 'Nostradamus wins: he lived to see the prophecy come true!',
    'village-stood-in': "Nostradamus wins: he lived, and the village's goal was met!",
    'hunt-in-vain': 'Nobody wins: the hunt had no Oracle to find, and someone died.',
    'no-goal-met': 'Nobody wins: no player reached their goal.',
    'no-village': 'Nobody wins: the village would have, but no player was on its side.',
  },
  epicHeadline: (team, breed, slain) =>
    breed
      ? `${capitalised(theTeam(team))} win the epic battle: ${list(oneOfEach(slain))} died, and no ${kindOf(breed)} did!`
      : `The village wins the epic battle: ${list(oneOfEach(slain))} died!`,
  sharedWin: (sides) => `${capitalised(list(sides.map(theSide)))} win`,
  monsterless(breeds) {
    const monster = either(oneOfEach(breeds));
    return {
      peace: `The village wins: no player was ${monster}, and nobody died!`,
      'no-wolf-to-kill': `Nobody wins: no player was ${monster}, and an innocent died.`,
      'only-minions-died': `Nobody wins: no player was ${monster}, and only the Minion died.`,
      'only-henchmen-died': `Nobody wins: no player was ${monster}, and only the werewolves' team lost a player.`,
    };
  },
  winners: (players, count) => (count === 0 ? 'No winners.' : `${plural(count, 'Winner', 'Winners')}: ${players}.`),
  deaths: {
    byVote: (players, count, tally) => `${players} died, with ${votes(tally)}${count > 1 ? ' each' : ''}.`,
    secondPlace: (players, count, tally) =>
      `${players} died too, with ${votes(tally)}${count > 1 ? ' each' : ''}: in an epic battle, second place dies as well.`,
    love: (player, lover, wasProtected) =>
      `${player} died of love for ${lover}: both had the Mark of Love${wasProtected ? ', which no protection stops' : ''}.`,
    immune: (player, tally) => `${player} had ${votes(tally)}, but no vote or shot can kill that role.`,
    protectedByVampire: (player, tally) =>
      `${player} had ${votes(tally)}, but a vampire's vote for that role protects it.`,
    shot: (hunter, target) => `${hunter} shot ${target}, who died too.`,
    shotStopped: (hunter, target) => `${hunter} shot at ${target}, who was protected.`,
    noShot: (hunter) => `${hunter} had not voted, and shot nobody.`,
    protected: (guard, target, tally) => `${guard} protected ${target}${tally > 0 ? ` from ${votes(tally)}` : ''}.`,
    nobodyVoted: 'Nobody died: nobody voted.',
    tooFewVotes: 'Nobody died: no player had more than one vote.',
    tooFewUnprotected: 'Nobody died: no unprotected player had more than one vote.',
  },
  twists: {
    epic: 'With werewolves, vampires and the village all in play, it was an epic battle: the village needed one monster of each kind dead, and each kind needed one of the other dead and none of its own.',
    bitten: (player) => `${player} had the Mark of the Vampire at dawn, and so was a vampire.`,
    replaced: (player, mark, newMark) => `${player} was given the ${mark}, but the ${newMark} replaced it.`,
    turned: (player, role) => `${player} got a ${role}'s vote, and so became one.`,
    joined: {
      vampires: (player) => `${player} played for the village, since no player was a vampire.`,
      assassin: (player) => `${player} played for the village, since nobody had the Mark of the Assassin.`,
      'apprentice-assassin': (player, toVillage) =>
        toVillage
          ? `${player} played for the village, since there was no Assassin and nobody had that mark.`
          : `${player} played as the Assassin, since no player was one.`,
      'apprentice-tanner': (player) => `${player} could win only by dying, since no player was the Tanner.`,
    },
    goals: {
      assassin: (player, quarry) => `${player} needed whoever had the Mark of the Assassin (${quarry}) to die,`,
      'apprentice-assassin': (player, quarry) => `${player} needed an Assassin (${quarry}) to die,`,
      'apprentice-tanner': (player, quarry) => `${player} needed a Tanner (${quarry}) to die,`,
    },
    goalMet: 'and succeeded.',
    goalMissed: 'and failed.',
    tannerDied: (player) => `${player} died as the Tanner, which defeats werewolves and vampires.`,
    traitor: {
      signs: { traitor: 'the Mark of the Traitor', dagger: "the Dagger, a traitor's artifact" },
      betrayed: (player, sign, mates, _count, won) =>
        `${player} had ${sign}, and ${won ? 'won' : 'would have won'} because ${mates}, of the same team, died.`,
      lost: (player, sign) => `${player} had ${sign}, and lost because no teammate died.`,
      alone: (player, sign) => `${player} had ${sign}, but no teammate to betray, so it did nothing.`,
    },
    disease: (voters, _count, target) => `${voters} voted for ${target}, caught the disease, and so could not win.`,
    marked: (player, mark, effect) => `${player} had the ${mark} at dawn: “${effect}”`,
  },
  alienTwists,
  votes: {
    twice: (voter) => `${voter} (×2)`,
    against: (target, count, voters) => `${votes(count)} for ${target}: ${voters}`,
    protecting: (target, voter) => `Protection for ${target}: ${voter}`,
    abstained: (players) => `Did not vote: ${players}`,
  },
  countsAs: (role) => `counts as ${role}`,
  artifact: (name) => `artifact: ${name}`,
  headings: { game: (number) => `Game ${number}`, night: 'The night', votes: 'The vote', cards: 'The cards' },
};
