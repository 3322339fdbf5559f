// Renders the sound without playing it, for benchmarks/sound.py. It is no part of the bundle.

import { Ambience, type Surroundings } from "./ambience";
import { CUES } from "./cues";
import { Instruments } from "./instruments";
import { type Mixer, newMixer, setVolume } from "./mixer";
import { arrange, type Note, type Voice } from "./score";
import { TUNES } from "./tunes";
import type { Channel } from "./volumes";

export const SAMPLE_RATE = 44100;
const AMBIENT_SECONDS = 30;

type Playing = (instruments: Instruments, mixer: Mixer, context: BaseAudioContext) => void;

/** At full volume, as 32-bit samples in base 64. */
async function render(channel: Channel, seconds: number, play: Playing): Promise<string> {
  const context = new OfflineAudioContext(1, Math.ceil(seconds * SAMPLE_RATE), SAMPLE_RATE);
  const instruments = new Instruments(context);
  const mixer = newMixer(context, instruments);
  setVolume(mixer, channel, 100);
  play(instruments, mixer, context);
  const samples = (await context.startRendering()).getChannelData(0);
  const reader = new FileReader();
  reader.readAsDataURL(new Blob([samples]));
  await new Promise((done) => reader.addEventListener("load", done));
  return String(reader.result).split(",")[1] ?? "";
}

function perform(channel: Channel, notes: Note[]): Promise<string> {
  const end = Math.max(...notes.map(({ at, length }) => at + length));
  return render(channel, end + 2, (instruments, mixer) => {
    for (const note of notes) instruments.play({ ...note, at: note.at + 0.2 }, mixer[channel]);
  });
}

function surround(place: Surroundings): Promise<string> {
  return render("ambience", AMBIENT_SECONDS, (instruments, mixer, context) => {
    const ambience = new Ambience(context, instruments, mixer.ambience);
    for (let now = 0; now < AMBIENT_SECONDS; now++) ambience.follow(place, now);
  });
}

function each(channel: Channel, scores: [string, Note[]][]) {
  return Object.fromEntries(scores.map(([name, notes]) => [name, () => perform(channel, notes)]));
}

const scores = Object.entries(TUNES).map(([name, tune]): [string, Note[]] => [name, arrange(tune)]);

export const PIECES = {
  music: each("music", scores),
  ambience: {
    sea: () => surround({ sea: 1, town: 0 }),
    town: () => surround({ sea: 0, town: 1 }),
    both: () => surround({ sea: 1, town: 1 }),
  },
  cues: each("cues", Object.entries(CUES)),
};

/** Every pitch that the tunes give to a voice. */
export function compass(voice: Voice): number[] {
  const notes = scores.flatMap(([, notes]) => notes).filter((note) => note.voice === voice);
  return [...new Set(notes.map(({ pitch }) => pitch))];
}

/** The pitches alone, a second apart and without the hall. */
export function scale(voice: Voice): Promise<string> {
  const notes = compass(voice).map((pitch, at) => ({ voice, at, length: 0.6, pitch, level: 1 }));
  return perform("cues", notes);
}
