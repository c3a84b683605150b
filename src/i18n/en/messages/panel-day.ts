import { plural } from '../grammar.js';

export const panelDay = {
  day: {
    title: 'Your story',
    help: 'Say what you like, true or not. Claims and suspicions show on the table.',
    yourClaim: 'You claim',
    draft: 'Your claim so far (not posted yet)',
    claim: 'Claim a role…',
    changeClaim: 'Change my claim…',
    suspect: 'Suspect someone…',
    suspecting: (name: string): string => `Suspecting ${name}`,
    nobody: 'Nobody',
    withdraw: 'Take back my claim',
    post: 'Post as it is',
    cancel: 'Cancel',
    passed: 'I did nothing',
    whichPlayers: (count: number): string =>
      plural(count, 'Which player did you pick?', 'Which two players did you pick?'),
    whichCenter: (count: number): string =>
      plural(count, 'Which center card did you pick?', 'Which two center cards did you pick?'),
    whichWay: 'Which way did you move the cards?',
    whichOwnCard: 'What was your card when you looked?',
    whichCardOf: (player: string): string => `What was ${player}'s card?`,
    whichCenterCard: (place: string): string => `What was the card at ${place}?`,
    whoWasThere: 'Who did you see?',
  },
  vote: { counting: 'Get ready to vote.', none: 'You have not voted yet.' },
};
