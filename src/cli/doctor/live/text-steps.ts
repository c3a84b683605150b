import { isClosedInbox } from '../../../discord/errors.js';
import { channelRights } from '../../../discord/permissions.js';
import type { Screen, Upload } from '../../../discord/views/screen.js';
import type { Painter } from '../../../runner/ports/painter.js';
import { ok, problem, reasonOf, warning, type Finding } from '../finding.js';
import { notice, type Conversation, type Press } from './conversation.js';
import type { Session } from './session.js';
import { passed, type Outcome } from './steps.js';

export function checkPermissions({ client, target }: Session): Finding {
  const { missing, mayAttach } = channelRights(client, target.guildId, target.channelId);
  const lacking = [...missing, ...(mayAttach ? [] : ['AttachFiles'])];
  if (lacking.length === 0) return ok('The bot has all that a game needs there.');
  const names = lacking.map((name) => name.replace(/\B[A-Z]/g, ' $&')).join(', ');
  return problem(`The bot lacks ${names}.`, "Grant that in the channel's settings, under Permissions.");
}

export async function edit(conversation: Conversation): Promise<Outcome<Conversation>> {
  await conversation.show(notice('This message was edited.'));
  return passed('The message was edited.', conversation);
}

export async function awaitPress(conversation: Conversation, signal: AbortSignal): Promise<Outcome<Press>> {
  const press = await conversation.ask('If you are running this check, press the button.', ['Continue'], signal);
  return passed('Your press arrived.', press);
}

export async function answer(conversation: Conversation, press: Press): Promise<Outcome<Press>> {
  await conversation.answerPrivately(press.responder, { text: 'Only you can see this.' });
  return passed('It was answered in private.', press);
}

export async function editAnswer({ responder }: Press): Promise<Finding> {
  await responder.send('private-reply', { text: 'Only you can see this. The check goes on in the message above.' });
  return ok('The private answer was edited.');
}

export async function sendDirectMessage(session: Session, { userId }: Press): Promise<Finding> {
  try {
    await session.post(await session.api.openDirectChannel(userId), notice('Direct messages work.'));
    return ok('You were sent a direct message.');
  } catch (error) {
    if (!isClosedInbox(error)) throw error;
    const fix = "Games work without them. To test them, allow direct messages in the server's privacy settings.";
    return warning('Your direct messages are closed.', fix);
  }
}

export async function upload(conversation: Conversation, painter: Painter): Promise<Outcome<Upload>> {
  let picture: Upload;
  try {
    const { png, alt } = await painter.card('seer', 'en');
    picture = { name: 'live-check.png', data: png, description: alt };
  } catch (error) {
    return problem(`The picture could not be drawn (${reasonOf(error)}).`, 'Run npm ci, and try again.');
  }
  await conversation.show({ ...notice('A picture was uploaded.'), thumbnail: picture });
  return passed('A picture was uploaded.', picture);
}

/** Discord's docs do not say how an edit shows a file that it names and does not upload again. Only a person can see. */
export async function editPicture(
  conversation: Conversation,
  thumbnail: Upload,
  signal: AbortSignal,
): Promise<Finding> {
  const { api, target } = conversation.session;
  const keepingTheFile = (screen: Screen): Promise<unknown> =>
    api.edit(target.channelId, conversation.messageId, { ...screen, thumbnail, keepsFiles: true });
  const question =
    'This message had one small card in the corner of its box, and was just edited. What do you see now?';
  const seen = await conversation.choose(
    question,
    ['One small card', 'A large card', 'No card'],
    signal,
    keepingTheFile,
  );
  if (seen === 'One small card') return ok('The picture stayed in place through an edit with no new upload.');
  const change = seen === 'No card' ? 'was gone' : 'showed at full size';
  return warning(
    `After an edit with no new upload, the picture ${change}.`,
    'Panels may then lose their art. Please report this.',
  );
}
