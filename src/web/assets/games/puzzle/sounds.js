// The puzzle's four sounds, synthesised on the spot.

import { keep, recall } from "../../client/storage.js";

/**
 * `notes` are in hertz, each `spacing` seconds after the one before, and each `ring` seconds long.
 * @satisfies {Record<string, {wave: OscillatorType, notes: number[], spacing: number, ring: number, volume: number}>}
 */
const SOUNDS = {
  move: { wave: "triangle", notes: [330], spacing: 0, ring: 0.07, volume: 0.25 },
  row: { wave: "sine", notes: [880, 1319], spacing: 0.09, ring: 0.45, volume: 0.2 },
  reshuffle: {
    wave: "sawtooth",
    notes: [311, 220, 262, 175, 208, 131],
    spacing: 0.055,
    ring: 0.09,
    volume: 0.09,
  },
  fanfare: {
    wave: "square",
    notes: [392, 523, 659, 784, 1047],
    spacing: 0.1,
    ring: 0.35,
    volume: 0.06,
  },
};
const ATTACK_SECONDS = 0.005;
const SILENCE = 0.001;

/** @type {AudioContext | undefined} */
let audio;
let muted = recall("localStorage", "muted") === true;

export function isMuted() {
  return muted;
}

export function toggleMute() {
  muted = !muted;
  keep("localStorage", "muted", muted);
}

/** @param {keyof typeof SOUNDS} name */
export function playSound(name) {
  if (muted || !window.AudioContext) return;
  audio ??= new AudioContext();
  audio.resume();
  const { wave, notes, spacing, ring, volume } = SOUNDS[name];
  for (const [index, frequency] of notes.entries()) {
    const start = audio.currentTime + index * spacing;
    const note = new OscillatorNode(audio, { type: wave, frequency });
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(volume, start + ATTACK_SECONDS)
      .exponentialRampToValueAtTime(SILENCE, start + ring);
    note.connect(envelope).connect(audio.destination);
    note.start(start);
    note.stop(start + ring);
  }
}
