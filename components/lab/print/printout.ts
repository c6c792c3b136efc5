/** The print-and-play kit at full size, which is in the page only while that is printed. */
import { html, render, unsafeCSS } from 'lit';
import { adoptStyles } from '../../theme/adopt.js';
import type { LabKit } from '../lab-kit.js';
import { PAGE, paper } from './paper.js';
import { ruleSheet } from './rule-sheet.js';

/** Only a name for the page's styles: it needs no class. */
const TAG = 'monkey-lab-kit';

/** For the host page: the kit, and nothing else. */
const ALONE = `
  @media print {
    @page { margin: 10mm }
    html, body { all: initial !important; display: block !important; background: #fff !important }
    body > :not(${TAG}), body::before, body::after { display: none !important }
  }
  @media screen { ${TAG} { display: none !important } }
`;

/** The build's minifier takes no expression in a `css` template, and this has the page's size in it. */
const kitStyles = unsafeCSS(`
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
`);

/**
 * It is drawn before printing begins, and only put in the page then. While a script's `print()` runs, Chromium calls
 * no custom element's constructor and no Trusted Types policy, so Lit cannot draw.
 */
export class Printout {
  private readonly holder = document.createElement(TAG);
  private readonly root = this.holder.attachShadow({ mode: 'open' });

  constructor(
    kit: LabKit,
    readonly options: object,
  ) {
    const { title } = kit.measures.game;
    const pages = kit.pages(options).map((page) => paper(title, page));
    render(
      html`<div lang="en">
        <h1>${title}</h1>
        ${ruleSheet(kit, options)}${pages}
      </div>`,
      this.root,
    );
  }

  /** Call it as a page begins to print. The page is as it was once that ends. */
  layOut(view: Window & typeof globalThis): void {
    const { document: page } = view;
    page.querySelector(TAG)?.remove();
    page.body.append(this.holder);
    adoptStyles(this.root, [kitStyles]);
    const sheet = new view.CSSStyleSheet();
    sheet.replaceSync(ALONE);
    page.adoptedStyleSheets = [...page.adoptedStyleSheets, sheet];
    const clear = (): void => {
      this.holder.remove();
      page.adoptedStyleSheets = page.adoptedStyleSheets.filter((other) => other !== sheet);
    };
    view.addEventListener('afterprint', clear, { once: true });
  }
}
