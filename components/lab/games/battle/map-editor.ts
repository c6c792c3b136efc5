import { html } from 'lit';
import { MAP_LIMIT } from '../../../../machines/battle/map.js';
import type { Options } from '../../../../machines/battle/options.js';
import { withValue } from '../../../../machines/lab/sweep.js';
import { button } from '../../../theme/button.js';
import { complaint, tick } from '../../controls.js';
import type { Draft } from '../../draft.js';
import { ownPieces } from '../../edit/own-pieces.js';
import { palette, STROKE } from '../../edit/paint.js';
import { textForm } from '../../edit/text-form.js';
import type { Editor } from '../../lab-kit.js';
import { groundArt, groundNames, hexCanvas, swatch } from './hex-canvas.js';
import { mapText, paintedMap, readMapText, spaced } from './map-text.js';
import { ownTerrain } from './own-pieces.js';

function sizeButtons(draft: Draft): unknown {
  const rows = draft.value<string>('map').split('/');
  const widest = Math.max(...rows.map((letters) => letters.length));
  const resize = (words: string, allowed: boolean, resized: string[]): unknown =>
    button(words, allowed ? () => draft.set('map', mapText(resized)) : undefined, { class: 'small' });
  return [
    resize('Add a row', rows.length < MAP_LIMIT, [...rows, '.'.repeat((rows.at(-2) ?? rows[0]!).length)]),
    resize('Remove a row', rows.length > 1, rows.slice(0, -1)),
    resize(
      'Add a column',
      widest < MAP_LIMIT,
      rows.map((letters) => `${letters}.`),
    ),
    resize(
      'Remove a column',
      widest > 1,
      rows.map((letters) => letters.slice(0, -1)),
    ),
  ];
}

export function mapEditor(): Editor {
  let brush = '^';
  let mirrored = false;
  const own = ownPieces(ownTerrain);

  function render(draft: Draft, refresh: () => void): unknown {
    const map = draft.value<string>('map');
    const fault = draft.faultAt('map');
    const options = draft.drawable as Options;
    const names = groundNames(options);
    const brushes = Object.entries(names).map(([id, name]) => ({ id, name, swatch: swatch(groundArt(options, id)) }));
    if (!(brush in names)) brush = '^';
    // The rules name only the row of an unknown letter.
    const strangers = map
      .split('/')
      .flatMap((letters, row) =>
        [...letters].flatMap((letter, at) => (letter in names ? [] : `${String.fromCharCode(97 + at)}${row + 1}`)),
      );
    return html`<div class="card split">
        <div class="stack">
          ${hexCanvas(draft, 'Map', `${fault} ${strangers.join(' ')}`, ({ letter, row, column }) => ({
            holds: names[letter] ?? 'unknown letter',
            art: groundArt(options, letter),
            paint: () => draft.set('map', paintedMap(map, row, column, brush, mirrored), STROKE),
          }))}
          ${complaint(fault)}
          <div class="row">${sizeButtons(draft)}</div>
          <p class="muted">
            Squads keep their usual hexes while the zones have them all, and otherwise fill the zones by a fixed rule.
            Setup shows where they stand.
          </p>
        </div>
        <div class="stack">
          ${palette(brushes, brush, (id) => {
            brush = id;
            refresh();
          })}
          ${tick('Paint both sides alike', mirrored, (on) => {
            mirrored = on;
            refresh();
          })}
          ${textForm(draft, {
            id: 'Map',
            label: 'The map as text',
            hint: 'W and E are the zones, w and e the Trials, ^ high ground, B the banana, . open ground and # no hex. In cells from a spreadsheet, an empty one is open ground, except at the end of a row.',
            text: spaced(map),
            rows: 9,
            read: (text) => withValue(draft.options, 'map', readMapText(text)),
          })}
        </div>
      </div>
      ${own(draft, refresh)}`;
  }

  return { title: 'Map', owns: ['map', 'terrain'], render };
}
