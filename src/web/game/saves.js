// Each size has a save of its own: the round being played, and those that Restart set aside.

/** @import { Round, SavedRound } from "game/types.js" */
import { after, brokenRule, game } from "game/guide.js";
import { freshRound, isWon, round } from "game/round.js";
import { recall, remember } from "game/storage.js";

const PAGE_NAME = `${game.name}/${game.disks}`;
const MOST_ROUNDS_SET_ASIDE = 10;

/** The rounds that Undo and Redo bring back. The nearest comes last in each. */
export const setAside = {
  /** @type {SavedRound[]} */
  earlier: [],
  /** @type {SavedRound[]} */
  later: [],
};
/** The save as this tab last read or wrote it, in JSON. */
let knownSave = "";

/** @returns {SavedRound} */
function packRound() {
  const { made, undone, started, ended, wasHelped, finishedFrom } = round;
  const moves = [...made, ...undone.toReversed()].map(({ from, to }) => `${from}${to}`).join("");
  return { moves, made: made.length, started, ended, wasHelped, finishedFrom };
}

/**
 * Plays a saved round's moves again. Returns null if it is damaged.
 * @type {(disks: number, saved?: Partial<SavedRound>) => Round | null}
 */
const unpackRound = (disks, saved) => {
  const { moves = "", made = 0, started = null, ended = null, wasHelped, finishedFrom = null } = saved ?? {};
  const hasNumbers = [made, started, ended, finishedFrom].every((number) => Number.isInteger(number ?? 0));
  if (typeof moves !== "string" || !hasNumbers) return null;
  const unpacked = { ...freshRound(disks), started, ended, wasHelped: Boolean(wasHelped), finishedFrom };
  let board = unpacked.board;
  for (let index = 0; 2 * index < moves.length; index++) {
    const [from, to] = [Number(moves[2 * index]), Number(moves[2 * index + 1])];
    if (brokenRule(board, from, to)) return null;
    const move = { disk: board.indexOf(from) + 1, from, to };
    board = after(board, move);
    if (index < made) unpacked.board = board;
    (index < made ? unpacked.made : unpacked.undone).push(move);
  }
  unpacked.undone.reverse();
  const isFinishPossible =
    finishedFrom === null || (0 <= finishedFrom && finishedFrom < unpacked.made.length);
  return isFinishPossible && isWon(unpacked) === (ended !== null) ? unpacked : null;
};

/** Version 1 kept one round for each page, with its size. */
function versionOneRound() {
  return { disks: game.disks, ...recall(`round/${PAGE_NAME}`) };
}

/** @param {number} disks */
function readSave(disks) {
  const older = versionOneRound();
  return recall(`rounds/${PAGE_NAME}/${disks}`) ?? (older.disks === disks ? { current: older } : {});
}

/** @returns {number} The size that was played last. If the save is damaged, there may be no such size. */
export function lastSize() {
  return recall(`size/${PAGE_NAME}`) ?? versionOneRound().disks;
}

export function saveSize() {
  remember(`size/${PAGE_NAME}`, round.board.length);
}

export function saveRound() {
  const save = { current: packRound(), ...setAside };
  remember(`rounds/${PAGE_NAME}/${round.board.length}`, save);
  knownSave = JSON.stringify(save);
  saveSize();
}

/**
 * Takes up the saved round of a size, or else a fresh one. Returns false if the save is damaged.
 * @param {number} disks
 */
export function loadRound(disks) {
  const save = readSave(disks);
  const saved = unpackRound(disks, save.current);
  Object.assign(round, saved ?? freshRound(disks));
  setAside.earlier = Array.isArray(save.earlier) ? save.earlier : [];
  setAside.later = Array.isArray(save.later) ? save.later : [];
  knownSave = JSON.stringify(save);
  return saved !== null;
}

export function isChangedElsewhere() {
  return JSON.stringify(readSave(round.board.length)) !== knownSave;
}

/**
 * Sets the round aside, unless it has no moves, and takes up another. Returns false if that is damaged.
 * @param {SavedRound[]} pile Where the round goes.
 * @param {SavedRound} [next] A fresh one, if none is given.
 */
export function replaceRound(pile, next) {
  const [disks, replaced] = [round.board.length, packRound()];
  if (replaced.moves) pile.push(replaced);
  if (pile.length > MOST_ROUNDS_SET_ASIDE) pile.shift();
  const saved = unpackRound(disks, next);
  Object.assign(round, saved ?? freshRound(disks));
  saveRound();
  return saved !== null;
}
