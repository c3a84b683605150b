import { expect, test } from 'vitest';
import { fits } from '../../src/discord/render.js';
import { parseControl } from '../../src/discord/controls.js';
import { moveOf } from '../../src/discord/clicks/moves.js';
import { panelBody } from '../../src/discord/views/panel/panel.js';
import { roomBeside } from '../../src/discord/views/room.js';
import type { Screen } from '../../src/discord/views/screen.js';
import { drawsLines } from '../../src/discord/views/table/draws.js';
import { tableBody } from '../../src/discord/views/table/table.js';
import { wordingFor } from '../../src/discord/views/wording.js';
import { LANGUAGES } from '../../src/i18n/language.js';
import { seededRandom } from '../../src/lib/seeded-random.js';
import { ALIEN_ROLES, usesAlienRules } from '../../src/rules/deck/boxes.js';
import { deckOf } from '../../src/rules/night/setup.js';
import { pickOne } from '../../src/rules/random.js';
import { NAMES } from '../support/party.js';
import { anyGame } from '../rules/scene.js';
import { TableScene } from './scene.js';
import { nightWhim } from './whims.js';

const GAMES = 12;

const buttonsOf = ({ rows = [] }: Screen) => rows.flatMap((row) => row || []).filter(Boolean);

test('in an Alien game of nine or ten, every screen fits a phone, and every claim can be told to its end by clicks', () => {
  const decks = Array.from({ length: GAMES * 20 }, (_, seed) => deckOf(anyGame(seed).night.deal))
    .filter((deck) => deck.length >= 12 && usesAlienRules(deck))
    .slice(0, GAMES);
  expect(ALIEN_ROLES.filter((role) => !decks.flat().includes(role))).toEqual([]);
  const tooTall = new Map<string, number>();

  for (const [seed, deck] of decks.entries()) {
    const random = seededRandom(seed);
    const scene = new TableScene(deck, { seed, options: { language: LANGUAGES[seed % 3], atOnce: seed % 2 === 1 } });
    const players = scene.table.players.map((player, seat) => ({ ...player, name: `${NAMES[seat]}landa Monteiro` }));
    scene.table = { ...scene.table, players };
    if (seed % 4 < 2)
      scene.send({ type: 'voice', voice: { kind: 'text', reason: 'host-not-in-voice', channelId: null } });
    const check = (name: string, screen: Screen) => {
      const ids = buttonsOf(screen).map(({ id }) => id);
      expect([fits(screen), new Set(ids).size], `seed ${seed}, ${name}`).toEqual([true, ids.length]);
      const room = roomBeside(screen, { thumbnail: screen.showsCard });
      if (room < 0) tooTall.set(`seed ${seed}, ${scene.table.phase}, ${name}`, room);
      return screen;
    };
    const panel = (seat: number, ...page: string[]) =>
      check(page[0] ?? 'panel', panelBody(scene.view, scene.seat(seat), wordingFor(scene.view), page));

    for (scene.nightfall(); scene.table.phase === 'night'; scene.tick()) {
      check('table', tableBody(scene.view));
      for (const seat of players.keys()) {
        if (!scene.seat(seat).night!.shown?.due && random(4) > 0) continue;
        for (let taps = 0; taps < 2; taps++) if (!scene.move(seat, nightWhim(scene, seat, random))) panel(seat);
      }
    }
    for (const seat of players.keys()) {
      scene.move(seat, { type: 'draft-claim', role: deck[seat]! });
      for (let page = ['details']; scene.seat(seat).draft;) {
        const replies = buttonsOf(panel(seat, ...page)).filter(({ id }) => /:(tell|page:details):/.test(id));
        const { id, options = [], least = 1 } = pickOne(replies, random);
        const control = parseControl(id);
        page = control.action === 'page' ? [...control.args] : ['details'];
        const values = options.slice(0, least).map(({ value }) => value);
        if (control.action === 'tell') expect(scene.move(seat, moveOf(control, values)!), id).toBeNull();
      }
      panel(seat, 'main');
    }
    const read: unknown[] = [];
    for (let page: readonly string[] | undefined = ['draws']; page;) {
      const screen = panel(0, ...page);
      read.push(...screen.sections![0]!.lines);
      const more = buttonsOf(screen).find(({ id }) => id.includes(':draws:'));
      page = more && parseControl(more.id).args;
    }
    expect(read).toEqual(drawsLines(scene.view, wordingFor(scene.view)));
    check('table', tableBody(scene.view));
    scene.until('vote').tick();
    check('table', tableBody(scene.view));
    for (const seat of players.keys()) panel(seat);
  }
  expect(tooTall).toEqual(new Map());
});
