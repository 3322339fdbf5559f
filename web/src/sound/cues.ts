import { type Note, phrase } from "./score";

function later(seconds: number, notes: Note[]): Note[] {
  return notes.map((note) => ({ ...note, at: note.at + seconds }));
}

const coins = phrase("bell", "E7/1 B7/.7 G#7/1.2 E7/.6 B7/3", 0.07, 0.35);
const volley = [
  ...phrase("gun", "A1/2.5 C2/1.5 G1/9", 0.08, 0.75),
  ...phrase("drum", "D3/1 D3/1 D3/1 D3/1 D3/3", 0.07, 0.3),
];

/** Whatever one of these says is also on the screen. */
export const CUES = {
  sale: coins,
  founding: [
    ...phrase("bell", "G5/1 D5/1 B4/1 G4/5", 0.36, 0.5),
    ...later(1.08, phrase("lute", "G2/4", 0.5, 0.7)),
  ],
  turn: [
    ...phrase("lute", "D4/1 G4/1 D5/8", 0.11, 0.6),
    ...later(0.22, phrase("bell", "D6/1", 1.1, 0.14)),
  ],
  battle: volley,
  won: [...volley, ...later(0.55, phrase("trumpet", "G4/1 C5/1 E5/1 G5/4", 0.12, 0.4))],
  lost: [...volley, ...later(0.55, phrase("trumpet", "Eb4/2 D4/2 C4/5", 0.13, 0.4))],
};

export type Cue = keyof typeof CUES;
