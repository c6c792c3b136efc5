import { html } from 'lit';
import { formation, readEntry } from '../../../../machines/battle/formation.js';
import { mapOf } from '../../../../machines/battle/map.js';
import { optionRules, type Options } from '../../../../machines/battle/options.js';
import { SIDE_LABELS, typesIn, type SquadType } from '../../../../machines/battle/squads.js';
import { within } from '../../../../machines/core/errors.js';
import { resolveOptions } from '../../../../machines/core/resolve-options.js';
import { withValue } from '../../../../machines/lab/sweep.js';
import { squadArt } from '../../../games/battle/gorillas.js';
import { button } from '../../../theme/button.js';
import { complaint } from '../../controls.js';
import type { Draft } from '../../draft.js';
import { isBlank, readCells } from '../../edit/cells.js';
import { palette, STROKE } from '../../edit/paint.js';
import { textForm } from '../../edit/text-form.js';
import type { Editor } from '../../lab-kit.js';
import { groundArt, groundNames, hexCanvas, swatch } from './hex-canvas.js';

const hexOf = (entry: string): string | undefined => entry.split(' ')[2];

/** A line, or a row of cells, for each squad. A row of headings is passed over. */
export function readSetupText(text: string): string[] {
  const onLines = text.replace(/[,;|] *(?=(west|east) )/gi, '\n');
  const rows = readCells(onLines).filter(
    (cells, at) => !isBlank(cells) && (at || !/^side$/i.test(cells.find(Boolean)!)),
  );
  return rows.map((cells, at) => within(`Entry ${at + 1}`, () => readEntry(cells.join(' '))));
}

/** Where the squads stand without a setup, as entries to start one from. */
function usualEntries(options: Options | undefined): string[] {
  if (!options) return [];
  return formation(options).map(
    ({ side, type, hex }) => `${SIDE_LABELS[side]} ${type} ${mapOf(options).hexes[hex]!.name}`,
  );
}

export function setupEditor(): Editor {
  let brush = 'West militia';
  /** The latest that were valid, for the counters' numbers while these are not. */
  let drawnWith = resolveOptions(optionRules);

  function art(entry: string): unknown {
    const [side, type, , men] = entry.split(' ');
    if (!typesIn(drawnWith.squads).includes(type!)) return '';
    return squadArt(drawnWith, {
      side: side === 'West' ? 0 : 1,
      type: type as SquadType,
      men: men ? Number(men) : undefined,
    });
  }

  function render(draft: Draft, refresh: () => void): unknown {
    const resolved = draft.resolved as Options | undefined;
    drawnWith = draft.drawable as Options;
    const own = draft.value<readonly string[]>('setup');
    const entries = own.length ? own : usualEntries(resolved);
    const fault = draft.faultAt('setup');
    const brushes = SIDE_LABELS.flatMap((side) => typesIn(drawnWith.squads).map((type) => `${side} ${type}`));
    const eraser = { id: '', name: 'No squad', swatch: swatch(groundArt(drawnWith, '#')) };
    return html`<div class="card split">
      <div class="stack">
        ${hexCanvas(draft, 'Setup', fault, ({ name, letter }) => {
          const here = entries.find((entry) => hexOf(entry) === name);
          const others = entries.filter((entry) => hexOf(entry) !== name);
          const paint = (): void => {
            if (brush ? letter !== '#' : here)
              draft.set('setup', brush ? [...others, `${brush} ${name}`] : others, STROKE);
          };
          return {
            holds: here?.split(' ', 2).join(' ') ?? groundNames(drawnWith)[letter] ?? 'unknown letter',
            art: [groundArt(drawnWith, letter), here && art(here)],
            paint,
          };
        })}
        ${complaint(fault)}
        <div class="spread">
          <p class="muted">
            ${own.length ? 'This setup replaces the armies, and nobody rearranges before round 1.' : 'This is the usual formation. Paint on it to make a setup of your own.'}
          </p>
          ${button('Back to the usual formation', own.length ? () => draft.set('setup', undefined) : undefined, { class: 'small' })}
        </div>
      </div>
      <div class="stack">
        ${palette([...brushes.map((id) => ({ id, name: id, swatch: swatch(art(id)) })), eraser], brush, (id) => {
          brush = id;
          refresh();
        })}
        ${textForm(draft, {
          id: 'Setup',
          label: 'The setup as text',
          hint: 'A line, or a row of cells, for each squad: West militia c4. For a wounded one add its men: East mage f5 1.',
          text: entries.join('\n'),
          rows: 6,
          read: (text) => withValue(draft.options, 'setup', readSetupText(text)),
        })}
      </div>
    </div>`;
  }

  return { title: 'Setup', owns: ['setup'], render };
}
