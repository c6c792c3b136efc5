import { wordsOf } from '../lang/catalogue.js';
import { battleDiagram } from '../lang/english.generated.js';
import { mapOf } from './map.js';
import { squadName } from './names.js';
import { SIDE_LABELS, SIDES, typesIn, type Side, type SquadType } from './squads.js';
import type { View } from './types.js';

const WORDS = /* @__PURE__ */ wordsOf(battleDiagram);

const WIDTH = 72;
const NAME_WIDTH = 30;

const LETTERS: Readonly<Record<string, string>> = {
  militia: 'M',
  knight: 'K',
  storm: 'S',
  mage: 'X',
  general: 'G',
  awakened: 'A',
};

const GROUND: Readonly<Record<string, string>> = { W: ':', E: ':', w: 'T', e: 't', '^': '^', B: '@', '.': '.' };

/** A designer's squad has the first of its letters that means nothing else on the map. */
function letterOf({ squads, terrain }: View['options'], side: Side, type: SquadType): string {
  const letters = { ...LETTERS };
  const ground = Object.values(terrain).map(({ letter }) => letter.toUpperCase());
  for (const own of typesIn(squads)) {
    const taken = [...Object.values(letters), ...ground, 'T'];
    letters[own] ??= [...`${own.toUpperCase()}ZYWVURQPONLJIHFEDCB`].find((letter) => !taken.includes(letter)) ?? 'O';
  }
  return side ? letters[type]!.toLowerCase() : letters[type]!;
}

function wrapped(head: string, items: readonly string[]): string[] {
  const lines = [head];
  for (const item of items) {
    if (lines.at(-1)!.length + item.length >= WIDTH) lines.push('   ');
    lines[lines.length - 1] += ` ${item}`;
  }
  return lines;
}

function drawMap({ options, squads }: View): string[] {
  const { hexes } = mapOf(options);
  const rows = options.map.split('/');
  const columns = Math.max(...rows.map((row) => row.length));
  // A narrow map has room to show the ground beside a squad.
  const half = columns > 16 ? 1 : 2;
  const lines = rows.map((_, row) => `${row + 1}`.padStart(2));
  for (const { name, terrain, row, x } of hexes) {
    const squad = squads.find(({ hex }) => hex === name);
    const under = half > 1 && '^B'.includes(terrain) ? GROUND[terrain] : '';
    const mark = squad ? letterOf(options, squad.side, squad.type) + under : (GROUND[terrain] ?? terrain);
    lines[row] = lines[row]!.padEnd(4 + x * half) + mark;
  }
  const letters = [...'abcdefghijklmnopqrstuvwxyz'.slice(0, columns)].join(' '.repeat(2 * half - 1));
  return [`    ${letters}`, ...lines];
}

function drawSide(view: View, side: Side, name: string): string[] {
  const { options, held, counted, reserves } = view;
  const label = SIDE_LABELS[side];
  const who = name === label ? label : `${name.slice(0, NAME_WIDTH)} (${label})`;
  const army = typesIn(options.squads).flatMap((type) => {
    const hexes = view.squads
      .filter((squad) => squad.side === side && squad.type === type)
      .map(({ hex, men }) => (men < options.squads[type]!.men ? `${hex}(${men})` : hex));
    return hexes.length ? wrapped(`  ${letterOf(options, side, type)} ${squadName({ side, type })}:`, hexes) : [];
  });
  const reserve = typesIn(options.reserves).map((type) => `${reserves[side]![type]} ${squadName({ side, type })}`);
  return [
    WORDS.side({ name: who, held: held[side]!, goal: options.holdTurns, all: counted[side]! }),
    ...army,
    ...wrapped(`  ${WORDS.reserve}`, reserve.join(', ').split(/(?<=,) /)),
  ];
}

export function diagram(view: View, names: readonly string[]): string {
  const { round, options, turn, phase, fight, retreat } = view;
  const doing = /Moves|Attacks|Replenishes/.exec(phase)?.[0] as 'Moves' | undefined;
  const own = Object.entries(options.terrain).map(([name, { letter }]) => `${letter} ${name}`);
  const now = turn !== null && doing ? WORDS.phases[doing]({ side: SIDE_LABELS[turn] }) : WORDS.phases[phase as 'over'];
  return [
    WORDS.round({ round, rounds: options.rounds, now }),
    ...(fight ? [WORDS.fight({ ...fight })] : []),
    ...(retreat ? [WORDS.retreat({ hex: retreat.hex })] : []),
    '',
    ...drawMap(view),
    '',
    WORDS.key,
    ...(own.length ? wrapped(WORDS.terrain, own) : []),
    ...SIDES.flatMap((side) => drawSide(view, side, names[side]!)),
  ].join('\n');
}
