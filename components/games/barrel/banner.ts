import { html, type TemplateResult } from 'lit';
import { HELD } from '../../../machines/barrel/notation.js';
import { obstacles } from '../../../machines/barrel/preview.js';
import type { Drawn } from '../../board/scene.js';
import { glyph } from '../../theme/icons.js';
import { GOODS_ART, portrait } from './art.js';
import type { BarrelOutlook } from './outlook.js';
import { playerWords, WORDS } from './words.js';

function holdings(outlook: BarrelOutlook): TemplateResult {
  const row = (name: string, seat: number): TemplateResult => {
    const piles = (['monkey', 'ergs', 'gunpowder'] as const).map(
      (goods) => html`<span>${glyph(GOODS_ART[goods]())} ${outlook.view.players[seat]![HELD[goods]]}</span>`,
    );
    return html`<li aria-current=${outlook.toAct.includes(seat)}>
      <span class="unseen">${playerWords(outlook, seat)}</span>
      <span class="face" aria-hidden="true">
        ${glyph(portrait(seat, outlook.levels[seat]))}
        <b>${name}</b>${piles}
      </span>
    </li>`;
  };
  return html`<ul class="holdings">
    ${outlook.names.map(row)}
  </ul>`;
}

/** The three steps to a claim, and everyone's holdings unless the board is sure to show them. */
export function banner(outlook: BarrelOutlook, report: Drawn): TemplateResult {
  const { unarmed, barrelled, opposed } = obstacles(outlook.view, outlook.me);
  const left = [
    unarmed && WORDS.unarmed,
    barrelled && WORDS.left({ count: barrelled }),
    opposed && WORDS.left({ count: opposed }),
  ];
  const goals = left.map(
    (rest, index) =>
      html`<p class=${rest ? '' : 'met'}><b>${Object.values(WORDS.goals)[index]}</b> ${rest || WORDS.met}</p>`,
  );
  return html`<div class="goals">${outlook.result ? '' : goals}${report}</div>
    ${outlook.framed ? '' : holdings(outlook)}`;
}
