import type { RoleCatalogue, RoleWords } from '../../catalogue/game.js';
import { ALIEN_CARDS, canTakeLeader, hasRivals, sentences, withAll, withAny } from '../../catalogue/in-play.js';

const SAME_DRAW = withAny(['doppelganger'], 'A Doppelgänger who copies you follows the same draw, from her own seat.');
const NEIGHBORS = 'Your neighbors are the seats before and after yours. After the last seat comes the first.';

const rival = (name: 'Groob' | 'Zerb', other: 'Groob' | 'Zerb'): RoleWords => ({
  name,
  proper: true,
  power: (game) =>
    sentences(
      'You wake with the aliens, and follow their draw.',
      hasRivals(game) && `Then you and ${other} see each other.`,
    ),
  goalWithRivals: `If a player is ${other}, you win if he dies and you live. Otherwise you win with the aliens, so keep them all alive.`,
  tip: (game) =>
    hasRivals(game)
      ? `If you saw ${other}, you have someone to accuse. He will accuse you back.`
      : 'Pick a cover story early, and back up the other aliens.',
  rulings: [
    (game) => hasRivals(game) && `You are rivals only if one player is ${name} at dawn, and another is ${other}.`,
    'You are an alien in every rule, so your death counts for the village.',
    withAll(['groob', 'zerb', 'leader'], 'A rival also wins if the aliens win by all voting for the Leader.'),
  ],
  prompts: [],
});

// Where a role has a draw, its spoken lines are only what comes before the draw's own.
export const alien = {
  oracle: {
    name: 'Oracle',
    aliases: ['The Oracle'],
    power:
      'You must answer a question that changes every game. Then the Locutor tells everyone your answer, and what came of it.',
    tip: 'Everyone hears the answer, but nobody knows who gave it, or whether anyone did.',
    rulings: [
      'You may be asked to join the monsters, trade with the center, look at cards, say if your seat is odd or even, or guess a number.',
      'If you join the monsters, whoever holds your card at dawn is one. You do not wake with them. An offer to join or trade can be taken back.',
      "Guess the number, and you see every other player's card. Miss, and there is a hunt: the Oracle wins by living, and everyone else by killing her.",
      'If your card is in the center, or time runs out, the Locutor answers for you, and that answer counts.',
      withAny(
        ['doppelganger', 'copycat'],
        'Whoever copies you is asked nothing, and joins any side that your card has joined.',
      ),
    ],
    prompts: [],
    spoken: {
      call: 'Oracle, I have a question for you.',
      sleep: 'Sleep now, Oracle.',
      do: 'Answer my question with a tap on the phone.',
      copied: "If you saw the Oracle, you get no question, and are on her card's team.",
    },
  },
  alien: {
    name: 'Alien',
    aliases: ['Aliens'],
    power: ({ has }) =>
      `You wake and see the other aliens${has('cow') ? ', and the Cow' : ''}. Then you follow a draw that changes every game.`,
    tip: 'Everyone heard what the aliens could do. Keep what you learned out of your story.',
    rulings: [
      'The draw may have you look at a card, alone or together, show or pass your cards to each other, halve the day, or do nothing.',
      'When you all look at one card, the alien in the earliest seat picks it.',
      withAny(['leader'], 'If every alien votes for the Leader, the aliens can win even if one of them dies.'),
      withAny(
        ['synthetic-alien'],
        'The Synthetic Alien wakes with you, but is not on your team: his death defeats you.',
      ),
      withAny(['count'], 'An alien with the Mark of Fear does not wake, and is not seen by the others.'),
    ],
    prompts: [],
    spoken: {
      call: 'Aliens, wake and find each other.',
      sleep: 'Sleep now, Aliens.',
      short: 'Aliens.',
      wake: 'Aliens, open your eyes.',
      do: 'Look around, and find each other.',
    },
  },
  'synthetic-alien': {
    name: 'Synthetic Alien',
    aliases: ['Synthetic', 'Synth'],
    power: "You wake at the aliens' call and follow their draw, but you are not on their team.",
    tip: 'Act like an alien who is trying to hide, and let them catch you.',
    rulings: [
      'Your death defeats the village and the aliens, whoever else dies.',
      'At night you pass for an alien. At the vote you are no monster at all.',
      withAny(['leader'], 'The Leader is shown you too, but the aliens do not need your vote to take him.'),
    ],
    prompts: [],
  },
  cow: {
    name: 'Cow',
    power: ({ has }) =>
      has(...ALIEN_CARDS)
        ? 'You learn whether a neighbor woke as an alien, but not which neighbor. The aliens see who you are.'
        : 'You wake, but this deck has nobody who could tap you.',
    tip: ({ has }) =>
      has(...ALIEN_CARDS)
        ? 'A tap leaves you two suspects. No tap clears both, unless the cards moved.'
        : 'You learn nothing tonight, so listen all the harder by day.',
    rulings: [
      NEIGHBORS,
      withAny(ALIEN_CARDS, 'One tap is all you feel, even with an alien on each side.'),
      withAny(['synthetic-alien'], 'The Synthetic Alien taps you too.'),
      withAny(['count'], 'A frightened neighbor does not tap you. If you are frightened, you learn nothing.'),
    ],
    prompts: [],
    spoken: {
      call: 'Cow, find out whether an alien sits beside you.',
      sleep: 'Sleep now, Cow.',
      wake: 'Cow, keep your eyes closed, and listen.',
      do: 'If you felt a tap, an alien sits beside you.',
      copied: 'If you copied the Cow, do all that I tell the Cow.',
    },
  },
  groob: rival('Groob', 'Zerb'),
  zerb: rival('Zerb', 'Groob'),
  leader: {
    name: 'Leader',
    aliases: ['The Leader'],
    power: (game) =>
      sentences(
        'You see who the aliens are.',
        hasRivals(game) && 'If Groob met Zerb, you see which two they are, but not who is who.',
      ),
    goalWithRivals:
      'If Groob and Zerb are both among the players, you win if neither dies. Otherwise you win with the village, which loses if every alien votes for you.',
    tip: ({ has }) =>
      has(...ALIEN_CARDS)
        ? 'Name the aliens without letting them guess how you know.'
        : 'You learn nothing tonight, so listen all the harder by day.',
    rulings: [
      (game) =>
        canTakeLeader(game) &&
        'If every alien votes for the Leader, he is taken: the village loses, whether or not he dies.',
      withAny(['synthetic-alien'], 'You are shown the Synthetic Alien as one more alien.'),
      (game) =>
        hasRivals(game) &&
        'If one player is Groob at dawn and another is Zerb, you leave the village, and must keep both alive.',
      withAny(['count'], 'Fear hides nobody from you.'),
    ],
    prompts: [],
    spoken: {
      call: 'Leader, wake and see who the aliens are.',
      sleep: 'Rest now, Leader.',
      do: 'Each thumb that you see belongs to an alien.',
      echo: { call: 'Doppelgänger, if you became the Leader, see who the aliens are.' },
    },
  },
  psychic: {
    name: 'Psychic',
    power: "You may look at another player's card. The night's draw says whose you can choose from.",
    tip: 'Everyone heard where you could look, so they can check your story.',
    rulings: [
      'The draw gives you the even seats, the odd seats or your neighbors.',
      'You see a card as it lies at your call. It can still move afterward.',
      SAME_DRAW,
    ],
    prompts: [],
    spoken: {
      call: 'Psychic, a vision is coming.',
      sleep: 'Sleep now, Psychic.',
      do: "Here is tonight's vision.",
      echo: { call: 'Doppelgänger, if you became the Psychic, it is your turn.' },
    },
  },
  rascal: {
    name: 'Rascal',
    power: "You may move cards. The night's draw says how, and which.",
    tip: 'Everyone knows what you could do. Only you know whether you did.',
    rulings: [
      'The draw lets you swap two cards unseen, or take a card and look at it, or look at a card and then give it to a player.',
      'If you look at a card to give away, you must give it, to yourself if you like.',
      'You join the team of a card you take, but do not use its night power.',
      SAME_DRAW,
    ],
    prompts: [],
    spoken: {
      call: 'Rascal, time for a prank.',
      sleep: 'To bed, Rascal.',
      do: "Here is tonight's prank.",
      echo: { call: 'Doppelgänger, if you became the Rascal, it is your turn.' },
    },
  },
  exposer: {
    name: 'Exposer',
    power: "You may turn center cards face up, for all to see by day. The night's draw says how many.",
    tip: 'Let someone claim a role, and then point at it in the center.',
    rulings: [
      'The draw is one, two or three cards. You turn that many, or none.',
      'They stay face up, whatever they are, and nothing moves them afterward.',
      SAME_DRAW,
    ],
    prompts: [],
    spoken: {
      call: 'Exposer, the truth must come out.',
      sleep: 'Rest now, Exposer.',
      do: 'Any card that you turn stays face up.',
      echo: { call: 'Doppelgänger, if you became the Exposer, it is your turn.' },
    },
  },
  blob: {
    name: 'Blob',
    aliases: ['The Blob'],
    power: "You sleep through the night. The night's draw tells everyone which seats near you are part of you.",
    tip: 'Defend the players you absorbed, without saying why.',
    rulings: [
      'You absorb one player at a table of 3 or 4, two at 5 or 6, three at 7 or 8, and four at 9 or more.',
      'They are counted from the seat that holds your card at dawn. They keep their own roles and teams.',
      'Your win takes nothing from the teams: they can win beside you.',
    ],
    prompts: [],
    spoken: {
      call: 'Blob, you are spreading.',
      sleep: 'Lie still, Blob.',
      short: 'Blob!',
      wake: 'Blob, keep your eyes closed, and listen.',
      do: 'You must keep all of yourself alive.',
    },
  },
  mortician: {
    name: 'Mortician',
    aliases: ['Undertaker'],
    power: "The night's draw may let you look at a neighbor's card, at both neighbors' cards, or at your own.",
    tip: 'Either neighbor will do. Join whichever accusation is catching on.',
    rulings: [
      NEIGHBORS,
      'What counts is who sits beside your card at dawn.',
      'Your win takes nothing from the teams: they can win beside you.',
      SAME_DRAW,
    ],
    prompts: [],
    spoken: {
      call: 'Mortician, take your measurements.',
      sleep: 'Rest now, Mortician.',
      do: "Here is tonight's job.",
      echo: { call: 'Doppelgänger, if you became the Mortician, it is your turn.' },
    },
  },
} satisfies Partial<RoleCatalogue>;
