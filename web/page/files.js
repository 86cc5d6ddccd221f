// @ts-check
// The program's files live in memory. Those in the save folder are mirrored in IndexedDB, one by one,
// so that another tab's or another game's are never overwritten with old copies.
import { showNotice } from "./cover.js";

/**
 * The part of Emscripten's FS that is used here.
 * @typedef {object} FileSystem
 * @property {(path: string) => void} mkdirTree
 * @property {(path: string, bytes: Uint8Array) => void} writeFile
 * @property {(path: string) => Uint8Array} readFile
 * @property {(path: string) => { exists: boolean, object: { isFolder: boolean }, path: string }} analyzePath
 * @property {(stream: { path: string, isWrite: boolean }) => void} close
 * @property {(stream: { path: string }, ...rest: unknown[]) => number} write
 * @property {(from: string, to: string) => void} rename
 * @property {(path: string) => void} unlink
 */
/** @typedef {{ path: string, bytes: Uint8Array }} StoredFile */
/** @typedef {{ database?: IDBDatabase, files: StoredFile[] }} Saves */

const SAVE_FOLDER = "/libsdl/"; // SDL_GetPrefPath's choice
const STORE = "files";

/**
 * @param {FileSystem} fs
 * @param {StoredFile} file
 */
export function addFile(fs, { path, bytes }) {
  fs.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  fs.writeFile(path, bytes);
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @returns {Promise<Saves>} with no database where the browser forbids storage */
export async function loadSaves() {
  try {
    const opening = indexedDB.open("koma-saves");
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE, { keyPath: "path" });
    const database = await resultOf(opening);
    return {
      database,
      files: await resultOf(database.transaction(STORE).objectStore(STORE).getAll()),
    };
  } catch {
    return { files: [] };
  }
}

const warnUnsaved = () =>
  showNotice("The browser did not store the save, so it will be lost with this page.");

/**
 * @param {FileSystem} fs
 * @param {IDBDatabase} database
 * @param {string[]} paths
 */
function store(fs, database, paths) {
  const transaction = database.transaction(STORE, "readwrite");
  transaction.onabort = warnUnsaved;
  const files = transaction.objectStore(STORE);
  for (const path of paths) {
    const { exists, object } = fs.analyzePath(path);
    if (exists && !object.isFolder) files.put({ path, bytes: fs.readFile(path) });
    else files.delete(path);
  }
  transaction.commit();
}

/**
 * Gives the program its saves, and stores those that it changes as soon as its frame is over.
 * @param {FileSystem} fs
 * @param {Saves} saves
 */
export function keepSaves(fs, { database, files }) {
  for (const file of files) addFile(fs, file);

  /** @type {Set<string>} */
  const changed = new Set();
  function flush() {
    const paths = [...changed];
    changed.clear();
    try {
      if (database) store(fs, database, paths);
      else warnUnsaved();
    } catch {
      warnUnsaved();
    }
  }
  /** @param {string} path */
  function note(path) {
    if (!path?.startsWith(SAVE_FOLDER)) return;
    if (!changed.size) queueMicrotask(flush);
    changed.add(path);
  }

  const { close, write, rename, unlink } = fs;
  fs.close = (stream) => (stream.isWrite && note(stream.path), close(stream));
  fs.write = (stream, ...rest) => (note(stream.path), write(stream, ...rest));
  fs.rename = (from, to) => (rename(from, to), note(from), note(to));
  fs.unlink = (path) => (unlink(path), note(path));
}
