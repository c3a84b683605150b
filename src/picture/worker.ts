import type { OddsRequest } from '../runner/ports/painter.js';
import type { Language } from '../i18n/language.js';
import { serve } from '../lib/in-thread.js';
import type { RoleId } from '../rules/roles/registry.js';
import { cardAlt, revealAlt } from './reveal/alt-text.js';
import { Brush } from './brush.js';
import { drawThumbnail } from './card.js';
import { drawOdds, oddsAlt } from './odds-chart.js';
import { drawReveal } from './reveal/reveal.js';
import { withWords, type RevealData } from './reveal/data.js';

export interface Drawing {
  readonly png: Uint8Array;
  readonly alt: string;
}

export interface PictureWorker {
  reveal(data: RevealData, language: Language): Drawing;
  card(role: RoleId, language: Language): Drawing;
  odds(request: OddsRequest): Drawing;
}

const brush = new Brush();

const worker: PictureWorker = {
  reveal(data, language) {
    const reveal = withWords(data, language);
    drawReveal(brush, reveal);
    return { png: brush.png(), alt: revealAlt(reveal) };
  },
  card(role, language) {
    drawThumbnail(brush, role, language);
    return { png: brush.png(), alt: cardAlt(role, language) };
  },
  odds(request) {
    drawOdds(brush, request);
    return { png: brush.png(), alt: oddsAlt(request) };
  },
};

serve(worker);
