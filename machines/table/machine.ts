/** The statechart of a sitting: all that happens at one table, from its tag to the end of a game. */
import { assertEvent, assign, enqueueActions, raise, sendTo, setup } from 'xstate';
import { GameError } from '../core/errors.js';
import { BotError } from '../core/own-bot.js';
import { say } from '../lang/say.js';
import { actors } from './actors.js';
import { dealt, jumped, laid, opened, received, replayOf, shownNext, sought, untold } from './changes.js';
import { eager, entriesOf, USUAL_PACE } from './reel.js';
import { isGame, type Notice, type Opening } from './seating.js';
import { curtainFor, hasLanded, isCaughtUp, isOpen, personDue, waitOf } from './sitting.js';
import type { Given, News, Sitting, SittingEvent } from './sitting.js';
import { WORDS } from './words.js';

/** How long a count that was peeked at stays on show, in milliseconds. */
export const PEEK = 4000;

const isFault = (notice: Notice | undefined): notice is Notice & { cause: string } =>
  notice?.kind === 'damaged' || notice?.kind === 'lineup';

/** What the page is told of a game that is put on the table, or of what stood in its way. */
function newsOf(outcome: Opening | Notice): News[] {
  const notice = 'kind' in outcome ? outcome : outcome.notice;
  const faults: News[] = isFault(notice) ? [{ type: 'game-error', detail: { message: notice.cause } }] : [];
  if ('kind' in outcome || !isGame(outcome.mode)) return faults;
  const { screen } = outcome.seating;
  return [...faults, { type: 'game-start', detail: { names: screen.names, options: screen.view().options } }];
}

const chart = setup({
  types: {} as { context: Sitting; events: SittingEvent; emitted: News; input: Given },
  actors,
  delays: {
    beat: ({ context }) => waitOf(context, 0),
    pause: ({ context }) => waitOf(context, 1),
    peek: PEEK,
  },
  guards: {
    faulty: ({ context }) => !!context.error,
    warning: ({ context }) => context.notice?.kind === 'unsaved',
    noGame: ({ context }) => !context.seating,
    forStart: ({ context }) => context.mode === 'start',
    forReplay: ({ context }) => context.mode === 'replay',
    forDiagram: ({ context }) => context.mode === 'diagram',
    forPost: ({ context }) => context.mode === 'post',
    frameDue: ({ context }) => !isCaughtUp(context) && !waitOf(context, 0),
    caughtUp: ({ context }) => isCaughtUp(context),
    behind: ({ context }) => !isCaughtUp(context),
    question: ({ context }) => !!context.seating!.question,
    decided: ({ context }) => !!context.seating!.screen.result,
    covered: ({ context }) => curtainFor(context) !== undefined,
    peeked: ({ context }) => context.peeker !== undefined,
    personDue: ({ context }) => personDue(context) !== undefined,
    seen: ({ context }) => !context.resting,
    mayPlay: ({ context, event }) =>
      event.type === 'play' && context.seating!.seats.includes(event.seat) && isOpen(context),
    mayHint: ({ context }) => isOpen(context) && personDue(context) !== undefined,
    mayUndo: ({ context }) => !!context.seating!.undo,
    landed: ({ context }) => hasLanded(context),
    autoplay: ({ context }) => context.dealer!.settings.autoplay && !isCaughtUp(context),
    // A replay that the reader started stops at a comment, to be read.
    atStop: ({ context }) =>
      isCaughtUp(context) ||
      (!context.dealer!.settings.autoplay &&
        replayOf(context).comments.some(({ after }) => after === context.reel!.log.length)),
  },
  actions: {
    lay: enqueueActions(({ context, event, enqueue, self }) => {
      assertEvent(event, 'lay');
      context.dealer?.saves?.release();
      const { dealer, dealt: outcome } = laid(context, event, (own) => self.send(own));
      enqueue.assign({ dealer, notice: undefined });
      if (outcome instanceof GameError) {
        enqueue.assign({ error: outcome.message, mode: undefined, seating: undefined, reel: undefined });
        enqueue.emit({ type: 'game-error', detail: { message: outcome.message } });
      } else {
        enqueue.assign(({ context: now }) => opened(now, outcome, 'tag'));
        for (const news of newsOf(outcome)) enqueue.emit(news);
        // Its neighbours claim their own saves first.
        if (outcome.fresh) enqueue(() => queueMicrotask(() => self.send({ type: 'offerSpare' })));
      }
      enqueue.raise({ type: 'seated' });
    }),
    deal: enqueueActions(({ context, event, enqueue }) => {
      const outcome = dealt(context, event);
      if (!outcome) return;
      enqueue.assign('kind' in outcome ? { notice: outcome } : opened(context, outcome, 'reader'));
      for (const news of newsOf(outcome)) enqueue.emit(news);
      if ('seating' in outcome) enqueue.raise({ type: 'seated' });
    }),
    tell: enqueueActions(({ context, enqueue }) => {
      const [news, change] = untold(context);
      enqueue.assign(change);
      for (const one of news) enqueue.emit(one);
    }),
    offerSpare: assign(({ context: { notice, dealer } }) => {
      const [save] = dealer?.saves?.spare() ?? [];
      return { notice: notice ?? (save && { kind: 'spare' as const, save }) };
    }),
    warn: assign(({ context }) => (context.warned ? {} : { warned: true, notice: { kind: 'unsaved' as const } })),
    dismiss: assign({ notice: undefined }),
    forgetWarning: assign({ warned: false }),
    note: assign(({ event }) => {
      assertEvent(event, ['pace', 'sight', 'say']);
      const { type: _, ...change } = event;
      return change;
    }),
    claimSaves: ({ context }) => context.dealer?.saves?.claim(),
    releaseSaves: ({ context }) => context.dealer?.saves?.release(),
    store: sendTo('storage', { type: 'keep' }),
    receive: assign(({ context, event }) => {
      assertEvent(event, 'frames');
      return received(context, event.frames);
    }),
    jump: assign(({ context }) => (context.seating ? jumped(context) : {})),
    showNext: assign(({ context }) => shownNext(context)),
    hurry: assign({ hurried: true }),
    lift: assign(({ context }) => ({ lifted: curtainFor(context) })),
    peek: assign(({ event }) => ({ peeker: event.type === 'peek' ? event.seat : undefined, lifted: undefined })),
    send: assign(({ context: { reel, hurried }, event }) => {
      assertEvent(event, 'play');
      const sent = { ...event, after: entriesOf(reel!).length };
      return { sent, reel: eager(reel!), hurried: hurried && !!event.forced };
    }),
    seek: assign(({ context, event }) => {
      assertEvent(event, 'seek');
      return sought(context, event.place);
    }),
    askCoach: enqueueActions(({ event, enqueue }) => {
      enqueue.assign({ review: 0 });
      enqueue.sendTo('coach', event);
    }),
    // A finished review opens at its worst moment.
    hearCoach: enqueueActions(({ event, enqueue }) => {
      assertEvent(event, 'coached');
      const { review } = event;
      enqueue.assign({ review });
      if (review === undefined) enqueue.sendTo('coach', event);
      if (typeof review === 'object' && review.moments[0])
        enqueue.raise({ type: 'seek', place: review.moments[0].index });
    }),
    rewindIfOver: assign(({ context }) => (isCaughtUp(context) ? sought(context, 0) : {})),
    stepOn: assign(({ context }) => {
      const place = context.reel!.log.length;
      const replay = replayOf(context);
      return sought(context, context.pace ? replay.beside(place, 1) : (replay.nextComment(place) ?? replay.length));
    }),
  },
});

type State = Parameters<typeof chart.createStateConfig>[0];

const FRAMES = {
  src: 'frames',
  input: ({ context: { mode, seating, reel } }: { context: Sitting }) => ({
    chair: seating!.screen,
    known: (mode === 'replay' ? seating!.screen.log() : entriesOf(reel!)).length,
  }),
} as const;

/** What the people at the screen see. `gates` are the states that stand between them and the game. */
const screen = (gates: Record<string, [guard: 'question' | 'covered' | 'peeked', state: State]>): State => ({
  initial: 'next',
  on: {
    frames: { actions: ['receive', 'store', 'tell'], target: '.next' },
    pace: { actions: 'note', target: '.next' },
    sight: { actions: 'note', target: '.next' },
    skip: { actions: 'hurry', target: '.next' },
    retry: { actions: ['dismiss', 'forgetWarning', 'store'] },
  },
  states: {
    next: {
      always: [
        { guard: 'frameDue', actions: 'showNext', target: 'next', reenter: true },
        { guard: 'behind', target: 'showing' },
        { actions: raise({ type: 'shown' }), target: 'latest' },
      ],
    },
    showing: { after: { beat: { actions: 'showNext', target: 'next' } } },
    latest: {
      always: [
        ...Object.entries(gates).map(([target, [guard]]) => ({ guard, target })),
        { guard: 'decided', target: 'over' },
        { guard: 'personDue', target: 'personsTurn' },
        { target: 'othersTurn' },
      ],
    },
    ...Object.fromEntries(Object.entries(gates).map(([name, [, state]]) => [name, state])),
    personsTurn: { on: { peek: { actions: 'peek', target: 'latest' } } },
    othersTurn: { on: { peek: { actions: 'peek', target: 'latest' } } },
    over: {},
  },
});

/** Once the screen has caught up and paused, a bot may move, in turn or out of it. */
const bots: State = {
  initial: 'idle',
  on: { frames: '.idle', shown: { guard: 'caughtUp', target: '.pausing' } },
  states: {
    idle: {},
    pausing: { after: { pause: [{ guard: 'seen', target: 'botsTurn' }, { target: 'idle' }] } },
    botsTurn: {
      invoke: {
        src: 'bots',
        input: ({ context }) => context.seating!,
        onDone: {
          target: 'idle',
          // To see a move come by itself would tell the others of a hand.
          actions: enqueueActions(({ context, event: { output: forced }, enqueue }) =>
            forced && !context.terms.game.lastingSecrets
              ? enqueue.raise({ type: 'play', ...forced })
              : enqueue.assign({ hurried: false }),
          ),
        },
        onError: [
          {
            guard: ({ event }) => event.error instanceof BotError,
            target: 'pausing',
            actions: enqueueActions(({ event, enqueue }) => {
              const { message } = event.error as BotError;
              enqueue.assign({ notice: { kind: 'bot', cause: `${WORDS.botFailed} ${message}` } });
              enqueue.emit({ type: 'game-error', detail: { message } });
            }),
          },
          { target: 'idle', actions: ({ event }) => console.error(event.error) },
        ],
      },
    },
  },
};

/** One request to the chair at a time. Until it is answered and its move has come back, another is not heard. */
const hand: State = {
  initial: 'ready',
  states: {
    ready: {
      on: {
        play: { guard: 'mayPlay', actions: 'send', target: 'sending' },
        undo: { guard: 'mayUndo', target: 'undoing' },
      },
    },
    sending: {
      tags: 'pending',
      invoke: {
        src: 'chair',
        input: ({ context }) => ({ seating: context.seating!, request: context.sent! }),
        onDone: [
          { guard: ({ event }) => event.output.ok, target: 'landing' },
          {
            target: 'ready',
            actions: assign({ message: ({ event: { output } }) => (output.ok ? '' : say(output, output.message)) }),
          },
        ],
        onError: { target: 'ready', actions: assign({ message: () => WORDS.noAnswer }) },
      },
    },
    landing: { tags: 'pending', always: { guard: 'landed', actions: raise({ type: 'shown' }), target: 'ready' } },
    undoing: {
      tags: 'pending',
      invoke: {
        src: 'undoing',
        input: ({ context }) => context.seating!,
        onDone: {
          target: 'ready',
          actions: assign({ message: ({ event }) => (event.output ? WORDS.undone : WORDS.nothingToUndo) }),
        },
        onError: { target: 'ready', actions: assign({ message: () => WORDS.noAnswer }) },
      },
    },
  },
};

/** A hint is for the position that it was asked in. */
const advice: State = {
  initial: 'none',
  on: { frames: '.none' },
  states: {
    none: { on: { hint: { guard: 'mayHint', target: 'thinking' } } },
    thinking: {
      invoke: {
        src: 'adviser',
        input: ({ context }) => context.seating!.chair(personDue(context)!),
        onDone: { target: 'none', actions: assign({ hint: ({ event }) => event.output }) },
        onError: { target: 'none', actions: assign({ message: () => WORDS.noAnswer }) },
      },
    },
  },
};

const live = (regions: Record<string, State>): State => ({
  type: 'parallel',
  entry: 'tell',
  invoke: [FRAMES, { id: 'storage', src: 'storage', input: ({ context }) => context.seating! }],
  states: regions,
});

export const sitting = chart.createMachine({
  id: 'sitting',
  context: ({ input }) => ({
    ...input,
    ...{ pace: USUAL_PACE, hurried: false, resting: true, message: '', warned: false, told: 0, ended: false },
  }),
  initial: 'empty',
  on: {
    lay: { actions: 'lay' },
    link: { actions: 'deal' },
    start: { actions: 'deal' },
    learn: { actions: 'deal' },
    resume: { actions: 'deal' },
    fetch: { actions: 'deal' },
    again: { actions: 'deal' },
    home: { actions: 'deal' },
    watch: { actions: 'deal' },
    open: { actions: 'deal' },
    seated: '.seating',
    leave: '.away',
    pace: { actions: 'note' },
    sight: { actions: 'note' },
    say: { actions: 'note' },
    saved: { guard: 'warning', actions: ['dismiss', 'forgetWarning'] },
    unsaved: { actions: 'warn' },
    offerSpare: { actions: 'offerSpare' },
    dismiss: { actions: 'dismiss' },
  },
  states: {
    empty: {},
    failed: {},
    /** Off the page, with no timer or listener left behind. */
    away: { entry: 'releaseSaves', on: { return: { actions: ['claimSaves', 'jump'], target: 'seating' } } },
    seating: {
      always: [
        { guard: 'faulty', target: 'failed' },
        { guard: 'noGame', target: 'empty' },
        { guard: 'forStart', target: 'start' },
        { guard: 'forReplay', target: 'replay' },
        { guard: 'forDiagram', target: 'diagram' },
        { guard: 'forPost', target: 'post' },
        { target: 'play' },
      ],
    },
    start: {},
    diagram: { invoke: FRAMES, on: { frames: { actions: 'receive' } } },
    /** A game at one screen or in a chair, the guided turn, or a try at a puzzle. */
    play: live({
      screen: screen({
        curtain: [
          'covered',
          {
            tags: 'curtain',
            on: { lift: { actions: 'lift', target: 'latest' }, peek: { actions: 'peek', target: 'latest' } },
          },
        ],
        peeking: [
          'peeked',
          {
            on: { peek: { actions: 'peek', target: 'latest' } },
            after: { peek: { actions: 'peek', target: 'latest' } },
          },
        ],
      }),
      hand,
      bots,
      advice,
    }),
    post: {
      ...live({ screen: screen({ asking: ['question', {}] }), hand, bots }),
      on: { reseat: { actions: 'jump', target: 'seating' } },
    },
    replay: {
      entry: 'tell',
      invoke: [
        FRAMES,
        {
          id: 'coach',
          src: 'coaching',
          input: ({ context: { terms, seating, review } }) => ({
            coach: terms.coach!,
            match: seating!.match!,
            due: typeof review === 'number',
          }),
        },
      ],
      initial: 'opening',
      on: {
        frames: { actions: ['receive', 'tell'] },
        seek: { actions: 'seek', target: '.paused' },
        pause: '.paused',
        playOn: { actions: 'deal' },
        review: { actions: 'askCoach', target: '.paused' },
        coached: { actions: 'hearCoach' },
      },
      states: {
        opening: { always: [{ guard: 'autoplay', target: 'playing' }, { target: 'paused' }] },
        paused: { on: { toggle: { actions: 'rewindIfOver', target: 'playing' } } },
        playing: {
          tags: 'playing',
          on: {
            toggle: 'paused',
            sight: { actions: 'note', target: 'playing', reenter: true },
            pace: { actions: 'note', target: 'playing', reenter: true },
          },
          after: { pause: { guard: 'seen', actions: 'stepOn', target: 'stepped' } },
        },
        stepped: { always: [{ guard: 'atStop', target: 'paused' }, { target: 'playing' }] },
      },
    },
  },
});
