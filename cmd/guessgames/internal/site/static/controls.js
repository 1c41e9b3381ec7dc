// What plain forms lack: keyboards, the timer, copying, and a file's size.
// It uses what moves.js declares, and hears its events.
"use strict";

// The keyboards

const places = (text) => [...new Intl.Segmenter().segment(text)].map((place) => place.segment);

// drawDraft shows the code that is being typed as the next row of the board.
function drawDraft() {
  const typed = places($("#guess")?.value ?? "");
  document.querySelectorAll("#draft b").forEach((tile, i) => {
    tile.textContent = typed[i] ?? "";
    tile.dataset.peg = tile.textContent;
  });
}

for (const type of ["DOMContentLoaded", "input", "redraw", "redraft"]) document.addEventListener(type, drawDraft);

// edit erases a place of the draft, or adds one in place of what is selected.
function edit(key) {
  const { value, selectionStart, selectionEnd } = $("#guess");
  const draft = key === "Backspace" ? places(value).slice(0, -1) : places((selectionStart < selectionEnd ? "" : value) + key);
  setDraft(draft.slice(0, $("#draft")?.children.length).join(""));
}

document.addEventListener("click", ({ target }) => {
  if (target.matches("#symbols button, #erase")) edit(target.value);
});

// ahead holds the keys that were pressed while Play again was under way.
const ahead = [];

// press takes a key that was pressed outside the field, and reports whether the game had a use for it.
function press(key) {
  if ($("#ending")) return isWaiting({ again: "" }) && ahead.push(key);
  if ($("#letters") && /^\p{L}$/u.test(key)) enqueue({ letter: key });
  if ($("#letters") || !$("#guess") || key === "Enter") return false;
  $("#guess").focus();
  edit(key);
  return true;
}

document.addEventListener("keydown", (event) => {
  const shortcut = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
  if (shortcut || event.target.matches("input, select, textarea") || !/^(\S|Enter|Backspace)$/u.test(event.key)) return;
  if (press(event.key)) event.preventDefault();
});

document.addEventListener("idle", () => {
  for (const key of ahead.splice(0)) {
    if (key === "Enter" && $("[data-queue] #guess")?.value) $("#play").requestSubmit();
    else press(key);
  }
});

// Only the script gives a button the focus, since only it can drop a doubled Enter.
document.addEventListener("DOMContentLoaded", () => $("button[data-focus]")?.focus({ preventScroll: true }));

// The timer

let timer;

// startTimer counts down. The server keeps the deadline, so at zero the page
// asks it once a second until it has an answer.
function startTimer() {
  clearInterval(timer);
  if (!$("#timer")) return;
  const deadline = Date.now() + 1000 * Number($("#timer").textContent);
  timer = setInterval(() => {
    const left = Math.max(Math.round((deadline - Date.now()) / 1000), 0);
    $("#timer").textContent = left;
    if (left === 0) look();
  }, 1000);
}

for (const type of ["DOMContentLoaded", "redraw"]) document.addEventListener(type, startTimer);

// Copying and sharing

document.addEventListener("click", async ({ target }) => {
  const source = document.getElementById(target.dataset.copy);
  if (!source) return;
  getSelection().selectAllChildren(source);
  if (target.id === "share" && await navigator.share?.({ text: source.textContent }).then(() => true, () => false)) return;
  try {
    await navigator.clipboard.writeText(source.textContent);
    target.textContent = "Copied";
  } catch {
    target.textContent = "Selected: now copy it"; // a site without HTTPS has no clipboard
  }
  $("#announcer").textContent = target.textContent;
});

// Back must not show the word to the friend that it was set for.
addEventListener("pagehide", () => {
  if ($("#secret")) $("#secret").value = "";
});

// A file that is too large is refused here, since the server would lose the pasted text with it.
document.addEventListener("change", ({ target }) => {
  if (target.id !== "file") return;
  const tooLarge = target.files[0]?.size > Number(target.dataset.limit);
  showNotice(tooLarge ? target.dataset.tooLarge : "");
  if (tooLarge) target.value = "";
});
