import type { RoleCatalogue } from '../../catalogue/game.js';
import { ALIEN_CARDS, withAny, withArtifact } from '../../catalogue/in-play.js';
import { aMonster, aThreat } from './nouns.js';

export const daybreak = {
  sentinel: {
    name: 'Sentinel',
    power: ({ has }) =>
      has('curator')
        ? "You may put a shield on another player's card. Nobody can look at it, move it or put an artifact on it."
        : "You may put a shield on another player's card. Nobody can look at it or move it.",
    tip: 'A shielded card stays put. Anyone who says that they moved it later is lying.',
    rulings: [
      withAny(
        ['robber', 'drunk', 'insomniac'],
        'The shield also stops whoever has the card: a shielded Robber or Drunk does not trade, and a shielded Insomniac sees nothing.',
      ),
      'Whoever wakes sees the shields, and by day everyone does.',
      'A shield gives no protection from the vote.',
    ],
    prompts: ['Whose card will you shield?'],
    spoken: {
      call: "Sentinel, take up your watch. You may shield another player's card.",
      sleep: 'Rest now, Sentinel.',
      do: "You may put the shield on another player's card. Nobody may touch that card tonight.",
    },
  },
  'alpha-wolf': {
    name: 'Alpha Wolf',
    aliases: ['Alpha'],
    power:
      'You wake with the werewolves. Then you must swap the fourth center card, a werewolf, with the card of a player outside the pack.',
    tip: 'Your new wolf has no idea, and the pack loses if that player dies.',
    rulings: [
      'With you in the deck, an extra Werewolf card lies at Center 4. Any power over center cards can pick it.',
      'You look at neither card. If Center 4 was moved earlier, you hand over whatever lies there now.',
      withAny(['sentinel'], 'If everyone outside the pack is shielded, nothing happens.'),
      withAny(['doppelganger'], 'A Doppelgänger who copies you may pick anyone but herself and you.'),
    ],
    prompts: ['Who gets the fourth center card?'],
    earlyPrompt: 'Who gets the fourth center card? If that player turns out to be in the pack, you will choose again.',
    spoken: {
      call: 'Alpha Wolf, the pack must grow. Give the extra werewolf card to another player.',
      sleep: 'Rest now, Alpha Wolf.',
      do: 'Without looking, swap the extra center card with the card of a player outside your pack.',
    },
  },
  'mystic-wolf': {
    name: 'Mystic Wolf',
    aliases: ['Mystic'],
    power: "You wake with the werewolves. Then you may look at another player's card.",
    tip: 'What you saw tells you which role not to claim.',
    rulings: [
      withAny(['alpha-wolf'], 'You look after the Alpha Wolf has acted.'),
      ({ loneWolf }) => loneWolf === true && 'As the only werewolf, you may also look at one center card.',
      ({ loneWolf }) =>
        loneWolf === undefined && "As the only werewolf, you get the lone wolf's look too, at a table that allows it.",
    ],
    prompts: ['Whose card will you look at?'],
    spoken: {
      call: "Mystic Wolf, follow the scent. You may look at another player's card.",
      sleep: 'Sleep now, Mystic Wolf.',
      do: "You may look at another player's card, and put it back.",
    },
  },
  'dream-wolf': {
    name: 'Dream Wolf',
    power: 'You sleep through the night. The pack knows you, but you do not know them.',
    tip: 'Notice who defends you. That may be your pack.',
    rulings: [
      withAny(['minion', 'squire'], 'The Minion and the Squire are shown who you are too.'),
      'Even asleep you count, so the other werewolf is not a lone wolf.',
    ],
    prompts: [],
    spoken: {
      sleeper: 'Dream Wolf, keep your eyes closed, and put out a thumb.',
      sleeperToo: 'You too, Dream Wolf.',
    },
  },
  'apprentice-seer': {
    name: 'Apprentice Seer',
    aliases: ['Apprentice'],
    power: 'You may look at one center card.',
    tip: 'Someone may claim the very card you saw. Wait for it.',
    rulings: [withAny(['witch', 'drunk'], 'You look before the Witch and the Drunk move any center card.')],
    prompts: ['Which center card will you look at?'],
    spoken: {
      call: 'Apprentice Seer, try your gift. You may look at one center card.',
      sleep: 'Sleep now, Apprentice.',
      do: 'You may look at one center card, and put it back.',
    },
  },
  'paranormal-investigator': {
    name: 'Paranormal Investigator',
    aliases: ['PI', 'Investigator'],
    power: (game) =>
      `You may look at up to two other players' cards, one at a time. If you see ${aThreat(game)}, you stop and become one too.`,
    tip: 'Each look could change your side. Stopping at one is allowed.',
    rulings: [
      'Your new role stays on the card you were dealt: whoever holds it at dawn has that role.',
      withAny(['werewolf'], 'If you become a werewolf, the pack does not know.'),
      withAny(['minion', 'doppelganger'], 'Seeing the Minion or the Doppelgänger changes nothing.'),
      withAny(['synthetic-alien'], "The Synthetic Alien's card stops you too, and makes you a Synthetic."),
      withAny(['groob', 'zerb', 'body-snatcher'], 'Groob, Zerb and the Body Snatcher make you a plain Alien.'),
      withAny(
        ['oracle', 'body-snatcher'],
        'A card that has joined the monsters tonight counts only as what is printed on it.',
      ),
    ],
    prompts: ['Whose card will you investigate?', 'Will you investigate one more card?'],
    spoken: {
      call: 'Paranormal Investigator, you may inspect up to two players. Beware of what you find.',
      sleep: 'Rest, Investigator.',
      do: "You may look at up to two other players' cards. If you see a werewolf or the Tanner, stop. That is now your role.",
    },
  },
  witch: {
    name: 'Witch',
    power: "You may look at one center card. If you do, you must swap it with any player's card, even your own.",
    tip: (game) => `Hand someone ${aMonster(game)}, and you know just where to vote.`,
    rulings: [
      'You do not see the card that goes to the center.',
      'If you look and then run out of time, the player is picked at random.',
    ],
    prompts: [
      'Which center card will you look at? You will then have to give it to someone.',
      'Who gets that card? It can be you.',
    ],
    spoken: {
      call: "Wake, Witch. You may look at one center card. If you do, you must swap it with any player's card.",
      sleep: 'Sleep well, Witch.',
      do: "You may look at one center card. If you do, swap it with any player's card, without looking at theirs.",
    },
  },
  'village-idiot': {
    name: 'Village Idiot',
    aliases: ['Idiot'],
    power: "You may move all the other players' cards one seat along, in either direction.",
    tip: "Hear everyone's story before you say which way the cards went.",
    rulings: [
      'Your own card stays put, and the others skip over it.',
      withAny(['sentinel'], 'Shielded cards stay put too.'),
      'The table is a circle: after the last seat comes the first.',
    ],
    prompts: ["Which way will the other players' cards move?"],
    spoken: {
      call: "Village Idiot, you may send everyone else's card one seat around the table.",
      sleep: 'Sleep, Village Idiot.',
      do: "You may move every other player's card one seat along, all to the left, or all to the right.",
    },
  },
  revealer: {
    name: 'Revealer',
    power: (game) =>
      `You may turn over another player's card. It stays face up for all to see, unless it is ${aThreat(game)}.`,
    tip: 'If you had to turn it back, the village has only your word for it.',
    rulings: [
      'A card that cannot stay face up is turned back, and only you saw it.',
      withAny(['doppelganger'], 'Only the printed card counts: a Doppelgänger stays face up, whatever she copied.'),
      withAny(['synthetic-alien'], "The Synthetic Alien's card is turned back too."),
      withAny(
        ['oracle', 'body-snatcher'],
        'A card that has joined the monsters tonight counts only as what is printed on it.',
      ),
    ],
    prompts: ['Whose card will you turn over?'],
    spoken: {
      call: "Revealer, bring a secret to light. You may turn over another player's card.",
      sleep: 'Rest now, Revealer.',
      do: "You may turn another player's card face up. If it is a werewolf or the Tanner, turn it back.",
      echo: {
        call: "Doppelgänger, if you became the Revealer, you may turn over another player's card.",
        sleep: 'Rest now, Doppelgänger.',
      },
    },
  },
  curator: {
    name: 'Curator',
    power: "You may put a random artifact, unseen, on any player's card, even your own.",
    tip: "An artifact can change a player's side. Watch how its holder acts.",
    rulings: [
      'At dawn everyone sees who has an artifact, and only the holder sees which.',
      'The Claw makes a Werewolf, the Brand a Villager and the Cudgel a Tanner, in place of the card and its powers.',
      'The Void does nothing. With the Mask you may not speak, and with the Shroud you may not look at the table, both on your honor.',
      'A card takes one artifact at most.',
      withAny(['sentinel'], 'A shielded card takes none.'),
      withArtifact(
        'bow',
        'With the Alien box come more artifacts. The Bow makes a Hunter, the Cloak a Prince and the Sword a Bodyguard. The Dagger makes a traitor, who keeps their role but needs a teammate dead.',
      ),
      withArtifact('mist', 'The Mist makes a Vampire.'),
      withArtifact('alien-artifact', 'The Alien Artifact makes an Alien.'),
      withAny(ALIEN_CARDS, 'If a ripple moves the card, the artifact stays at its seat.'),
    ],
    prompts: ['Who gets an artifact? It can be you.'],
    spoken: {
      call: 'Curator, open your collection. You may leave an artifact with any player.',
      sleep: 'Good night, Curator.',
      do: "Without looking, you may put an artifact face down on any player's card that has none.",
      echo: {
        call: 'Doppelgänger, if you became the Curator, you may leave an artifact with a player who has none.',
        sleep: 'Good night, Doppelgänger.',
      },
    },
  },
  bodyguard: {
    name: 'Bodyguard',
    power: 'You sleep through the night. Your vote protects: the player you vote for cannot be voted out.',
    tip: 'Vote for someone you trust, not for a suspect.',
    rulings: [
      'Your vote does not count against anyone.',
      withAny(['hunter'], "The protection also stops a Hunter's shot."),
      withAny(['cupid'], 'Love still kills the player you protect.'),
      'The unprotected players with the most votes die instead, if they have at least two.',
      'The power belongs to whoever is the Bodyguard at dawn.',
    ],
    prompts: [],
  },
} satisfies Partial<RoleCatalogue>;
