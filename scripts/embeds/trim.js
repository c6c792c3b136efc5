// Rollup plugins that leave out of the embeds what they can never run. The library is not trimmed.

/** Rewrites each outermost syntax node for which `edit` gives a text. */
export function rewrite(code, tree, edit) {
  const edits = [];
  (function visit(node) {
    const text = node.type && edit(node);
    if (typeof text === 'string') edits.push({ ...node, text });
    else for (const child of Object.values(node)) if (child && typeof child === 'object') visit(child);
  })(tree);
  return edits
    .sort((one, other) => other.start - one.start)
    .reduce((rest, { start, end, text }) => rest.slice(0, start) + text + rest.slice(end), code);
}

const nameOf = ({ type, id, key }) =>
  type === 'FunctionDeclaration' ? id.name : type === 'MethodDefinition' ? key.name : undefined;

/**
 * Applies one of the lists in `cuts.js`, and fails the build if any of its entries finds nothing to cut.
 *
 * - `bodies`: functions and methods by name, each with the body that is left.
 * - `methods`: methods that go whole.
 * - `properties`: patterns for the properties that an object loses.
 * - `statements` and `expressions`: a pattern for the source, and what stands in its place.
 */
export function trim({ files, bodies = {}, methods = [], properties = [], statements = [], expressions = [] }) {
  const patterns = [...statements, ...expressions].map(([pattern]) => pattern);
  const unused = new Set([...Object.keys(bodies), ...methods, ...properties, ...patterns]);
  return {
    name: 'trim',
    transform(code, id) {
      if (!files.test(id.replaceAll('\\', '/'))) return undefined;
      return rewrite(code, this.parse(code), (node) => {
        const name = nameOf(node);
        unused.delete(name);
        if (Object.hasOwn(bodies, name))
          return `${code.slice(node.start, (node.value ?? node).body.start)}{${bodies[name]}}`;
        if (node.type === 'MethodDefinition' && methods.includes(name)) return '';
        const source = code
          .slice(node.start, node.end)
          .replace(/^\s*\/\/.*/gm, '')
          .replace(/\s+/g, ' ');
        const property = node.type === 'Property' && properties.find((own) => own.test(source));
        unused.delete(property);
        if (property) return '...{}';
        const statement = /Statement|Declaration/.test(node.type);
        const [pattern, text] = (statement ? statements : expressions).find(([own]) => own.test(source)) ?? [];
        unused.delete(pattern);
        return pattern && (text ?? ';');
      });
    },
    buildEnd(error) {
      if (!error && unused.size)
        this.error(
          `${files} has changed: it has no ${[...unused].join(', ')}. Check scripts/embeds/cuts.js against it.`,
        );
    },
  };
}

/** Lit's production files are minified, so cuts are made in their readable twins. */
export const readableLit = () => ({
  name: 'readable-lit',
  async resolveId(source, importer) {
    const found = await this.resolve(source, importer);
    const folder = /node_modules[\\/](lit-html|lit-element|@lit[\\/]reactive-element)([\\/])(?!development)/;
    return found && { ...found, id: found.id.replace(folder, '$&development$2') };
  },
});

const DECLARERS = new Set(['integer', 'countOf', 'flag', 'choice', 'text', 'list', 'perSeat', 'group']);

const isProse = (node) =>
  node?.type === 'BinaryExpression'
    ? isProse(node.left)
    : node?.type === 'TemplateLiteral' || typeof node?.value === 'string';

/** Only the lab and the manual show an option's description, which is the last argument of its declaration. */
export const dropDescriptions = () => ({
  name: 'drop-descriptions',
  transform(code, id) {
    if (!/machines[\\/](?!core)\w+[\\/]options\.js$/.test(id)) return undefined;
    const descriptions = new Set();
    return rewrite(code, this.parse(code), (node) => {
      const last =
        node.type === 'CallExpression' && DECLARERS.has(node.callee.name) ? node.arguments.at(-1) : undefined;
      if (isProse(last)) descriptions.add(last);
      return descriptions.has(node) ? '...[]' : undefined;
    });
  },
});

/** A chart's guards and actions go by number rather than by name. Its states and events keep their names. */
export const numberChartParts = () => ({
  name: 'number-chart-parts',
  transform(code, id) {
    if (!/machines[\\/]\w+[\\/]machine\.js$/.test(id)) return undefined;
    const source = ({ start, end }) => code.slice(start, end);
    const lists = {};
    const listed = rewrite(code, this.parse(code), ({ type, key, value }) => {
      if (type !== 'Property' || !/^(guards|actions)$/.test(key.name) || !value.properties) return undefined;
      lists[key.name] = value.properties.map((part) => part.key.name);
      return `${key.name}: [${value.properties.map((part) => source(part.value))}]`;
    });
    return rewrite(listed, this.parse(listed), ({ type, key, value }) => {
      const names = type === 'Property' && { guard: lists.guards, actions: lists.actions }[key.name];
      const given = Array.isArray(names) && (value.elements ?? [value]).map((name) => name.value);
      if (!given || !given.every((name) => names.includes(name))) return undefined;
      const numbers = given.map((name) => `'${names.indexOf(name)}'`);
      return `${key.name}: ${value.elements ? `[${numbers}]` : numbers}`;
    });
  },
});
