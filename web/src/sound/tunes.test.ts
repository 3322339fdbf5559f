import { describe, expect, test } from "vitest";
import { arrange, pitchOf, signsOf, triadOf } from "./score";
import { TUNES } from "./tunes";

test("signs are read as a musician would", () => {
  expect(["A4", "Bb4", "F#5", "C4"].map(pitchOf)).toEqual([69, 70, 78, 60]);
  expect([triadOf("Gm"), triadOf("Bb")]).toEqual([
    [7, 10, 2],
    [10, 2, 5],
  ]);
});

describe.each(Object.entries(TUNES))("the %s", (_, tune) => {
  test("has full bars, and as many of melody as of chords", () => {
    const barsOf = (line: string) =>
      line.split("|").map((bar) => signsOf(bar).reduce((sum, { beats }) => sum + beats, 0));
    for (const { melody, chords } of tune.strains) {
      expect(barsOf(melody)).toEqual(barsOf(chords));
      expect(new Set(barsOf(melody))).toEqual(new Set([tune.beatsABar]));
    }
  });

  test("has a note of the chord on every beat", () => {
    for (const { melody, chords } of tune.strains) {
      const clashing = signsOf(melody).filter(({ sign, beat }) => {
        const chord = signsOf(chords).findLast((each) => each.beat <= beat)?.sign ?? "";
        return Number.isInteger(beat) && !triadOf(chord).includes(pitchOf(sign) % 12);
      });
      // One passing note to a strain is no fault.
      expect(clashing.length).toBeLessThan(2);
    }
  });

  test("ends on its first bass note, in the melody as in the bass", () => {
    const notes = arrange(tune);
    const lastOf = (isIt: (pitch: number, voice: string) => boolean) =>
      (notes.findLast(({ pitch, voice }) => isIt(pitch, voice))?.pitch ?? Number.NaN) % 12;
    const [home] = triadOf(signsOf(tune.strains[0]?.chords ?? "")[0]?.sign ?? "");
    expect(lastOf((_, voice) => voice === "recorder")).toBe(home);
    expect(lastOf((pitch, voice) => voice === "lute" && pitch < 53)).toBe(home);
  });
});
