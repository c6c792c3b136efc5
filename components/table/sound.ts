/** A table's sounds. Each is a few sliding notes, made on the spot, so there is no file to fetch. */
import { readStored, store } from '../storage/store.js';

/** The wave, the seconds that each note lasts, how far it slides, and the notes in hertz. */
const SOUNDS = {
  step: ['triangle', 0.07, 0.6, [320]],
  munch: ['square', 0.07, 0.5, [260, 200, 240]],
  rattle: ['square', 0.04, 0.4, [900, 620, 780, 540]],
  chirp: ['sine', 0.09, 1.5, [620, 830]],
  thud: ['sawtooth', 0.3, 0.2, [190]],
  boom: ['sawtooth', 0.25, 0.25, [150, 110, 80]],
  fanfare: ['triangle', 0.16, 1, [392, 523, 659, 784, 659, 784]],
} as const;

export type Sound = keyof typeof SOUNDS;

const KEY = 'sound';
const VOLUME = 0.09;

let audio: AudioContext | undefined;

export class Speaker {
  /** The page's `sound` attribute. */
  wanted = false;
  private chosen: boolean | undefined;

  /** The player's own choice, here or on an earlier visit, comes before the page's. */
  get on(): boolean {
    return this.chosen ?? (readStored(KEY) ?? (this.wanted ? 'on' : 'off')) === 'on';
  }

  toggle(remember: boolean): void {
    const on = !this.on;
    this.chosen = remember && store(KEY, on ? 'on' : 'off') ? undefined : on;
    this.play('chirp');
  }

  play(sound: Sound | undefined): void {
    // A browser allows no sound before the first press.
    if (!sound || !this.on || navigator.userActivation?.hasBeenActive === false) return;
    const context = (audio ??= new AudioContext());
    void context.resume();
    const [type, length, slide, notes] = SOUNDS[sound];
    notes.forEach((frequency, index) => {
      const start = context.currentTime + index * length;
      const tone = new OscillatorNode(context, { type });
      const level = new GainNode(context);
      tone.frequency.setValueAtTime(frequency, start).exponentialRampToValueAtTime(frequency * slide, start + length);
      level.gain.setValueAtTime(VOLUME, start).linearRampToValueAtTime(0, start + length);
      tone.connect(level).connect(context.destination);
      tone.start(start);
      tone.stop(start + length);
    });
  }
}
