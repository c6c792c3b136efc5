const page = (label, slug) => ({ label, slug });
const link = (label, path) => ({ label, link: path });
const group = (label, ...items) => ({ label, items });

const game = (title, id, ...more) =>
  group(
    title,
    link('Play', `/${id}/`),
    page('Rules', `${id}/rules`),
    page('Strategy', `${id}/strategy`),
    link('Statechart', `/${id}/statechart/`),
    ...more,
  );

export const sidebar = [
  game('Poo Fling King', 'jungle'),
  game('Barrel of Monkeys', 'barrel', page('The zookeepor’s desk', 'barrel/desk')),
  game('Battle for Banana', 'battle'),
  group(
    'On your page',
    link('Embed builder', '/builder/'),
    page('Embedding', 'guides/embedding'),
    page('Languages', 'guides/languages'),
    page('Diagrams', 'guides/diagrams'),
    page('Puzzles', 'guides/puzzles'),
    page('Blogs and frameworks', 'guides/hosts'),
    page('Theming', 'guides/theming'),
  ),
  group(
    'Playing',
    link('Daily puzzles', '/daily/'),
    page('At the table', 'guides/playing'),
    page('Live rooms', 'guides/rooms'),
    page('Running a rooms server', 'guides/rooms-server'),
    page('Playing in a forum', 'guides/forums'),
    page('Replays and reviews', 'guides/replays'),
    link('Open a post or a code', '/play/'),
  ),
  group(
    'For designers',
    link('The lab', '/lab/'),
    page('Using the lab', 'guides/lab'),
    page('Your own pieces', 'guides/own-pieces'),
    page('Findings', 'findings'),
    page('Bots, speed and weight', 'bots'),
  ),
  group(
    'For developers',
    page('Your own front end', 'guides/front-end'),
    page('A bot of your own', 'guides/own-bots'),
    page('A game of your own', 'guides/own-game'),
  ),
  group(
    'Reference',
    page('Elements', 'reference/elements'),
    page('Options', 'reference/options'),
    page('Functions', 'reference/functions'),
    page('The kit', 'reference/kit'),
    page('Moves, views and effects', 'reference/games'),
    page('A table’s statechart', 'reference/sitting'),
    page('Command line', 'reference/command-line'),
    page('Formats and limits', 'reference/formats'),
    page('Compatibility', 'reference/compatibility'),
  ),
];
