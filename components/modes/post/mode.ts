import type { GameTypes } from '../../../machines/core/game.js';
import type { Correspondence, Question } from '../../../machines/table/correspondence.js';
import type { Tool } from '../../board/context.js';
import type { Drawn, Scene } from '../../board/scene.js';
import type { Mode, Sheet, Tableside } from '../mode.js';
import { PostDesk } from './desk.js';
import { lobbySheet } from './lobby.js';
import { panelOf, statusOf, toolsOf } from './panel.js';
import { differenceSheet, whoSheet } from './sheets.js';

/** The sheets and panels of a game in a forum thread. */
export class PostMode<T extends GameTypes> implements Mode<T> {
  private readonly desk: PostDesk<T>;
  /** It keeps what has been typed into it. */
  private lobby: Sheet<T> | undefined;

  constructor(table: Tableside<T>, game: Correspondence<T>) {
    this.desk = new PostDesk(table, game);
  }

  sheet(): Sheet<T> | undefined {
    const { question } = this.desk.game;
    return question && this.sheetFor(question);
  }

  status(): string | undefined {
    return statusOf(this.desk);
  }

  panel(scene: Scene<T>): Drawn {
    return panelOf(this.desk, scene);
  }

  tools(): Tool[] {
    return this.desk.game.posted.post ? toolsOf(this.desk) : [];
  }

  newGame(): void {
    this.desk.table.showSheet(lobbySheet(this.desk));
  }

  private sheetFor(question: Question<T>): Sheet<T> {
    if ('difference' in question) return differenceSheet(this.desk, question);
    if (question.kind === 'who') return whoSheet(this.desk);
    return (this.lobby ??= { ...lobbySheet(this.desk), fixed: true });
  }
}
