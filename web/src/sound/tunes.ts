/**
 * Dances in the manner of the sixteenth century, written for this game. The first two grounds are
 * the period's common stock. A note or a chord is followed by its beats, and bars by "|".
 */

export interface Strain {
  melody: string;
  chords: string;
}

export interface Tune {
  beatsAMinute: number;
  beatsABar: 3 | 4;
  hasTabor?: boolean;
  strains: Strain[];
}

const PASSAMEZZO = "Gm/4 | F/4 | Gm/4 | D/4 | Bb/4 | F/4 | Gm/2 D/2 | G/4";

const pavane: Tune = {
  beatsAMinute: 72,
  beatsABar: 4,
  strains: [
    {
      chords: PASSAMEZZO,
      melody: `G4/2 Bb4/1 C5/.5 Bb4/.5 | A4/1.5 Bb4/.5 C5/2 | Bb4/1 D5/1 Bb4/1 G4/1 |
        A4/1.5 G4/.5 F#4/2 | F4/1 Bb4/1 D5/1.5 Eb5/.5 | C5/1 F5/1 C5/1 A4/1 |
        Bb4/1.5 A4/.25 G4/.25 A4/1 F#4/1 | G4/4`,
    },
    {
      chords: PASSAMEZZO,
      melody: `D5/1 G5/1 D5/.5 C5/.5 Bb4/1 | C5/.5 D5/.5 C5/.5 Bb4/.5 A4/1 F4/1 |
        Bb4/.5 A4/.5 G4/.5 A4/.5 Bb4/.5 C5/.5 D5/1 | F#5/1.5 E5/.5 D5/2 |
        D5/.5 Eb5/.5 F5/1 D5/1 Bb4/1 | A4/.5 Bb4/.5 C5/1 F5/1 C5/1 |
        Bb4/.5 C5/.5 Bb4/.5 G4/.5 A4/1.5 F#4/.5 | G4/4`,
    },
  ],
};

const folia: Tune = {
  beatsAMinute: 78,
  beatsABar: 3,
  strains: [
    {
      chords: "Dm/3 | A/3 | Dm/3 | C/3 | F/3 | C/3 | Dm/3 | A/3",
      melody: `A4/1 D5/1.5 F5/.5 | E5/1 C#5/1.5 A4/.5 | F5/1 D5/1.5 F5/.5 | G5/1 E5/1.5 C5/.5 |
        A4/1 C5/1.5 F5/.5 | E5/1 G5/1 E5/1 | F5/.5 E5/.5 D5/1.5 F5/.5 | E5/3`,
    },
    {
      chords: "Dm/3 | A/3 | Dm/3 | C/3 | F/3 | C/3 | Dm/1 A/2 | Dm/3",
      melody: `F5/1 A5/1.5 F5/.5 | E5/.5 D5/.5 C#5/1 E5/1 | D5/1 A4/1.5 D5/.5 |
        E5/.5 D5/.5 C5/1 G4/1 | A4/.5 Bb4/.5 C5/1 F5/1 | G5/1.5 F5/.5 E5/1 |
        F5/1 E5/1.5 C#5/.5 | D5/3`,
    },
  ],
};

const galliard: Tune = {
  beatsAMinute: 116,
  beatsABar: 3,
  hasTabor: true,
  strains: [
    {
      chords: "F/3 | Bb/3 | C/3 | F/3 | Dm/3 | Gm/3 | C/3 | F/3",
      melody: `A4/1 A4/1 C5/1 | D5/1.5 C5/.5 Bb4/1 | G4/1 C5/1 E5/1 | F5/2 C5/1 |
        D5/1 F5/1 D5/1 | Bb4/1.5 A4/.5 G4/1 | G4/1.5 F4/.5 E4/1 | F4/3`,
    },
    {
      chords: "Eb/3 | Bb/3 | F/3 | C/3 | Dm/3 | Bb/3 | C/3 | F/3",
      melody: `G5/1.5 F5/.5 Eb5/1 | D5/1 F5/1 D5/1 | C5/1.5 Bb4/.5 A4/1 | E5/2 C5/1 |
        F5/.5 E5/.5 D5/1 A4/1 | Bb4/.5 C5/.5 D5/1 F5/1 | E5/1.5 D5/.5 E5/1 | F5/3`,
    },
  ],
};

const almain: Tune = {
  beatsAMinute: 92,
  beatsABar: 4,
  strains: [
    {
      chords: "G/4 | C/4 | G/4 | D/4 | Em/4 | C/4 | D/4 | G/4",
      melody: `B4/1 D5/1 B4/.5 A4/.5 G4/1 | E5/1.5 D5/.5 C5/1 E5/1 | D5/1 G5/1 D5/.5 C5/.5 B4/1 |
        A4/1.5 G4/.5 F#4/1 A4/1 | G4/.5 A4/.5 B4/1 E5/1 B4/1 | C5/.5 D5/.5 E5/1 G5/1 E5/1 |
        D5/.5 C5/.5 A4/1 F#4/1 A4/1 | G4/4`,
    },
    {
      chords: "F/4 | C/4 | Am/4 | E/4 | C/4 | G/4 | D/4 | G/4",
      melody: `A4/1 C5/1 F5/1.5 D5/.5 | E5/1 C5/1 G4/2 | C5/.5 B4/.5 A4/1 E5/1 C5/1 |
        B4/1.5 A4/.5 G#4/2 | E5/1 G5/1 E5/.5 D5/.5 C5/1 | B4/.5 C5/.5 D5/1 G5/1 B4/1 |
        A4/1 D5/1 A4/1 F#4/1 | G4/4`,
    },
  ],
};

export const TUNES = { pavane, galliard, folia, almain };
