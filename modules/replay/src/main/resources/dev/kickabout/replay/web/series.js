import { readDocument, served } from "./documents.js";

/**
 * Rows in order of time, loaded a chunk at a time.
 *
 * @template {{time: number}} Row
 */
export class Series {
  /** @type {Map<number, {rows: Row[], sealed: boolean}>} */
  #chunks = new Map();
  /** @type {Map<number, Promise<void>>} */
  #asked = new Map();

  /** @param {string} name */
  constructor(name) {
    this.name = name;
  }

  /**
   * A chunk's rows, if they have come.
   *
   * @param {number} chunk
   */
  rows(chunk) {
    return this.#chunks.get(chunk)?.rows;
  }

  /** @param {number} chunk */
  asked(chunk) {
    return this.#asked.has(chunk);
  }

  /** @param {number} chunk */
  load(chunk) {
    const loading = this.#asked.get(chunk) ?? this.#read(chunk);
    this.#asked.set(chunk, loading);
    return loading;
  }

  /** @param {number[]} chunks */
  async all(chunks) {
    await Promise.all(chunks.map((chunk) => this.load(chunk)));
    return chunks.flatMap((chunk) => this.rows(chunk) ?? []);
  }

  /** Lets the chunks that may have grown be asked for again. */
  expire() {
    for (const [index, chunk] of this.#chunks) {
      if (!chunk.sealed) {
        this.#asked.delete(index);
      }
    }
  }

  /**
   * Forgets all but the chunks near one.
   *
   * @param {number} chunk
   */
  keepNear(chunk) {
    for (const index of this.#chunks.keys()) {
      if (Math.abs(index - chunk) > 2) {
        this.#chunks.delete(index);
        this.#asked.delete(index);
      }
    }
  }

  /**
   * A row holds only what has changed, so an unchanged value stays the very same object.
   *
   * @param {number} chunk
   */
  async #read(chunk) {
    /** @type {{rows: Row[], sealed: boolean}} */
    const read = (await readDocument(`${this.name}/${chunk}`).catch(unlessServed)) ?? {
      rows: this.rows(chunk) ?? [],
      sealed: !served,
    };
    for (let at = 1; at < read.rows.length; at++) {
      read.rows[at] = { ...read.rows[at - 1], ...read.rows[at] };
    }
    this.#chunks.set(chunk, read);
  }
}

/**
 * The place of the last row at or before a time, or -1.
 *
 * @param {{time: number}[]} rows
 * @param {number} time
 */
export function placeAt(rows, time) {
  let [low, high] = [0, rows.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    [low, high] = rows[middle].time <= time + 1e-6 ? [middle + 1, high] : [low, middle];
  }
  return low - 1;
}

/**
 * The page says so itself when its server has stopped, and goes on with what it has.
 *
 * @param {unknown} failure
 */
function unlessServed(failure) {
  if (!served) {
    throw failure;
  }
}
