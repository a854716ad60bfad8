// Every sound, made on the spot from tones and noise.

import { on } from "./dom.js";
import { prefers } from "./preferences.js";

/** @type {AudioContext | undefined} */
let audio;

/**
 * A gain that strikes at `start` and dies away.
 * @param {AudioContext} audio
 * @param {number} start
 * @param {number} seconds
 * @param {number} volume
 */
function envelope(audio, start, seconds, volume) {
  const node = new GainNode(audio, { gain: 0 });
  node.gain.setValueAtTime(0, start);
  node.gain.linearRampToValueAtTime(volume, start + 0.012);
  node.gain.exponentialRampToValueAtTime(0.0005, start + seconds);
  node.connect(audio.destination);
  return node;
}

/**
 * @param {number} note In semitones from the C above middle C.
 * @param {{after?: number, seconds?: number, volume?: number, bend?: number, type?: OscillatorType}} [shape]
 */
function tone(note, { after = 0, seconds = 0.5, volume = 0.1, bend = 0, type = "triangle" } = {}) {
  if (!audio) return;
  const start = audio.currentTime + after;
  const wave = new OscillatorNode(audio, { type, frequency: 523.25 * 2 ** (note / 12) });
  wave.detune.setValueAtTime(0, start);
  wave.detune.linearRampToValueAtTime(bend * 100, start + seconds);
  wave.connect(envelope(audio, start, seconds, volume));
  wave.start(start);
  wave.stop(start + seconds);
}

/**
 * Noise through a filter that sweeps from one pitch to another.
 * @param {number} from
 * @param {number} to
 * @param {number} seconds
 * @param {number} volume
 * @param {number} [crackle] From 0 for a hiss to 1 for torn foil.
 */
function noise(from, to, seconds, volume, crackle = 0) {
  if (!audio) return;
  const [start, buffer] = [
    audio.currentTime,
    audio.createBuffer(1, audio.sampleRate * seconds, audio.sampleRate),
  ];
  let grain = 1;
  const samples = buffer.getChannelData(0).map((_, index) => {
    if (index % 300 === 0) grain = 1 - crackle * Math.random();
    return (Math.random() * 2 - 1) * grain ** 3;
  });
  buffer.copyToChannel(samples, 0);
  const filter = new BiquadFilterNode(audio, { type: "bandpass" });
  filter.frequency.setValueAtTime(from, start);
  filter.frequency.exponentialRampToValueAtTime(to, start + seconds);
  const source = new AudioBufferSourceNode(audio, { buffer });
  source.connect(filter).connect(envelope(audio, start, seconds * 2, volume));
  source.start(start);
}

/**
 * @param {number[]} notes
 * @param {number} gap Seconds between them.
 * @param {Parameters<typeof tone>[1]} [shape]
 */
function run(notes, gap, shape = {}) {
  for (const [index, note] of notes.entries())
    tone(note, { ...shape, after: (shape.after ?? 0) + index * gap });
}

const boom = () => tone(-26, { bend: -16, seconds: 0.7, volume: 0.35, type: "sine" });

/** @type {Record<string, (step: number) => void>} */
const SOUNDS = {
  tear: () => noise(1400, 5200, 0.45, 0.9, 1),
  swipe: () => noise(2400, 700, 0.16, 0.2),
  coin: () => run([11, 16], 0.08, { type: "square", volume: 0.03, seconds: 0.35 }),
  charge(step) {
    tone(-17 + step * 5, { bend: 7, seconds: 0.9, volume: 0.16 });
    noise(300 + step * 300, 2400 + step * 900, 0.6, 0.14);
  },
  common: () => noise(900, 2600, 0.08, 0.3),
  uncommon: () => tone(7, { seconds: 0.25, volume: 0.06 }),
  rare: () => run([7, 12, 16], 0.07),
  holo() {
    run([0, 4, 7, 11, 14, 16, 19, 23, 26, 28], 0.055, { type: "sine", seconds: 1.4, volume: 0.08 });
    noise(5000, 12000, 1.1, 0.09);
  },
  ultra() {
    boom();
    run([-3, 0, 4, 9, 12], 0.09, { seconds: 0.9 });
  },
  legendary() {
    boom();
    run([-5, -5, -5, 0], 0.12, { type: "sawtooth", seconds: 0.3, volume: 0.05 });
    run([-12, 0, 4, 7, 12], 0, { after: 0.5, seconds: 2.2, volume: 0.08 });
    run([19, 24, 28, 31, 28, 36], 0.09, { after: 0.55, type: "sine", seconds: 0.8, volume: 0.04 });
  },
};

/**
 * @param {string} name One of `SOUNDS`, among which is each grade.
 * @param {number} [step] How far a build-up has come.
 */
export function sound(name, step = 0) {
  // Before the first click a browser holds sounds back, and would play them all at once later.
  if (!prefers("sound") || navigator.userActivation?.hasBeenActive === false) return;
  wake();
  SOUNDS[name]?.(step);
}

function wake() {
  audio ??= new AudioContext();
  audio.resume();
}

// Safari lets sound start only during a press, and an order's first sound comes later, with the server's answer.
on("click", "[data-order], .surface", () => prefers("sound") && wake());
