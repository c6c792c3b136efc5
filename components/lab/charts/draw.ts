import { plot } from '@observablehq/plot';
import type { Chart } from './plots.js';

const SVG = 'http://www.w3.org/2000/svg';
const SAVED_WIDTH = 640;

export function draw(chart: Chart, width: number, label: string): SVGSVGElement {
  const picture = plot({ width, figure: false, ariaLabel: label, ...chart(width) }) as SVGSVGElement;
  // A strict page forbids Plot's own style element, and names belong only on the picture as a whole.
  picture.querySelector('style')?.remove();
  for (const part of picture.querySelectorAll('[aria-label]')) part.removeAttribute('aria-label');
  picture.setAttribute('role', 'img');
  picture.setAttribute('font-size', '12');
  return picture;
}

function node(name: string, attributes: Record<string, string | number>, ...children: (Node | string)[]): Element {
  const element = document.createElementNS(SVG, name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, String(value));
  element.append(...children);
  return element;
}

/** Charts under their titles, as the text of one SVG file. The caption says what was played. */
export function toSvg(charts: readonly { readonly title: string; readonly chart: Chart }[], caption: string): string {
  let y = 8;
  const parts = charts.flatMap(({ title, chart }) => {
    const picture = draw(chart, SAVED_WIDTH, title);
    const heading = node('text', { x: 16, y: y + 24, 'font-size': 16, 'font-weight': 700 }, title);
    picture.setAttribute('x', '16');
    picture.setAttribute('y', String(y + 36));
    y += 48 + Number(picture.getAttribute('height'));
    return [heading, picture];
  });
  const lines = (caption.match(/\S.{0,104}(?=\s|$)|\S{105}/gu) ?? []).map((line) =>
    node('text', { x: 16, y: (y += 15), 'font-size': 11 }, line),
  );
  const [width, height] = [SAVED_WIDTH + 32, Math.ceil(y + 14)];
  const look = { color: '#30251a', fill: '#30251a', 'font-family': 'system-ui, sans-serif' };
  const paper = node('rect', { width, height, fill: '#fff' });
  const sheet = node('svg', { width, height, viewBox: `0 0 ${width} ${height}`, ...look }, paper, ...parts, ...lines);
  return new XMLSerializer().serializeToString(sheet);
}
