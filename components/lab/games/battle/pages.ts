import { svg } from 'lit';
import { formation } from '../../../../machines/battle/formation.js';
import { mapOf } from '../../../../machines/battle/map.js';
import { OUTCOMES, type Options } from '../../../../machines/battle/options.js';
import { forSide, SIDES, SQUAD_TYPES, typesIn } from '../../../../machines/battle/squads.js';
import { upTo } from '../../../../machines/lab/measures.js';
import { HEXAGON, tile } from '../../../games/battle/art.js';
import { sign } from '../../../games/battle/gorillas.js';
import { aboutOutcome } from '../../../games/battle/words.js';
import type { Page } from '../../lab-kit.js';
import { box, moved, ROOM, sheets, times, track, words } from '../../print/paper.js';
import { ROW } from './hex-canvas.js';
import { counter } from './counter.js';

/** Millimetres across a hex, at which the usual map fits one page; and across a counter, which fits a hex. */
const HEX = 17.5;
const COUNTER = 15;
/** Longer tracks than this are kept with a pencil. */
const LONGEST_TRACK = 60;

/** The map lies sideways. A large one goes over several pages, to be cut out and joined. */
function mapPages(options: Options): Page[] {
  const { hexes } = mapOf(options);
  const scale = HEX / 100;
  const height = (104 + 50 * Math.max(...hexes.map(({ x }) => x))) * scale;
  const width = (120 + ROW * hexes.at(-1)!.row) * scale;
  const tiles = hexes.map(({ name, terrain, x, row }) =>
    moved(
      [
        tile(options, terrain),
        svg`<path d=${HEXAGON} fill="none" stroke="#5d6b36" stroke-width="2"/>`,
        'Bwe'.includes(terrain) ? '' : words(name, 0, 43, 15),
      ],
      52 + 50 * x,
      60 + ROW * row,
    ),
  );
  const [across, down] = [Math.ceil(width / ROOM.width), Math.ceil(height / ROOM.height)];
  const [wide, high] = [width / across, height / down];
  const parts = upTo(across * down).map(
    (
      _,
      at,
    ) => svg`<svg width=${wide} height=${high} viewBox="${(at % across) * wide} ${Math.floor(at / across) * high} ${wide} ${high}">
      <g transform="translate(${width} 0) rotate(90) scale(${scale})">${tiles}</g>
    </svg>`,
  );
  return parts.flatMap((part, at) => {
    const place = `Map, row ${Math.floor(at / across) + 1}, part ${(at % across) + 1} of ${across}`;
    return sheets(parts.length > 1 ? place : 'Map', wide, high, [part]);
  });
}

function counters(options: Options): unknown[] {
  const centred = (art: unknown): unknown => moved(art, COUNTER / 2, COUNTER / 2, 0.145);
  const placed = formation(options);
  const types = typesIn(options.squads);
  const squads = SIDES.flatMap((side) => {
    const army = placed.filter((squad) => squad.side === side).map(({ type }) => type);
    const reserve = Object.entries(options.reserves).flatMap(([type, count]) => times(forSide(count, side), type));
    const awakened = [...army, ...reserve].flatMap((type) => options.squads[type]!.becomes || []);
    return [...army, ...reserve, ...awakened]
      .sort((one, other) => types.indexOf(one) - types.indexOf(other))
      .map((type) =>
        centred([
          counter(options, { side, type }),
          svg`<circle cx="35" cy="-35" r="14" fill="#fff" stroke="#30251a" stroke-width="2"/>`,
          words(options.squads[type]!.move, 35, -28, 20, 700),
        ]),
      );
  });
  const marker = (text: string, size = 5): unknown => words(text, COUNTER / 2, COUNTER / 2 + size * 0.35, size, 700);
  const losses = [...new Set(Object.values(options.losses))].filter(Boolean);
  const wounds = [...new Set([...losses, ...losses.map((men) => 2 * men), 1])];
  return [
    ...squads,
    ...SIDES.flatMap((side) => times(2, centred(sign(side)))),
    marker('Round', 3.6),
    ...wounds.flatMap((men) => times(12, marker(`−${men}`))),
  ];
}

function table(rows: readonly (readonly unknown[])[], first: number, width: number): unknown {
  return rows.map((cells, row) =>
    cells.map((cell, column) => {
      const [x, wide] = column ? [first + (column - 1) * width, width] : [0, first];
      const heads = !row || !column;
      return [
        box(x, row * 8, wide, 8, heads ? '#f1e7cf' : 'none'),
        words(cell, x + wide / 2, row * 8 + 5.4, 3.8, heads ? 700 : 400),
      ];
    }),
  );
}

/** A table of some types' numbers, with each one's counters beside its row. */
function squadTable(options: Options, types: readonly string[]): unknown {
  const rows = types.map((type) => {
    const { attack, defence, move, men, range } = options.squads[type]!;
    return [type, attack, defence, move, men, range];
  });
  return [
    table([['Squad', 'Attack', 'Defence', 'Move', 'Men', 'Range'], ...rows], 36, 18),
    types.map((type, at) =>
      SIDES.map((side) => moved(counter(options, { side, type }), 134 + 10 * side, 12 + 8 * at, 0.088)),
    ),
  ];
}

function ownSquadsPages(options: Options): Page[] {
  const own = typesIn(options.squads).slice(SQUAD_TYPES.length);
  return own.length
    ? [{ title: 'Your own squads', drawing: moved(squadTable(options, own), ROOM.left, ROOM.top) }]
    : [];
}

function chartPage(options: Options): Page {
  const { rounds, holdTurns } = options;
  const columns = Object.values(options.table);
  const results = [
    ['Die', ...upTo(6).map((odds) => `1:${odds}`)],
    ...upTo(6).map((die) => [die, ...columns.map((column) => column[die - 1])]),
  ];
  const heading = (text: string, y: number): unknown => words(text, 0, y, 4, 700, 'start');
  const drawing = [
    table(results, 14, 17),
    OUTCOMES.map((outcome, at) =>
      words(`${outcome}: ${aboutOutcome(outcome, options)}`, 121, at * 8 + 5.4, 3.3, 400, 'start'),
    ),
    moved(squadTable(options, SQUAD_TYPES), 0, 62),
    heading('Turns on the banana', 128),
    moved(track(0, Math.min(LONGEST_TRACK, Math.max(holdTurns, 23)), ROOM.width, 32), 0, 131),
    heading('Round', 174),
    moved(track(1, Math.min(LONGEST_TRACK, rounds || LONGEST_TRACK), ROOM.width, 55), 0, 177),
  ];
  return { title: 'Results table, squads and tracks', drawing: moved(drawing, ROOM.left, ROOM.top) };
}

export const pages = (options: Options): Page[] => [
  ...mapPages(options),
  ...sheets('Counters, and markers for tracks and lost men', COUNTER, COUNTER, counters(options)),
  chartPage(options),
  ...ownSquadsPages(options),
];
