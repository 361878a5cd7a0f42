// Has a learning platform hold a package's state and its score, by SCORM 1.2.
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
  /** What the program is told of it. app/request.rs says what these are. */
  attempt = /** @type {{ state: string, is_counted: boolean } | undefined} */ (undefined);
  /** The score, once there is one. */
  percent = /** @type {number | null} */ (null);
  /** The report that it last took. */
  reported = "";
  /** Whether it has failed to take the latest. */
  hasFailed = false;

  /** @param {boolean} isPackage */
  constructor(isPackage) {
    this.api = isPackage ? findApi(window) : undefined;
    if (!this.api) return;
    this.call("LMSInitialize", "");
    const get = (/** @type {string} */ name) => this.call("LMSGetValue", `cmi.${name}`);
    const status = get("core.lesson_status");
    const state = get("suspend_data");
    // What cannot be read must not be written over.
    if (this.call("LMSGetLastError") !== "0" || status === "false") return;
    // If only the package's frame is reloaded, the entry is still that of a new attempt.
    const isNew = get("core.entry") === "ab-initio" && /^(not attempted|browsed|)$/.test(status);
    const isOver = /^(completed|passed|failed)$/.test(status);
    const isForShow = /^(review|browse)$/.test(get("core.lesson_mode")) || get("core.credit") === "no-credit";
    this.attempt = { state: isNew ? "" : state, is_counted: !isOver && !isForShow };
    // At its finish, a platform takes an attempt that has no status for a completed one. Moodle does even in a preview.
    if (isForShow && status === "not attempted") return;
    this.report({ state: this.attempt.state, percent: null });
    addEventListener("pagehide", () => {
      if (this.hasFailed) this.send();
      this.call("LMSFinish", "");
    });
  }

  /**
   * Calls a function of the platform. One that has lost its server may throw.
   * @param {string} name
   * @param {string[]} values
   */
  call(name, ...values) {
    try {
      return String(this.api?.[name](...values) ?? "");
    } catch {
      return "false";
    }
  }

  /**
   * Passes on how the attempt stands, if it counts. It has a score only once it is finished, since a platform may
   * take any score for the end.
   * @param {{ state: string, percent: number | null } | null} report
   */
  report(report) {
    if (!this.attempt || !report) return;
    this.attempt.state = report.state;
    this.percent = report.percent;
    if (this.attempt.is_counted && JSON.stringify(report) !== this.reported) {
      this.send();
      this.reported = this.hasFailed ? "" : JSON.stringify(report);
    }
  }

  /** Sends the state and the score, and notes whether that failed. */
  send() {
    const state = this.attempt?.state ?? "";
    const begun = { suspend_data: state, "core.lesson_status": "incomplete", "core.exit": "suspend" };
    const finished = { suspend_data: state, "core.score.min": 0, "core.score.max": 100, "core.score.raw": this.percent, "core.lesson_status": "completed", "core.exit": "" };
    // Moodle sends only what has changed since its last try, even if that failed. So all is changed first.
    if (this.hasFailed) this.commit({ ...begun, suspend_data: `${state}.`, ...(this.percent !== null && { "core.score.raw": Math.abs(this.percent - 0.5) }) });
    this.hasFailed = !this.commit(this.percent === null ? begun : finished);
  }

  /**
   * Has the platform store some values, and says whether it did.
   * @param {Record<string, unknown>} values
   */
  commit(values) {
    const answers = Object.entries(values).map(([name, value]) => this.call("LMSSetValue", `cmi.${name}`, String(value)));
    answers.push(this.call("LMSCommit", ""));
    // Moodle says that it did even with no network. A platform on the device itself needs none.
    const isCutOff = !navigator.onLine && location.protocol.startsWith("http") && location.hostname !== "localhost";
    return !isCutOff && answers.every((answer) => answer === "true");
  }
}
