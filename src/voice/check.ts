import { getCiphers } from 'node:crypto';
import { LANGUAGES, VOICED_LANGUAGES } from '../i18n/language.js';
import { ALL_LINES } from '../i18n/spoken.js';
import { ClipLengths, ClipLibrary, SOUNDS, takesOf } from './playback/clip-library.js';
import { loadOpus, OPUS_PACKAGE, SILENCE } from './playback/opus.js';

export type VoicePart = 'clips' | 'packs' | 'opus' | 'dave' | 'ciphers';

export type VoiceCheck =
  | { readonly part: VoicePart; readonly ok: true; readonly detail: string }
  | {
      readonly part: VoicePart;
      readonly ok: false;
      readonly detail: string;
      readonly fix: string;
      /** Games are narrated all the same. */
      readonly isOptional: boolean;
    };

const REINSTALL = 'Install Locutor again on this machine, with npm install.';

/** Tries each part of the voice for real, with no network. */
export function checkVoiceStack(packsDir: string): Promise<VoiceCheck[]> {
  return Promise.all([
    check('clips', checkClips, 'Restore the audio folder, or install Locutor again.'),
    check(
      'packs',
      () => checkPacks(packsDir),
      'Import those recordings again. Until then, another is played for each.',
    ),
    check(
      'opus',
      checkOpus,
      `Until it works, lines play dry with the ambience between them. With Python, make and a C++ compiler at hand, run npm install, or after a change of Node, npm rebuild ${OPUS_PACKAGE}.`,
    ),
    check('dave', checkDave, REINSTALL),
    check('ciphers', checkCiphers, REINSTALL),
  ]);
}

async function check(part: VoicePart, attempt: () => string | Promise<string>, fix: string): Promise<VoiceCheck> {
  try {
    return { part, ok: true, detail: await attempt() };
  } catch (error) {
    const [detail = ''] = (error instanceof Error ? error.message : String(error)).split('\n');
    return { part, ok: false, detail, fix, isOptional: part === 'opus' || part === 'packs' };
  }
}

function checkClips(): string {
  const unreadable: string[] = [];
  const library = new ClipLibrary(null, (path) => unreadable.push(path));
  const takes = VOICED_LANGUAGES.flatMap((language) => ALL_LINES.flatMap((line) => takesOf(null, language, line)));
  const { length } = [...SOUNDS.map((name) => library.sound(name)), ...takes.map((take) => library.take(take))];
  if (unreadable.length === 0) return `${length} clips`;
  throw new Error(`${unreadable.length} of ${length} clips are missing or damaged, such as ${unreadable[0]}`);
}

/** A line that a pack does not have is no fault: the built-in voice says it. */
function checkPacks(packsDir: string): string {
  const unreadable: string[] = [];
  const library = new ClipLengths(packsDir, (path) => unreadable.push(path));
  const recorded = library.packs().flatMap((pack) =>
    LANGUAGES.filter((language) => library.isRecordedIn(pack, language)).map((language) => {
      const lines = ALL_LINES.filter((line) =>
        takesOf(pack, language, line)
          .map((take) => library.take(take))
          .some(Boolean),
      );
      return `${pack} has ${lines.length} of ${ALL_LINES.length} lines in ${language}`;
    }),
  );
  if (unreadable.length > 0)
    throw new Error(`Your recordings have ${unreadable.length} damaged, such as ${unreadable[0]}`);
  return recorded.join('; ') || 'Only the built-in voice';
}

function checkOpus(): string {
  const codec = loadOpus()();
  codec.encode(codec.decode(SILENCE));
  return `${OPUS_PACKAGE} encodes and decodes`;
}

async function checkDave(): Promise<string> {
  const { default: davey } = await import('@snazzah/davey');
  new davey.DAVESession(davey.DAVE_PROTOCOL_VERSION, '1', '1').getSerializedKeyPackage();
  return `protocol version ${davey.DAVE_PROTOCOL_VERSION}`;
}

async function checkCiphers(): Promise<string> {
  const { xchacha20poly1305 } = await import('@noble/ciphers/chacha.js');
  xchacha20poly1305(Buffer.alloc(32), Buffer.alloc(24)).encrypt(SILENCE);
  return getCiphers().includes('aes-256-gcm') ? 'AES-256-GCM and XChaCha20-Poly1305' : 'XChaCha20-Poly1305';
}
