import type { PublicView } from '../../../table/views/public-view.js';
import { controlId } from '../../controls.js';
import { button, type Button } from '../screen.js';
import type { Wording } from '../wording.js';

export const panelButton = ({ id }: PublicView, words: Wording, label: string = words.say.table.openPanel): Button =>
  button(controlId(id, 'panel'), label, { tone: 'main', emoji: '🃏' });
