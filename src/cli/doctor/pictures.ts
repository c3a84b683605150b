import { createPainter } from '../../picture/painter.js';
import { type Finding, ok, reasonOf, warning } from './finding.js';

/** Draws a card, in a thread as the bot does. */
export async function checkPictures(): Promise<Finding> {
  const painter = createPainter();
  try {
    await painter.card('werewolf', 'en');
    return ok('A card was drawn.');
  } catch (error) {
    return warning(
      `Games go on with no art and no pictures. ${reasonOf(error)}`,
      'Install Locutor again on this machine, without --omit=optional.',
    );
  } finally {
    await painter.close();
  }
}
