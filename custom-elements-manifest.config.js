import { GAMES } from './scripts/games.js';

export default {
  globs: [
    'components/board/{part,board-element}.ts',
    'components/table/{index,table-element,game-element,monkey-table}.ts',
    'components/parts/{status,players,controls,log,toolbar}.ts',
    ...GAMES.map(({ id, tag, board }) => `components/games/${id}/{index,${tag},${board}}.ts`),
    'components/lab/{index,monkey-lab}.ts',
  ],
  litelement: true,
  packagejson: false,
  plugins: [
    {
      name: 'point-at-the-built-files',
      packageLinkPhase({ customElementsManifest: manifest }) {
        const built = JSON.stringify(manifest.modules).replace(/"\/?(components\/[^"]+)\.[jt]s"/g, '"dist/$1.js"');
        manifest.modules = JSON.parse(built);
        for (const declaration of manifest.modules.flatMap(({ declarations }) => declarations)) {
          declaration.members &&= declaration.members.filter(
            ({ privacy = 'public', static: isStatic }) => privacy === 'public' && !isStatic,
          );
        }
      },
    },
  ],
};
