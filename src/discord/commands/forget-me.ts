import { controlId, type Control } from '../controls.js';
import type { Click, Command } from '../interaction.js';
import { button, confirmation } from '../views/screen.js';

export const FORGET_ME = 'forget-me';

export function askToForget(command: Command): Promise<void> {
  const say = command.words.say.commands.forget;
  const yes = button(controlId(FORGET_ME, 'confirm'), say.confirm);
  return command.rewrite(confirmation(say.question, yes, button(controlId(FORGET_ME, 'cancel'), say.cancel)));
}

export async function forgetClicked(click: Click, { action }: Control): Promise<void> {
  const say = click.words.say.commands.forget;
  if (action !== 'confirm') return click.rewrite({ text: say.kept });
  const { store, games } = click.app;
  const outcome = await store.forgetUser(click.reader.id, games.queuesOf(click.reader.id));
  return click.rewrite({ text: outcome === 'forgotten' ? say.done : say[outcome] });
}
