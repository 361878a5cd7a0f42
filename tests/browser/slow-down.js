// Pauses a group of processes for three quarters of the time, until its own input ends.
// Chromium's own slowing leaves out workers, where the program runs.
import { setImmediate } from "node:timers/promises";

const RUNNING = 2;
const PAUSED = 6;

const group = -Number(process.argv[2]);
let isWanted = true;
process.stdin.on("end", () => (isWanted = false)).resume();
const clock = new Int32Array(new SharedArrayBuffer(4));
while (isWanted) {
  process.kill(group, "SIGSTOP");
  Atomics.wait(clock, 0, 0, PAUSED);
  process.kill(group, "SIGCONT");
  Atomics.wait(clock, 0, 0, RUNNING);
  await setImmediate();
}
