// Runs in the background thread.
import type { OddsRequest } from '../runner/ports/painter.js';
import type { Language } from '../i18n/language.js';
import type { RoleId } from '../rules/roles/registry.js';
import { cardAlt, revealAlt } from './reveal/alt-text.js';
import { Brush } from './brush.js';
import { drawThumbnail } from './card.js';
import { drawOdds, oddsAlt } from './odds-chart.js';
import { resultAlt } from './result/alt-text.js';
import { drawResult } from './result/result.js';
import { drawReveal } from './reveal/reveal.js';
import { withWords, type RevealData } from './reveal/data.js';

export interface Drawing {
  readonly png: Uint8Array;
  readonly alt: string;
}

const brush = new Brush();

export function reveal(data: RevealData, language: Language): Drawing {
  const told = withWords(data, language);
  drawReveal(brush, told);
  return { png: brush.png(), alt: revealAlt(told) };
}

export function result(data: RevealData, language: Language): Drawing {
  const told = withWords(data, language);
  drawResult(brush, told);
  return { png: brush.png(), alt: resultAlt(told) };
}

export function card(role: RoleId, language: Language): Drawing {
  drawThumbnail(brush, role, language);
  return { png: brush.png(), alt: cardAlt(role, language) };
}

export function odds(request: OddsRequest): Drawing {
  drawOdds(brush, request);
  return { png: brush.png(), alt: oddsAlt(request) };
}
