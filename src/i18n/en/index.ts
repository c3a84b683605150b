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

export const catalogue = {
  name: 'English',
  /** Whether `audio` has clips of the spoken lines. Until it has, the language plays in text. */
  voiced: true,
  /** The word that may come before the number in a recording's file name, with no capital or accent. */
  lineWord: 'line',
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

/** English sets the shape, so a key that another language lacks fails the type check. */
export type Catalogue = Readonly<typeof catalogue>;
