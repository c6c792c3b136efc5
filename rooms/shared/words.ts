const count = (number: number): string => number.toLocaleString('en');
const list = (names: readonly string[]): string => new Intl.ListFormat('en-GB').format(names);

function span(seconds: number): string {
  const units = { day: 86_400, hour: 3_600, minute: 60, second: 1 };
  const [unit, size] = Object.entries(units).find(([, own]) => seconds % own === 0) ?? ['second', 1];
  return new Intl.NumberFormat('en', { style: 'unit', unit, unitDisplay: 'long' }).format(seconds / size);
}

/** All that a room says to its players. */
export const WORDS = {
  // Links and connections.
  notAServer: 'A server’s address must begin with http:// or https://.',
  notALink: 'That is not a link to a room.',
  brokenLink: 'This link has been cut short or changed. Ask for it again, and copy all of it.',
  unreachable: (server: string) => `The server at ${server} does not answer.`,
  unsent: 'There is no connection to the server, so nothing was sent.',
  left: 'You have left this room.',
  pageIsOlder: 'This page is older than its server. Reload it to go on.',
  serverIsOlder: 'The server is older than this page. Ask its keeper to update it.',
  trouble: 'The server cannot use its database just now. Try again in a moment.',
  noRoom: 'There is no such room. The link is wrong, or the room lay idle for too long and was deleted.',
  wrongKey: 'This link opens no seat. It has been changed, or its seat went to someone else before it was used.',
  full: 'Every seat in this room is taken.',

  // Settings.
  noSuchGame: (games: readonly string[]) => `The games are ${list(games)}.`,
  badSeat: (word: string) => `A seat in "players" is human, bot, or bot: and a level, not "${word}".`,
  seatCount: (most: number, given: number) =>
    `A room for this game has ${most > 2 ? `2 to ${most}` : 2} seats, not ${given}.`,
  seatsDiffer: (stated: unknown, seats: number) => `The options are for ${String(stated)} players, not ${seats}.`,
  badJson: (cause: string) => `The options are not valid JSON: ${cause}`,
  noDesk: 'A room has no zookeepor, so it cannot take the option "desk".',
  badRequest: (cause: string) => `The request was not understood. ${cause}`,
  badClock: (most: number) => `"clock" must be a number of seconds from 1 to ${count(most)}.`,
  noSetting: (name: string) => `There is no setting ${name}.`,

  // Limits.
  tooLarge: (most: number) => `A message may have at most ${count(most)} bytes.`,
  optionsTooLong: (most: number) => `A room’s options may have at most ${count(most)} characters.`,
  tooManyChoices: (most: number) => `These options give a player more than ${count(most)} moves to choose from.`,
  nameTooLong: (most: number) => `A name may have at most ${most} characters.`,
  tooManyAtOnce: (most: number) => `At most ${most} moves may be sent at once.`,
  tooFast: 'That is too much, too fast. Wait a few seconds.',
  tooManyRooms: (most: number) => `One address may make at most ${count(most)} rooms in a day.`,
  tooManyVisitors: (most: number) => `This room has reached its limit of ${count(most)} visitors.`,
  tooLong: (most: number) => `A game in a room may have at most ${count(most)} moves. You may still resign.`,

  // Moves.
  notAMove: 'That is not a move.',
  spectator: 'A spectator has no moves.',
  onlyByPost: 'That move belongs to games by post.',
  botHasSeat: 'A bot has taken your seat.',
  overtaken: 'Your seat has moved in the meantime, so this move was not made.',
  seatNotEmpty: 'Only an empty seat can be given to a bot.',
  notOver: 'The game is not over yet.',
  joinOnce: 'One connection serves one room.',
  player: (seat: number) => `Player ${seat + 1}`,
  bot: (seat: number) => `Bot ${seat + 1}`,

  // Making a room.
  room: 'Live room',
  titles: { jungle: 'Poo Fling King', barrel: 'Barrel of Monkeys', battle: 'Battle for Banana' },
  pitches: {
    jungle: 'Forage for ammunition, then fight by hidden bids.',
    barrel: 'Fill a barrel, but anyone may finish it.',
    battle: 'Two gorilla kingdoms, one magical banana.',
  },
  heading: 'Play a friend, now',
  promise: 'Make a room and send its link. Nobody needs an account.',
  game: 'Game',
  yourName: 'Your name',
  players: 'Players',
  length: 'Length',
  quick: 'Quick game',
  whole: 'Full game',
  clock: 'Time a turn',
  timeLeftLabel: 'Time left',
  noClock: 'No clock',
  span,
  switches: { ruins: 'Ruins', spiderMonkey: 'Spider monkey', transfers: 'Gifts between players' },
  moreOptions: 'More options',
  options: 'Options, parted by commas',
  examples: { jungle: 'cards=20, stamina=9', barrel: 'capacity=8, lastWeek=6', battle: 'holdTurns=3, rounds=20' },
  create: 'Make a room',
  opening: 'Opening the room…',
  retrying: 'The server does not answer. Trying again…',
  noBoard: 'The board could not be loaded. Reload the page to try again.',
  noServer: 'This room needs "server": the address of a rooms server.',
  cannotOpen: 'This room cannot be opened',
  backToRoom: 'Back to your room',

  // The lobby.
  invite: 'Invite',
  inviteHeading: 'Invite your friends',
  inviteAdvice: 'Whoever opens this link takes a free seat.',
  invitation: 'Invitation',
  copyInvitation: 'Copy the invitation',
  copy: 'Copy',
  copyOf: (label: string) => `Copy: ${label}`,
  copied: 'Copied',
  copyByHand: 'The link is selected. Copy it from there.',
  localOnly: 'This address works only on this computer.',
  seats: 'Seats',
  giveToBot: 'Give to a bot',
  botLevel: 'Bots’ level',
  levels: { easy: 'Easy', normal: 'Normal', hard: 'Hard' },
  clockAdvice: (seconds: number) =>
    `Each turn has ${span(seconds)}, and then a bot finishes it. The clock starts once everyone has come, or someone moves.`,
  seeBoard: 'See the board',
  invitedTo: (title: string) => `You are invited to ${title}`,
  sit: 'Take a seat',
  justWatch: 'Just watch',
  join: 'Join',

  // At the table.
  states: { you: 'you', here: 'here', away: 'away', bot: 'bot', empty: 'empty' },
  watching: 'Watching',
  yourTurn: (title: string) => `● Your turn · ${title}`,
  timeLeft: (seconds: number) =>
    seconds >= 3600
      ? `${Math.round(seconds / 3600)} h`
      : `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`,
  reconnecting: 'Reconnecting…',
  updated: 'This page is older than its server.',
  reload: 'Reload',
  react: 'React',
  reactions: {
    hello: 'Hello!',
    bravo: 'Well played!',
    thinking: 'Let me think.',
    oops: 'Oops!',
    poo: 'Take that!',
    thanks: 'Good game!',
  },
  menu: 'Room',
  menuHeading: 'This room',
  close: 'Close',
  ownLink: 'Your seat, for another device',
  ownLinkAdvice: 'Keep it to yourself: whoever has it plays as you.',
  watchLink: 'For spectators',
  newRoom: 'New room',
  resign: 'Resign',
  resignHeading: 'Resign this game?',
  resignAdvice: (seats: number) => (seats > 2 ? 'A bot will play your seat to the end.' : 'Your rival will win.'),
  keepPlaying: 'Keep playing',
  resignSurely: 'Yes, resign',

  // The end.
  rematch: 'Rematch',
  rematchAwaits: (names: readonly string[]) => `Waiting for ${list(names)}.`,
  rematchAsked: (names: readonly string[]) => `${list(names)} ${names.length > 1 ? 'want' : 'wants'} a rematch.`,
  over: 'The game is over.',
  watchReplay: 'Watch replay',
  replayLink: 'Replay',
} as const;
