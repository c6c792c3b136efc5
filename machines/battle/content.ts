/** What must hold between a designer's squads and terrain and the other options. */
import { GameError, within } from '../core/errors.js';
import { listed, nearest, shown } from '../core/text.js';
import { readMap } from './map.js';
import { terrainTable, type Land } from './terrain.js';

interface Content extends Land {
  readonly squads: Readonly<Record<string, { readonly becomes: string }>>;
  readonly armies: object;
  readonly reserves: object;
}

export function readLetter(text: string): string {
  if (/^[a-z]$/i.test(text.trim())) return text.trim();
  throw new GameError(`It must be one letter from a to z or A to Z, not ${shown(text)}.`);
}

function checkSquads({ squads, armies, reserves }: Content): void {
  const types = Object.keys(squads);
  const named: [path: string, type: string][] = [
    ...Object.entries({ armies, reserves }).flatMap(([group, counts]) =>
      Object.keys(counts).map((type): [string, string] => [`${group}.${type}`, type]),
    ),
    ...types.map((type): [string, string] => [`squads.${type}.becomes`, squads[type]!.becomes || type]),
  ];
  for (const [path, type] of named) {
    if (!types.includes(type))
      throw new GameError(
        `Option "${path}": there is no squad ${shown(type)}. Did you mean "${nearest(type, types)}"?`,
      );
  }
}

function checkTerrain(options: Content): void {
  const table = terrainTable(options);
  for (const row of table) {
    const first = table.find(({ letter }) => letter === row.letter)!;
    if (first === row) continue;
    const taken = listed(
      table
        .flatMap(({ letter }) => (/\w/.test(letter) ? letter : []))
        .filter((own, at, all) => all.indexOf(own) === at),
    );
    throw new GameError(
      `Option "terrain.${row.name}.letter": "${row.letter}" is the ${first.name}’s letter. ${taken} are taken.`,
    );
  }
  within('Option "map"', () =>
    readMap(
      options.map,
      table.map(({ letter }) => letter),
    ),
  );
}

export function checkContent(options: Content): void {
  checkSquads(options);
  checkTerrain(options);
}
