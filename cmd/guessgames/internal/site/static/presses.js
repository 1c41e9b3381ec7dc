// One gesture is one action. The second half of a double click, and a key that
// is held or bounces, reach the page after the first has had its reply, when a
// server can no longer tell them from a new move. So they are dropped here.
"use strict";

// After a press, the same press is dropped for DOUBLE_PRESS_MS. Each dropped press
// extends that to BOUNCE_MS from itself, so that a triple click is one action but
// steady presses get through.
const DOUBLE_PRESS_MS = 400;
const BOUNCE_MS = 260;
// A finger lands this far from where it last did, perhaps on the next key.
const DRIFT_PX = 12;

// lastClick is the latest click, the box of what it pressed, and until when it holds.
let lastClick = null;
// lastKey starts as the Enter that may have opened this page, whose clock began then.
let lastKey = { key: "Enter", until: DOUBLE_PRESS_MS };

function drop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

// dropIfDoubled drops a press that comes too soon after the last, and reports whether it did.
function dropIfDoubled(event, last) {
  if (event.timeStamp >= last.until) return false;
  last.until = Math.max(last.until, event.timeStamp + BOUNCE_MS);
  drop(event);
  return true;
}

function isOnSpot({ box, x, y }, click) {
  const inBox = box.left <= click.x && click.x <= box.right && box.top <= click.y && click.y <= box.bottom;
  return inBox || Math.hypot(click.x - x, click.y - y) <= DRIFT_PX;
}

// A second click is known by its place, since something else may be drawn there by now.
addEventListener("click", (event) => {
  const control = event.target.closest("a, button");
  if (control?.ariaDisabled === "true") return drop(event);
  if (event.detail === 0) return; // a key made this click
  lastKey = null;
  if (lastClick && isOnSpot(lastClick, event) && dropIfDoubled(event, lastClick)) return;
  const { x, y, timeStamp } = event;
  // The keys that spell a code make no move, and may be pressed twice.
  lastClick = control?.type === "submit" ? { x, y, until: timeStamp + DOUBLE_PRESS_MS, box: control.getBoundingClientRect() } : null;
}, { capture: true });

// mayAct reports whether a key could make a move, unlike one that edits or scrolls.
function mayAct({ key, target, ctrlKey, metaKey }) {
  if (ctrlKey || metaKey || target.matches("textarea, select")) return false;
  if (key === " ") return target.matches("button");
  return key === "Enter" || (key.length === 1 && !target.matches("input") && document.querySelector("#letters:enabled"));
}

addEventListener("keydown", (event) => {
  // An input method takes the first Enter to settle a word, and a second then sends it.
  const composing = event.isComposing || event.keyCode === 229;
  if (composing || !mayAct(event)) {
    lastKey = null;
    return;
  }
  if (lastKey?.key === event.key && dropIfDoubled(event, lastKey)) return;
  lastKey = { key: event.key, until: event.timeStamp + DOUBLE_PRESS_MS };
  if (event.repeat) drop(event);
}, { capture: true });

// Text can also arrive without a key, and the Enter after it is a new action.
addEventListener("input", () => {
  lastKey = null;
});
