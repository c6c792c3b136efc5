/** Tells Vue 3's templates about the games' elements. It holds only types. */
import type { EmitFn, HTMLAttributes, PublicProps } from 'vue';
import type { EventsOf, GameTags, PropsOf } from './tags.js';

type Emits<Events> = { [Name in keyof Events & string]: (event: Events[Name]) => void };

/** Vue checks `@game-end` as the prop `onGameEnd`. */
type Handlers<Events> = {
  [
    Name in keyof Events as Name extends `${infer First}-${infer Rest}`
      ? `on${Capitalize<First>}${Capitalize<Rest>}`
      : never
  ]?: (event: Events[Name]) => void;
};

type Component<Element> = new () => Element & {
  $props: HTMLAttributes & PublicProps & PropsOf<Element> & Handlers<EventsOf<Element>>;
  $emit: EmitFn<Emits<EventsOf<Element>>>;
};

type Components = { [Tag in keyof GameTags]: Component<GameTags[Tag]> };

declare module 'vue' {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- merging is the only way to add to it
  interface GlobalComponents extends Components {}
}
