// Plays Battle as a person would, from what the screen shows: marches at the banana and attacks what it meets.

/** Runs in the page. Gives the one thing to press next: a button by its text, or a hex. */
const NEXT = `(element) => {
  const root = element.shadowRoot;
  const texts = [...root.querySelectorAll('.controls button:not([aria-disabled])')].map((own) => own.textContent.trim());
  const button = (pattern) => texts.findIndex((text) => pattern.test(text));
  const cells = [...root.querySelectorAll('[role=gridcell]')];
  const having = (pattern) => cells.filter((cell) => pattern.test(cell.getAttribute('aria-label')));
  const banana = having(/the banana/)[0].getBoundingClientRect();
  const away = (cell) => {
    const { x, y, width } = cell.getBoundingClientRect();
    return Math.hypot(x - banana.x, y - banana.y) / width;
  };
  const nearest = (some) => some.sort((one, other) => away(one) - away(other))[0];
  const hex = (cell) => cell && { hex: cell.dataset.hex };
  const press = (pattern) => (button(pattern) < 0 ? undefined : { button: button(pattern) });
  const marching = button(/^End moves/) >= 0;
  const offered = having(/, (move here|retreat here|bring it in here|Attack at)/);
  const able = having(/, can act/).filter((cell) => !marching || away(cell) > 1.5 || !having(/'s .*the banana/).length);
  return (
    press(/^(I am|To battle|Attack at|Heal)/) ??
    press([/^Rock/, /^Paper/, /^Scissors/][(window.battleThrows = ((window.battleThrows ?? 1) * 75) % 65537) % 3]) ??
    hex(nearest(offered)) ??
    press(/in reserve/) ??
    hex(nearest(able)) ??
    press(/^End /)
  );
}`;

const nextOf = (element) => element.evaluate(new Function(`return ${NEXT}`)());

const rest = (element) => element.page().waitForTimeout(25);

const buttonAt = (element, index) => element.locator('.controls button:not([aria-disabled])').nth(index);

/** One sensible click, or a short wait when there is nothing to do. */
export async function clickStep(element) {
  const next = await nextOf(element);
  if (!next) return rest(element);
  await (next.hex ? element.locator(`[data-hex=${next.hex}]`) : buttonAt(element, next.button)).click();
}

/** The key that takes the focus a step towards a hex or a button, or Enter once it is there. */
const KEY = `(element, next) => {
  const root = element.shadowRoot;
  const active = root.activeElement;
  const wanted = next.hex
    ? root.querySelector('[data-hex=' + next.hex + ']')
    : root.querySelectorAll('.controls button:not([aria-disabled])')[next.button];
  if (!wanted || active === wanted) return wanted && 'Enter';
  if (!next.hex || !active?.dataset.hex) return active?.compareDocumentPosition(wanted) & 2 ? 'Shift+Tab' : 'Tab';
  const turned = active.closest('[data-transposed]');
  const rows = next.hex.slice(1) - active.dataset.hex.slice(1);
  const along = wanted.getAttribute('aria-colindex') - active.getAttribute('aria-colindex');
  const forward = (rows || along) > 0;
  return !!rows === !turned ? (forward ? 'ArrowDown' : 'ArrowUp') : forward ? 'ArrowRight' : 'ArrowLeft';
}`;

/** The same step by Tab, the arrows and Enter alone. */
export async function keyStep(element) {
  const next = await nextOf(element);
  if (!next) return rest(element);
  for (let presses = 0; presses < 80; presses++) {
    const key = await element.evaluate(new Function(`return ${KEY}`)(), next);
    if (key) await element.page().keyboard.press(key);
    if (!key || key === 'Enter') return;
  }
  throw new Error(`The keyboard cannot reach ${JSON.stringify(next)}.`);
}
