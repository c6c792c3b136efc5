// Rollup plugins that leave out of the embeds what they can never run. The library is not trimmed.

/** Rewrites each outermost syntax node for which `edit` gives a text. */
function rewrite(code, tree, edit) {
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

/**
 * A game's chart has no child actors, timers, routes, wildcards, output, or parallel or history states: the walker
 * refuses one that does. XState's code for them cannot be shaken out, and is a fourteenth of an embed. These are its
 * functions and methods for them, each with the body that is left.
 */
const BODIES = {
  attachDevTools: '',
  createSpawner: '',
  formatRouteTransitions: '',
  getDelayedTransitions: 'return [];',
  getMachineOutput: '',
  invoke: 'return [];',
  matchesEventDescriptor: 'return false;',
  persistContext: 'return contextPart;',
  removeConflictingTransitions: 'return enabledTransitions;',
  resolveOutput: '',
  reviveContext: '',
  reviveHistoryValue: 'return {};',
  serializeHistoryValue: 'return {};',
  stopChildren: 'return nextState;',
  transitionParallelNode: '',
  setup: 'return { createMachine: (config) => createMachine(config, { actions, guards }) };',
};

/** The statements that serve those features, by how they begin, and what stands in their place. */
const STATEMENTS = [
  [/^for \(const invokeDef of /, ''],
  [/^for \(const delayedTransition of /, ''],
  [/^for \(const exitStateNode of /, ''],
  [/^for \(const id in children\)/, ''],
  [/^for \(const scheduledId in /, ''],
  [/^if \((stateNode\.config\.onDone|this\._syncSnapshot|this\._parent|systemId|this\.systemId|isErr)\b/, ''],
  [/^enqueue\.(cancel|raise|sendTo|sendParent|spawnChild|stopChild) =/, ''],
  [/^Object\.keys\(snapshotChildren\)/, ''],
  [/^const scheduler =/, 'const scheduler = { cancelAll() {} };'],
];

const EXPRESSIONS = [
  [/^[\w.?]+\.type === '(parallel|history)'$/, 'false'],
  [/^isHistoryNode\(\w+\)$/, 'false'],
  [/^s\.invoke\.map\(def => stopChild\(def\.id\)\)$/, '[]'],
];

export function trimXState() {
  const unused = new Set([...Object.keys(BODIES), ...[...STATEMENTS, ...EXPRESSIONS].map(([pattern]) => pattern)]);
  return {
    name: 'trim-xstate',
    transform(code, id) {
      if (!/node_modules[\\/]xstate[\\/]/.test(id)) return undefined;
      return rewrite(code, this.parse(code), (node) => {
        const name =
          node.type === 'FunctionDeclaration' ? node.id.name : node.type === 'MethodDefinition' && node.key.name;
        if (Object.hasOwn(BODIES, name)) {
          unused.delete(name);
          return `${code.slice(node.start, (node.value ?? node).body.start)}{ ${BODIES[name]} }`;
        }
        const patterns = /Statement|Declaration/.test(node.type) ? STATEMENTS : EXPRESSIONS;
        const [pattern, text] = patterns.find(([own]) => own.test(code.slice(node.start, node.end))) ?? [];
        unused.delete(pattern);
        return text;
      });
    },
    buildEnd(error) {
      if (!error && unused.size)
        this.error(`XState has changed: it has no ${[...unused].join(', ')}. Check scripts/trim.js against it.`);
    },
  };
}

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
      return descriptions.has(node) ? "''" : undefined;
    });
  },
});
