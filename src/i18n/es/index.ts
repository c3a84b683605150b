import type { Catalogue } from '../en/index.js';
import { coach } from './coach.js';
import { demo } from './demo.js';
import { game } from './game.js';
import { list } from './grammar.js';
import { messages } from './messages/index.js';
import { page } from './page.js';
import { picture } from './picture.js';
import { site } from './site.js';
import { spoken } from './spoken.js';
import { telling } from './telling.js';
import { writtenDraws } from './written-draws.js';

export const catalogue: Catalogue = {
  name: 'Español',
  voiced: true,
  lineWord: 'linea',
  list,
  coach,
  demo,
  game,
  messages,
  page,
  picture,
  site,
  spoken,
  telling,
  writtenDraws,
};
