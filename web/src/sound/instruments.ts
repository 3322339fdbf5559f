import type { Note, Voice } from "./score";

const SILENT = 0.0001;
const STRING_SECONDS = 2.6;
/** A founder's bell: each partial's share of the struck note, its strength, and how long it rings. */
const BELL = [
  [0.5, 0.25, 1.3],
  [1, 0.6, 1],
  [1.19, 0.18, 0.7],
  [1.5, 0.1, 0.5],
  [2, 0.22, 0.45],
  [3.01, 0.07, 0.25],
] as const;

function hertzOf(pitch: number): number {
  return 440 * 2 ** ((pitch - 69) / 12);
}

/** Every sound is worked out here. None is a recording. */
export class Instruments {
  /** Some seconds of white noise. */
  readonly noise: AudioBuffer;
  private readonly strings = new Map<number, { buffer: AudioBuffer; playbackRate: number }>();

  constructor(private readonly context: BaseAudioContext) {
    this.noise = this.bufferOf(5, () => 2 * Math.random() - 1);
  }

  bufferOf(seconds: number, sample: (at: number, earlier: Float32Array) => number): AudioBuffer {
    const { sampleRate } = this.context;
    const buffer = new AudioBuffer({ length: Math.round(seconds * sampleRate), sampleRate });
    const samples = buffer.getChannelData(0);
    for (let at = 0; at < samples.length; at++) samples[at] = sample(at, samples);
    return buffer;
  }

  /** The note's time is on the context's clock. */
  play(note: Note, into: AudioNode): void {
    this.voices[note.voice](note, into);
  }

  private readonly voices: Record<Voice, (note: Note, into: AudioNode) => void> = {
    lute: (note, into) => {
      const string = new AudioBufferSourceNode(this.context, this.stringOf(note.pitch));
      this.held(string, note, 0.002, 0.3).connect(into);
    },
    recorder: (note, into) => {
      const tongued = { ...note, length: note.length - 0.05 };
      const pipe = this.tone(note.pitch, [1, 0.06, 0.16, 0.02, 0.03]);
      this.held(pipe, tongued, 0.035, 0.07).connect(into);
      const breath = this.held(this.hiss(), { ...tongued, level: 0.25 * note.level }, 0.01, 0.05);
      breath.connect(this.filter("bandpass", 2 * hertzOf(note.pitch), 7)).connect(into);
    },
    trumpet: (note, into) => {
      const horn = this.tone(note.pitch, [1, 0.8, 0.6, 0.4, 0.25, 0.12, 0.06]);
      this.held(horn, { ...note, length: note.length - 0.03 }, 0.025, 0.1).connect(into);
    },
    bell: (note, into) => {
      for (const [share, strength, ring] of BELL) {
        const frequency = share * hertzOf(note.pitch);
        const partial = { ...note, level: note.level * strength, length: ring * 4 * note.length };
        this.struck(new OscillatorNode(this.context, { frequency }), partial).connect(into);
      }
    },
    drum: (note, into) => {
      this.struck(this.thud(note), note).connect(into);
      const snare = this.struck(this.hiss(), { ...note, length: 0.15 });
      snare.connect(this.filter("bandpass", 1800, 0.8)).connect(into);
    },
    gun: (note, into) => {
      const blast = { ...note, length: 0.7 + note.length };
      this.struck(this.thud(note), { ...blast, level: 0.6 * note.level }).connect(into);
      const muffle = this.filter("lowpass", 2600, 0);
      muffle.frequency.setTargetAtTime(260, note.at, 0.12);
      this.struck(this.hiss(), blast).connect(muffle).connect(into);
    },
  };

  filter(type: BiquadFilterType, frequency: number, Q: number): BiquadFilterNode {
    return new BiquadFilterNode(this.context, { type, frequency, Q });
  }

  hiss(): AudioBufferSourceNode {
    return new AudioBufferSourceNode(this.context, { buffer: this.noise, loop: true });
  }

  /** Karplus and Strong's string: a pluck that runs round a loop, and is smoothed on each lap. */
  private stringOf(pitch: number) {
    const known = this.strings.get(pitch);
    if (known) return known;
    const { sampleRate } = this.context;
    const hertz = hertzOf(pitch);
    const lap = Math.round(sampleRate / hertz);
    const kept = 0.01 ** (1 / (hertz * STRING_SECONDS));
    // A string drawn aside near the bridge, as the sum of its first harmonics.
    const pluck = (along: number) => {
      let sum = 0;
      for (let n = 1; n <= Math.min(18, lap / 4); n++) {
        sum += (Math.sin(n * 0.55) * Math.sin(2 * Math.PI * n * along)) / n ** 1.45;
      }
      return 0.8 * sum;
    };
    const buffer = this.bufferOf(STRING_SECONDS, (at, earlier) =>
      at <= lap
        ? pluck(at / lap)
        : (kept * ((earlier[at - lap] ?? 0) + (earlier[at - lap - 1] ?? 0))) / 2,
    );
    // The smoothing adds half a sample to the lap, and the rate makes up for the rounding.
    const string = { buffer, playbackRate: (hertz * (lap + 0.5)) / sampleRate };
    this.strings.set(pitch, string);
    return string;
  }

  private tone(pitch: number, harmonics: number[]): OscillatorNode {
    const periodicWave = new PeriodicWave(this.context, { imag: [0, ...harmonics] });
    return new OscillatorNode(this.context, { periodicWave, frequency: hertzOf(pitch) });
  }

  private thud({ at, pitch }: Note): OscillatorNode {
    const skin = new OscillatorNode(this.context, { frequency: 1.8 * hertzOf(pitch) });
    skin.frequency.setTargetAtTime(hertzOf(pitch), at, 0.03);
    return skin;
  }

  private held(source: AudioScheduledSourceNode, note: Note, attack: number, release: number) {
    const { at, length, level } = note;
    const envelope = new GainNode(this.context, { gain: 0 });
    envelope.gain
      .setTargetAtTime(level, at, attack / 2)
      .setTargetAtTime(0, at + length, release / 4);
    source.start(at);
    source.stop(at + length + 2 * release);
    return source.connect(envelope);
  }

  private struck(source: AudioScheduledSourceNode, { at, length, level }: Note) {
    const envelope = new GainNode(this.context, { gain: 0 });
    envelope.gain.setValueAtTime(0, at).linearRampToValueAtTime(level, at + 0.003);
    envelope.gain.exponentialRampToValueAtTime(SILENT, at + length);
    source.start(at);
    source.stop(at + length);
    return source.connect(envelope);
  }
}
