// The real program, with a folder of its own. GUESSWORK names the binary.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

export const fromRoot = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
export const binary = process.env.GUESSWORK ?? fromRoot("target/debug/guesswork");
export const home = mkdtempSync(join(tmpdir(), "guesswork-"));
export const env = { ...process.env, GUESSWORK_HOME: home };
export const WHOLE_PAGE = pathToFileURL(fromRoot("dist/guesswork.html")).href;

process.on("exit", () => rmSync(home, { recursive: true, force: true, maxRetries: 3 }));

/** What the program prints, given some input. */
export const run = (words, input = "") => execFileSync(binary, words, { env, input, cwd: home, stdio: "pipe" }).toString();

/** Where a browser is: in the variable of that name, or else on the path. */
export const pathOf = (variable, command) => process.env[variable] ?? execFileSync("sh", ["-c", `command -v ${command}`]).toString().trim();
