import { plural } from '../grammar.js';

export const panelDay = {
  pages: {
    more: 'More',
    myNight: 'My night',
    toBoard: 'To the board',
    pin: 'Token',
    stories: 'Stories',
    details: 'Details',
  },
  day: {
    yourClaim: 'You claim you were dealt',
    claim: 'I was dealt…',
    changeClaim: 'Change my claim…',
    suspect: 'Suspect someone…',
    suspecting: (name: string): string => `Suspecting ${name}`,
    nobody: 'Nobody',
    withdraw: 'Take my claim back',
    copies: (count: number): string => `${count} in the deck`,
    done: 'Done',
    or: 'Or:',
    pin: {
      title: 'Put a token on a player',
      onWhom: 'Whose card do you want to name?',
      which: (name: string): string => `Which card was ${name} dealt?`,
      note: 'The table sees that it was you. It is no claim of theirs until they confirm it.',
      takeOff: 'Take mine off',
      confirm: (role: string): string => `Yes, ${role}`,
      clear: 'Clear',
    },
    shielded: 'A shield on my card stopped me',
    theirsShielded: 'That card had a shield on it',
    passed: 'I did nothing',
    whichPlayers: (count: number): string =>
      plural(count, 'Which player did you pick?', 'Which two players did you pick?'),
    whichCenter: (count: number): string =>
      plural(
        count,
        'Which center card did you pick?',
        `Which ${count === 2 ? 'two' : 'three'} center cards did you pick?`,
      ),
    whichWay: 'Which way did you move the cards?',
    whichOwnCard: 'What was your card when you looked?',
    whichCardOf: (player: string): string => `What was ${player}'s card?`,
    whichCenterCard: (place: string): string => `What was the card at ${place}?`,
    whichMarks: (count: number): string => plural(count, 'Whose mark did you pick?', 'Which two marks did you pick?'),
    whichOwnMark: 'Which mark did you have?',
    whichMarkOf: (player: string): string => `What was ${player}'s mark?`,
    untold: 'Leave it out',
    who: {
      seen: 'Who did you see?',
      leader: 'Which of you did the biting?',
      target: 'Who was bitten?',
      tapper: 'Did the Thing tap you? Who was it?',
    },
  },
  vote: {
    none: 'You have not voted yet.',
    asks: { protects: 'Whom will you protect?', shoots: 'Who should die? If you die, so do they.' },
    reminders: {
      protects: (role: string): string => `${role}: this vote protects instead.`,
      shoots: (role: string): string => `${role}: if they die, this vote is also a shot.`,
    },
    means: {
      protects: (name: string): string =>
        `If your role has not changed, it protects ${name}, and counts against nobody.`,
      shoots: (name: string): string => `If your role has not changed and you die, ${name} dies too.`,
    },
  },
};
