// Every game works as plain forms. This script spares them the page loads, and
// adds the physical keyboard, the timer and speech for screen readers.
"use strict";

const $ = (selector) => document.querySelector(selector);
let queue = Promise.resolve(); // requests go one at a time, so fast typing loses nothing
let timer;

function enqueue(job) {
  $("main").ariaBusy = "true";
  const mine = (queue = queue.then(job).catch(() => location.reload()).finally(() => {
    if (queue === mine) $("main").ariaBusy = "false";
  }));
}

// show puts a new page in place of this one, keeping the focus where it was.
async function show(response) {
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const focused = document.activeElement.id;
  const draft = $("#guess")?.value; // typed while the request was under way
  const first = page.querySelector("[autofocus]");
  first?.removeAttribute("autofocus");
  $("main").replaceChildren(...page.querySelector("main").childNodes);
  if (draft && $("#guess")) $("#guess").value = draft;
  (first?.matches("input") ? first : (document.getElementById(focused) ?? first))?.focus({ preventScroll: true });
  if ($(".ending")) $("#again").focus();
  $("#announcer").textContent = [...document.querySelectorAll("[data-say], [role=alert]")].map((e) => e.textContent).join(" ");
  drawDraft();
  startTimer();
}

const post = (form, body) => fetch(form.action, { method: "POST", body }).then(show);

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!form.matches("[data-move]")) return;
  event.preventDefault();
  if (form.querySelector("#letters")) return guessLetter(event.submitter.value);
  const body = new URLSearchParams(new FormData(form, event.submitter));
  const field = event.submitter?.id === "send" && $("#guess");
  if (field) field.value = "";
  enqueue(async () => {
    await post(form, body);
    // A refused guess comes back, to be mended.
    if (field && $("#guess")?.value === "" && $("[name=moves]").value === body.get("moves")) setDraft(body.get("guess"));
  });
});

// A letter means the same whenever it arrives, so it takes the latest count of moves.
function guessLetter(guess) {
  enqueue(() => {
    const letters = $("#letters:enabled");
    return letters && post(letters.form, new URLSearchParams({ moves: letters.form.moves.value, guess }));
  });
}

const places = (text) => [...new Intl.Segmenter().segment(text)].map((s) => s.segment);

function setDraft(text) {
  $("#guess").value = text;
  drawDraft();
}

// drawDraft shows the code that is being typed as the next row of the board.
function drawDraft() {
  const typed = places($("#guess")?.value ?? "");
  document.querySelectorAll("#draft b").forEach((tile, i) => (tile.textContent = tile.dataset.peg = typed[i] ?? ""));
}

// press adds a symbol to the code that is being typed, or erases one if there is none.
function press(symbol) {
  const typed = places($("#guess").value);
  setDraft((symbol ? [...typed, symbol].slice(0, $("#draft").children.length) : typed.slice(0, -1)).join(""));
}

document.addEventListener("input", drawDraft);

document.addEventListener("click", (event) => {
  if (event.target.matches("#symbols button, #erase")) press(event.target.value);
});

document.addEventListener("keydown", (event) => {
  const shortcut = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
  if (shortcut || event.repeat || event.target.matches("input, select, textarea")) return;
  if ($("#letters:enabled") && /^\p{L}$/u.test(event.key)) {
    guessLetter(event.key);
  } else if ($("#draft") && /^([\p{L}\p{N}]|Backspace)$/u.test(event.key)) {
    $("#guess").focus(); // the key then goes to the field
  }
});

// The server keeps the deadline. At zero the page only asks it again.
function startTimer() {
  clearInterval(timer);
  if (!$("#timer")) return;
  const deadline = Date.now() + 1000 * $("#timer").textContent;
  timer = setInterval(() => {
    const left = Math.max(Math.ceil((deadline - Date.now()) / 1000), 0);
    $("#timer").textContent = left;
    if (left > 0) return;
    clearInterval(timer);
    enqueue(() => fetch(location.href).then(show));
  }, 200);
}

startTimer();
