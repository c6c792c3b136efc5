import { html } from 'lit';
import type { GameTypes, Result } from '../../machines/core/game.js';
import { openRecord } from '../../machines/record/index.js';
import type { Drawn, Scene } from './board.js';
import { button } from './button.js';
import type { Session } from './session.js';
import { WORDS } from './words.js';

export function ending<T extends GameTypes>(
  { board }: Session<T>,
  scene: Scene<T>,
  result: Result<T['reason']>,
): { headline: string; summary?: Drawn } {
  return result.reason === 'resigned'
    ? { headline: WORDS.resigned(scene.names[result.winners[0]!]!) }
    : board.ending(scene, result);
}

/** The summary of a finished game, and what can be done with it. */
export function endScreen<T extends GameTypes>(
  session: Session<T>,
  scene: Scene<T>,
  result: Result<T['reason']>,
): Drawn {
  const { stage, match } = session;
  const { headline, summary } = ending(session, scene, result);
  const shared = (): string => {
    const code = match.toCode();
    return stage.linkTo(code) ?? code;
  };
  return html`<div class="ending">
    ${summary}
    <div class="row">
      ${button(WORDS.again, () => stage.again(), { primary: true })}
      ${button(WORDS.watch, () => stage.open(openRecord(match.record, { dice: 'manual' }), 'replay'))}
      ${button(stage.linkTo('') ? WORDS.copyLink : WORDS.copyCode, () => stage.copy(shared()))}
      ${button(WORDS.copyResult, () => stage.copy(`${match.game.title}: ${headline}\n${shared()}`))}
    </div>
  </div>`;
}
