import { expect } from 'vitest';
import { panelBody } from '../discord/bodies.js';
import type { Body } from '../../src/discord/render.js';
import { wordingFor } from '../../src/discord/views/wording.js';
import type { Target } from '../../src/rules/places.js';
import type { RoleId } from '../../src/rules/roles/registry.js';
import { TableScene, type SceneOptions } from './scene.js';

export const night = (cards: string, options?: SceneOptions) =>
  new TableScene(cards.split(/ +/) as RoleId[], options).nightfall();
export const panelOf = (scene: TableScene, seat: number) =>
  panelBody(scene.view, scene.seat(seat), wordingFor(scene.view));
export const textOf = ({ embeds }: Body) =>
  embeds
    .flatMap(({ title, description, fields = [], footer }) => [
      title,
      description,
      ...fields.flatMap(Object.values),
      footer?.text,
    ])
    .join('\n')
    .replaceAll('**', '')
    .replaceAll('\u00a0', ' ');
export const read = (scene: TableScene, seat: number) => textOf(panelOf(scene, seat));

export function act(scene: TableScene, call: Parameters<TableScene['until']>[0], seat: number, ...targets: Target[]) {
  scene.until(call);
  for (const target of targets) expect(scene.pick(seat, target)).toBeNull();
  return scene;
}
