import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { scriptFor, type ScriptRequest } from '../../src/script/script.js';
import { gameTimeline } from '../../src/script/timeline.js';
import { DEFAULT_OPTIONS } from '../../src/table/options.js';
import { cards } from '../rules/scene.js';
import { launch } from './chromium.js';

const MODULES = ['script/script', 'script/cues', 'script/timeline', 'rules/vote/judge'];

test('a browser builds and runs the same night as the bot', async () => {
  // For a browser, esbuild refuses any import of Node's own modules.
  const { outputFiles } = await build({
    stdin: { contents: MODULES.map((path) => `export * from './src/${path}.ts';`).join('\n'), resolveDir: '.' },
    bundle: true,
    platform: 'browser',
    globalName: 'locutor',
    write: false,
  });
  const request: ScriptRequest = {
    deck: cards('doppelganger count werewolf minion witch curator villager'),
    options: DEFAULT_OPTIONS,
    realCards: { nudge: true },
  };
  const browser = await launch();
  try {
    const page = await browser.newPage();
    await page.addScriptTag({ content: outputFiles[0]!.text });
    const played = await page.evaluate(
      `locutor.gameTimeline(locutor.scriptFor(${JSON.stringify(request)}), 300000, (lines) => 900 * lines.length)`,
    );
    expect(played).toEqual(gameTimeline(scriptFor(request), 300_000, (lines) => 900 * lines.length));
  } finally {
    await browser.close();
  }
});
