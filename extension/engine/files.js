/** Opens the models and tables, and refuses any that is missing, cut short or in another format. */

/** @typedef {(path: string) => Promise<ArrayBuffer>} Read Gives a file by its path from the extension's folder. */
/** @typedef {Int8Array | Uint8Array | Int16Array | Uint16Array | Int32Array | Uint32Array | Float32Array | Float64Array} Numbers */
/** @typedef {Numbers & {shape: number[]}} FlatArray In row-major order. */

const FOLDER = "models/";
const LIST = `${FOLDER}files.json`;
/** @type {Record<string, (new (buffer: ArrayBuffer, offset: number, length: number) => Numbers) | undefined>} */
const TYPES = {
  "|b1": Uint8Array,
  "|i1": Int8Array,
  "|u1": Uint8Array,
  "<i2": Int16Array,
  "<u2": Uint16Array,
  "<i4": Int32Array,
  "<u4": Uint32Array,
  "<f4": Float32Array,
  "<f8": Float64Array,
};
const NPY_HEADER = /^\{'descr': '(.+?)', 'fortran_order': False, 'shape': \(([\d, ]*)\)/;
const NPY_HEADER_START = 10;
const utf8 = new TextDecoder();

/** A model cannot be used. The message names the file. */
export class ModelError extends Error {
  name = "ModelError";
}

/**
 * Read every file that the list names. Sizes are checked and checksums are not: hashing would slow each start, and
 * whatever installs or downloads the files has checked them.
 * @param {Read} read
 */
export async function openFiles(read) {
  /** @param {string} path */
  async function readNamed(path) {
    try {
      return await read(path);
    } catch (cause) {
      throw new ModelError(`cannot read the model file ${path}`, { cause });
    }
  }
  /** @type {{path: string, bytes: number}[]} */
  const listed = parseJson(LIST, await readNamed(LIST));
  if (!Array.isArray(listed)) throw new ModelError(`${LIST} is in a format that this release does not read`);
  const buffers = await Promise.all(listed.map(({ path }) => readNamed(path)));
  listed.forEach(({ path, bytes }, index) => {
    const found = buffers[index].byteLength;
    if (found !== bytes) throw new ModelError(`the model file ${path} is damaged: it has ${found} bytes, not ${bytes}`);
  });
  return new Files(new Map(listed.map(({ path }, index) => [path, buffers[index]])));
}

export class Files {
  #buffers;

  /** @param {Map<string, ArrayBuffer>} buffers */
  constructor(buffers) {
    this.#buffers = buffers;
  }

  /** @param {string} file Its path among the models. */
  buffer(file) {
    const buffer = this.#buffers.get(FOLDER + file);
    if (!buffer) throw new ModelError(`${LIST} does not list ${FOLDER}${file}`);
    return buffer;
  }

  /**
   * The rows of `data/<name>.tsv`, without blank lines and `#` comments.
   * @param {string} name
   */
  table(name) {
    const lines = utf8.decode(this.buffer(`data/${name}.tsv`)).split(/\r?\n/);
    return lines.filter((line) => line && line[0] !== "#").map((line) => line.split("\t"));
  }

  /**
   * @param {string} name
   * @param {number} format The format version that the caller reads.
   */
  model(name, format) {
    return new Model(this, name, format);
  }
}

export class Model {
  #files;
  #name;

  /**
   * @param {Files} files
   * @param {string} name
   * @param {number} format
   */
  constructor(files, name, format) {
    this.#files = files;
    this.#name = name;
    const path = (this.cardPath = `${FOLDER}${name}/card.json`);
    /** @type {{format_version: number, settings: Record<string, any>} & Record<string, any>} */
    this.card = parseJson(path, files.buffer(`${name}/card.json`));
    if (this.card?.format_version !== format) {
      throw new ModelError(`${path} has format version ${this.card?.format_version}, and this release reads ${format}`);
    }
  }

  /** @param {string} file */
  bytes(file) {
    return new Uint8Array(this.#files.buffer(`${this.#name}/${file}`));
  }

  /** @param {string} file */
  text(file) {
    return utf8.decode(this.bytes(file));
  }

  /** @param {string} file Each of its lines ends in a line feed. */
  lines(file) {
    return this.text(file).split("\n").slice(0, -1);
  }

  /**
   * A view of `<name>.npy`, which copies nothing.
   * @param {string} name
   * @returns {FlatArray}
   */
  array(name) {
    const bytes = this.bytes(`${name}.npy`);
    const start = NPY_HEADER_START + bytes[8] + 256 * bytes[9];
    const [, type = "", sizes = ""] = NPY_HEADER.exec(utf8.decode(bytes.subarray(NPY_HEADER_START, start))) ?? [];
    const shape = (sizes.match(/\d+/g) ?? []).map(Number);
    const length = shape.reduce((product, size) => product * size, 1);
    try {
      return Object.assign(new /** @type {any} */ (TYPES[type])(bytes.buffer, start, length), { shape });
    } catch (cause) {
      throw new ModelError(`the model file ${FOLDER}${this.#name}/${name}.npy is not a flat array`, { cause });
    }
  }
}

/**
 * A view of each row of a table.
 * @param {FlatArray} table
 * @returns {Numbers[]}
 */
export function rowsOf(table) {
  const [rows, width] = table.shape;
  return Array.from({ length: rows }, (_, row) => table.subarray(row * width, (row + 1) * width));
}

/**
 * @param {string} path
 * @param {ArrayBuffer} buffer
 */
function parseJson(path, buffer) {
  try {
    return JSON.parse(utf8.decode(buffer));
  } catch (cause) {
    throw new ModelError(`the model file ${path} is damaged`, { cause });
  }
}
