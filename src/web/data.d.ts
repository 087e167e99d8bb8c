// Generated from the Rust types of the same names: UPDATE_GOLDEN=1 cargo test --lib script_types

export type Answers = { per: Per, picks: Array<number>, entries: unknown[], };

export type Board = Array<number>;

export type ByState = { waiting: Shape, stacked: Shape, running: Shape, done: Shape, };

export type CallData = { signature: string, steps: string, moves: string,
/**
 * The peg that it leaves disk 1, 2, 3... on, if it moves that disk.
 */
effect: Array<number | null>, body: Array<StatementData>, };

export type Cell = {
/**
 * For a pane that is hidden, this is what it would ask for.
 */
extent: Extent, pane: string | null, isRow: boolean, parts: Array<Cell>, };

export type ChapterData = { title: string, progress: string, };

export type Choice = { text: string, isRight: boolean,
/**
 * The verdict, then a line break and the explanation.
 */
feedback: string,
/**
 * Where to point, if it is chosen on the board.
 */
pegs: PegPair | null, };

export type CueData = { chapter: number, scene: number, html: string, description: string, isQuestion: boolean,
/**
 * Whether its last step is a move that turns back.
 */
isRefused: boolean,
/**
 * In seconds: where it is in the narration, how long it waits before its steps, and the length of each.
 */
start: number, end: number, lead: number, step: number, flight: number, };

export type CuePictures = { captionSize: number,
/**
 * SVG.
 */
besidePanes: string,
/**
 * The items of each pane, at its start and after each step.
 */
steps: Array<Array<Array<number>>>,
/**
 * The items as they would be after its refused move.
 */
tried: Array<Array<number>>, };

export type Digit = { zero: Item, one: Item,
/**
 * Over the digit that has just turned to 1.
 */
turned: Item, };

export type Digits = {
/**
 * The lowest first.
 */
digits: Array<Digit>,
/**
 * Whether a line has counted a move that is yet to be made.
 */
countsAhead: Table<boolean>, };

export type ExplanationData = { shared: Shared, chapters: Array<ChapterData>, cues: Array<CueData>, layouts: Array<ScenesLayout>,
/**
 * Pictures give their items by their places here.
 */
items: Array<Item>, };

export type Extent = { width: number, height: number, };

export type GameBoard = { extent: Extent, shapes: Shapes, background: Array<Item>, piles: Piles,
/**
 * From each peg to each peg: the arc of a hint, and of a move that was made.
 */
hints: Array<Array<Item>>, trails: Array<Array<Item>>,
/**
 * The `{label}` on the trail of disk 1, 2, 3...
 */
trailLabels: Array<string>, };

export type GameData = { shared: Shared,
/**
 * Tells this puzzle's saved games from others'.
 */
name: string, disks: number,
/**
 * Whether a disk may go from each peg to each peg.
 */
allowed: Array<Array<boolean>>, guide: GuideData | null,
/**
 * By the number of disks.
 */
sizes: { [key in number]: SizeData }, hand: string, confetti: Array<string>, isForDiscovery: boolean, };

export type GraphParts = { extent: Extent, shapes: Shapes, edges: Item,
/**
 * Any way through, from its `{points}`.
 */
way: Shape, nodes: Item, here: Position, };

export type GuideData = { goal: Board,
/**
 * The pegs of the best move from each position, by its index, as a digit. At the goal, they are equal.
 */
from: string, to: string, };

export type Item = { shape: Shape, x: number, y: number, values: Values, key?: Key, };

export type Key = { id: number,
/**
 * The `y` at which it crosses.
 */
cruise: number, };

export type Kind = "count" | "arguments" | "return" | "answer" | "move" | "written";

export type Layer = { "kind": "fixed", "layer": Array<Item> } | { "kind": "running", "layer": Table<Array<Item>> } | { "kind": "rows", "layer": Rows } | { "kind": "windows", "layer": Windows } | { "kind": "piles", "layer": Piles } | { "kind": "position", "layer": Position } | { "kind": "digits", "layer": Digits } | { "kind": "waiting", "layer": Waiting } | { "kind": "timeline", "layer": TimelineData } | { "kind": "log", "layer": Log };

export type LessonData = { shared: Shared, calls: Array<CallData>, captions: Array<Array<string>>, root: number,
/**
 * A run with no board has none.
 */
start: Board | null, opening: string,
/**
 * A run that did not finish has none.
 */
closing: string | null,
/**
 * By the step that each one is at.
 */
notes: { [key in string]: NoteData },
/**
 * The ends of the part to show.
 */
firstStep: string, lastStep: string,
/**
 * "move", "line" or "call".
 */
stepBy: string,
/**
 * The steps of the stops over calls, if it steps so.
 */
callStops: Array<string>, opensAt: OpensAt, secondsPerStep: number,
/**
 * Whether calls make calls, to step into and over.
 */
hasCalls: boolean, language: string, languages: Array<string>, layouts: Array<PageLayout>, panes: Array<PaneData>, questions: Array<Question>,
/**
 * For a course site: quizzes to share out among its students.
 */
courseQuizzes: Array<Array<Question>>, tables: Array<Answers>, };

export type Log = { tops: Array<number>, older: Shape, newest: Shape, rows: Array<string>,
/**
 * From each of these steps, a row is the newest, with so many of its letters.
 */
steps: number[], ends: Array<[number, number]>, };

export type Move = { disk: number, from: number, to: number, };

export type NoteData = {
/**
 * The whole caption.
 */
html: string,
/**
 * The time to read it.
 */
seconds: number, pause: boolean, };

export type OpensAt = "start" | "quiz" | "end";

export type PageLayout = { window: WindowShape,
/**
 * Above the controls, and below them.
 */
cells: [Cell, Cell], captionSize: number, };

export type PaneData = { name: string, isShown: boolean,
/**
 * For each layout, which of the `sizes` it uses.
 */
sizeInLayout: Array<number>,
/**
 * The versions of each size. The caption has none.
 */
sizes: Array<Array<PaneVersion>>, };

export type PaneDrawing = { extent: Extent, shapes: Shapes,
/**
 * From the back to the front.
 */
layers: Array<Layer>, };

export type PaneVersion = {
/**
 * None if it suits every language.
 */
language: string | null, drawing: PaneDrawing, };

export type PegPair = { from: number, to: number, };

export type Per = "line" | "call" | "statement";

export type Piece = { resting: Item,
/**
 * When it has just moved.
 */
moved: Item,
/**
 * The place that it has just left.
 */
vacated: Item, };

export type Piles = {
/**
 * The middle of each peg.
 */
columns: Array<number>,
/**
 * The middle of a disk with 0, 1, 2... disks under it.
 */
levels: Array<number>,
/**
 * For disk 1, 2, 3...
 */
pieces: Array<Piece>,
/**
 * The area round each peg that a page lets people press.
 */
targets: Array<Item>, };

export type Point = { x: number, y: number, };

export type Pose = { across: number, leaving: number, landing: number, };

export type Position = { marker: Item,
/**
 * By each position's index.
 */
places: Array<Point>, };

export type Question = { kind: Kind,
/**
 * Where it is asked.
 */
step: string,
/**
 * The step that shows the answer.
 */
answerStep: string,
/**
 * A headline, then a line break and the detail.
 */
prompt: string, choices: Array<Choice>,
/**
 * The panes that must be visible to answer it. The run has each of them.
 */
needs: string[],
/**
 * The panes that would give the answer away.
 */
hides: string[], };

export type Rows = {
/**
 * The top of each row. With more calls than rows, the row before the last stands for the middle.
 */
tops: Array<number>, running: Shape, waiting: Shape,
/**
 * Together, these fill a row's blanks. A later one overrides an earlier one.
 */
values: Array<Table<Values>>,
/**
 * What stands for 0, 1, 2... calls that have no row.
 */
folded: Array<Item>, empty: Item, };

export type SceneData = { extent: Extent, panes: Array<ScenePane>, };

export type ScenePane = { name: string, transform: string, extent: Extent, shapes: Shapes, };

export type ScenesLayout = { window: WindowShape, captionHeight: number, scenes: Array<SceneData>, cues: Array<CuePictures>, };

export type Shape = number;

export type Shapes = Array<string>;

export type Shared = {
/**
 * The sentences about things that only the script knows, such as a score.
 */
words: { [key in string]: string }, pegNames: Array<string>, flight: Array<Pose>, longestFlight: number, };

export type SizeData = { title: string, task: string, start: Board, goal: Board, fewest: string, isProven: boolean, board: GameBoard, graph: GraphParts | null, };

export type Span = {
/**
 * The last of its calls.
 */
call: number, depth: number, firstStep: string, lastStep: string,
/**
 * While it is on the stack, its own window is shown instead.
 */
opens: boolean, };

export type StatementData = {
/**
 * Its line's number in the panes' tables. Its own follows from the order of calls and statements.
 */
line: number,
/**
 * Its place among the run's captions.
 */
caption: number, } & ({ "action": "step" } | { "action": "call", inner: number, } | { "action": "group", inner: number, } | { "action": "move", move: Move, } | { "action": "refuse", move: Move, });

export type Table<T> = number & { entry?: T };

export type TimedItem = {
/**
 * Its place among the window's spans.
 */
span: number,
/**
 * As it looks with no moment marked.
 */
item: Item, };

export type TimelineData = { steps: number[], picks: Array<number>, pictures: Array<Array<number>>, items: Array<Item>, };

export type Values = Record<string, string | number>;

export type Waiting = {
/**
 * The number of a statement's line, or 0.
 */
lines: Table<number>,
/**
 * For the running statement: each line in view that makes a call, with its mark.
 */
marks: Table<Array<[number, Item]>>, };

export type Window = { spans: Array<Span>, items: Array<TimedItem>, };

export type WindowShape = {
/**
 * The window that it is designed for, in units.
 */
extent: Extent,
/**
 * Whether it also serves a lower window, by scrolling.
 */
mayScroll: boolean, margin: number, };

export type Windows = { byCall: { [key in number]: Window },
/**
 * What takes a shape's place in each state.
 */
states: { [key in number]: ByState },
/**
 * What says that 1, 2, 3... calls are above the window.
 */
above: Array<Item>, };
