// Presses what a game's driver picks, with a real pointer or a real keyboard.

/** What every driver sees in the page: the buttons that work, and the cells of the board. */
const SCREEN = `
  const root = element.shadowRoot;
  const nameOf = (node) => node.getAttribute('aria-label') ?? (node.querySelector('.unseen:has(+ .face)') ?? node).textContent.trim();
  const buttons = [...root.querySelectorAll('.controls button:not([aria-disabled])')];
  const button = (pattern) => buttons.find((own) => pattern.test(nameOf(own)));
  const cells = (pattern) => [...root.querySelectorAll('[role=gridcell]')].filter((own) => pattern.test(nameOf(own)));
`;

/** The key that takes the focus a step towards a cell or a button, or Enter once it is there. */
const keyTowards = new Function(
  'wanted',
  `const active = wanted.getRootNode().activeElement;
  if (!wanted.isConnected) return undefined;
  if (active === wanted) return 'Enter';
  const [from, to] = [active, wanted].map((node) => node?.closest('[role=row]'));
  const forward = !(active?.compareDocumentPosition(wanted) & Node.DOCUMENT_POSITION_PRECEDING);
  if (!from || !to) return forward ? 'Tab' : 'Shift+Tab';
  const vertical = (from !== to) === !active.closest('[data-transposed]');
  return vertical ? (forward ? 'ArrowDown' : 'ArrowUp') : forward ? 'ArrowRight' : 'ArrowLeft';`,
);

async function reach(wanted, keyboard) {
  for (let presses = 0; presses < 80; presses++) {
    const key = await wanted.evaluate(keyTowards);
    if (key) await keyboard.press(key);
    if (!key || key === 'Enter') return;
  }
  throw new Error(`The keyboard cannot reach ${await wanted.evaluate((node) => node.outerHTML)}.`);
}

/**
 * `choose` is the body of a function that runs in the page and returns the node to press next. Each step presses one,
 * or waits a moment when there is none.
 */
export function driver(choose) {
  const next = new Function('element', SCREEN + choose);
  const stepBy = (press) => async (element) => {
    const wanted = (await element.evaluateHandle(next)).asElement();
    await (wanted ? press(wanted, element.page().keyboard) : element.page().waitForTimeout(25));
  };
  return { clickStep: stepBy((wanted) => wanted.click()), keyStep: stepBy(reach) };
}
