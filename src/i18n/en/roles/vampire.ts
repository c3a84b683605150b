import type { RoleCatalogue } from '../../catalogue/game.js';
import { ALIEN_CARDS, withAny } from '../../catalogue/in-play.js';

// A short call is heard best with the punctuation that it has here.
export const vampire = {
  copycat: {
    name: 'Copycat',
    power:
      'Look at one center card, and take that role and its team. You wake at its calls, as if you had been dealt it.',
    goal: 'You win the way the role you copy does.',
    tip: 'Nobody else was dealt your new card, so its story is yours alone.',
    rulings: [
      'The copied role stays on your card: whoever holds it at dawn has that role. Anyone who looks sees only “Copycat”.',
      withAny(['doppelganger'], 'If you see the Doppelgänger you are one, and copy a player at her call.'),
      withAny(
        ['doppelganger'],
        'A Doppelgänger who sees your card gets the role you copied, but is not told which, and does not wake for it.',
      ),
      'Dealt to the center, the card copied nothing. Its holder is on the village team, with no power.',
      withAny(['oracle'], 'As the Oracle you are asked nothing, and join any side that her card has joined.'),
    ],
    prompts: ['Which center card will you copy?'],
    spoken: {
      call: 'Copycat, look at one center card. From now on, that is who you are.',
      sleep: 'Sleep now, Copycat.',
      short: 'Copycat!',
      do: 'Look at one center card, and put it back. You now have that role. Wake when it is called.',
    },
  },
  vampire: {
    name: 'Vampire',
    aliases: ['Vampires'],
    power:
      'You wake at dusk and see the other vampires. One of you must bite another player, who becomes a vampire too.',
    tip: 'Whoever you bite finds out, but not who did it. You lose if they die.',
    rulings: [
      'The Master bites, or else the Count, or else the Vampire. Between equals, the earlier seat does. All of you see who is bitten.',
      'The bite is a mark: it stays at the seat when cards move, and a later mark replaces it.',
      'A bitten player still acts at night, and keeps their power at the vote.',
      withAny(['werewolf'], 'A bitten werewolf wakes with the pack, but is only a vampire at the vote.'),
      withAny(ALIEN_CARDS, 'A bitten alien wakes with the aliens, but is only a vampire at the vote.'),
    ],
    prompts: ['Who will you bite?'],
    earlyPrompt: 'If the bite turns out to be yours, who will you bite? If you pick a vampire, you will choose again.',
    spoken: {
      call: 'Vampires, rise and find each other. One of you must bite another player.',
      sleep: 'Sleep now, Vampires.',
      short: 'Vampires.',
      wake: 'Vampires, open your eyes.',
      do: "Find each other. One of you replaces a sleeping player's mark with the mark of the vampire.",
    },
  },
  master: {
    name: 'Master',
    aliases: ['The Master'],
    power: 'You wake with the vampires, and the bite is yours. If another vampire votes for you, you are protected.',
    tip: 'Tell the table to vote for you, once you are sure that a vampire will.',
    rulings: [
      'Protected, you die neither by the vote nor by a shot. The most voted of the others dies instead, with two votes or more.',
      "A bitten player's vote protects you.",
      withAny(['renfield'], "Renfield's does not."),
      withAny(['cursed'], 'A Cursed who has just turned cannot protect you.'),
      withAny(['cupid'], 'Love still kills you.'),
    ],
    prompts: [],
  },
  count: {
    name: 'Count',
    aliases: ['The Count'],
    power:
      'You wake with the vampires. Then you must give the mark of fear to another player, who sleeps through the night.',
    tip: 'A frightened player has no night to tell of, and sounds like a liar.',
    rulings: [
      'You cannot frighten a vampire, or the player who was just bitten.',
      'Fear binds whoever holds it when dusk ends, wherever the mark goes later. It stops even a required action.',
      withAny(['werewolf', 'mason'], 'A frightened werewolf or Mason is not seen by the others.'),
      withAny(
        ['minion', 'squire', 'apprentice-tanner', 'beholder'],
        'The Minion, Squire, Apprentice Tanner and Beholder still see frightened players.',
      ),
      withAny(['master'], 'With no Master awake, the bite is yours too.'),
      ({ has }) => !has('master') && 'The bite is yours too.',
      withAny(
        ALIEN_CARDS,
        'A frightened alien is not seen by the others. Not even a ripple wakes a frightened player.',
      ),
      withAny(['leader'], 'The Leader still sees frightened players.'),
    ],
    prompts: ['Who gets the mark of fear?'],
    earlyPrompt: 'Who gets the mark of fear? If that is a vampire or the bitten player, you will choose again.',
    spoken: {
      call: 'Count, spread some terror. Give the mark of fear to a player who was not bitten.',
      sleep: 'Good night, Count.',
      do: 'Choose a player who is not a vampire and was not bitten. Replace their mark with the mark of fear.',
      echo: { call: 'Doppelgänger, if you became the Count, give the mark of fear to a player.' },
    },
  },
  renfield: {
    name: 'Renfield',
    proper: true,
    power:
      'You see the vampires and whom they bit. Your own mark becomes the bat. They do not know you, and you are not a vampire.',
    goal: 'You win if no vampire dies, even if you do.',
    goalWithoutMonsters: 'But if no player is a vampire, you win with the village.',
    tip: ({ has }) =>
      has('vampire')
        ? 'Draw the votes to yourself. Your death costs the vampires nothing.'
        : 'With nobody to serve, help the village.',
    rulings: [
      'The bat does nothing, but it wipes out the mark that you had.',
      withAny(['vampire'], 'If no player is a vampire at dawn, you are on the village team.'),
    ],
    prompts: [],
    spoken: {
      call: 'Renfield, see the vampires you serve, and whom they bit.',
      sleep: 'Rest now, Renfield.',
      do: 'See who is pointing, and at whom. Then replace your own mark with the mark of the bat.',
      echo: { call: 'Doppelgänger, if you became Renfield, see the vampires, and whom they bit.' },
    },
  },
  diseased: {
    name: 'Diseased',
    aliases: ['The Diseased'],
    power:
      'You must give the mark of disease to a neighbor. Whoever votes for you, or for the holder of that mark, cannot win.',
    tip: 'Warn the village: whoever catches it loses, even if their team wins.',
    rulings: [
      'Your neighbors are the seats before and after yours. After the last seat comes the first.',
      'You and the holder of the mark can still win.',
      withAny(['bodyguard'], "A Bodyguard's choice is not a vote, so he catches nothing."),
    ],
    prompts: ['Which neighbor gets the mark of disease?'],
    spoken: {
      call: 'That cough is catching, Diseased. Give the mark of disease to one of your neighbors.',
      sleep: 'Back to bed, Diseased.',
      short: 'Diseased!',
      do: 'Replace the mark of one of your two neighbors with the mark of disease.',
    },
  },
  cupid: {
    name: 'Cupid',
    proper: true,
    power: 'You may give the mark of love to any two players. They see each other, and if one dies, so does the other.',
    tip: 'Tie a suspect to someone else, and one vote brings down both.',
    rulings: [
      'You may be one of the two.',
      "Love kills through any protection, and does not change anyone's team.",
      'It acts on whoever holds the marks at dawn. If there are more than two, all of them die together.',
    ],
    prompts: ['Which two players fall in love? You can be one.'],
    spoken: {
      call: 'Cupid, take aim. You may give the mark of love to any two players.',
      sleep: 'Sweet dreams, Cupid.',
      do: 'You may replace the marks of any two players with the marks of love.',
    },
  },
  instigator: {
    name: 'Instigator',
    power:
      'You may give the mark of the traitor to any player. A traitor wins only if someone else on their own team dies.',
    tip: 'A traitor among the monsters will gladly give up a friend.',
    rulings: [
      'You may give it to yourself.',
      "A traitor's own team winning or losing makes no difference to them.",
      'The mark does nothing to a player who is alone on their team, or whose role plays for itself.',
      withAny(['oracle'], 'In a hunt for the Oracle, the mark does nothing.'),
    ],
    prompts: ['Who gets the mark of the traitor? It can be you.'],
    spoken: {
      call: 'Instigator, stir things up. You may give the mark of the traitor to any player.',
      sleep: 'Sleep now, Instigator.',
      do: "You may replace any player's mark with the mark of the traitor.",
    },
  },
  priest: {
    name: 'Priest',
    power: 'Your own mark becomes clarity. You may give the mark of clarity to one other player too.',
    tip: 'Say whose mark you cleared: whatever they were given before your call is gone.',
    rulings: [
      'Clarity wipes out any mark.',
      withAny(['count'], 'It lifts Fear in time for the night.'),
      withAny(['assassin', 'apprentice-assassin'], 'The mark of the assassin is given after your call.'),
      withAny(['pickpocket', 'gremlin'], 'Marks can still be moved at night.'),
    ],
    prompts: ['Who else gets the mark of clarity?'],
    spoken: {
      call: 'Priest, your own mark is washed clean. You may cleanse one other player too.',
      sleep: 'Good night, Priest.',
      short: 'Priest…',
      do: 'Replace your own mark with a mark of clarity. You may do the same for one other player.',
      echo: { call: 'Doppelgänger, if you became the Priest, your mark is clean, and you may cleanse another.' },
    },
  },
  assassin: {
    name: 'Assassin',
    power: 'You must give the mark of the assassin to any player.',
    tip: 'Any story will do, as long as it points at your target.',
    rulings: [
      'You may mark yourself.',
      'What counts is who holds the mark at dawn. If there are two such marks, either death will do.',
      'Your win takes nothing from the teams: they can win beside you.',
      withAny(['apprentice-assassin'], 'You and the Apprentice Assassin see each other.'),
      withAny(['doppelganger'], 'A Doppelgänger who copies you marks last, and is not seen.'),
    ],
    prompts: ['Who is your target?'],
    spoken: {
      call: 'Assassin, choose your target, and give that player your mark.',
      sleep: 'Sleep now, Assassin.',
      do: "Replace any player's mark with the mark of the assassin.",
      audience: 'Whoever woke as the Assassin, open your eyes again.',
      echo: { call: 'Doppelgänger, if you became the Assassin, mark your target.' },
    },
  },
  'apprentice-assassin': {
    name: 'Apprentice Assassin',
    power: ({ has }) =>
      has('assassin')
        ? 'You and the Assassin see each other. If there is no Assassin, you must mark a target yourself.'
        : 'You must give the mark of the assassin to any player.',
    tip: ({ has }) =>
      has('assassin')
        ? 'He knows that you are after him. Get your story in first.'
        : 'Any story will do, as long as it points at your target.',
    rulings: [
      withAny(
        ['assassin'],
        "If any player is an Assassin at dawn, only an Assassin's death wins for you, even if you marked someone.",
      ),
      withAny(
        ['assassin'],
        "Otherwise you are judged as the Assassin: with no assassin's mark on any seat, you are on the village team.",
      ),
      withAny(['doppelganger'], 'Two Apprentices do not see each other.'),
    ],
    prompts: ['There is no Assassin. Who is your target?'],
    earlyPrompt: 'If there turns out to be no Assassin, who is your target?',
    spoken: {
      call: 'Apprentice Assassin, look for your teacher. If there is none, mark a target yourself.',
      sleep: 'Sleep now, Apprentice.',
      do: "If you see no Assassin, replace any player's mark with the mark of the assassin.",
      echo: {
        call: 'Doppelgänger, if you became the Apprentice Assassin, look for your teacher.',
        short: 'Doppelgänger-Apprentice-Assassin.',
      },
    },
  },
  marksman: {
    name: 'Marksman',
    power: "You may look at another player's card, and at the mark of a different player.",
    tip: 'Ask that player about their mark, and you may catch a lie.',
    rulings: [
      'You may do either without the other.',
      'Neither may be your own.',
      withAny(['sentinel'], 'A shield covers the card, not the mark.'),
    ],
    prompts: ['Whose card will you look at? A mark comes next.', 'Whose mark will you look at?'],
    spoken: {
      call: "Marksman, you may look at one player's card, and at a different player's mark.",
      sleep: 'Rest now, Marksman.',
      do: "You may look at one other player's card, and at a different player's mark. Put them back.",
      echo: { call: 'Doppelgänger, if you became the Marksman, you may look at a card and a mark.' },
    },
  },
  pickpocket: {
    name: 'Pickpocket',
    power: 'You may trade marks with another player, and then look at the one you took.',
    tip: 'You know which mark you left behind, and who got it.',
    rulings: [
      'The other player is not told.',
      withAny(['sentinel'], 'A shield does not cover a mark.'),
      withAny(['count'], 'Taking Fear does not put you to sleep, and does not wake its old holder.'),
    ],
    prompts: ['Whose mark will you take?'],
    spoken: {
      call: 'Pickpocket, you may trade marks with another player, and see the one you took.',
      sleep: 'Lie low, Pickpocket.',
      do: "You may swap your mark with another player's, and then look at your new mark.",
      echo: {
        call: 'Doppelgänger, if you became the Pickpocket, you may trade marks with another player.',
        short: 'Doppelgänger, Pickpocket.',
      },
    },
  },
  gremlin: {
    name: 'Gremlin',
    power: 'You may swap the cards of any two players, or their marks, without looking.',
    tip: 'Let everyone tell their story before you say what you swapped.',
    rulings: [
      'You may be one of the two.',
      'You swap two cards or two marks, never one of each.',
      withAny(['sentinel'], 'A shield stops you from moving the card, but not the mark.'),
    ],
    prompts: ['Pick two cards or two marks to swap. One can be yours.'],
    spoken: {
      call: 'Gremlin, you may swap the cards of any two players, or their marks.',
      sleep: 'To bed, Gremlin.',
      do: 'Without looking, you may swap the cards of any two players, or their marks, but not both.',
      echo: {
        call: 'Doppelgänger, if you became the Gremlin, you may swap two cards or two marks.',
        short: 'Doppelgänger Gremlin!',
      },
    },
  },
} satisfies Partial<RoleCatalogue>;
