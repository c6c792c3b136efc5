import { css, defineTable, svg, type Drawing, type Sight } from 'monkey-games/kit/elements';
import { HOME, PATHS, ROSETTES, stepOf, ur, type Ur } from './game.js';
import { WORDS } from './words.js';

export { ur };

const [LAPIS, SHELL, RED, PITCH, GOLD] = ['#24478f', '#f6ead0', '#b5402a', '#2a2019', '#d9a93f'];

const petal = (turn: number) =>
  svg`<path d="M0 0Q13-20 0-38Q-13-20 0 0" transform="rotate(${45 * turn})" fill=${turn % 2 ? RED : LAPIS}/>`;
const rosette = svg`${[0, 1, 2, 3, 4, 5, 6, 7].map(petal)}<circle r="7" fill=${GOLD}/>`;
const dots = (apart: number, colour: string, size: number) =>
  svg`<path d="M0 0h0M${apart} ${apart}h0M${apart} ${-apart}h0M${-apart} ${apart}h0M${-apart} ${-apart}h0"
    stroke=${colour} stroke-width=${size} stroke-linecap="round"/>`;

/** A four-sided die, half of whose corners are marked. */
const die = (marked: boolean) =>
  svg`<path d="M0-27 28 21H-28Z" fill=${PITCH} stroke=${GOLD} stroke-width="2" stroke-linejoin="round"/>
    <path d="M0-25V5L26 20M0 5-26 20" fill="none" stroke="#6d5c4b" stroke-width="2"/><circle cy="5" r=${marked ? 8 : 0} fill="#fff"/>`;

function draw({ view, names, colours, moves, tall }: Sight<Ur>): Drawing {
  const { pieces, pips, turn } = view;
  /** From a column and a row of the board, which stands upright on a phone. Rows 0 and 4 are the players' trays. */
  const at = (column: number, row: number) => {
    const [along, across] = [
      70 + 100 * column,
      60 + 100 * row + 8 * Math.sign(row - 2) * Number(Math.abs(row - 2) > 1),
    ];
    return tall ? { x: 520 - across, y: along } : { x: along, y: across };
  };
  const centre = (square: string) => at(square.charCodeAt(0) - 97, Number(square[1]));
  const put = ({ x, y }: { x: number; y: number }, art: unknown) => svg`<g transform="translate(${x} ${y})">${art}</g>`;

  function spot(seat: number, step: number, piece: number) {
    if (step % HOME) return centre(PATHS[seat][step]);
    const before = pieces[seat].slice(piece + 1).filter((other) => other === step).length;
    return at(step ? 7 - 0.3 * before : 0.45 * before, 4 - 4 * seat);
  }

  const squares = [...new Set(PATHS.flatMap((path) => path.slice(1, HOME)))];
  const tiles = squares.map((square) => {
    const flowered = PATHS.some((path) => ROSETTES.includes(path.indexOf(square)));
    const face = svg`<rect x="-50" y="-50" width="100" height="100" fill=${SHELL} stroke=${PITCH} stroke-width="9" stroke-linejoin="round"/>`;
    return put(centre(square), [face, flowered ? rosette : dots(24, '#d8c49a', 13)]);
  });
  const counters = pieces.flatMap((steps, seat) =>
    steps.map((step, piece) => {
      const { x, y } = spot(seat, step, piece);
      return svg`<g class="counter" transform="translate(${x} ${y})">
        <circle r="34" fill=${colours[seat]} stroke=${PITCH} stroke-width="3"/>${dots(13, seat ? SHELL : LAPIS, 9)}</g>`;
    }),
  );
  const landings = moves.map((move) => {
    const step = stepOf(move, turn) + pips;
    const ring = svg`<circle r="41" fill="none" stroke="#e07800" stroke-width="5" stroke-dasharray="9 7"/>`;
    return put(step === HOME ? at(7, 4 - 4 * turn) : centre(PATHS[turn][step]), ring);
  });
  const dice = [0, 1, 2, 3].map((index) => put(at(4.15 + 0.7 * (index % 2), index < 2 ? 1 : 3), die(index < pips)));

  const places = squares.map((name) => {
    const owner = PATHS.findIndex((path, seat) => pieces[seat].includes(path.indexOf(name)));
    return {
      name,
      ...centre(name),
      width: 92,
      label: owner < 0 ? name : WORDS.piece({ square: name, name: names[owner] }),
    };
  });
  const trays = pieces.map((steps, seat) => ({
    ...{ name: `start${seat + 1}`, ...at(1.35, 4 - 4 * seat), width: tall ? 84 : 356, height: tall ? 356 : 84 },
    label: WORDS.waiting({ name: names[seat], count: steps.filter((step) => !step).length }),
  }));
  const [width, height] = tall ? [520, 840] : [840, 520];
  const mat = svg`<rect width=${width} height=${height} rx="18" fill="#c9a46a" class="mat"/>`;
  return { width, height, art: svg`${[mat, tiles, dice, counters, landings]}`, places: [...places, ...trays] };
}

defineTable(ur, {
  draw,
  taps: (move, seat) => [move.type === 'move' ? move.from : `start${seat + 1}`],
  label: (move) => (move.type === 'move' ? WORDS.move({ square: move.from }) : WORDS.enter),
  prompt: ({ pips }) => WORDS.prompt({ pips }),
  holdings: ({ pieces }, seat) =>
    WORDS.score({ home: pieces[seat].filter((step) => step === HOME).length, all: pieces[seat].length }),
  pitch: WORDS.pitch,
  rules: () => [WORDS.race, WORDS.fight, WORDS.rosettes],
  logo: svg`<g transform="translate(16 16) scale(.38)"><circle r="42" fill=${SHELL}/>${rosette}</g>`,
  colours: ['#fffdf6', LAPIS],
  styles: css`
    .frame {
      --own-accent: light-dark(#24478f, #a9c3ff);
    }
    .mat {
      fill: light-dark(#dcc08e, #4a3a26);
    }
    .counter {
      transition: transform 0.35s;
    }
  `,
});
