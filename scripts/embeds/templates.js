// Takes the indentation out of our own `html`, `svg` and `css` templates. Libraries are left as they are.
import { transformSync } from 'esbuild';

/** Stands for an expression while a template is one text. */
const HOLE = '\0';

/** White space beside these tags is never drawn. */
const BLOCK =
  /\s*(<\/?(?:div|p|[ou]l|li|table|t[rhd]|fieldset|legend|select|option|g|rect|path|circle|ellipse|slot)\b[^<>]*>)\s*/g;

/** Prettier puts the end of a long tag on a line of its own. */
const tag = (text) => text.replace(/ >$/, '>').replace(/" \/>$/, '"/>');

const markup = (text) =>
  text
    .replace(/\s+/g, ' ')
    .replace(/<\/?[a-z][^<>]*>/g, tag)
    .replace(BLOCK, '$1');

/** A sheet with a hole is not CSS yet, and the minifier would damage it. */
const styles = (text) =>
  text.includes(HOLE) ? text : transformSync(text, { loader: 'css', minify: true }).code.trim();

const BY_TAG = { html: markup, svg: markup, css: styles };

/** The pieces of text in the templates under a node, each with what should stand in its place. */
function piecesIn(node) {
  const inner = Object.values(node).flatMap((child) => (child && typeof child === 'object' ? piecesIn(child) : []));
  const tighten = node.type === 'TaggedTemplateExpression' && BY_TAG[node.tag.name];
  if (!tighten) return inner;
  const { quasis } = node.quasi;
  const texts = tighten(quasis.map(({ value }) => value.raw).join(HOLE)).split(HOLE);
  return [...inner, ...quasis.map(({ start, end }, index) => ({ start, end, text: texts[index] }))];
}

export const minifyTemplates = () => ({
  name: 'minify-templates',
  transform(code, id) {
    if (id.includes('node_modules') || !/(html|svg|css) ?`/.test(code)) return undefined;
    return piecesIn(this.parse(code))
      .sort((one, other) => other.start - one.start)
      .reduce((rest, { start, end, text }) => rest.slice(0, start) + text + rest.slice(end), code);
  },
});
