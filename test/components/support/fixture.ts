// Puts elements on the test page, and takes them and their saves away again.

const holders = [];

afterEach(() => {
  for (const holder of holders.splice(0)) holder.remove();
  localStorage.clear();
  sessionStorage.clear();
});

/** Waits until `test` gives something, and gives that. */
export async function until(test) {
  for (const deadline = Date.now() + 100_000; Date.now() < deadline; await new Promise((go) => setTimeout(go, 5))) {
    const found = test();
    if (found) return found;
  }
  throw new Error(`Still not so: ${test}`);
}

/** Until the element has drawn, and been measured and drawn again. */
export async function drawn(element) {
  while (!(await element.updateComplete));
  await new Promise((go) => requestAnimationFrame(() => setTimeout(go)));
  while (!(await element.updateComplete));
  return element;
}

/** The first element of some HTML, on the page and drawn. */
export function fixture(markup, width = 760) {
  const holder = document.createElement('div');
  holder.style.width = `${width}px`;
  holder.innerHTML = markup;
  holders.push(holder);
  document.body.prepend(holder);
  return drawn(holder.firstElementChild);
}

export const find = (element, selector) => element.shadowRoot.querySelector(selector);

export const findAll = (element, selector) => [...element.shadowRoot.querySelectorAll(selector)];

/** The board's cell whose name begins with this text. */
export const cell = (element, start) => find(element, `[role=gridcell][aria-label^="${start}"]`);

export const textOf = (node) => node.textContent.replace(/\s+/g, ' ').trim();

/** The button whose name is this text, or matches this pattern. */
export const buttonNamed = (element, name) =>
  findAll(element, 'button').find((button) => {
    const own = textOf(button.querySelector('.unseen:has(+ .face)') ?? button);
    return typeof name === 'string' ? own === name : name.test(own);
  });

/** Clicks a node, or the button of that name. */
export function press(element, target) {
  const node = target instanceof Element ? target : buttonNamed(element, target);
  if (!node)
    throw new Error(`There is no button ${target}, only ${findAll(element, 'button').map(textOf).join(', ')}.`);
  node.dispatchEvent(new MouseEvent('click', { bubbles: true, composed: true }));
  return drawn(element);
}
