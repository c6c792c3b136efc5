import { html, type TemplateResult } from 'lit';
import { variantName } from '../../../machines/lab/columns.js';
import type { LabKit } from '../lab-kit.js';

export const ruleSheet = (kit: LabKit, options: object): TemplateResult =>
  html`<p>${kit.board.pitch} <i>Variant: ${variantName(kit.measures.game, options)}.</i></p>
    ${kit.ruleSheet(options).map((rule) => (rule ? html`<p><b>${rule[0]}.</b> ${rule[1]}</p>` : ''))}`;
