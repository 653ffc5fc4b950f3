import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The program that an environment variable names, or else the first of `names` on the PATH. */
export function findProgram(variable, names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const found = process.env[variable] ?? names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (!found) throw new Error(`None of ${names.join(", ")} is on the PATH. Install one, or set ${variable} to its path.`);
  return found;
}

export const chromiumOptions = () => ({
  executablePath: findProgram("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]),
  // Whatever a test does, it cannot reach a real site.
  args: ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
});

/** Runs the `kibitz` command on `input`. */
export function kibitz(args, input) {
  return execFileSync(process.env.KIBITZ_CLI ?? "target/debug/kibitz", args, { input, encoding: "utf8", stdio: "pipe" });
}
