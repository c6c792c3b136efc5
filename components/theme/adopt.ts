import type { CSSResult } from 'lit';

const sheets = new WeakMap<Document, WeakMap<CSSResult, CSSStyleSheet>>();

function sheetFor(document: Document, styles: CSSResult): CSSStyleSheet {
  const known = sheets.get(document) ?? new WeakMap<CSSResult, CSSStyleSheet>();
  sheets.set(document, known);
  let sheet = known.get(styles);
  if (!sheet) {
    sheet = new document.defaultView!.CSSStyleSheet();
    sheet.replaceSync(styles.cssText);
    known.set(styles, sheet);
  }
  return sheet;
}

/**
 * Styles a tree in whichever document it is now. A style sheet belongs to one document, so an element loses those that
 * Lit gave it when it is moved into a frame or another window.
 */
export function adoptStyles(root: ShadowRoot, styles: readonly CSSResult[]): void {
  const { ownerDocument, adoptedStyleSheets: current } = root;
  if (!ownerDocument.defaultView) return;
  const wanted = [...new Set(styles)].map((own) => sheetFor(ownerDocument, own));
  if (wanted.length !== current.length || wanted.some((sheet, index) => sheet !== current[index]))
    root.adoptedStyleSheets = wanted;
}
