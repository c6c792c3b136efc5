import { html } from 'lit';
import type { GameTypes } from '../../../machines/core/game.js';
import { OneScreen } from '../../../machines/table/one-screen.js';
import type { Seating } from '../../../machines/table/seating.js';
import { isCaughtUp } from '../../../machines/table/sitting.js';
import type { Tool } from '../../board/context.js';
import type { Drawn, Scene } from '../../board/scene.js';
import { WORDS } from '../../table/words.js';
import { button } from '../../theme/button.js';
import { ICONS } from '../../theme/icons.js';
import type { Mode, Tableside } from '../mode.js';
import { curtainOf } from './curtain.js';

export const undoTool = <T extends GameTypes>(table: Tableside<T>): Tool => ({
  label: WORDS.undo,
  icon: ICONS.undo,
  key: 'u',
  run: table.state.context.seating!.undo && (() => table.send({ type: 'undo' })),
});

/** People at one screen and bots, or one chair. */
export class PlayMode<T extends GameTypes> implements Mode<T> {
  constructor(
    private readonly table: Tableside<T>,
    private readonly seating: Seating<T>,
  ) {}

  tools({ turn, result }: Scene<T>): Tool[] {
    const { table, seating } = this;
    const idle = !!result || curtainOf(table) !== undefined;
    const hint = { label: WORDS.hint, icon: ICONS.hint, key: 'h', run: () => table.send({ type: 'hint' }) };
    const skip = {
      label: WORDS.skip,
      icon: ICONS.skip,
      key: 's',
      run: idle ? undefined : () => table.send({ type: 'skip' }),
    };
    return [
      ...(table.settings.mode === 'replay'
        ? [{ label: WORDS.replay, icon: ICONS.replay, run: () => table.send({ type: 'home' }) }]
        : []),
      ...(seating.match || seating.undo ? [undoTool(table)] : []),
      turn !== undefined && seating.chair(turn).hint ? hint : turn === undefined ? skip : { ...skip, run: undefined },
    ];
  }

  status({ names }: Scene<T>): string | undefined {
    const curtain = curtainOf(this.table);
    return curtain === undefined ? undefined : WORDS.passTo({ name: names[curtain]! });
  }

  /** A match with manual dice waits to be told what was rolled. */
  panel({ result }: Scene<T>): Drawn {
    const { seating, table } = this;
    if (!(seating instanceof OneScreen) || result || !isCaughtUp(table.state.context)) return undefined;
    const { match, outcomes } = seating as OneScreen<T>;
    if (!outcomes.length) return undefined;
    return html`<p>${WORDS.whatCame}</p>
      <div class="row">
        ${[...new Set(outcomes.map(match.game.format))].map((move) => button(move, () => match.play('chance', move)))}
      </div>`;
  }
}
