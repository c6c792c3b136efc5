/** Where the lab opens: the board, the few numbers that matter most, and the others folded away. */
import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import { html as staticHtml, unsafeStatic } from 'lit/static-html.js';
import { newRecord } from '../../../machines/core/new-record.js';
import { counted } from '../../../machines/core/text.js';
import { sampleMatch } from '../../../machines/table/sample.js';
import { artChildren } from '../art-children.js';
import type { Draft } from '../draft.js';
import type { Editor, LabKit } from '../lab-kit.js';
import { form } from './form.js';

export function overview({ board, boardTag, leading }: LabKit, paths: readonly string[]): Editor {
  const others = paths.filter((path) => !leading.includes(path));
  let unfolded: boolean | undefined;
  /** While the rules are at fault, the board stays as it last was. */
  let options: object | undefined;

  function picture(draft: Draft): unknown {
    const view = sampleMatch(newRecord(board.game, { options }), board.sampleMoves).view();
    return staticHtml`<${unsafeStatic(boardTag)} inert pace="0" .view=${view}>${artChildren(draft)}</${unsafeStatic(boardTag)}>`;
  }

  return {
    title: 'Numbers',
    owns: [],
    render(draft) {
      options = draft.resolved ?? options;
      // Nothing that is changed or wrong is out of sight at first, and a fault stays in sight.
      unfolded ??= others.some((path) => draft.isChanged(path));
      unfolded ||= others.some((path) => draft.faultAt(path));
      const toggled = ({ target }: Event): boolean => (unfolded = (target as HTMLDetailsElement).open);
      return html`<div class="overview">
          ${options ? guard([options, draft.looks], () => picture(draft)) : nothing}${form(draft, leading)}
        </div>
        <details class="others" ?hidden=${!others.length} .open=${live(unfolded)} @toggle=${toggled}>
          <summary>${counted(others.length, 'more option')}</summary>
          ${form(draft, others)}
        </details>`;
    },
  };
}
