import type { Strain, Tune } from "./tunes";

export type Voice = "lute" | "recorder" | "trumpet" | "bell" | "drum" | "gun";

/** Times are in seconds, and the pitch is MIDI's: 69 is the A of 440 Hz. */
export interface Note {
  voice: Voice;
  at: number;
  length: number;
  pitch: number;
  level: number;
}

const SEMITONES: Record<string, number> = { C: 0, D: 2, E: 4, F: 5, G: 7, A: 9, B: 11 };
/** The lowest notes of the lute's bass and of its chords. */
const LOWEST = { bass: 41, chord: 53 };
const STRUM_BEATS = 0.035;
/** The last two bars are this much slower. */
const BROADENING = 0.25;

/** Each sign of a line of `tunes.ts`, with the beat on which it falls. */
export function signsOf(line: string): { sign: string; beat: number; beats: number }[] {
  let end = 0;
  return [...line.matchAll(/(\S+)\/([\d.]+)/g)].map(([, sign = "", length]) => {
    const [beat, beats] = [end, Number(length)];
    end += beats;
    return { sign, beat, beats };
  });
}

function classOf(sign: string): number {
  return (SEMITONES[sign.charAt(0)] ?? 0) + Number(sign[1] === "#") - Number(sign[1] === "b");
}

export function pitchOf(sign: string): number {
  return classOf(sign) + 12 * (Number(sign.at(-1)) + 1);
}

/** The root, the third and the fifth, each from 0 to 11. */
export function triadOf(sign: string): number[] {
  return [0, sign.endsWith("m") ? 3 : 4, 7].map((step) => (classOf(sign) + step) % 12);
}

function from(lowest: number, pitchClass: number): number {
  return lowest + ((pitchClass - lowest + 120) % 12);
}

export function phrase(voice: Voice, line: string, secondsABeat: number, level: number): Note[] {
  return signsOf(line).map(({ sign, beat, beats }) => {
    const [at, length] = [beat * secondsABeat, beats * secondsABeat];
    return { voice, at, length, pitch: pitchOf(sign), level };
  });
}

/** In beats. The lute plays the bass and, over it, plain chords or running broken ones. */
function accompany({ chords }: Strain, isBroken: boolean): Note[] {
  const signs = signsOf(chords);
  return signs.flatMap(({ sign, beat, beats }, place) => {
    const triad = triadOf(sign);
    const upper = triad.map((each) => from(LOWEST.chord, each)).sort((a, b) => a - b);
    const pluck = (after: number, pitch: number, level: number): Note => {
      return { voice: "lute", at: beat + after, length: beats - after, pitch, level };
    };
    const strum = (after: number) =>
      upper.map((pitch, string) => pluck(after + (string + 1) * STRUM_BEATS, pitch, 0.26));
    const bass = pluck(0, from(LOWEST.bass, triad[0] ?? 0), 0.7);
    if (place === signs.length - 1 || beats < 3) return [bass, ...strum(0)];
    if (!isBroken) return [bass, ...strum(beats - 2), ...strum(beats === 4 ? 0 : 2)];
    const figure = [0, 1, 2, 1, 0, 1, 2].slice(0, 2 * beats - 1);
    return [bass, ...figure.map((string, step) => pluck((step + 1) / 2, upper[string] ?? 0, 0.32))];
  });
}

function tabor(beats: number): Note[] {
  const figure = [0, 1, 1.5, 2];
  return Array.from({ length: beats / 3 - 1 }, (_, bar) => bar * 3).flatMap((bar) =>
    figure.map((beat): Note => {
      return { voice: "drum", at: bar + beat, length: 0.4, pitch: 50, level: beat ? 0.1 : 0.2 };
    }),
  );
}

/** The lutes play the tune through, and then the recorder takes it up. In order of time. */
export function arrange(tune: Tune): Note[] {
  const notes: Note[] = [];
  let end = 0;
  for (const voice of ["lute", "recorder"] as const) {
    for (const strain of tune.strains) {
      const isFull = voice === "recorder";
      const beats = signsOf(strain.chords).reduce((sum, chord) => sum + chord.beats, 0);
      const parts = [
        ...phrase(voice, strain.melody, 1, isFull ? 0.5 : 0.8),
        ...accompany(strain, isFull),
        ...(isFull && tune.hasTabor ? tabor(beats) : []),
      ];
      notes.push(...parts.map((note) => ({ ...note, at: end + note.at })));
      end += beats;
    }
  }
  const closing = end - 2 * tune.beatsABar;
  const time = (beat: number) =>
    ((beat + BROADENING * Math.max(0, beat - closing)) * 60) / tune.beatsAMinute;
  return notes
    .map((note) => ({
      ...note,
      at: time(note.at),
      length: time(note.at + note.length) - time(note.at),
    }))
    .sort((a, b) => a.at - b.at);
}
