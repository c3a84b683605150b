// A panel is one message from the deal to the vote. Whatever its player asks for is a page of it.
import type { PublicView } from '../../../table/views/public-view.js';
import { controlId } from '../../controls.js';
import { button, type Button } from '../screen.js';
import type { Wording } from '../wording.js';

export const PAGE = 'page';
export type PageName = 'main' | 'own' | 'tips' | 'cards' | 'draws' | 'stories' | 'ask' | 'details' | 'pin';
/** A page's name, and then what has been picked on it. It comes from a control's id, so it is not trusted. */
export type Page = readonly string[];

export const pageId = ({ id }: PublicView, name: PageName, ...picked: string[]): string =>
  controlId(id, PAGE, name, ...picked);

export const backButton = (view: PublicView, { say }: Wording, to: PageName = 'main'): Button =>
  button(pageId(view, to), say.lobby.setUp.back, { emoji: '↩️' });

export const ownButton = (view: PublicView, { say }: Wording): Button =>
  view.phase === 'day' || view.phase === 'vote'
    ? button(pageId(view, 'own'), say.panel.pages.myNight, { emoji: '🌙' })
    : button(pageId(view, 'own'), say.panel.pages.more);
