import { expect, test, vi } from 'vitest';
import { deckFaults } from '../../src/rules/deck/deck.js';
import { CENTER_CARDS } from '../../src/rules/places.js';
import { pickOne, shuffled, type Random } from '../../src/rules/random.js';
import { ROLE_IDS, ROLES, type RoleId } from '../../src/rules/roles/registry.js';
import type { Interaction, MessageVersion, User } from '../../src/sandbox/index.js';
import { isPaused } from '../../src/table/state.js';
import { seededRandom } from '../../src/lib/seeded-random.js';
import type { Party } from '../support/party.js';
import { run, textOnly, wordsOf } from './scene.js';
import { scene } from './shared-bot.js';

const SEEDS = Array.from({ length: Number(process.env.MONKEY_GAMES ?? 3) }, (_, index) => index + 1);
const PUBLIC_ACTIONS =
  /^\w+:(join|leave|start|set-up|add-computer|panel|cards|draws|call-vote|extend|vote|again|pause|unpause|coach|story|skip-ending|draft-claim|teach|set-options|take-over|reopen|stop-waiting)\b/;
const JUNK = [
  '',
  '0',
  '9',
  '-1',
  '1e3',
  's0',
  's9',
  'c0',
  'c3',
  'c9',
  'up',
  'yes',
  'n11',
  'd0.0',
  'c0,c1',
  'none',
  '0.0',
  '1.1',
  'seer',
  'saved:',
];
const HOSTILE = ['__proto__', 'constructor', '@everyone', '💥', 'history', 'forget-me', 'x'.repeat(40)];

function mixedDeck(heads: number, random: Random) {
  const box = ROLE_IDS.flatMap((role) => Array<RoleId>(ROLES[role].copies).fill(role));
  for (;;) {
    const cards = shuffled(box, random).slice(0, heads + CENTER_CARDS);
    if (deckFaults(cards, heads).length === 0) return cards;
  }
}

const controlsOf = (versions: MessageVersion[]) =>
  versions.flatMap((version) =>
    [...version.buttons, ...version.selects]
      .filter(({ custom_id, disabled }) => custom_id && !disabled)
      .map((control) => ({ version, control })),
  );

/** Players and two strangers, who press whatever they were ever shown and forge the rest. */
class Monkeys {
  readonly strangers: User[];

  constructor(
    private readonly party: Party,
    private readonly random: Random,
  ) {
    this.strangers = ['Zé', 'Zoe'].map((name) => party.guild.addUser({ name }));
  }

  get everything() {
    return [...this.party.channel.posted.values()].flatMap(({ versions }) => versions);
  }

  /** Each click must lead to something: a move, a reply, a form, or a change to the message. */
  async play(clicks: number) {
    const { party } = this;
    for (let click = 0; click < clicks; click++) {
      const user = pickOne([...party.users, ...party.users, ...this.strangers], this.random);
      const before = party.state;
      const interaction = this.random(4) === 0 ? this.forge(user) : this.press(user);
      const { message } = interaction.source!;
      const shown = message.current;
      await interaction.acknowledged();
      const isAnswered = () =>
        party.state !== before || interaction.messages[0] || interaction.modal || message.current !== shown;
      await vi.waitUntil(isAnswered, { interval: 2, timeout: 20_000 }).catch(() => {
        throw new Error(`Nothing came of ${String(interaction)} on:\n${String(interaction.source)}`);
      });
      await party.settled();
    }
  }

  private press(user: User): Interaction {
    const { random, party } = this;
    const onScreen = user.sees(party.channel).map(({ current }) => current);
    const everShown = this.everything.filter(({ message }) => (message.onlyFor ?? user) === user);
    const live = controlsOf(onScreen);
    const { version, control } = pickOne(random(4) > 0 && live.length > 0 ? live : controlsOf(everShown), random);
    if (!('options' in control)) return user.clickStale(version, (button) => button === control);
    const { options, min_values = 1, max_values = 1, custom_id } = control;
    const picks = shuffled(options, random).slice(0, Math.min(max_values, min_values + random(2)));
    const labels = picks.map(({ label }) => label);
    return user.selectStale(version, labels, (menu) => menu.custom_id === custom_id);
  }

  /** Anyone's control, often bent out of shape, on any message: the table's too. */
  private forge(user: User): Interaction {
    const { random, party } = this;
    const junk = () => pickOne(random(3) > 0 ? JUNK : HOSTILE, random);
    const { control } = pickOne(controlsOf(this.everything.slice(-60)), random);
    const parts = control.custom_id!.split(':').map((part) => (random(6) === 0 ? junk() : part));
    const offered = 'options' in control ? control.options.map(({ value }) => value) : [];
    const values = Array.from({ length: random(4) }, () => pickOne([...offered, junk(), junk()], random));
    const message = random(2) === 0 ? party.channel.messages.at(-1)! : pickOne(user.sees(party.channel), random);
    return user.forge(message, parts.join(':').slice(0, 100) || ':', random(3) > 0 ? values : undefined);
  }
}

function expectNoSecretShown(party: Party, monkeys: Monkeys, cards: RoleId[]) {
  const { panel, table } = party.say;
  const secrets = [panel.dealt(''), panel.log, panel.artifact(''), table.vote.confirmed('**').split('**')[0]!];
  for (const version of monkeys.everything) {
    const { onlyFor } = version.message;
    const seat = onlyFor ? party.users.indexOf(onlyFor) : -1;
    if (seat < 0) expect(secrets.filter((words) => version.text.includes(words))).toEqual([]);
    else if (version.text.includes(panel.dealt(''))) {
      expect(version.text).toContain(panel.dealt(wordsOf(party).role(cards[seat]!)));
    }
    if (!onlyFor) for (const { control } of controlsOf([version])) expect(control.custom_id).toMatch(PUBLIC_ACTIONS);
    expect(version.text).not.toContain(party.say.refusals.broke);
  }
}

test.for(SEEDS)('monkeys cannot break a game, or make it tell a secret (seed %i)', async (seed) => {
  const random = seededRandom(seed);
  const party = textOnly(scene.party(3 + ((seed * 3) % 8), { language: seed % 2 ? 'en' : 'pt-BR' }));
  const monkeys = new Monkeys(party, random);
  const cards = mixedDeck(party.users.length, random);
  await party.gather();
  await party.buildDeck(cards);
  await party.deal(cards);
  await Promise.all(party.users.slice(1).map((user) => party.openPanel(user)));

  const id = party.state!.id;
  while (party.state?.id === id) {
    await party.settled();
    const { table, state } = party;
    const edits = table.versions.length;
    await monkeys.play(state.phase === 'night' ? 8 : 16);
    // Of all that can be pressed at night, only Pause, Resume and the queue's buttons are public.
    const isUntouched = party.state?.pauses === state.pauses && party.state.queue === state.queue;
    if (state.phase === 'night' && isUntouched) expect(table.versions.length).toBe(edits);
    // A game in which no monkey hits the ballot would have no result.
    if (party.state?.id === id && party.state.phase === 'vote' && party.state.open && !isPaused(party.state)) {
      await scene.discord.backstage
        .gameIn(party.channel)!
        .play(party.host.id, { type: 'vote', ballot: { target: 1, reason: null } });
    }
    if (party.state?.id === id) await party.timeRunsOut();
  }

  await party.result();
  expectNoSecretShown(party, monkeys, cards);
  expect(await run(party, party.guild.addUser({ name: 'Late' }), 'history')).toContain(
    party.say.commands.history.title(1),
  );
});

test('monkeys cannot break a lobby', async () => {
  const party = await scene.party(6).gather();
  const monkeys = new Monkeys(party, seededRandom(0));
  await party.openSetUp();
  await party.host.command(party.channel, 'werewolf history').reply();
  await monkeys.play(100);
  expect(monkeys.everything.map(({ text }) => text)).not.toContain(party.say.refusals.broke);
  while (party.state) await party.timeRunsOut();
});
