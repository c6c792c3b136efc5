export const WORDS = {
  title: 'Monkey games by post',
  pitch:
    'Play in any forum, chat or mail thread. Take your turn here, copy the post, and send it. There is no server and no account.',
  answer: 'Is it your turn?',
  pasteHere: 'Paste the latest post, its link or the whole thread',
  open: 'Open',
  invite: 'Invite others to a game',
  home: '‹ All games',
};
