// The one list of our games is games.json. Each module below gathers one thing from every game, so that a bundle
// which needs only the rules carries no coach, and one which needs only the tags carries no game.
import { readFileSync } from 'node:fs';

export const GAMES = JSON.parse(readFileSync(new URL('../games.json', import.meta.url), 'utf8'));

const each = (line) => GAMES.map(line).join('\n');
const pascal = (tag) => tag.replace(/(?:^|-)(.)/g, (_, letter) => letter.toUpperCase());

/** Exports `name`: a list with one export of a module in each game's folder. */
function gathered(name, type, member, moduleOf) {
  const local = ({ id }) => `${id}${pascal(name.toLowerCase())}`;
  const imports = each((game) => `import { ${member(game)} as ${local(game)} } from '${moduleOf(game)}';`);
  return `${imports}\nexport const ${name} = [${GAMES.map(local)}] as readonly unknown[] as readonly ${type}[];\n`;
}

const types = (names, module) => `import type { ${names} } from '${module}';\n`;

/** By path, the text of each generated module. */
export const registers = () => ({
  'machines/by-name.generated.ts': each(({ id }) => `export { ${id} } from './${id}/game.js';`),
  'machines/games.generated.ts':
    types('Game, GameTypes', './core/game.js') +
    types('Measures', './lab/measures.js') +
    types('Setter', './puzzle/setter.js') +
    types('Coach', './review/coach.js') +
    gathered(
      'GAMES',
      'Game',
      ({ id }) => id,
      ({ id }) => `./${id}/game.js`,
    ) +
    gathered(
      'MEASURES',
      'Measures',
      () => 'measures',
      ({ id }) => `./${id}/figures.js`,
    ) +
    gathered(
      'SETTERS',
      'Setter<GameTypes>',
      () => 'setter',
      ({ id }) => `./${id}/puzzle/index.js`,
    ) +
    gathered(
      'COACHES',
      'Coach<GameTypes>',
      () => 'coach',
      ({ id }) => `./${id}/coach/index.js`,
    ),
  'components/table/tags.generated.ts': `export const TAGS = new Map(${JSON.stringify(GAMES.map(({ id, tag }) => [id, tag]))});\n`,
  'components/elements.generated.ts': each(({ id }) => `export * from './games/${id}/index.js';`),
  'components/draw/stills.generated.ts':
    types('GameTypes', '../../machines/core/game.js') +
    types('Still', './still.js') +
    gathered(
      'STILLS',
      'Still<GameTypes>',
      () => 'still',
      ({ id }) => `../games/${id}/still.js`,
    ),
  'components/play/kits.generated.ts':
    types('GameTypes', '../../machines/core/game.js') +
    types('Kit', '../table/kit.js') +
    gathered(
      'KITS',
      'Kit<GameTypes>',
      () => 'kit',
      ({ id }) => `../games/${id}/kit.js`,
    ),
  'components/lab/games/kits.generated.ts':
    types('LabKit', '../lab-kit.js') +
    gathered(
      'KITS',
      'LabKit',
      ({ id }) => `${id}Kit`,
      ({ id }) => `./${id}/index.js`,
    ),
});
