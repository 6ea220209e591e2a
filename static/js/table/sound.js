// Dice on wood: a few short knocks, made on the spot so that there is nothing to download.

let audio;

export function rattle() {
  audio ??= new AudioContext();
  for (const [delay, loudness] of [[0, 0.3], [0.07, 0.22], [0.16, 0.25], [0.22, 0.12], [0.27, 0.06]]) {
    const start = audio.currentTime + delay;
    const knock = new OscillatorNode(audio, { type: "triangle", frequency: 900 + Math.random() * 900 });
    const fade = new GainNode(audio);
    fade.gain.setValueAtTime(loudness, start);
    fade.gain.exponentialRampToValueAtTime(0.001, start + 0.035);
    knock.connect(fade).connect(audio.destination);
    knock.start(start);
    knock.stop(start + 0.04);
  }
}
