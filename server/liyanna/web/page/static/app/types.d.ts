// What release.py lists. Only the type checker reads this file.

export interface Listed {
  path: string;
  /** The path and the start of the checksum: where the file is fetched from, and its key in the cache. */
  url: string;
  type: string;
  bytes: number;
  integrity: string;
}

export interface Release {
  version: string;
  policy: string;
  /** The HTML. */
  page: string;
  files: Listed[];
}

declare global {
  /** In offline-worker.js. */
  const RELEASE: Release;
}
