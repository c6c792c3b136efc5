// What `trim` cuts from each library. A bundler cannot shake these out, because classes and tables refer to them.

/**
 * The walker refuses a chart with child actors, timers, routes, wildcards, output, entry and exit actions, inline or
 * parameterised guards and actions, or parallel and history states, so no game has any. XState's complaints about a
 * malformed chart go too: the library's tests build the same charts with them. What is left runs a match's actor.
 */
const XSTATE = {
  files: /node_modules\/xstate\//,
  bodies: {
    createSpawner: '',
    evaluateGuard: 'return snapshot.machine.implementations.guards[guard]({ context, event });',
    formatInitialTransition: 'return { source: stateNode, target: [stateNode.states[_target]] };',
    formatRouteTransitions: '',
    getCandidates: 'return stateNode.transitions.get(receivedEventType) ?? [];',
    getChildren: 'return Object.values(stateNode.states);',
    getMachineOutput: '',
    getStateNodeByPath: 'return toStatePath(statePath).reduce((node, key) => node.states[key], stateNode);',
    getStateNodeById: 'return this.idMap.get(stateId.slice(1));',
    mapValues:
      'return Object.fromEntries(Object.entries(collection).map(([key, value]) => [key, iteratee(value, key)]));',
    resolveStateValue: 'return stateValue;',
    isInFinalState: "return [...stateNodeSet].some(({ type }) => type === 'final');",
    selectEventlessTransitions: `return nextState._nodes.toReversed().flatMap((node) => node.always ?? [])
      .filter(({ guard }) => !guard || evaluateGuard(guard, nextState.context, event, nextState)).slice(0, 1);`,
    pathToStateValue: 'return statePath.reduceRight((value, key) => ({ [key]: value }));',
    areStateNodeCollectionsEqual: 'return false;',
    // With no parallel states, the active ones are a single line from the root down.
    computeExitSet: 'return transitions[0].target ? [...stateNodeSet] : [];',
    computeEntrySet: `for (let node of transitions[0].target ?? []) {
      while (node.type === 'compound') [node] = node.initial.target;
      for (; node; node = node.parent) statesToEnter.add(node);
    }`,
    getAllStateNodes: 'return new Set(stateNodes);',
    getStateValue: 'return pathToStateValue([...stateNodes].find(isAtomicStateNode).path);',
    getStateNodes:
      'return [stateNode].concat(stateNode.states[stateValue] ?? Object.entries(stateValue).flatMap(([key, value]) => getStateNodes(stateNode.states[key], value)));',
    transitionNode: 'return snapshot._nodes.map((node) => node.next(snapshot, event)).findLast(Boolean);',
    _process:
      'this.update(this.logic.transition(this._snapshot, event, this._actorScope), event); if (event.type === XSTATE_STOP) { this._stopProcedure(); this._complete(); }',
    memo: 'return fn();',
    normalizeTarget: 'return target && [target];',
    toTransitionConfigArray: 'return [configLike].flat();',
    toArray: 'return [value ?? []].flat();',
    toStateValue:
      "return stateValue.value ?? (stateValue.split ? pathToStateValue(stateValue.split('.')) : stateValue);",
    persistContext: 'return contextPart;',
    removeConflictingTransitions: 'return enabledTransitions;',
    resolveActionsAndContext:
      'return resolveAndExecuteActionsWithContext(currentSnapshot, event, actorScope, actions);',
    resolveAssign: 'return [cloneMachineSnapshot(snapshot, { context: assignment })];',
    resolveOutput: '',
    serializeHistoryValue: 'return {};',
    setup: 'return { createMachine: (config) => createMachine(config, { actions, guards }) };',
    stopChildren: 'return nextState;',
    toStatePath: "return stateId.split?.('.') ?? stateId;",
    _initState: 'this._snapshot = persistedState;',
  },
  methods: [
    ...['after', 'attachDevTools', 'definition', 'events', 'invoke', 'microstep', 'ownEvents', 'provide'],
    ...['getInitialSnapshot', '_getPreInitialState', 'restoreSnapshot', '_error', '_reportError'],
  ],
  statements: [
    [/^if \([^{]*\{ throw new Error\(/],
    [/^this\.\w+ = void 0;/],
    [/^this\.(clock|logger|_parent|_syncSnapshot|_doneEvent|history|entry|exit|output|events|version|schemas) =/],
    [/^this\.(transition|getInitialSnapshot|getPersistedSnapshot|restoreSnapshot|start) = /],
    [/^this\.options = \{ maxIterations/],
    [/^this\.system\.(scheduler|start|_register|_unregister)\b/],
    [/^for \(const (invokeDef|delayedTransition|exitStateNode) of /],
    [/^if \((stateNode\.config\.onDone|this\._syncSnapshot|this\._parent|systemId|this\.systemId|isErr|inspect)\b/],
    [
      /^if \((this\.options\.devTools|this\.logic\.start|!this\._parent\) \{ this\.system|isInitial|isInternalTarget)\b/,
    ],
    [/^if \((nextState\.status === 'done'|parent\?\.type === 'compound'|statesForDefaultEntry\.has)/],
    [/^if \((!resolvedAction \|\||'retryResolve' in)/],
    [/^for \(const id in children\)/],
    [/^enqueue\.(cancel|raise|sendTo|sendParent|spawnChild|stopChild) =/],
    [/^statesForDefaultEntry\.add/],
    [/^(statesToExit\.sort|iterationCount\+\+|actorScope\.actionExecutor =|microsteps\.push|actions\.push\(\.\.\.)/],
    [/^nextSnapshot = resolveActionsAndContext\(/],
    [/^const scheduler =/, 'let scheduler;'],
    [/^const (maxIterations|isErr|originalExecutor|keyedActors|reverseKeyedActors|completedNodes) =/],
    [/^const children = new Map/],
    [/^this\.tags = toArray/],
    [
      /^if \(nextEvent\.type !== XSTATE_INIT\)/,
      '{ const transitions = selectTransitions(event, snapshot); const step = microstep(transitions, snapshot, actorScope, event); [nextSnapshot] = step; addMicrostep(step, event, transitions); }',
    ],
    [/^const defaultOptions =/],
    [/^try \{ deferredFn/, 'deferredFn();'],
    [/^const previousState =/, 'let previousState;'],
    [/^shouldSelectEventlessTransitions = /],
    [/^this\.(description|__xstatenode) =/],
    [/^const actionParams =/, 'let actionParams;'],
    [/^const saveExecutingCustomAction =/],
    [/^executingCustomAction = /],
    [/^try \{ guardPassed =/, 'guardPassed = !guard || evaluateGuard(guard, resolvedContext, event, snapshot);'],
    [/^if \(stateNode\.parent\) \{ try/, 'return getStateNodeByPath(stateNode.parent, target);'],
    [/^if \(!enabledTransitions\.length\) \{ if/, 'if (!enabledTransitions.length) break;'],
    [/^const resolvedOptions =/, 'const resolvedOptions = options;'],
    [/^const \{ clock, logger/, 'let id;'],
    [/^this\.system = parent/, 'this.system = createSystem(this);'],
    [/^this\.implementations =/, 'this.implementations = implementations;'],
    [/^let ProcessingStatus =/, 'const ProcessingStatus = { NotStarted: 0, Running: 1, Stopped: 2 };'],
  ],
  expressions: [
    [/^[\w.?]+\.type === '(parallel|history)'$/, 'false'],
    [/^isHistoryNode\(\w+\)$/, 'false'],
    [/^(t|transition)\.reenter$/, 'false'],
    [/^this\.config\.history$/, 'false'],
    [/^this\._parent$/, 'undefined'],
    [/^case 'error':/, ''],
    [/^(toJSON\(\) \{ return this\.definition|get on\(\)|start\(snapshot\))/, ''],
  ],
  properties: [
    /^(_snapshot|_register|_unregister|getAll|_set|getSnapshot|start|_clock|_logger|stopChild): /,
    /^(get: systemId|logger: this|check: guard|toJSON: \(\))/,
  ],
};

/**
 * From Lit's readable build, with its warnings off. No element reflects a property or uses decorators, and every
 * browser that can draw a board adopts style sheets. No template has a comment or MathML in it, binds a whole
 * element or the inside of a text area, or gives a listener options.
 */
const LIT = {
  files: /node_modules\/@?lit[^/]*\//,
  bodies: {
    styleSheet: 'this._sheet ?? (this._sheet = new CSSStyleSheet()).replaceSync(this.cssText); return this._sheet;',
    scheduleUpdate: 'this.performUpdate();',
    finalizeStyles: 'return [styles].flat(Infinity);',
    __attributeNameForProperty: 'return options.attribute === false ? undefined : name;',
    _$changeProperty: 'this._$changedProperties.set(name, oldValue);',
  },
  methods: [
    'addInitializer',
    'removeController',
    '__propertyToAttribute',
    'toString',
    'tagName',
    'startNode',
    'endNode',
    'setConnected',
    'shouldUpdate',
    'firstUpdated',
    '_$isConnected',
  ],
  statements: [
    [/^const DEV_MODE = true/, 'const DEV_MODE = false;'],
    [/^const ENABLE_EXTRA_SECURITY_HOOKS = true/, 'const ENABLE_EXTRA_SECURITY_HOOKS = false;'],
    [/^const ENABLE_SHADYDOM_NOPATCH = true/, 'const ENABLE_SHADYDOM_NOPATCH = false;'],
    [/^export const supportsAdoptingStyleSheets =/, 'export const supportsAdoptingStyleSheets = true;'],
    [/^const cssText = strings\.length/, 'const [cssText] = strings;'],
    [/^const propKeys =/, 'const propKeys = Object.keys(props);'],
    [/^const \{ is, defineProperty/, 'const { is, defineProperty, getPrototypeOf } = Object;'],
    [/^const \{ get, set \} =/, 'const { get, set } = { get() { return this[key]; }, set(v) { this[key] = v; } };'],
    [/^const converter = typeof options/, 'const converter = options.converter ?? ((text) => text);'],
    [/^const convertedValue =/, 'const convertedValue = converter(value);'],
    [/^const changed = \(options\.hasChanged/, 'const changed = notEqual(newValue, oldValue);'],
    [/^const defaultPropertyDeclaration =/, 'const defaultPropertyDeclaration = {};'],
    [/^this\[propName\] =/, 'this[propName] = convertedValue;'],
    [/^const polyfillSupport =/, 'let polyfillSupport;'],
    [/^(polyfillSupport|global\.litElementHydrateSupport)\?\./],
    [
      /^(Symbol\.metadata|global\.litPropertyMetadata|const metadata|this\.__reflectingPropert\w+|this\._strings) \S*= /,
    ],
    [/^if \((safeToken|options\.state|metadata|superCtor\._initializers|elementProperties\.size)\b/],
    [/^if \(this\.prototype\.hasOwnProperty\(name\)\)/],
    [/^this\.constructor\._initializers/],
    [/^if \(result != null\)/],
    [/^this\.(firstUpdated|__controllers\?\.forEach\(\(c\) => c\.hostUpdate\?)/],
    [/^shouldUpdate = this\.shouldUpdate/, 'shouldUpdate = true;'],
    [/^if \(rawTextElement\.test\(match/],
    [/^const constructionToken =/, 'let constructionToken;'],
    [/^if \(templatePart\.type === ELEMENT_PART\)/],
    [/^if \(name\.startsWith\(marker\)\)/],
    [/^if \(rawTextElement\.test\(node\.tagName\)\)/],
    [/^if \(data === markerMatch\)/, 'if (data === markerMatch) parts.push({ type: CHILD_PART, index: nodeIndex });'],
    [/^const template = typeof type === 'number'/, 'const template = this._$getTemplate(result);'],
    [
      /^const shouldRemoveListener =/,
      'const shouldRemoveListener = newListener === nothing && oldListener !== nothing;',
    ],
    [/^this\.(_\$notifyConnectionChanged|_\$disconnectableChildren =|__isConnected =)/],
    [/^if \(!this\.hasUpdated\) \{ this\.renderOptions/],
    [/^const emptyStringForBooleanAttribute/],
  ],
  expressions: [
    [/^type === MATHML_RESULT$/, 'false'],
    [/^match\[COMMENT_START\] (=== '!--'|!== undefined)$/, 'false'],
    [/^regex === comment2?EndRegex$/, 'false'],
    [/^(dis)?connectedCallback\(\) \{ super/, ''],
  ],
};

/** One stream of numbers is all that is drawn from a generator. */
const PURE_RAND = {
  files: /node_modules\/pure-rand\//,
  methods: ['clone', 'jump', 'getState'],
  statements: [[/^if \(.*throw new Error\(/]],
};

/** The tests have shown that the walker can follow each game's chart. */
const WALKER = {
  files: /machines\/core\/compile-chart\.js$/,
  bodies: { checkNode: '', unsupported: '' },
  statements: [[/^const KNOWN_KEYS/], [/^if \([^{]*unsupported\(/]],
};

/** These check arguments that only a program which imports the library can pass. */
const ARGUMENTS = {
  files: /machines\/core\/(choose-move|new-record|match)\.js$/,
  bodies: { checkGame: '' },
  statements: [
    [/^if \((typeof seat !== 'number' \|\||!Array\.isArray\(bots\)|dice !== 'auto')/],
    [/^checkLevel\(level\);/],
  ],
};

export const CUTS = [XSTATE, LIT, PURE_RAND, WALKER, ARGUMENTS];

const kindsIn = (fields) =>
  Object.values(fields).flatMap((option) => [option.kind, ...kindsIn(option.fields ?? [option.item ?? []].flat())]);

/** The reading and checking of the kinds of option that none of these games declares. */
export const unusedOptionKinds = (games) => ({
  files: /machines\/core\/(options-text|resolve-options)\.js$/,
  expressions: ['list', 'group', 'text']
    .filter((kind) => !games.some(({ optionRules }) => kindsIn(optionRules.declared).includes(kind)))
    .map((kind) => [new RegExp(`^option\\.kind === '${kind}'$`), 'false']),
});
