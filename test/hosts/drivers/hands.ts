// Presses what a game's driver picks, with a real pointer or a real keyboard.

/** What every driver sees in the page: the buttons that work, and the cells of the board, in whichever parts they are. */
const SCREEN = `
  const roots = [element, ...element.querySelectorAll('*')].flatMap((node) => node.shadowRoot ?? []);
  const all = (selector) => roots.flatMap((root) => [...root.querySelectorAll(selector)]);
  const wordsOf = (node) => node.getAttribute('aria-label') ?? (node.querySelector('.unseen:has(+ .face)') ?? node).textContent.trim();
  // The pseudo-language is English with this letter added.
  const nameOf = (node) => wordsOf(node).replaceAll('ẋ', '');
  const buttons = all(':is(.controls, .curtain) button:not([aria-disabled])');
  const button = (pattern) => buttons.find((own) => pattern.test(nameOf(own)));
  const cells = (pattern) => all('[role=gridcell]').filter((own) => pattern.test(nameOf(own)));
  const entries = (element.match ?? element.chair ?? window.chair)?.log().length;
`;

/** A point at which a finger would land on the node, and on nothing that lies over it. It is scrolled to if need be. */
const POINT = `
  const hits = (x, y) => wanted.contains(wanted.getRootNode().elementFromPoint(x, y));
  const find = () => {
    const { x, y, width, height } = wanted.getBoundingClientRect();
    const spots = (wanted.localName === 'button' ? [0.5, 0.1, 0.9] : [0.5]).map((part) => [x + width * part, y + height / 2]);
    return spots.find((spot) => hits(...spot));
  };
  const found = find() ?? (wanted.scrollIntoView({ block: 'nearest' }), find());
  // A forced last move makes itself, so at no pace the end screen may come while the press is on its way.
  const drop = (event) => event.composedPath().some((node) => node.matches?.('.ending')) && event.stopImmediatePropagation();
  if (found) addEventListener('click', drop, { once: true, capture: true });
  return found;
`;

/** The key that takes the focus a step towards a cell or a button, or Enter once it is there. */
const KEY = `
  const active = roots.map((root) => root.activeElement).find(Boolean);
  if (active === wanted) return 'Enter';
  const [from, to] = [active, wanted].map((node) => node?.closest('[role=row]'));
  const apart = active?.getRootNode() !== wanted.getRootNode();
  const [one, other] = [active, wanted].map((node) => (apart ? node?.getRootNode().host : node));
  const forward = !(one?.compareDocumentPosition(other) & Node.DOCUMENT_POSITION_PRECEDING);
  if (!from || !to) return forward ? 'Tab' : 'Shift+Tab';
  const vertical = (from !== to) === !active.closest('[data-transposed]');
  return vertical ? (forward ? 'ArrowDown' : 'ArrowUp') : forward ? 'ArrowRight' : 'ArrowLeft';
`;

const handles = new WeakMap();

/** Looking an element up again for every press would take longer than the press. */
async function ask(element, question) {
  const known = handles.get(element) ?? (await element.elementHandle());
  handles.set(element, known);
  return known.evaluate(question).catch(() => {
    // The page has been loaded again.
    handles.delete(element);
    return element.evaluate(question);
  });
}

/** Where the frame that holds an element lies in the page. */
async function cornerOf(element) {
  const frame = await (handles.get(element) ?? (await element.elementHandle())).ownerFrame();
  const box = frame.parentFrame() && (await (await frame.frameElement()).boundingBox());
  return box ? [box.x, box.y] : [0, 0];
}

/**
 * `choose` is the body of a function that runs in the page and returns the node to press next. `clickStep` presses it,
 * and `keyStep` presses one key on the way to it. Both wait a moment when there is none, or it is covered. They give
 * what they pressed: a point, or a key.
 */
export function driver(choose) {
  const answering = (how) =>
    new Function('element', `${SCREEN} const wanted = (() => {${choose}})(); if (!wanted) return; ${how}`);
  const [point, key] = [POINT, KEY].map(answering);
  const pause = () => new Promise((go) => setTimeout(go, 25));

  async function aim(element) {
    const spot = await ask(element, point);
    return spot && (await cornerOf(element)).map((corner, axis) => corner + spot[axis]);
  }

  const stepBy = (find, press) => async (element) => {
    const found = await find(element);
    await (found ? press(element.page(), found) : pause());
    return found;
  };
  return {
    clickStep: stepBy(aim, (page, spot) => page.mouse.click(...spot)),
    tapStep: stepBy(aim, (page, spot) => page.touchscreen.tap(...spot)),
    keyStep: stepBy(
      (element) => ask(element, key),
      (page, name) => page.keyboard.press(name),
    ),
  };
}

/** Whether the game's result is on show, in a whole element, a table or a board. */
export const isOver = (element) =>
  ask(
    element,
    new Function(
      'element',
      `${SCREEN} return all('.ending').length > 0 || (!all('[part=controls]').length && (element.view ?? element.match?.view())?.phase === 'over' && !all('.whole').length)`,
    ),
  );
