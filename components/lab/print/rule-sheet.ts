import { html, type TemplateResult } from 'lit';
import { variantName } from '../../../machines/lab/columns.js';
import { say } from '../../../machines/lang/say.js';
import type { LabKit } from '../lab-kit.js';

export const ruleSheet = (kit: LabKit, options: object): TemplateResult =>
  html`<p>${say(kit.board.pitch)} <i>Variant: ${variantName(kit.measures.game, options)}.</i></p>
    ${kit.ruleSheet?.(options).map((rule) => (rule ? html`<p><b>${rule[0]}.</b> ${rule[1]}</p>` : '')) ?? kit.board.rules(options)}`;
