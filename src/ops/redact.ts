const HIDDEN = '[hidden]';
const MAX_CAUSES = 4;

/** Hides the bot's token, interaction tokens, and passwords in addresses. The word "password" in an example stays. */
export function redact(text: string, token?: string): string {
  return (token ? text.replaceAll(token, HIDDEN) : text)
    .replace(/(\/(?:webhooks|interactions)\/\d+\/)[\w%.=-]+/g, `$1${HIDDEN}`)
    .replace(/(postgres(?:ql)?:\/\/[^\s"\\/:]*:)(?!password@)(?:[^\s"\\]|\\.)+@/gi, `$1${HIDDEN}@`)
    .replace(/(:\/\/[^\s"\\/:]*:)(?!password@)[^\s"\\/]+@/gi, `$1${HIDDEN}@`)
    .replace(/([?&]password=)[^\s"\\&]+/g, `$1${HIDDEN}`);
}

export interface SafeError {
  readonly type: string;
  readonly message: string;
  readonly stack: string;
  readonly cause?: SafeError;
  readonly errors?: readonly SafeError[];
  readonly [detail: string]: unknown;
}

/** Prisma quotes a call's arguments, and JSON.parse its input: either may be a running game. */
function safeMessage({ name, message }: Error): string {
  if (name === 'PrismaClientValidationError') return message.trim().split('\n').at(-1) ?? '';
  if (name === 'SyntaxError' && message.endsWith('is not valid JSON')) return 'The text is not valid JSON';
  return message;
}

/**
 * Keeps the fields known to be harmless. An error of discord.js carries the request's body, which may show a card,
 * and its address, which may hold a token.
 */
export function safeError(error: Error, depth = 0): SafeError {
  const { code, status, method, syscall, errors } = error as Error & Record<string, unknown>;
  const details = Object.entries({ code, status, method, syscall }).filter(([, value]) =>
    ['string', 'number'].includes(typeof value),
  );
  const inner = (value: unknown): SafeError[] =>
    value instanceof Error && depth < MAX_CAUSES ? [safeError(value, depth + 1)] : [];
  const message = safeMessage(error);
  const frames = (error.stack ?? '').split('\n').filter((line) => /^\s+at /.test(line));
  return {
    type: error.name,
    message,
    stack: [`${error.name}: ${message}`, ...frames].join('\n'),
    ...Object.fromEntries(details),
    cause: inner(error.cause)[0],
    errors: Array.isArray(errors) ? errors.flatMap(inner) : undefined,
  };
}
