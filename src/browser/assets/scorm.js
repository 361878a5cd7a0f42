// Reports a hand-out's score to a learning platform, by SCORM 1.2.
/* exported Platform */

/** @typedef {Record<string, (...values: string[]) => string>} Api */

/**
 * The platform's interface, in a frame above this one or above its opener.
 * @param {Window | null} frame
 * @returns {Api | undefined}
 */
function findApi(frame) {
  if (!frame) return undefined;
  try {
    const api = Reflect.get(frame, "API");
    if (api) return api;
  } catch {
    // A frame of another site cannot be looked into, but one above it may be.
  }
  return findApi(frame.parent === frame ? (frame === window.top ? frame.opener : null) : frame.parent);
}

/** The learning platform, if the page is a package in one. */
class Platform {
  /** The last score that was reported. */
  reported = "";

  /** @param {boolean} isPackage */
  constructor(isPackage) {
    this.api = isPackage ? findApi(window) : undefined;
    this.api?.LMSInitialize("");
    this.learner = String(this.api?.LMSGetValue("cmi.core.student_id") ?? "");
    addEventListener("pagehide", () => this.finish());
  }

  /** @param {{ percent: number, is_finished: boolean } | null} score */
  report(score) {
    if (!this.api || !score || JSON.stringify(score) === this.reported) return;
    this.reported = JSON.stringify(score);
    const status = score.is_finished ? "completed" : "incomplete";
    const values = { "score.min": 0, "score.max": 100, "score.raw": score.percent, lesson_status: status, exit: score.is_finished ? "" : "suspend" };
    for (const [name, value] of Object.entries(values)) this.api.LMSSetValue(`cmi.core.${name}`, String(value));
    this.api.LMSCommit("");
    if (score.is_finished) this.finish();
  }

  /** Ends the attempt. */
  finish() {
    this.api?.LMSFinish("");
    this.api = undefined;
  }
}
