// The run-time interface of SCORM 1.2. A platform's calls may fail by their result or by throwing.

/**
 * @typedef {object} Api
 * @property {(empty: "") => unknown} LMSInitialize
 * @property {(key: string) => unknown} LMSGetValue
 * @property {(key: string, value: string) => unknown} LMSSetValue
 * @property {(empty: "") => unknown} LMSCommit
 * @property {(empty: "") => unknown} LMSFinish
 * @property {() => unknown} LMSGetLastError
 */

/** @param {Window | null} start @returns {Api | undefined} */
function apiAbove(start) {
  for (let frame = start; frame; frame = frame.parent === frame ? null : frame.parent) {
    try {
      const api = Reflect.get(frame, "API");
      if (api) return api;
    } catch {
      // A window of another origin.
    }
  }
}

/** @param {() => unknown} call */
function succeeds(call) {
  try {
    return String(call()) === "true";
  } catch {
    return false;
  }
}

export class Platform {
  #api;

  /** @param {Api} api */
  constructor(api) {
    this.#api = api;
  }

  /** Nothing, unless the student's record could be read: to save without it would overwrite it. */
  static connect() {
    const api = apiAbove(window) ?? apiAbove(window.opener);
    if (!api || !succeeds(() => api.LMSInitialize(""))) return;
    /** @type {string[]} */
    const values = [];
    const read = (/** @type {string} */ key) => {
      values.push(String(api.LMSGetValue(key) ?? ""));
      return Number(api.LMSGetLastError()) === 0;
    };
    if (!succeeds(() => ["cmi.core.student_id", "cmi.suspend_data"].every(read))) return;
    // Without it, a platform may start the next visit afresh.
    succeeds(() => api.LMSSetValue("cmi.core.exit", "suspend"));
    // A platform takes a visit that sets no status for a completed one.
    if (!values[1]) succeeds(() => api.LMSSetValue("cmi.core.lesson_status", "incomplete"));
    return { platform: new Platform(api), studentId: values[0], work: values[1] };
  }

  /**
   * Gives whether the platform has taken all of it.
   * @param {string} work
   * @param {number | undefined} score from 0 to 1
   * @param {boolean} isFinished some platforms lock an attempt once it is
   */
  save(work, score, isFinished) {
    const values = [["cmi.suspend_data", work]];
    if (score !== undefined) {
      const percent = String(Math.round(score * 10_000) / 100);
      values.push(["cmi.core.score.min", "0"], ["cmi.core.score.max", "100"], ["cmi.core.score.raw", percent]);
    }
    values.push(["cmi.core.lesson_status", isFinished ? "completed" : "incomplete"]);
    // A score still counts where the work is refused.
    const results = values.map(([key, value]) => succeeds(() => this.#api.LMSSetValue(key, value)));
    return succeeds(() => this.#api.LMSCommit("")) && results.every(Boolean);
  }

  finish() {
    succeeds(() => this.#api.LMSFinish(""));
  }
}
