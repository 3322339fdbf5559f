import { Ambience } from "./ambience";
import { CUES, type Cue } from "./cues";
import { Instruments } from "./instruments";
import { type Mixer, newMixer, setVolume } from "./mixer";
import { arrange, type Note } from "./score";
import { surroundings } from "./surroundings";
import { TUNES } from "./tunes";
import { CHANNELS, VOLUMES } from "./volumes";

const TICK_MS = 500;
/** In seconds: how far ahead notes are handed over, and the quiet before and between tunes. */
const AHEAD = 1.5;
const REST = { first: 2, between: 25 };
/** Cues of one kind that come closer together than this are heard as one. */
const LEAST_GAP = 0.3;

/** All that sounds. It keeps time by the context's clock, which stops while that is suspended. */
export class Band {
  private readonly instruments: Instruments;
  private readonly mixer: Mixer;
  private readonly ambience: Ambience;
  private readonly lastCued = new Map<Cue, number>();
  private coming: Note[] = [];
  private tunesPlayed = Math.floor(Math.random() * Object.keys(TUNES).length);
  private nextTuneAt = REST.first;

  constructor(private readonly context: AudioContext) {
    this.instruments = new Instruments(context);
    this.mixer = newMixer(context, this.instruments);
    this.ambience = new Ambience(context, this.instruments, this.mixer.ambience);
  }

  start(): void {
    for (const channel of CHANNELS) {
      VOLUMES[channel].subscribe((volume) => setVolume(this.mixer, channel, volume));
    }
    setInterval(() => this.tick(), TICK_MS);
  }

  cue(name: Cue): void {
    const now = this.context.currentTime;
    const isEcho = now - (this.lastCued.get(name) ?? -Infinity) < LEAST_GAP;
    if (this.context.state !== "running" || isEcho) return;
    this.lastCued.set(name, now);
    for (const note of CUES[name]) {
      this.instruments.play({ ...note, at: now + 0.03 + note.at }, this.mixer.cues);
    }
  }

  private tick(): void {
    if (this.context.state !== "running") return;
    const now = this.context.currentTime;
    this.ambience.follow(surroundings(), now);
    if (now >= this.nextTuneAt) this.takeUpTune(now + AHEAD);
    const due = this.coming.filter(({ at }) => at < now + AHEAD);
    this.coming = this.coming.slice(due.length);
    if (VOLUMES.music.peek() === 0) return;
    // After a stall, notes that are late would all sound at once.
    for (const note of due) if (note.at >= now) this.instruments.play(note, this.mixer.music);
  }

  private takeUpTune(start: number): void {
    const tunes = Object.values(TUNES);
    const notes = arrange(tunes[this.tunesPlayed++ % tunes.length] ?? TUNES.pavane);
    this.coming = notes.map((note) => ({ ...note, at: start + note.at }));
    this.nextTuneAt =
      start + Math.max(...notes.map(({ at, length }) => at + length)) + REST.between;
  }
}
