import type { ReactiveController, ReactiveControllerHost } from 'lit';

/** A page that is not on screen paints nothing, and is not waited for longer than this, in milliseconds. */
const PATIENCE = 200;

/** Lets a table show its board first, and draw the rest once that has been painted. */
export class FirstPaint implements ReactiveController {
  awaited = true;
  painted: Promise<void> | undefined;
  private finish: (() => void) | undefined;

  constructor(private readonly host: ReactiveControllerHost) {
    host.addController(this);
  }

  /** Call it as the board is drawn. */
  expect(): void {
    this.painted ??= new Promise((painted) => {
      const finish = (this.finish = () => {
        cancelAnimationFrame(frame);
        clearTimeout(timer);
        this.awaited = false;
        this.host.requestUpdate();
        painted();
      });
      let timer = setTimeout(finish, PATIENCE);
      const frame = requestAnimationFrame(() => {
        clearTimeout(timer);
        timer = setTimeout(finish);
      });
    });
  }

  hostDisconnected(): void {
    this.finish?.();
  }
}
