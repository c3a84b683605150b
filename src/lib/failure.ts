/** A problem that the user can fix. The command line prints its message alone, with no stack trace. */
export class Failure extends Error {
  constructor(
    message: string,
    readonly exitStatus: number = 1,
  ) {
    super(message);
  }
}

/** Discord refused the token. A supervisor should not start the bot again: that spends its daily logins. */
export const EXIT_TOKEN_REJECTED = 3;
