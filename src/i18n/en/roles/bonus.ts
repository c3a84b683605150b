import type { RoleCatalogue } from '../../catalogue/game.js';
import { ALIEN_CARDS, cursers, VAMPIRE_BOX, withAny } from '../../catalogue/in-play.js';
import { aSeer, oneOf } from './nouns.js';

export const bonus = {
  'apprentice-tanner': {
    name: 'Apprentice Tanner',
    power: 'You see who the Tanner is.',
    tip: ({ has }) =>
      has('tanner')
        ? 'Accuse him just well enough to be believed.'
        : 'Lie a little badly. Too badly, and they will see through it.',
    rulings: [
      withAny(['tanner'], 'The Tanner does not know you.'),
      "If no player is a Tanner at dawn, you count as one: you win by dying, and that defeats the monsters' teams.",
      withAny(
        ['paranormal-investigator', 'revealer'],
        'Your card does not stop the Paranormal Investigator or the Revealer.',
      ),
    ],
    prompts: [],
    spoken: {
      call: 'Apprentice Tanner, wake and see who the Tanner is.',
      sleep: 'Sleep now, Apprentice.',
      do: 'If you see a thumb, that player is the Tanner.',
      echo: { call: 'Doppelgänger, if you became the Apprentice Tanner, see who the Tanner is.' },
    },
  },
  thing: {
    name: 'Thing',
    aliases: ['The Thing'],
    power: 'You may tap one of your neighbors, who learns that it was you.',
    tip: 'Your neighbor can vouch for you. See whether they do.',
    rulings: [
      'Your neighbors are the seats before and after yours. After the last seat comes the first.',
      'Even a sleeping player feels the tap, and nothing protects from it.',
    ],
    prompts: ['Which neighbor will you tap?'],
    spoken: {
      call: 'Thing, reach out in the dark. You may tap one of your neighbors.',
      sleep: 'Lie still, Thing.',
      do: 'You may tap one of your two neighbors on the shoulder nearest to you.',
    },
  },
  'aura-seer': {
    name: 'Aura Seer',
    power: ({ has }) =>
      has(...VAMPIRE_BOX)
        ? 'You see which players have so far looked at or moved a card or a mark.'
        : 'You see which players have so far looked at or moved a card.',
    tip: 'Someone with an aura who claims to have slept is lying.',
    rulings: [
      withAny(VAMPIRE_BOX, "Giving a mark counts, but everyone's look at their own does not."),
      withAny(
        ['vampire', 'renfield', 'priest'],
        'Of the vampires only the one who bit counts, and Renfield and the Priest always do.',
      ),
      'Seeing other players does not count.',
      withAny(['thing', 'sentinel'], 'Nor does a tap, or placing a shield.'),
      withAny(['gremlin', 'drunk', 'insomniac'], 'You wake before the Gremlin, the Drunk and the Insomniac.'),
      withAny(ALIEN_CARDS, 'An alien who shared a look, was shown a card or passed his own counts.'),
      withAny(['oracle'], 'The Oracle counts only if she looked or traded, and not for her answer alone.'),
    ],
    prompts: [],
    spoken: {
      call: 'Aura Seer, see who has looked at or moved a card or a mark tonight.',
      sleep: 'Sleep now, Aura Seer.',
      do: 'Look around, and see whose thumbs are out.',
      echo: { call: 'Doppelgänger, if you became the Aura Seer, see who has been busy tonight.' },
    },
  },
  squire: {
    name: 'Squire',
    power:
      'You see who woke as a werewolf, and the cards that they hold now. They do not know you, and you are not a werewolf.',
    goal: 'You win if no werewolf dies, even if you do.',
    goalWithoutMonsters: 'If no player is a werewolf, someone outside your team must die.',
    tip: ({ has }) =>
      has('werewolf')
        ? "If a wolf's card was swapped, you are the only one of the team who knows."
        : 'With no werewolf to serve, get someone from another team voted out.',
    rulings: [
      withAny(['sentinel'], 'You do not see a shielded card.'),
      withAny(['dream-wolf'], 'You are shown the Dream Wolf too.'),
      ({ has }) => has('count') && has('werewolf') && 'You are shown a frightened werewolf too.',
      withAny(['minion'], 'In every rule of winning you are a Minion.'),
    ],
    prompts: [],
    spoken: {
      call: 'Squire, see who woke as a werewolf, and which cards they hold now.',
      sleep: 'Rest now, Squire.',
      do: 'Look at the card of each player whose thumb is out, and put it back.',
      echo: { call: 'Doppelgänger, if you became the Squire, see the werewolves and their cards.' },
    },
  },
  beholder: {
    name: 'Beholder',
    power: (game) => `You see who woke as ${aSeer(game)}, and the cards that they hold now.`,
    tip: 'When someone claims to have seen a card, you may know whether they could.',
    rulings: [
      ({ has }) => has('seer') && has('apprentice-seer') && 'You are not told which of the two each one is.',
      withAny(['sentinel'], 'You do not see a shielded card.'),
      withAny(['count'], 'Fear hides nobody from you.'),
    ],
    prompts: [],
    spoken: {
      call: 'Beholder, see who the seers are, and which cards they hold now.',
      sleep: 'Sleep now, Beholder.',
      do: 'Look at the card of each player whose thumb is out, and put it back.',
      echo: { call: 'Doppelgänger, if you became the Beholder, see the seers and their cards.' },
    },
  },
  cursed: {
    name: 'Cursed',
    aliases: ['The Cursed'],
    power: (game) =>
      cursers(game).length > 0
        ? `You sleep through the night. If ${oneOf(cursers(game))} votes for you, you become one of them.`
        : 'You sleep through the night. In this deck, no vote can turn you.',
    tip: (game) =>
      cursers(game).length > 0
        ? 'A monster who votes for you may be killing one of its own.'
        : 'Your curse is harmless here, so help the village.',
    rulings: [
      (game) => cursers(game).length > 1 && 'You join whichever kind gave you more votes, and the werewolves on a tie.',
      'You turn before anyone dies, and then win or lose with your new team.',
      withAny(['minion', 'squire', 'renfield'], 'The Minion, the Squire and Renfield do not turn you.'),
      withAny(['vampire'], 'If you were bitten, you stay a vampire.'),
      withAny(['alien'], "An alien's vote does not turn you."),
    ],
    prompts: [],
  },
  prince: {
    name: 'Prince',
    aliases: ['Princess'],
    power: 'You sleep through the night. Neither votes nor a shot can kill you.',
    tip: 'Dare them to vote for you, but remember that your card may have moved.',
    rulings: [
      'The most voted of the others dies instead, with two votes or more.',
      'The protection belongs to whoever holds the card at dawn.',
      withAny(['vampire'], 'A bite does not take it away.'),
      withAny(['cupid'], 'Love still kills you.'),
    ],
    prompts: [],
  },
  'body-snatcher': {
    name: 'Body Snatcher',
    aliases: ['Snatcher'],
    power:
      "You wake with the aliens. Then you must trade cards as the night's draw says, and look at your new card. Both cards are now aliens.",
    tip: 'Claim the card you took. Its old holder is an alien now, and has no idea.',
    rulings: [
      "You cannot take the card of a player who woke at the aliens' call. With no card to take, nothing happens.",
      'The card you take becomes a plain Alien, with no power, for whoever holds it at dawn. Anyone who looks sees only its picture.',
      withAny(['sentinel'], 'With a shield on your card, you do not trade.'),
      withAny(['doppelganger'], 'A Doppelgänger who copies you wakes with the aliens, and takes a card after you.'),
    ],
    prompts: [],
    spoken: {
      call: 'Body Snatcher, you need a new body.',
      sleep: 'Rest, Body Snatcher.',
      do: 'The card that you take becomes an alien too.',
      echo: { call: 'Doppelgänger, if you became the Body Snatcher, it is your turn.' },
    },
  },
  empath: {
    name: 'Empath',
    power:
      "The night's draw asks some players a question, and each may point at someone. Only you see who points at whom.",
    tip: 'Tell players where they pointed, and they will know that you are the Empath.',
    rulings: [
      'They are asked even if your card is in the center, and they may answer as they please.',
      'You do not point, even if your seat is among those asked.',
      withAny(['count'], 'A frightened player does not point.'),
      withAny(['doppelganger'], 'A Doppelgänger who copied you watches with you.'),
    ],
    prompts: [],
    spoken: {
      call: 'Empath, feel what the others are thinking.',
      sleep: 'Sleep now, Empath.',
      do: 'Watch where the others point.',
      copied: 'If you copied the Empath, wake when I call her.',
    },
  },
  nostradamus: {
    name: 'Nostradamus',
    proper: true,
    power:
      "You may look at up to three other players' cards, one at a time. The team of the last one is your prophecy, which everyone hears.",
    tip: 'Everyone knows which team you need. Only you know whose card you saw.',
    rulings: [
      'You must stop at the first card that is not of the village.',
      'If you look at none, or your card is in the center, the Locutor makes up a prophecy, and it counts.',
      'The prophecy binds whoever holds your card at dawn. If no player is on that team, the village stands in for it.',
      'You are no monster, and on no team for any other rule.',
      withAny(['doppelganger'], 'A Doppelgänger who copies you looks at cards too, but your prophecy binds her.'),
    ],
    prompts: ['Whose card will you look at?', 'Will you look at a second card?', 'Will you look at a third card?'],
    spoken: {
      call: "Nostradamus, you may look at up to three players' cards. The last is your prophecy.",
      sleep: 'Sleep, Nostradamus.',
      do: "You may look at up to three other players' cards. Stop at the first that is not on the village team.",
      echo: { call: 'Doppelgänger, if you became Nostradamus, you may look at up to three cards.' },
    },
  },
} satisfies Partial<RoleCatalogue>;
