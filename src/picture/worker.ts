import type { RevealRequest } from '../host/painter.js';
import type { Language } from '../i18n/language.js';
import { serve } from '../lib/in-thread.js';
import { replayRecord } from '../replay/replay.js';
import type { RoleId } from '../rules/registry.js';
import { cardAlt, revealAlt } from './alt.js';
import { Brush } from './brush.js';
import { drawThumbnail } from './card.js';
import { drawReveal } from './reveal.js';
import { sceneOf } from './scene.js';

export interface Drawing {
  readonly png: Uint8Array;
  readonly alt: string;
}

export interface PictureWorker {
  reveal(request: RevealRequest): Drawing;
  card(role: RoleId, language: Language): Drawing;
}

const brush = new Brush();

const worker: PictureWorker = {
  reveal({ record, names, language }) {
    const scene = sceneOf(replayRecord(record), names, language);
    drawReveal(brush, scene);
    return { png: brush.png(), alt: revealAlt(scene) };
  },
  card(role, language) {
    drawThumbnail(brush, role, language);
    return { png: brush.png(), alt: cardAlt(role, language) };
  },
};

serve(worker);
