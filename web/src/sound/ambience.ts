import type { Instruments } from "./instruments";
import { type Note, phrase } from "./score";

/** How much of each is heard, from 0 to 1. */
export interface Surroundings {
  sea: number;
  town: number;
}

const FADE_SECONDS = 0.8;
const TRADES: Note[][] = [
  // An anvil, a shipwright's mallet, a horse on the cobbles, and the church.
  phrase("bell", "A6/1 A6/1 A6/.5 A6/1", 0.42, 0.12).map((note) => ({ ...note, length: 0.07 })),
  phrase("drum", "A3/1 A3/1 A3/1 G3/1 A3/1", 0.33, 0.16).map((note) => ({ ...note, length: 0.1 })),
  phrase("drum", "E5/1 B4/2 ".repeat(7), 0.13, 0.07).map((note) => ({ ...note, length: 0.06 })),
  phrase("bell", "D4/1 D4/1", 1.7, 0.14),
];

/** Surf, and a town's murmur with its trades. */
export class Ambience {
  private readonly sea: GainNode;
  private readonly town: GainNode;
  private nextTradeAt = 0;
  private trades = 0;

  constructor(
    private readonly context: BaseAudioContext,
    private readonly instruments: Instruments,
    into: AudioNode,
  ) {
    this.sea = new GainNode(context, { gain: 0 });
    this.town = new GainNode(context, { gain: 0 });
    this.sea.connect(into);
    this.town.connect(into);
    // The swells' periods share no measure, so the surf does not repeat.
    this.swell(this.sea, instruments.filter("lowpass", 380, 0), 1, 8.3);
    this.swell(this.sea, instruments.filter("lowpass", 900, 0), 0.4, 12.7);
    this.swell(this.sea, instruments.filter("bandpass", 2400, 0.6), 0.07, 5.9);
    // Far voices: noise about the pitches of vowels, at the pace of syllables.
    this.swell(this.town, instruments.filter("bandpass", 310, 4), 1.1, 0.61);
    this.swell(this.town, instruments.filter("bandpass", 540, 5), 0.8, 0.37);
    this.swell(this.town, instruments.filter("bandpass", 1050, 6), 0.35, 0.29);
  }

  /** To be called every second or so. */
  follow({ sea, town }: Surroundings, now: number): void {
    this.sea.gain.setTargetAtTime(sea, now, FADE_SECONDS);
    this.town.gain.setTargetAtTime(town, now, FADE_SECONDS);
    if (town === 0 || now < this.nextTradeAt) return;
    for (const note of TRADES[this.trades++ % TRADES.length] ?? []) {
      this.instruments.play({ ...note, at: now + 0.5 + note.at }, this.town);
    }
    this.nextTradeAt = now + 5 + 7 * Math.random();
  }

  private swell(into: AudioNode, colour: BiquadFilterNode, level: number, period: number): void {
    const { context, instruments } = this;
    const height = new GainNode(context, { gain: 0.6 * level });
    const tide = new OscillatorNode(context, { frequency: 1 / period });
    tide.connect(new GainNode(context, { gain: 0.4 * level })).connect(height.gain);
    const hiss = instruments.hiss();
    hiss.connect(colour).connect(height).connect(into);
    hiss.start(0, Math.random() * instruments.noise.duration);
    tide.start();
  }
}
