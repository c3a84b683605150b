/** In a reason, `name` is the player spoken of, and `by` the witness: null when that is the speaker. */
type Witness = string | null;

export const computers = {
  readOnlyTheBoard: 'Computer players read only this board, and hear nothing that you say.',
  circle: {
    option: 'No enemy here: vote in a circle',
    chosen: 'Proposing a circle vote',
    title: 'Circle vote',
    proposedBy: (names: string): string => `In favor: ${names}.`,
    how: 'If everyone votes for the next player, nobody dies. That wins only if no player is an enemy.',
    inHunt:
      'If everyone votes for the next player, nobody dies. In a hunt, that wins for everyone only if no player is the Oracle.',
    withDoubleVote:
      'Each votes for the next player. But a vote that counts twice is enough to kill, so a circle is not safe today.',
  },
  ask: {
    button: 'Ask',
    what: (name: string): string => `Ask ${name}…`,
    help: 'Only you see the answer. Like any player, a computer may lie.',
    night: 'What did you do?',
    vote: 'Whom will you vote for?',
    about: (name: string): string => `What do you make of ${name}?`,
    notYet: (name: string): string => `${name} has not said anything yet.`,
    wasDealt: (role: string): string => `My card was ${role}.`,
    slept: 'I slept all night.',
    undecided: 'I have not made up my mind.',
    votesFor: (name: string): string => `For ${name}, as things stand.`,
    votesInCircle: (name: string): string => `For ${name}, the next in the circle, so that nobody dies.`,
    leanings: { trusts: 'Probably innocent.', unsure: 'Hard to say.', suspects: 'Suspicious.' },
  },
  objections: {
    rivals: (role: string, claims: number): string => `${claims} of us claim ${role}, and I am telling the truth.`,
    stories: (names: string): string => `My story does not fit what I heard from ${names}, and I stand by it.`,
  },
  reasons: {
    rival: (name: string, role: string, claims: number): string =>
      `${claims} of us claim ${role}, and I am telling the truth. I doubt ${name}.`,
    overclaimed: (name: string, role: string, claims: number): string =>
      `${claims} players claim ${role}, which is too many, and ${name} is one.`,
    seen: (name: string, by: Witness, card: string): string => `${by ?? 'I'} saw ${name}'s card: ${card}.`,
    'seen-otherwise': (name: string, by: Witness, card: string): string =>
      `${name}'s claim does not hold: ${by ?? 'I'} saw that card, and it was ${card}.`,
    received: (name: string, from: Witness, card: string): string =>
      `Follow the swaps: the ${card} card went from ${from ?? 'me'} to ${name}.`,
    elsewhere: (name: string, by: Witness, card: string): string =>
      `${name} claims ${card}, but ${by ?? 'I'} saw that card elsewhere.`,
    confessed: (name: string, card: string): string => `${name} admits to the ${card} card, and may still have it.`,
    marked: (name: string, by: Witness, mark: string): string => `${by ?? 'I'} saw the ${mark} on ${name}.`,
    admitsMark: (name: string, mark: string): string => `${name} admits to the ${mark}, and may still have it.`,
    contradicted: (name: string, by: Witness): string => `${name}'s story does not fit ${by ? `${by}'s` : 'mine'}.`,
    backed: (name: string, by: Witness): string => `${by ?? 'I'} can back up ${name}'s story.`,
    named: (name: string, by: Witness): string => `${by ?? 'I'} woke with the enemy, and ${name} was there.`,
    'among-aliens': (name: string, by: Witness): string => `${by ?? 'I'} saw ${name} among the aliens.`,
    tapped: (name: string, by: Witness): string =>
      `${by ?? 'I'} got a tap from an alien next door, and ${name} is one of the two neighbors.`,
    untapped: (name: string, by: Witness): string =>
      `${by ?? 'I'} got no tap, so ${name} did not wake with the aliens.`,
    'in-center': (name: string, card: string): string =>
      `${name} claims ${card}, but that card lies face up in the center.`,
    'no-oracle': (): string => 'I think the Oracle is not among us. Let us vote in a circle.',
    'face-up': (name: string): string => `${name}'s card is face up for all to see.`,
    'changed-story': (name: string): string => `${name} took back a story.`,
    silent: (name: string): string => `I have seen no claim from ${name} yet.`,
    elimination: (name: string): string => `I have no proof, but nobody is likelier than ${name}.`,
    'joins-others': (name: string): string => `Split votes help nobody, so I join those against ${name}.`,
    hunch: (name: string): string => `I have no case against ${name}, but my vote counts most there.`,
    'no-proof': (name: string): string => `I have no proof, but much points to ${name}.`,
    protects: (name: string): string => `My vote protects, and I am protecting ${name}.`,
    'story-fits': (name: string): string => `${name}'s story could well be true.`,
    'story-doubted': (name: string): string => `I find ${name}'s story hard to believe.`,
    'no-enemy': (): string => 'I think there is no enemy among us. Let us vote in a circle.',
    'joins-circle': (): string => 'I am not sure of anyone, so I am for the circle.',
  },
};
