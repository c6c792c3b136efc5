/** All that a table must know of a game, worked out from its definition and its design. */
import { css, html, type CSSResult } from 'lit';
import { html as staticHtml, unsafeStatic } from 'lit/static-html.js';
import { isHidden, type Game, type GameTypes, type View } from '../../machines/core/game.js';
import type { LogEntry } from '../../machines/core/log.js';
import { phrasesOf } from '../../machines/lang/catalogue.js';
import { COMMON } from '../../machines/lang/common.js';
import { ownGame } from '../../machines/lang/english.generated.js';
import { say } from '../../machines/lang/say.js';
import { writeMarks } from '../board/marks.js';
import type { Kit } from '../table/kit.js';
import type { Sound } from '../table/sound.js';
import { glyph } from '../theme/icons.js';
import { monkeyHead } from '../theme/monkey.js';
import type { Design } from './design.js';
import { COLOURS, Painter } from './painter.js';
import { OwnPresenter } from './presenter.js';
import { boardTagOf } from './shelf.js';
import { styles } from './styles.js';
import { WORDS } from './words.js';

/** Few enough that even noughts and crosses is still going. */
const SAMPLE_MOVES = 4;

/** A curtain, or a button for every move, needs more of a phone's screen. */
const ROOMY = css`
  .frame {
    --controls-height: 132px;
  }
`;

/** A deal goes by at once, and a long line is left up for longer. */
function usualBeats({ seat, move, text }: LogEntry): number {
  if (!text || (seat === 'chance' && isHidden(move))) return 0;
  return Math.min(6, Math.max(1.5, text.length / 20));
}

const soundsOf = <T extends GameTypes>({ stops }: Game<T>): Record<string, Sound> =>
  Object.fromEntries(stops.flatMap(({ on, meta }) => on.map(({ type }) => [type, meta?.chance ? 'rattle' : 'step'])));

function stylesOf<T extends GameTypes>(
  { lastingSecrets }: Game<T>,
  { taps, styles: own = css`` }: Design<T>,
): CSSResult {
  return css`
    ${styles}${taps && !lastingSecrets ? css`` : ROOMY}${own}
  `;
}

export function ownKit<T extends GameTypes>(game: Game<T>, design: Design<T>): Kit<T> {
  const { id, title, players, presets, stops } = game;
  const painter = new Painter(game, design);
  const board = unsafeStatic(boardTagOf(id));
  return {
    ...{ id, title, game, tag: `${id}-game`, pitch: design.pitch ?? '', sampleOptions: '', sampleMoves: SAMPLE_MOVES },
    styles: stylesOf(game, design),
    sounds: soundsOf(game),
    opponents: phrasesOf(ownGame).bots,
    mostPlayers: Math.min(players.max, COLOURS.length),
    ...(presets.quick && { lengths: [COMMON.quick, COMMON.full] }),
    ...(game.lastingSecrets && { caution: phrasesOf(ownGame).secretsByPost }),
    isView(value) {
      const { phase, toAct, options } = (value ?? {}) as View<T>;
      return stops.some((stop) => stop.phase === phase) && Array.isArray(toAct) && !!options;
    },
    labels: (view) => painter.labels(view),
    hasPlace: (view, name) => painter.draw(view).places.some((place) => place.name === name),
    waitedFor: ({ toAct }) => toAct,
    beats: (entry) => design.beats?.(entry) ?? usualBeats(entry),
    variants: design.switches,
    createPresenter: () => new OwnPresenter(painter),
    sketch(scene) {
      const { view, names, levels, marks, viewer } = scene;
      const drawing = painter.draw(view, { names, seat: viewer });
      return {
        viewBox: [0, 0, drawing.width, drawing.height],
        art: [drawing.art, painter.marks(marks, drawing)],
        heading: title,
        facts: names.map((name, seat) => ({
          name,
          face: painter.portrait(seat, levels[seat]),
          text: painter.holdings(view, seat),
        })),
        description: painter.describe(scene),
      };
    },
    logo: () => glyph(design.logo ?? monkeyHead()),
    portrait: (seat, level) => painter.portrait(seat, level),
    colourOf: (seat) => painter.colours[seat]!,
    board: () => staticHtml`<${board} bare></${board}>`,
    rules: (options) => html`${design.rules?.(options).map((rule) => html`<p>${say(rule)}</p>`)}`,
    advice: (move, { turn = 0, view }) => painter.label(move, turn, view),
    marksOf: (move, seat, view) => writeMarks(painter.marksOf(move, seat, view)),
    stakes: () => '',
    ending: ({ names, levels }, { winners }) => ({
      headline: winners.length
        ? WORDS.won({ names: winners.map((seat) => names[seat]!), count: winners.length })
        : WORDS.drawn,
      summary: html`<p class="winners">${winners.map((seat) => glyph(painter.portrait(seat, levels[seat])))}</p>`,
    }),
  };
}
