// Every game works as plain forms. This script sends their moves without a page
// load, one at a time and in order, and redraws the page from each reply.
// templates/game.html lists the attributes that it looks for.
"use strict";

const $ = (selector) => document.querySelector(selector);

const REPLY_TIMEOUT_MS = 30_000;
const NO_REPLY = "The server did not answer, so that move may not have been made. Check your connection, and try again.";
const NOT_SENT = "That was not sent, since the move before it was still under way.";

// queue holds the moves that have had no reply yet, of which the first is under
// way. A move is its form's own fields, as a query. An empty one only looks.
const queue = [];
// outdated says that a move in the queue will replace what is on show.
let outdated = false;
// missed tells of a move that was not made, until the queue is empty.
let missed = "";

document.addEventListener("submit", (event) => {
  const { target: form, submitter: button } = event;
  if (!form.elements.position) return;
  event.preventDefault();
  // Only one of the button and the typed text is the move.
  const move = button?.name ? { [button.name]: button.value } : { guess: form.elements.guess.value };
  const canWait = form.matches("[data-queue]") || button?.matches("[data-queue]");
  if (outdated && !canWait && !isWaiting(move)) {
    missed = NOT_SENT;
    form.elements.guess?.select(); // so that the text joins no other
    return showNotice(missed);
  }
  outdated ||= !form.matches("[data-queue], [data-aside]");
  enqueue(move);
  if (form.elements.guess && !(button?.name && canWait)) setDraft(""); // a hint leaves a draft alone, but a new card does not
  if (form.matches("[data-aside]")) ($("[data-focus]") ?? $("#ending")).focus({ preventScroll: true });
});

function showNotice(text) {
  $("#notice").textContent = text;
  if (text) $("#notice").scrollIntoView({ block: "nearest" });
}

const isWaiting = (fields) => queue.includes(new URLSearchParams(fields).toString());

function enqueue(fields) {
  if (isWaiting(fields)) return; // the player is only impatient
  queue.push(new URLSearchParams(fields).toString());
  if (queue.length === 1) sendAll();
}

const look = () => enqueue({});

async function sendAll() {
  $("main").ariaBusy = "true";
  while (queue.length > 0) {
    const move = new URLSearchParams(queue[0]);
    const reply = await request(move);
    const game = reply?.page.querySelector("#game");
    // Without a game in the reply, the one on show stays, whether the error page is ours or a proxy's.
    let notice = reply?.page.querySelector("#notice")?.textContent ?? NO_REPLY;
    if (game) redraw(reply);
    queue.shift();
    // The moves still waiting were meant for a game that is not there.
    const failed = !game || reply.status === 409;
    if (failed && queue.some(Boolean)) notice += ` These moves after it were not sent: ${waiting()}.`;
    if (failed || $("#ending")) queue.length = 0;
    showNotice(notice || ($("#ending") ? "" : missed));
    if (reply?.status === 200 && game || !move.has("guess")) continue;
    missed = `Earlier, “${move.get("guess")}” was refused. ${notice}`;
    // The text comes back selected, so that it can be sent again but joins no other.
    if (queue.length === 0 && $("#guess")?.value === "") setDraft(move.get("guess"), 0);
  }
  outdated = false;
  missed = "";
  $("main").ariaBusy = "false";
  document.dispatchEvent(new Event("idle"));
}

// waiting lists the moves in the queue by their text, or else by their button.
const waiting = () => queue.flatMap((move) => [...new URLSearchParams(move)]).map(([name, value]) => value || name).join(", ");

// request returns the server's reply to a move, or null if there is none. The
// move takes the position and the nonce of the page on show. So if a reply is
// lost and the player tries again, the server knows the form and counts it once.
async function request(move) {
  const { elements } = $("[name=position]").form;
  const options = { signal: AbortSignal.timeout(REPLY_TIMEOUT_MS) };
  if (move.size > 0) {
    options.method = "POST";
    options.body = new URLSearchParams([...move, ["position", elements.position.value], ["nonce", elements.nonce.value]]);
  }
  try {
    const response = await fetch(location.pathname, options);
    return { status: response.status, url: response.url, page: new DOMParser().parseFromString(await response.text(), "text/html") };
  } catch {
    return null;
  }
}

function redraw({ page, url }) {
  const focused = document.activeElement.id;
  const wasOver = Boolean($("#ending"));
  for (const field of page.querySelectorAll("#guess")) field.removeAttribute("value"); // sendAll decides what comes back
  patchChildren($("main"), page.querySelector("main"));
  if (url !== location.href) history.replaceState(null, "", url); // as after a daily puzzle

  // An ending takes the focus itself, so that a player who is still typing presses no button.
  const focus = !wasOver && $("#ending") ? $("#ending") : document.getElementById(focused);
  (focus ?? $("[data-focus]") ?? $("#ending"))?.focus({ preventScroll: true });
  for (const news of document.querySelectorAll("[data-show]")) {
    news.scrollIntoView({ block: news.offsetHeight > innerHeight ? "start" : "nearest" });
  }
  $("#announcer").textContent = [...document.querySelectorAll("[data-say]")].map((e) => e.textContent).join(" ");
  document.dispatchEvent(new Event("redraw"));
}

// patchChildren gives an element the children of a newer one. A child with the
// same id is changed in place, which disturbs neither typing nor a press under way.
function patchChildren(element, newer) {
  let next = element.firstChild;
  const removeUpTo = (end) => {
    while (next !== end) {
      const gone = next;
      next = next.nextSibling;
      gone.remove();
    }
  };
  for (const child of [...newer.childNodes]) {
    const kept = child.id && element.querySelector(`:scope > #${child.id}`);
    if (!kept) {
      element.insertBefore(child, next);
      continue;
    }
    removeUpTo(kept);
    next = kept.nextSibling;
    for (const name of kept.getAttributeNames()) {
      if (!child.hasAttribute(name) && name !== "open") kept.removeAttribute(name);
    }
    for (const { name, value } of child.attributes) {
      if (kept.getAttribute(name) !== value) kept.setAttribute(name, value);
    }
    patchChildren(kept, child);
  }
  removeUpTo(null);
}

// setDraft puts text in the field, selected from a place to its end.
function setDraft(text, from = text.length) {
  $("#guess").value = text;
  $("#guess").setSelectionRange(from, text.length);
  document.dispatchEvent(new Event("redraft"));
}

// Moves that are waiting when the page is left are named when it comes back.
for (const type of ["beforeunload", "pagehide"]) {
  addEventListener(type, () => {
    if (queue.some(Boolean)) sessionStorage[location.pathname] = `The page was left before these moves had a reply, so they may not have been made: ${waiting()}.`;
  });
}

addEventListener("pageshow", (event) => {
  if (event.persisted && $("#game")) look(); // the page is from the browser's cache, and may be out of date
  if (sessionStorage[location.pathname]) showNotice(sessionStorage[location.pathname]);
  delete sessionStorage[location.pathname];
});

// A refused form is the reply to a POST. This makes Back and Reload fetch the form
// anew, where the browser would offer to send it again.
history.replaceState(null, "");
