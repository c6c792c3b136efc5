import { createRequire } from 'node:module';

const { icons } = createRequire(import.meta.url)('@iconify-json/fluent-emoji-flat/icons.json') as {
  icons: Record<string, { body: string } | undefined>;
};

/** The inside of a 32 by 32 drawing from Fluent Emoji, which the games' pieces come from too. */
export function art(name: string): string {
  const icon = icons[name];
  if (!icon) throw new Error(`Fluent Emoji has no icon "${name}".`);
  return icon.body;
}
