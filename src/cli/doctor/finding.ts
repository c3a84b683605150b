/** A warning is about something optional: the bot runs without it. */
export type Finding =
  | { readonly status: 'ok' | 'skipped'; readonly detail: string }
  | { readonly status: 'warning' | 'problem'; readonly detail: string; readonly fix?: string };

export const ok = (detail: string): Finding => ({ status: 'ok', detail });
export const skipped = (detail: string): Finding => ({ status: 'skipped', detail });
export const warning = (detail: string, fix?: string): Finding => ({ status: 'warning', detail, fix });
export const problem = (detail: string, fix?: string): Finding => ({ status: 'problem', detail, fix });

export function reasonOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const { code } = (error.cause ?? {}) as NodeJS.ErrnoException;
  return code ?? error.message.trim().split('\n')[0] ?? error.name;
}
