/** The print-and-play kit at full size, which is in the page only while that is printed. */
import { css, html, render } from 'lit';
import { adoptStyles } from '../../theme/adopt.js';
import type { Bench } from '../bench.js';
import { PAGE, paper } from './paper.js';
import { ruleSheet } from './rule-sheet.js';

/** It is never defined: while a script's `print()` runs, Chromium calls no custom element's constructor. */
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

const kitStyles = css`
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

/** Call it as a page begins to print. The page is as it was once that ends. */
export function layForPrint({ kit, game, draft: { resolved } }: Bench, view: Window & typeof globalThis): void {
  const { document: page } = view;
  if (!resolved) return;
  page.querySelector(TAG)?.remove();
  const holder = page.body.appendChild(page.createElement(TAG));
  const root = holder.attachShadow({ mode: 'open' });
  adoptStyles(root, [kitStyles]);
  const pages = kit.pages(resolved).map((own) => paper(game.title, own));
  render(
    html`<div lang="en">
      <h1>${game.title}</h1>
      ${ruleSheet(kit, resolved)}${pages}
    </div>`,
    root,
  );
  const sheet = new view.CSSStyleSheet();
  sheet.replaceSync(ALONE);
  page.adoptedStyleSheets = [...page.adoptedStyleSheets, sheet];
  const clear = (): void => {
    holder.remove();
    page.adoptedStyleSheets = page.adoptedStyleSheets.filter((other) => other !== sheet);
  };
  view.addEventListener('afterprint', clear, { once: true });
}
