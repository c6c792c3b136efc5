export default {
  globs: [
    'components/shell/game-element.ts',
    'components/{jungle,barrel,battle,lab}/{index,jungle-board,monkey-barrel,banana-battle,monkey-lab}.ts',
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
