// Takes the layout out of the `html`, `svg` and `css` templates.
import { transformSync } from 'esbuild';
import { rewrite } from './trim.js';

/** Stands for an expression while a template is one text. */
const HOLE = '\0';

/** White space beside these tags is never drawn. */
const BLOCK =
  /\s*(<\/?(?:div|p|[ou]l|li|table|t[rhd]|fieldset|legend|select|option|g|rect|path|circle|ellipse|slot)\b[^<>]*>)\s*/g;

/** An expression that is followed by `/>` keeps the slash out of its value, as Lit reads it. */
const tag = (text) => text.replace(/ (\/?>)$/, '$1').replace(/="([\w#.%-]+)"(?!\/)/g, '=$1');

const markup = (text) =>
  text
    .replace(/\s+/g, ' ')
    .replace(/<\/?[a-z][^<>]*>/g, tag)
    .replace(BLOCK, '$1');

/** The custom properties that the styles keep to themselves. A page sets only those that begin with `--mg-`. */
const INNER = 'accent surface line text table edge muted danger radius on-accent own-accent own-table own-surface';
const SHORT = new Map(INNER.split(' ').map((name, index) => [`--${name}`, `--${(index + 10).toString(36)}`]));

const styles = (text) => transformSync(text, { loader: 'css', minify: true }).code.trim();

const slimStyles = (text) => styles(text).replace(/--[\w-]+/g, (name) => SHORT.get(name) ?? name);

/** With `slim`, inner custom properties get short names. The lab's charts read them by name, so it cannot be. */
export const minifyTemplates = (slim) => ({
  name: 'minify-templates',
  transform(code, id) {
    if (id.includes('node_modules')) return undefined;
    const pieces = new Map();
    return rewrite(code, this.parse(code), (node) => {
      const minify =
        node.type === 'TaggedTemplateExpression' &&
        { html: markup, svg: markup, css: slim ? slimStyles : styles }[node.tag.name];
      const { quasis = [] } = minify ? node.quasi : {};
      const texts = minify && minify(quasis.map(({ value }) => value.raw).join(HOLE)).split(HOLE);
      quasis.forEach((quasi, index) => pieces.set(quasi, texts[index]));
      return pieces.get(node);
    });
  },
});
