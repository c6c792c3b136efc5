/** Tells React 19's JSX about the games' elements. It holds only types. */
import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { EventsOf, GameTags, PropsOf } from './tags.js';

/** React listens for a custom element's event under its exact name: `ongame-end`. */
type Handlers<Events> = {
  [Name in keyof Events & string as `on${Name}`]?: ((event: Events[Name]) => void) | undefined;
};

type Elements = {
  [Tag in keyof GameTags]: DetailedHTMLProps<HTMLAttributes<GameTags[Tag]>, GameTags[Tag]> &
    PropsOf<GameTags[Tag]> &
    Handlers<EventsOf<GameTags[Tag]>>;
};

declare module 'react' {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- React declares it as one
  namespace JSX {
    // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- merging is the only way to add to it
    interface IntrinsicElements extends Elements {}
  }
}
