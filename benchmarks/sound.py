"""Renders every tune, cue and ambience in Chromium, and measures levels and pitches.

From the repository's root: python -m benchmarks.sound [--keep FOLDER]
FOLDER gets a WAV file of each, to listen to.
"""

import argparse
import subprocess
import sys
from base64 import b64decode
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from playwright.sync_api import Page
from scipy.io import wavfile

from tests.browser.player import WEB, chromium

MOST_CENTS = 5
BUNDLE = """import { build } from "vite";
const lib = { entry: "src/sound/rehearsal.ts", name: "rehearsal", formats: ["iife"] };
const [built] = await build({ configFile: false, logLevel: "error", build: { lib, write: false } });
console.log(built.output[0].code);"""

Samples = NDArray[np.float32]


def rendered(page: Page, call: str) -> Samples:
    return np.frombuffer(b64decode(page.evaluate(f"rehearsal.{call}")), np.float32)


def cents_off(samples: Samples, pitch: int, rate: int) -> float:
    """Of the strongest frequency, wherever that lies."""
    size = 2**19
    spectrum = np.abs(np.fft.rfft(samples * np.hanning(len(samples)), size))
    hertz = int(spectrum.argmax()) * rate / size
    return abs(float(1200 * np.log2(hertz / 440)) - 100 * (pitch - 69))


def worst_tuning(page: Page, voice: str, rate: int) -> float:
    samples = rendered(page, f"scale('{voice}')")
    pitches = page.evaluate(f"rehearsal.compass('{voice}')")
    worst = max(
        cents_off(samples[int((at + 0.25) * rate) : int((at + 0.8) * rate)], pitch, rate)
        for at, pitch in enumerate(pitches)
    )
    print(f"{voice}: {len(pitches)} pitches, at most {worst:.1f} cents out")
    return worst


def loudest_of(page: Page, channel: str, rate: int, keep: Path | None) -> float:
    peaks = []
    for name in page.evaluate(f"Object.keys(rehearsal.PIECES.{channel})"):
        samples = rendered(page, f"PIECES.{channel}.{name}()")
        peaks.append(float(np.abs(samples).max()))
        level = 10 * np.log10(np.mean(samples**2))
        print(f"{name:9} {len(samples) / rate:4.0f} s  peak {peaks[-1]:.2f}  mean {level:.0f} dBFS")
        if keep:
            keep.mkdir(parents=True, exist_ok=True)
            wavfile.write(keep / f"{name}.wav", rate, samples)
    return max(peaks)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--keep", type=Path)
    keep = parser.parse_args().keep
    script = subprocess.check_output(["node", "--input-type=module", "-e", BUNDLE], cwd=WEB)
    with chromium() as browser:
        page = browser.new_page()
        page.add_script_tag(content=script.decode())
        rate = page.evaluate("rehearsal.SAMPLE_RATE")
        cents = max(worst_tuning(page, voice, rate) for voice in ("lute", "recorder"))
        peak = sum(loudest_of(page, each, rate, keep) for each in ("music", "ambience", "cues"))
    print(f"the three channels' peaks, at full volume and at one instant: {peak:.2f} of 1")
    return 0 if peak < 1 and cents <= MOST_CENTS else 1


if __name__ == "__main__":
    sys.exit(main())
