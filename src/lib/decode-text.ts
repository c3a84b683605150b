/** Reads a file in whichever encoding an editor or a shell saved it. */
export function decodeText(bytes: Buffer): string {
  // Our files start with an ASCII character, so a zero byte gives away UTF-16 that has no byte-order mark.
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || second === 0) return new TextDecoder('utf-16le').decode(bytes);
  if ((first === 0xfe && second === 0xff) || first === 0) return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}
