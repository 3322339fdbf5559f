import type { Instruments } from "./instruments";
import type { Channel } from "./volumes";

/** At full volume. Together they stay short of clipping. */
const LOUDEST: Record<Channel, number> = { music: 0.2, ambience: 0.42, cues: 0.4 };
const HALL = { seconds: 1.3, share: 0.35 };

export type Mixer = Record<Channel, GainNode>;

/** A silent fader for each channel. The music is played in a small hall. */
export function newMixer(context: BaseAudioContext, instruments: Instruments): Mixer {
  const fader = () => {
    const node = new GainNode(context, { gain: 0 });
    node.connect(context.destination);
    return node;
  };
  const mixer = { music: fader(), ambience: fader(), cues: fader() };
  const fading = (at: number) => 0.001 ** (at / (HALL.seconds * context.sampleRate));
  const buffer = instruments.bufferOf(HALL.seconds, (at) => (2 * Math.random() - 1) * fading(at));
  mixer.music
    .connect(new ConvolverNode(context, { buffer }))
    .connect(new GainNode(context, { gain: HALL.share }))
    .connect(context.destination);
  return mixer;
}

/** The ear hears a volume's square as even steps. */
export function setVolume(mixer: Mixer, channel: Channel, volume: number): void {
  const { gain, context } = mixer[channel];
  const share = Math.min(1, Math.max(0, volume / 100));
  gain.setTargetAtTime(LOUDEST[channel] * share ** 2, context.currentTime, 0.03);
}
