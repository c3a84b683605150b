// An oxlint plugin: a folder of src imports only what .oxlintrc.json allows it. oxlint loads it as it is, with no build.
import { dirname, relative, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

/** @typedef {{ folders: Record<string, string[]>, packages: Record<string, string[]> }} Options */
/** @typedef {{ source?: { value?: unknown } | null }} Import */
/** @typedef {{ filename: string, options: [Options], report: (problem: { node: object, message: string }) => void }} Context */

const SRC = fileURLToPath(new URL('../../src', import.meta.url));

/** @type {(path: string, folders: Options['folders']) => string} */
function folderOf(path, folders) {
  const [top = '', inner] = relative(SRC, path).split(sep);
  return `${top}/${inner}` in folders ? `${top}/${inner}` : top;
}

/** @type {(file: string, specifier: string, options: Options) => string | undefined} */
function problemWith(file, specifier, { folders, packages }) {
  const from = folderOf(file, folders);
  if (!specifier.startsWith('.')) {
    const owners = Object.entries(packages).find(([name]) => `${specifier}/`.startsWith(`${name}/`))?.[1];
    return owners && !owners.includes(from) ? `Only ${owners.join(' and ')} may import ${specifier}.` : undefined;
  }
  const to = folderOf(resolve(dirname(file), specifier), folders);
  if (to === from) return undefined;
  if (!folders[from]?.includes(to)) return `${from} may not import ${to}. See "folders" in .oxlintrc.json.`;
  const order = Object.keys(folders);
  if (order.slice(0, order.indexOf(from)).includes(to)) return undefined;
  return `List ${to} above ${from} in .oxlintrc.json. Imports go only up that list, so that they form no circle.`;
}

const allowedImports = {
  meta: { schema: [{ type: 'object' }] },
  /** @type {(context: Context) => Record<string, (node: Import) => void>} */
  create(context) {
    /** @type {(node: Import) => void} */
    const check = ({ source }) => {
      if (typeof source?.value !== 'string') return;
      const message = problemWith(context.filename, source.value, context.options[0]);
      if (message) context.report({ node: source, message });
    };
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
      TSImportType: check,
    };
  },
};

export default { meta: { name: 'layers' }, rules: { 'allowed-imports': allowedImports } };
