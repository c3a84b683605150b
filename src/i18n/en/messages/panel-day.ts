import { plural } from '../grammar.js';

export const panelDay = {
  day: {
    title: 'Your story',
    help: 'Claim the card that you were **dealt** and what you did with it, true or not. It shows on the table.',
    yourClaim: 'You claim you were dealt',
    draft: 'Your claim so far (not posted yet)',
    draftNote: 'Finish it or post it before the vote, or nobody will see it.',
    draftLost: 'The day ended before you finished your claim, so it was not posted.',
    claim: 'I was dealt…',
    changeClaim: 'Change my claim…',
    suspect: 'Suspect someone…',
    suspecting: (name: string): string => `Suspecting ${name}`,
    nobody: 'Nobody',
    withdraw: 'Take back',
    post: 'Post as it is',
    cancel: 'Cancel',
    shielded: 'A shield on my card stopped me',
    theirsShielded: 'That card had a shield on it',
    passed: 'I did nothing',
    whichPlayers: (count: number): string =>
      plural(count, 'Which player did you pick?', 'Which two players did you pick?'),
    whichCenter: (count: number): string =>
      plural(count, 'Which center card did you pick?', 'Which two center cards did you pick?'),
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
    counting: 'Get ready to vote.',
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
