import type { RoleCatalogue } from '../../catalogue/game.js';
import { ALIEN_CARDS, DRAWN_ROLES, LATER_BOXES, sentences, TANNER_MAKERS, withAny } from '../../catalogue/in-play.js';
import { aMonster } from './nouns.js';

export const base = {
  doppelganger: {
    name: 'Doppelgänger',
    aliases: ['Doppel'],
    power: "Look at another player's card, and take that role and its team. If it has a power, you use it too.",
    goal: 'You win the way the role you copy does.',
    tip: 'Whoever you copied is still out there, with the same story to tell.',
    rulings: [
      "A power that looks at, moves or shields cards is used at once, before the original's.",
      withAny(
        ['werewolf', 'mason', 'minion', 'insomniac', 'revealer', 'curator'],
        'As a werewolf or Mason you join the others. As Minion, Insomniac, Revealer or Curator you get a call of your own.',
      ),
      withAny(LATER_BOXES, 'Most powers of the Vampire box and the bonus roles wait for a call of your own.'),
      withAny(
        ['vampire', 'diseased', 'cupid', 'instigator', 'thing'],
        'As a vampire you join the others. As the Diseased, Cupid, Instigator or Thing you act at once.',
      ),
      'The copied role stays on the card: whoever holds it at dawn has that role. Anyone who looks sees only “Doppelgänger”.',
      'Dealt to the center, the card copied nothing. Its holder is on the village team, with no power.',
      withAny([...ALIEN_CARDS, 'cow', 'empath'], "As an alien, the Cow or the Empath, you wake at that role's call."),
      withAny(
        [...DRAWN_ROLES, 'leader'],
        'Most powers of the Alien box wait for a call of your own. You follow the same draw as the original, from your own seat.',
      ),
      withAny(['oracle'], 'As the Oracle you are asked nothing, and join any side that her card has joined.'),
    ],
    prompts: ['Whose card will you copy?'],
    spoken: {
      call: [
        'Doppelgänger, choose a player and become what they are. Then see what your new role can do.',
        'The mirror is empty, Doppelgänger. Choose a player, and wear their face.',
        "Who will you be tonight, Doppelgänger? Look at another player's card, and take that role.",
      ],
      sleep: ['Sleep now, Doppelgänger.', 'Fade, Doppelgänger.', 'Rest, Doppelgänger.'],
      do: "Look at another player's card, and put it back. You now have that role.",
    },
  },
  werewolf: {
    name: 'Werewolf',
    aliases: ['Werewolves'],
    power: ({ loneWolf }) =>
      sentences(
        'You wake and see the other werewolves.',
        loneWolf === undefined
          ? 'At most tables, a lone wolf may look at one center card.'
          : loneWolf && 'If you are alone, you may look at one center card.',
      ),
    tip: 'Pick a cover story early. A role that lies in the center is the safest.',
    rulings: [
      'If your card is taken from you, you change sides without knowing it.',
      withAny(['dream-wolf'], 'A Dream Wolf counts as another werewolf: if a player was dealt it, you are not alone.'),
    ],
    prompts: ['You are the only werewolf. Which center card will you look at?'],
    earlyPrompt: 'If you turn out to be the only werewolf, which center card will you look at?',
    spoken: {
      call: [
        'Werewolves, rise and find your pack. If you hunt alone, you may peek at one center card.',
        'A howl in the dark! Werewolves, find each other. A lone wolf may peek at one center card.',
        'The moon is full, Werewolves. See who runs with you. If nobody does, you may see one center card.',
      ],
      noLook: [
        'Werewolves, the moon is calling. Rise and find your pack.',
        'A howl in the dark! Werewolves, wake and find each other.',
        'The moon is full, Werewolves. See who runs with you tonight.',
      ],
      sleep: ['Back to sleep, Werewolves.', 'Lie low, Werewolves.', 'Claws away, Werewolves.'],
      short: 'Werewolves.',
      wake: 'Werewolves, open your eyes.',
      do: 'Look around the table for the rest of your pack.',
    },
  },
  minion: {
    name: 'Minion',
    power: 'You see who the werewolves are. They do not know you.',
    goal: 'You win if no werewolf dies, even if you do.',
    goalWithoutMonsters: 'If no player is a werewolf, someone outside your team must die.',
    tip: ({ has }) =>
      has('werewolf')
        ? 'If you saw a werewolf, draw the votes to yourself: your team can afford to lose you.'
        : 'With no werewolf to serve, get someone from another team voted out.',
    rulings: [
      withAny(['werewolf'], 'You are not a werewolf, so the village gains nothing by killing you.'),
      withAny(
        ['werewolf', 'curator'],
        'With no werewolf among the players, a death outside your team wins for you even if you die too. If you alone die, you lose.',
      ),
      withAny(TANNER_MAKERS, 'If the Tanner dies, you always lose.'),
    ],
    prompts: [],
    spoken: {
      call: [
        'Minion, creep out of bed, and see which werewolves you serve.',
        'Your masters are near, Minion. Learn which players are werewolves.',
        'Follow the tracks in the mud, Minion, and see the werewolves you would die for.',
      ],
      sleep: ['Back to bed, Minion.', 'Not a word, Minion.', 'Into the shadows, Minion.'],
      do: 'Each thumb that you see belongs to a werewolf.',
      echo: {
        call: 'Doppelgänger, if you became the Minion, wake and see whom you serve.',
        sleep: 'Sleep, Doppelgänger.',
      },
    },
  },
  mason: {
    name: 'Mason',
    aliases: ['Masons', 'Freemason'],
    power: ({ has }) =>
      has('count')
        ? 'You wake and see the other Mason. If you see nobody, no other player was dealt that card, or Fear kept them asleep.'
        : 'You wake and see the other Mason. If you see nobody, no other player was dealt that card.',
    tip: 'Vouch for each other, but remember that cards move after you meet.',
    rulings: [
      'Masons go into a deck as a pair.',
      withAny(['doppelganger'], 'A Doppelgänger who copied a Mason wakes with you.'),
      withAny(['count'], 'A Mason with the Mark of Fear does not wake, so you do not see them.'),
    ],
    prompts: [],
    spoken: {
      call: [
        'Masons, the lodge is open. Wake, and see who stands with you.',
        'Three knocks on a hidden door. Masons, see who answers.',
        'Light your lanterns, Masons, and look for a friendly face.',
      ],
      sleep: ['Good night, Masons.', 'Lights out, Masons.', 'Keep the secret, Masons.'],
      short: 'Masons.',
      wake: 'Masons, open your eyes.',
      do: 'Look around, and see who else is awake.',
    },
  },
  seer: {
    name: 'Seer',
    power: "You may look at another player's card, or at two center cards.",
    tip: 'Let others talk first, and you may catch a lie.',
    rulings: [
      'You see a card as it lies at your call. It can still move afterward.',
      "One player's card or two center cards, never a mix.",
    ],
    prompts: ["Look at one player's card, or at two center cards."],
    spoken: {
      call: [
        "Seer, your vision is waiting. You may see another player's card, or two from the center.",
        "The mist is clearing, Seer. You may look at another player's card, or at two in the center.",
        "Your crystal ball is glowing, Seer. It can show you one player's card, or two from the center.",
      ],
      sleep: ['Sleep now, Seer.', 'The vision fades, Seer.', 'Rest your eyes, Seer.'],
      do: "You may look at another player's card, or at two center cards. Put them back as they were.",
    },
  },
  robber: {
    name: 'Robber',
    aliases: ['Thief'],
    power: 'You may trade cards with another player, and then look at your new card.',
    tip: (game) => `If you stole ${aMonster(game)}, you are one now. Keep it to yourself.`,
    rulings: [
      'You join the team of the card you took, but do not use its night power.',
      'The player you robbed becomes the Robber, and is not told.',
      withAny(['sentinel'], 'With a shield on your card, you cannot trade.'),
    ],
    prompts: ['Whose card will you take?'],
    spoken: {
      call: [
        'Robber, the coast is clear. You may trade cards with another player, and see what you stole.',
        'Someone left a window open, Robber. You may trade cards with another player, and look at your prize.',
        "Tread softly, Robber. You may take another player's card, leave yours, and see what you got.",
      ],
      sleep: ['Back to bed, Robber.', 'Slip away, Robber.', 'Run home, Robber.'],
      do: "You may swap your card with another player's, and then look at your new card.",
    },
  },
  troublemaker: {
    name: 'Troublemaker',
    power: 'You may swap the cards of two other players, without looking.',
    tip: 'Name a swap you never made, and watch who changes their story.',
    rulings: [
      'You cannot pick your own card or a center card.',
      'The two players are not told, and each joins the team of the new card.',
    ],
    prompts: ['Pick two players to swap their cards.'],
    spoken: {
      call: [
        'Troublemaker, time for mischief. You may swap the cards of two other players.',
        'It is far too quiet for the Troublemaker. You may swap the cards of two other players.',
        'Nobody is watching the Troublemaker. You may pick two other players, and switch their cards.',
      ],
      sleep: ['To bed, Troublemaker.', 'The Troublemaker naps.', 'The Troublemaker hides.'],
      do: 'You may swap the cards of two other players, without looking at them.',
    },
  },
  drunk: {
    name: 'Drunk',
    aliases: ['Drunkard'],
    power: 'You must trade your card for a center card, without looking.',
    tip: (game) => `Find out what lay in the center. You may be ${aMonster(game)} by now.`,
    rulings: [
      'If time runs out, a center card is picked for you.',
      'You join the team of your new card, but do not use its night power.',
      withAny(['sentinel'], 'With a shield on your card, you do not trade.'),
    ],
    prompts: ['Which center card will you take?'],
    spoken: {
      call: [
        'Drunk, on your feet! Trade your card for one in the center, and no peeking.',
        'The tavern is closing, Drunk. Leave your card in the center, and take another without looking.',
        'Which card was yours again, Drunk? Never mind. Swap it for one in the center.',
      ],
      sleep: ['Sleep it off, Drunk.', 'Mind the step, Drunk.', 'Stagger home, Drunk.'],
      do: 'Swap your card with a center card, without looking at either.',
    },
  },
  insomniac: {
    name: 'Insomniac',
    power: ({ has }) =>
      has(...ALIEN_CARDS)
        ? 'Late in the night, you look at the card now at your seat. After that, only a ripple can move it.'
        : 'Once all the swapping is done, you look at the card now at your seat.',
    tip: "You know how your night ended. Use that to test the others' stories.",
    rulings: [
      'You wake even if your card was taken.',
      withAny(['sentinel'], 'With a shield on your card, you see nothing.'),
      withAny(['curator'], 'An artifact can still change your role after you look.'),
    ],
    prompts: [],
    spoken: {
      call: [
        'Insomniac, still awake? See which card you hold now.',
        'Footsteps wake the Insomniac. Check which card you have now.',
        'The Insomniac has run out of sheep. Take another look at your card.',
      ],
      sleep: ['Rest, Insomniac.', 'The Insomniac yawns.', 'To bed, Insomniac.'],
      do: 'Look at the card in front of you, and put it back.',
      echo: {
        call: 'Doppelgänger, if you became the Insomniac, see which card you hold now.',
        sleep: 'Sleep, Doppelgänger.',
      },
    },
  },
  villager: {
    name: 'Villager',
    aliases: ['Villagers'],
    power: 'You sleep through the night. By day, your wits are your power.',
    tip: 'Liars love to claim Villager, so do more than claim it: help catch them.',
    rulings: ['Your card can be swapped while you sleep, like any other.'],
    prompts: [],
  },
  hunter: {
    name: 'Hunter',
    power: 'You sleep through the night. If you die, you shoot the player you voted for.',
    tip: (game) => `If the table turns on you, aim your vote at ${aMonster(game)}.`,
    rulings: [
      'The shot belongs to whoever is the Hunter at dawn.',
      'A shot counts like any other death, and a Hunter who is shot shoots too.',
      'If you abstain, you kill nobody.',
      withAny(['bodyguard', 'master', 'prince'], 'A protected player survives your shot.'),
    ],
    prompts: [],
  },
  tanner: {
    name: 'Tanner',
    power: 'You sleep through the night, sick of it all.',
    tip: 'Lie a little badly. Too badly, and they will see through it.',
    rulings: [
      withAny(['werewolf', 'curator'], "Your death always defeats the werewolves' team."),
      withAny(['minion', 'squire'], 'The Minion and the Squire lose if you die.'),
      withAny(['vampire'], "Your death always defeats the vampires' team."),
      'If the village meets its own goal as you die, you both win.',
      withAny(
        ['doppelganger', 'paranormal-investigator', 'curator'],
        'If there are two Tanners, each wins only by dying.',
      ),
      ({ monsters }) => monsters.includes('alien') && "Your death always defeats the aliens' team.",
    ],
    prompts: [],
  },
} satisfies Partial<RoleCatalogue>;
