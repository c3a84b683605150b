import type { Refusal } from '../../../table/transition.js';
import { faultText } from '../deck.js';
import { channelLink } from '../text.js';
import type { Wording } from '../wording.js';

export function refusalText(refusal: Refusal, words: Wording): string {
  const { refusals } = words.say;
  switch (refusal.kind) {
    case 'bad-deck':
      return refusal.faults.map((fault) => faultText(fault, words)).join('\n');
    case 'stands':
      return refusals.stands(words.answer(refusal.answer));
    case 'seated-elsewhere':
      return refusals.seatedElsewhere(channelLink(refusal.channelId));
    case 'playing-elsewhere':
      return refusals.playingElsewhere(channelLink(refusal.channelId));
    case 'narrating-elsewhere':
      return refusals.narratingElsewhere(channelLink(refusal.channelId));
    case 'channel-taken':
      return refusals.channelTaken;
    default:
      return refusals.plain[refusal.kind];
  }
}
