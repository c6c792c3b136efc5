import { minify as swc } from '@swc/core';

const escaped = (unit) => (unit === '\n' ? '\\n' : `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

/** Gives one line of ASCII with nothing that could end a <script>, to be pasted inline into a page of any encoding. */
export const minify = (notice) => ({
  name: 'minify',
  async renderChunk(source) {
    const { code } = await swc(source, {
      ecma: 2022,
      compress: { inline: 0, reduce_funcs: false },
      format: { comments: false, inlineScript: true },
    });
    return notice + code.replace(/[^ -~]/g, escaped);
  },
});
