// Asks the type checker which property names nothing outside an embed can see, so that the minifier may shorten them.
import ts from 'typescript';

/** What a page can reach, and what is stored. Every name in these types keeps its spelling, however deep it lies. */
const PUBLIC = {
  'machines/core/asides.ts': ['Aside'],
  'machines/core/game.ts': ['Hidden', 'View'],
  'machines/core/match.ts': ['Match', 'DiceSetup'],
  'components/shell/events.ts': ['GameEventDetails'],
  'components/shell/game-element.ts': ['GameElement'],
  'components/shell/post/store.ts': ['Kept'],
  'components/shell/saves.ts': ['Stored'],
};

/** An interface with all of these is a game's `GameTypes`, and each of them is public. */
const GAME_TYPES = ['options', 'move', 'effect', 'view', 'position'];

const isOurs = (node) => !node.getSourceFile().fileName.includes('/node_modules/');

const isPrivate = (declaration) =>
  ts.getCombinedModifierFlags(declaration) & ts.ModifierFlags.Private ||
  declaration.name?.text?.startsWith('#') ||
  ts.getJSDocTags(declaration).some(({ tagName }) => tagName.text === 'internal');

const partsOf = (type) => (type?.isUnionOrIntersection() ? type.types.flatMap(partsOf) : type ? [type] : []);

function walk(node, visit) {
  visit(node);
  ts.forEachChild(node, (child) => walk(child, visit));
}

export function privateNames(entry) {
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const program = ts.createProgram([entry], ts.parseJsonConfigFileContent(config, ts.sys, '.').options);
  const checker = program.getTypeChecker();
  // A mirror reads the seed of another copy's match from its `setup`.
  const [read, kept, seen] = [new Set(), new Set(['setup']), new Set()];
  const typeAt = (node) => checker.getTypeAtLocation(node);
  const shapesOf = (type) => partsOf(type && checker.getNonNullableType(checker.getBaseConstraintOfType(type) ?? type));
  const keysOf = (type) => shapesOf(type).flatMap((shape) => shape.getProperties());
  const keep = (properties) => properties.forEach(({ name }) => kept.add(name));

  function expose(whole, depth = 0) {
    for (const type of partsOf(whole)) {
      // A generic method can go on making new types for ever.
      const key = type.symbol?.flags & ts.SymbolFlags.Class ? type.symbol : type;
      if (seen.has(key) || !(type.flags & ts.TypeFlags.Object) || depth > 40) continue;
      seen.add(key);
      const properties = type
        .getProperties()
        .filter(({ declarations = [] }) => declarations.every(isOurs) && !declarations.some(isPrivate));
      const signatures = type.getCallSignatures().filter(({ declaration }) => declaration && isOurs(declaration));
      keep(properties);
      for (const inner of [
        ...(type.objectFlags & ts.ObjectFlags.Reference ? checker.getTypeArguments(type) : []),
        ...[...properties, ...signatures.flatMap(({ parameters }) => parameters)].map(checker.getTypeOfSymbol),
        ...signatures.map((signature) => signature.getReturnType()),
        type.getStringIndexType(),
      ])
        expose(inner, depth + 1);
    }
  }

  /** A name is ours only where the type that has it declares it in our source. */
  function ours(name, type) {
    const declarations = shapesOf(type).flatMap((shape) => {
      const property = checker.getPropertyOfType(checker.getApparentType(shape), name);
      return property ? (property.declarations ?? [undefined]) : [];
    });
    if (!declarations.length || !declarations.every((own) => own && isOurs(own))) kept.add(name);
    return name;
  }

  function examine(node) {
    const { parent } = node;
    // A word that is typed as itself, or asked after with `in`, may be a key.
    const typed = () =>
      partsOf(checker.getContextualType(node)).some((type) => type.isStringLiteral() || type.isTypeParameter());
    if (ts.isStringLiteralLike(node) && (parent.operatorToken?.kind === ts.SyntaxKind.InKeyword || typed()))
      kept.add(node.text);
    if (ts.isPropertyAccessExpression(node)) read.add(ours(node.name.text, typeAt(node.expression)));
    if (ts.isBindingElement(node) && ts.isObjectBindingPattern(parent) && !node.dotDotDotToken)
      read.add(ours((node.propertyName ?? node.name).text ?? '', typeAt(parent)));
    if (ts.isObjectLiteralElement(node) && node.name?.text && ts.isObjectLiteralExpression(parent))
      ours(node.name.text, checker.getContextualType(parent) ?? typeAt(parent));
    if (ts.isExpressionWithTypeArguments(node) && ts.isClassLike(parent.parent))
      keep(keysOf(typeAt(node)).filter(({ declarations }) => !declarations.every(isOurs)));
    // A cast describes something that is not ours.
    if (ts.isPropertySignature(node) || ts.isMethodSignature(node))
      if (ts.findAncestor(node, ts.isAsExpression)) kept.add(node.name.text);
    // These objects are looked up, or listed, by names that are data.
    if (ts.isElementAccessExpression(node)) keep(keysOf(typeAt(node.expression)));
    if (ts.isCallExpression(node) && /^Object\.(keys|entries|hasOwn)$/.test(node.expression.getText()))
      keep(keysOf(typeAt(node.arguments[0])));
    if (ts.isIdentifier(node) && checker.getContextualType(node)?.getNonNullableType().getStringIndexType())
      keep(keysOf(typeAt(node)));
  }

  for (const file of program.getSourceFiles().filter(isOurs)) {
    const [, exposed = []] = Object.entries(PUBLIC).find(([path]) => file.fileName.endsWith(path)) ?? [];
    for (const node of file.statements) {
      const type = node.name && typeAt(node);
      if (exposed.includes(node.name?.text)) expose(type);
      if (ts.isInterfaceDeclaration(node) && GAME_TYPES.every((name) => type.getProperty(name)))
        for (const name of GAME_TYPES) expose(checker.getTypeOfSymbol(type.getProperty(name)));
    }
    walk(file, examine);
  }
  return [...read].filter((name) => /^[a-z]\w*$/i.test(name) && !kept.has(name));
}
