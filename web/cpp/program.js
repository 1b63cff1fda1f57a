/** Runs a compiled program. It can call only what is handed to it here: that is its sandbox. */

import { ConsoleStdout, File, OpenFile, WASI } from "@bjorn3/browser_wasi_shim";
import { Recorder } from "./recorder.js";

/**
 * `pylib/grading/cpp/endings.py` reads this.
 * @typedef {object} Run
 * @property {"exit" | "steps" | "flood" | "call-stack" | "trap" | "no-memory"} end
 * @property {number} status
 * @property {string} detail What the browser said of a trap.
 * @property {number} steps
 * @property {number} line The last line that began, in a traced build.
 * @property {object[]} events What a traced build did.
 * @property {boolean} hasRead Whether it read any of its input.
 * @property {string} output
 * @property {string} errors
 * @property {{kind: string, line: number, text: string, a: string, b: string}[]} findings
 */

const MOST_BYTES_PRINTED = 4 * 2 ** 20;
const MOST_FINDINGS = 20;
const STEPS_AT_A_TIME = 2 ** 24;
const STEPS_A_WRITE = 200;
const PAGE_BYTES = 65_536;

/** Thrown through the program, to end it. */
class Halt {
  /** @param {Run["end"]} end */
  constructor(end) {
    this.end = end;
  }
}

/** Keeps the beginning of what is printed. */
class Printed {
  text = "";
  bytes = 0;
  #decoder = new TextDecoder();

  /** @param {Uint8Array} bytes */
  add(bytes) {
    const room = Math.max(MOST_BYTES_PRINTED - this.bytes, 0);
    this.text += this.#decoder.decode(bytes.subarray(0, room), { stream: true });
    this.bytes += bytes.length;
  }
}

/**
 * Starts the program afresh.
 * @param {WebAssembly.Module} module
 * @param {string} input
 * @param {{steps: number, memory: number, tracing?: import("./recorder.js").Tracing}} options
 * @param {() => void} onWorking Called every so often in a long run.
 * @returns {Run}
 */
export function runProgram(module, input, options, onWorking) {
  const [output, errors] = [new Printed(), new Printed()];
  /** @type {Run["findings"]} */
  const findings = [];
  let granted = 0;
  /** @type {{memory: WebAssembly.Memory, fuel(): number, _start(): void} | undefined} */
  let program;

  /** @param {Printed} printed */
  const stream = (printed) =>
    new ConsoleStdout((bytes) => {
      printed.add(bytes);
      granted += STEPS_A_WRITE + bytes.length;
      if (output.bytes > MOST_BYTES_PRINTED) throw new Halt("flood");
      if (granted - (program?.fuel() ?? 0) > options.steps) throw new Halt("steps");
    });
  /** @param {number} address */
  const textAt = (address) => {
    const bytes = new Uint8Array(program?.memory.buffer ?? new ArrayBuffer(0), address, 400);
    return new TextDecoder().decode(bytes).split("\0")[0];
  };
  const recorder = new Recorder(
    () => /** @type {ArrayBuffer} */ (program?.memory.buffer),
    options.tracing,
  );
  const bothends = {
    ...recorder.hooks,
    /** @param {number} fuel */
    refuel(fuel) {
      const used = granted - fuel;
      if (used > options.steps) throw new Halt("steps");
      if (used > STEPS_AT_A_TIME) onWorking();
      const next = Math.min(options.steps - used, STEPS_AT_A_TIME);
      granted = used + next;
      return next;
    },
    /** @param {number} kind @param {number} line @param {number} text @param {bigint} a @param {bigint} b */
    found(kind, line, text, a, b) {
      if (findings.length >= MOST_FINDINGS) findings.pop(); // The last may be what ends the run.
      findings.push({
        kind: textAt(kind),
        line: line || recorder.line,
        text: textAt(text),
        a: `${a}`,
        b: `${b}`,
      });
    },
  };
  const keyboard = new OpenFile(new File(new TextEncoder().encode(input), { readonly: true }));
  const wasi = new WASI(["main"], [], [keyboard, stream(output), stream(errors)], { debug: false });

  /** @type {Pick<Run, "end" | "status" | "detail">} */
  const ending = { end: "exit", status: 0, detail: "" };
  try {
    const imports = { wasi_snapshot_preview1: wasi.wasiImport, bothends };
    program = /** @type {any} */ (new WebAssembly.Instance(module, imports).exports);
    ending.status = wasi.start({ exports: /** @type {any} */ (program) });
  } catch (error) {
    ending.detail = String(error);
    if (error instanceof Halt) ending.end = error.end;
    else if (/call stack|too much recursion/i.test(ending.detail)) ending.end = "call-stack";
    else ending.end = program ? "trap" : "no-memory";
    const wantedMore = program && errors.text.includes("bad_alloc");
    if (wantedMore && !canGrow(program?.memory, options.memory)) ending.end = "no-memory";
  }
  const { line, events } = recorder;
  const steps = granted - (program?.fuel() ?? 0);
  const hasRead = keyboard.file_pos > 0;
  return {
    ...ending,
    hasRead,
    steps,
    line,
    events,
    output: output.text,
    errors: errors.text,
    findings,
  };
}

/** Whether this device can give a program all that it is allowed.
 * @param {WebAssembly.Memory | undefined} memory @param {number} bytes */
function canGrow(memory, bytes) {
  try {
    memory?.grow((bytes - memory.buffer.byteLength) / PAGE_BYTES);
    return true;
  } catch {
    return false;
  }
}
