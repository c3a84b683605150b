import { expect } from 'vitest';
import { panelBody } from '../discord/bodies.js';
import { render, type Body } from '../../src/discord/render.js';
import { storyPages } from '../../src/discord/views/table/story.js';
import { finishedGame } from '../../src/runner/saving/saved-game.js';
import { replayRecord } from '../../src/replay/replay.js';
import { wordingFor } from '../../src/discord/views/wording.js';
import type { Target } from '../../src/rules/places.js';
import type { RoleId } from '../../src/rules/roles/registry.js';
import { flatten } from '../../src/sandbox/index.js';
import { TableScene, type SceneOptions } from './scene.js';

export const night = (cards: string, options?: SceneOptions) =>
  new TableScene(cards.split(/ +/) as RoleId[], options).nightfall();
export const panelOf = (scene: TableScene, seat: number, ...page: string[]) =>
  panelBody(scene.view, scene.seat(seat), wordingFor(scene.view), page);
export const textOf = ({ components }: Body) =>
  flatten(components)
    .flatMap((part) => (part.type === 10 ? part.content.replace(/^(###|-#) /gm, '') : []))
    .join('\n')
    .replaceAll('**', '')
    .replaceAll('\u00a0', ' ');
export const read = (scene: TableScene, seat: number, ...page: string[]) => textOf(panelOf(scene, seat, ...page));

export function act(scene: TableScene, call: Parameters<TableScene['until']>[0], seat: number, ...targets: Target[]) {
  scene.until(call);
  for (const target of targets) expect(scene.pick(seat, target)).toBeNull();
  return scene;
}

/** Every page of the story behind a result's button. */
export function storyOf(scene: TableScene) {
  const table = scene.as('result');
  const { record } = finishedGame(table);
  const pages = storyPages(table.id, record, replayRecord(record), wordingFor(scene.view));
  return pages.map((page) => textOf(render(page))).join('\n');
}

export const controlsOf = ({ components }: Body) => flatten(components).filter((part) => 'custom_id' in part);
