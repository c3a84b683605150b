// The views as Discord gets them, for tests that read or compare what is sent.
import { render } from '../../src/discord/render.js';
import * as ask from '../../src/discord/views/computers/ask.js';
import * as card from '../../src/discord/views/guide/card.js';
import * as rules from '../../src/discord/views/guide/rules.js';
import * as panel from '../../src/discord/views/panel/panel.js';
import type { Screen } from '../../src/discord/views/screen.js';
import * as setUp from '../../src/discord/views/set-up/set-up.js';
import * as table from '../../src/discord/views/table/table.js';

export type { Topic } from '../../src/discord/views/computers/ask.js';

const rendered =
  <Args extends unknown[]>(view: (...args: Args) => Screen) =>
  (...args: Args) =>
    render(view(...args));

export const askBody = rendered(ask.askBody);
export const cardMessage = rendered(card.cardMessage);
export const panelBody = rendered(panel.panelBody);
export const rulesBody = rendered(rules.rulesBody);
export const setUpPanel = rendered(setUp.setUpPanel);
export const tableBody = rendered(table.tableBody);
