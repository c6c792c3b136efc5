/** The elements, as the custom elements manifest describes them. */
import source from '../../../custom-elements.json?raw';

export interface Described {
  readonly name: string;
  readonly description?: string;
  readonly default?: string;
  readonly type?: { readonly text: string };
}

export type Aspect = 'attributes' | 'members' | 'events' | 'slots' | 'cssProperties' | 'cssParts';

type Declaration = Described & { readonly tagName?: string; readonly superclass?: Described } & Partial<
    Record<Aspect, Described[]>
  >;

const declarations = (JSON.parse(source) as { modules: { declarations: Declaration[] }[] }).modules.flatMap(
  (module) => module.declarations,
);

export const ELEMENTS = declarations.filter(({ tagName }) => tagName);

export const PARTS = ELEMENTS.filter(({ superclass }) => ['Part', 'BoardElement'].includes(superclass?.name ?? ''));

/** By its tag, or by the name of its class. */
export function aspectOf(element: string, aspect: Aspect): Described[] {
  const declared = declarations.find(({ name, tagName }) => name === element || tagName === element);
  if (!declared) throw new Error(`custom-elements.json has no ${element}.`);
  const { attributes = [], [aspect]: found = [] } = declared;
  // An attribute is a property too, and is listed once.
  return aspect === 'members' ? found.filter(({ name }) => !attributes.some((own) => own.name === name)) : found;
}
