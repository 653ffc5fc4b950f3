import { setTimeout as sleep } from "node:timers/promises";

/** Polls `check` until it gives something truthy, and returns that. */
export async function until(what, check, seconds = 20) {
  const deadline = Date.now() + seconds * 1000;
  while (Date.now() < deadline) {
    const result = await check();
    if (result) return result;
    await sleep(100);
  }
  throw new Error(`Waited ${seconds} s for ${what}.`);
}
