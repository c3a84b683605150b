import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { describe, expect, test } from 'vitest';
import { planGame } from '../../src/cli/demo/plan.js';
import { messages } from '../../src/i18n/messages.js';
import { spokenVariants } from '../../src/i18n/spoken.js';
import { runDemo } from './run.js';

describe('the plan', () => {
  test('takes roles by id or by name in either language, and counts the players from them', () => {
    expect(planGame(undefined, 'Lobisomem, VIDENTE,doppelgänger,alpha wolf,mason,mason,villager,')).toEqual({
      players: 4,
      cards: ['doppelganger', 'werewolf', 'alpha-wolf', 'mason', 'mason', 'seer', 'villager'],
    });
  });

  test('takes a preset by id or by name', () => {
    expect(planGame(6, 'Caos')).toEqual({ players: 6, preset: 'chaos' });
    expect(planGame(undefined, 'first game')).toEqual({ players: 4, preset: 'first-game' });
  });

  test.each([
    [5, 'werewolf,werewolf,seer,robber,drunk,villager', '5 players need 8 cards, but this has 6'],
    [10, 'daybreak', 'daybreak is for 3 to 8 players, not 10'],
    [undefined, 'chaso', 'there is no preset "chaso"'],
    [undefined, 'werewolf,wizard', 'there is no role "wizard"'],
    [undefined, 'seer,robber,drunk,villager,villager,hunter', 'werewolf'],
  ])('refuses %s players with %s', (players, deck, reason) => {
    expect(() => planGame(players, deck)).toThrow(reason);
  });
});

describe.concurrent('locutor demo', { timeout: 240_000 }, () => {
  test('plays a narrated game with no token, prints what everyone received, and leaves nothing behind', async () => {
    const deck = 'lobisomem,mason,mason,villager,villager,villager';
    const operator = { DATABASE_URL: 'file:real.db' };
    const { status, out, err, left } = await runDemo(['--headless', '--language', 'pt', '--deck', deck], operator)
      .ended;
    expect({ status, err, left }).toEqual({ status: 0, err: '', left: [] });

    const heard = [...out.matchAll(/♪ “.+” \(([\w.-]+),/g)].map(([, line]) => line);
    expect(heard.filter((line) => !/^(sleep|dead)/.test(line!))).toEqual([
      'opening',
      'call.werewolf',
      'call.mason',
      'dawn',
      'vote',
      expect.stringMatching(/^ending\./),
      expect.stringMatching(/^outcome\./),
    ]);
    const { table } = messages('pt-BR');
    const sources = ['Ana', 'Bia', 'Caio'].flatMap((name) => [`DM para ${name}`, `painel de ${name}`]);
    for (const text of [...sources, '#geral', table.result.playAgain]) expect(out).toContain(text);
    expect(spokenVariants('pt-BR', 'call.mason').filter((wording) => out.includes(wording))).toHaveLength(1);
    expect(out).toMatch(/DM para Ana .*\n.*Você recebeu/);
    expect(out).not.toMatch(/\*\*|<t:|<#|\\/);
  });

  test.skipIf(process.platform === 'win32')('cleans up after Ctrl+C in the middle of a game', async () => {
    const demo = runDemo(['--headless']);
    await demo.printed(/#general/);
    expect(await demo.interrupt()).toMatchObject({ status: 130, err: 'The demo was stopped.\n', left: [] });
  });

  test('says so when its port is taken', async () => {
    const taken = createServer().listen(0, '127.0.0.1');
    await once(taken, 'listening');
    const ending = await runDemo(['--port', String((taken.address() as AddressInfo).port)]).ended;
    taken.close();
    expect(ending).toMatchObject({ status: 1, err: expect.stringContaining('another program is using it'), left: [] });
  });

  test.each([
    ['--headless --players 11', 'from 3 to 10'],
    ['--deck chaos', 'go with --headless'],
  ])('refuses %s before it starts anything', async (args, reason) => {
    const ending = await runDemo(args.split(' ')).ended;
    expect(ending).toEqual({ status: 1, out: '', err: expect.stringContaining(reason), left: [] });
  });
});
