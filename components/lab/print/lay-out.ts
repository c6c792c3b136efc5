import { css, html, LitElement } from 'lit';
import type { Bench } from '../bench.js';
import { PAGE, paper } from './paper.js';
import { ruleSheet } from './rule-sheet.js';

/** For the host page, while it prints: the kit, and nothing else. */
const ALONE = `
  @page { margin: 10mm }
  html, body { all: initial !important; display: block !important; background: #fff !important }
  body > :not(monkey-lab-print), body::before, body::after { display: none !important }
`;

/** @internal The print-and-play kit at full size. It is in the page only while that is printed. */
export class MonkeyLabPrint extends LitElement {
  static override styles = css`
    :host {
      display: block;
    }
    div {
      all: initial;
      display: block;
      direction: ltr;
      width: ${PAGE.width}mm;
      margin: auto;
      color: #30251a;
      font:
        10pt/1.32 system-ui,
        sans-serif;
      print-color-adjust: exact;
    }
    h1 {
      margin: 0 0 2mm;
      font-size: 20pt;
    }
    p {
      margin: 0 0 2mm;
      break-inside: avoid;
    }
    div > svg {
      display: block;
      width: ${PAGE.width}mm;
      height: ${PAGE.height}mm;
      break-before: page;
    }
  `;

  declare bench?: Bench;

  /** The browser does not wait for Lit's next update. */
  drawNow(): void {
    this.performUpdate();
  }

  protected override render(): unknown {
    const { kit, game, draft } = this.bench ?? {};
    if (!kit || !game || !draft?.resolved) return undefined;
    const pages = kit.pages(draft.resolved).map((page) => paper(game.title, page));
    return html`<div lang="en">
      <h1>${game.title}</h1>
      ${ruleSheet(kit, draft.resolved)}${pages}
    </div>`;
  }
}

/** Call it as printing begins. The host page is as it was once that ends. */
export function layForPrint(bench: Bench): void {
  if (!bench.draft.resolved || document.querySelector('monkey-lab-print')) return;
  const kit = Object.assign(document.createElement('monkey-lab-print') as MonkeyLabPrint, { bench });
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`@media print { ${ALONE} } @media screen { monkey-lab-print { display: none !important } }`);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
  document.body.append(kit);
  kit.drawNow();
  const clear = (): void => {
    kit.remove();
    document.adoptedStyleSheets = document.adoptedStyleSheets.filter((other) => other !== sheet);
  };
  window.addEventListener('afterprint', clear, { once: true });
}
