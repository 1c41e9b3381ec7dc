package integration

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// tab is a player at one screen.
//
// Each click and key carries a time of the test's choosing. So the page sees two
// presses as far apart as the test means them to be, however busy the machine is.
type tab struct {
	t       *testing.T
	browser context.Context
	ctx     context.Context
	link    *link
	screen

	pressed time.Time // the time that the last press carried
}

// The times between two presses.
const (
	deliberate = time.Second
	doubled    = 250 * time.Millisecond
)

func newTab(browser context.Context, t *testing.T, l *link, s screen) *tab {
	ctx, closeTab := chromedp.NewContext(browser, chromedp.WithNewWindow(true))
	ctx, cancel := context.WithTimeout(ctx, 2*time.Minute)
	b := &tab{t: t, browser: browser, ctx: ctx, link: l, screen: s}
	b.setScheme(s.scheme)
	call(b, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true}) // other tabs are open too
	b.do(chromedp.EmulateViewport(s.width, s.height))

	messages := chromedp.Console(ctx)
	done := make(chan struct{})
	go func() {
		defer close(done)
		for message, err := range messages {
			if err == nil && !strings.HasPrefix(message.Text, "Failed to load resource") { // as any refusal does
				t.Errorf("the browser logged: %s", message.Text)
			}
		}
	}()
	t.Cleanup(func() {
		closeTab()
		cancel()
		<-done
	})
	return b
}

func call[Params, Result any](b *tab, command cdp.Command[Params, Result], params Params) {
	b.t.Helper()
	_, err := chromedp.Call(b.ctx, command, params)
	check(b.t, err)
}

func eval[T any](b *tab, format string, args ...any) T {
	b.t.Helper()
	value, err := chromedp.Run(b.ctx, chromedp.Evaluate[T](fmt.Sprintf(format, args...)))
	check(b.t, err)
	return value
}

// exec runs a script for its effect.
func (b *tab) exec(format string, args ...any) {
	b.t.Helper()
	eval[bool](b, "{"+format+"}; true", args...)
}

func (b *tab) do(action chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	check(b.t, chromedp.Do(b.ctx, action))
}

func (b *tab) setScheme(scheme string) {
	call(b, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}},
	})
}

// disableScript leaves the test's own scripts working, but not the page's.
func (b *tab) disableScript() {
	call(b, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
}

// waitFor waits until an expression is true, through any page loads.
func (b *tab) waitFor(format string, args ...any) {
	b.t.Helper()
	condition := fmt.Sprintf(format, args...)
	for {
		met, err := chromedp.Run(b.ctx, chromedp.Evaluate[bool]("Boolean("+condition+")"))
		if met {
			return
		}
		if b.ctx.Err() != nil {
			b.t.Fatalf("waited in vain for %s: %v", condition, err)
		}
		time.Sleep(5 * time.Millisecond)
	}
}

// settle waits for every reply, and skips the moment in which what is newly
// drawn takes no click.
func (b *tab) settle() {
	b.t.Helper()
	b.waitFor(`document.readyState === "complete" && document.querySelector("main:not([aria-busy=true])")`)
	b.exec(`for (const animation of document.getAnimations()) animation.finish()`)
}

// arrive waits until a new page is ready. Autofocus comes only with its first frame.
func (b *tab) arrive() {
	b.t.Helper()
	b.settle()
	b.waitFor(`!document.querySelector("[autofocus]:not(:focus)")`)
}

// load runs what loads another page, and waits for that page.
func (b *tab) load(act func()) {
	b.t.Helper()
	b.exec(`window.left = true`)
	act()
	b.waitFor(`!window.left`)
	b.arrive()
}

func (b *tab) open(path string) {
	b.t.Helper()
	b.do(chromedp.Navigate(b.link.address + path))
	b.arrive()
}

func (b *tab) path() string { return eval[string](b, `location.pathname + location.search`) }

// back goes back in the history, to a page that may come from the browser's cache.
func (b *tab) back() {
	b.t.Helper()
	from := b.path()
	b.exec(`history.back()`)
	b.waitFor(`location.pathname + location.search !== %q`, from)
	b.exec(`window.left = false`)
	b.settle()
}

// stamp returns the time of a press that comes so long after the last.
func (b *tab) stamp(gap time.Duration) input.TimeSinceEpoch {
	if gap == deliberate && time.Since(b.pressed) > 0 {
		b.pressed = time.Now()
	}
	b.pressed = b.pressed.Add(gap)
	return input.TimeSinceEpoch(float64(b.pressed.UnixMicro()) / 1e6)
}

type point struct{ X, Y float64 }

// locate scrolls no further than an element needs, and returns its middle.
func (b *tab) locate(selector string) point {
	b.t.Helper()
	if !b.has(selector) {
		b.t.Fatalf("there is no %s in: %s", selector, b.text("main"))
	}
	return eval[point](b, `{
		const element = document.querySelector(%q);
		element.scrollIntoView({ block: "nearest" });
		const box = element.getBoundingClientRect();
		({ X: box.x + box.width / 2, Y: box.y + box.height / 2 });
	}`, selector)
}

// clickAt clicks, and does not wait for a reply.
func (b *tab) clickAt(p point, gap time.Duration) {
	b.t.Helper()
	at := b.stamp(gap)
	b.do(chromedp.MouseClickXY(p.X, p.Y, func(event *input.DispatchMouseEventParams) { event.Timestamp = at }))
}

func (b *tab) click(selector string) {
	b.t.Helper()
	b.clickAt(b.locate(selector), deliberate)
	b.settle()
}

// follow clicks what loads another page.
func (b *tab) follow(selector string) {
	b.t.Helper()
	b.load(func() { b.clickAt(b.locate(selector), deliberate) })
}

// keyDown returns the event of a key going down, with the text that it types.
func keyDown(key rune) input.DispatchKeyEventParams {
	events := kb.Encode(key)
	down := *events[0]
	down.Text = events[1].Text
	return down
}

func (b *tab) sendKey(event input.DispatchKeyEventParams, gap time.Duration) {
	b.t.Helper()
	event.Timestamp = b.stamp(gap)
	call(b, input.DispatchKeyEvent, event)
	event.Type = kb.KeyUp
	call(b, input.DispatchKeyEvent, event)
}

// typeKeys types, and does not wait for a reply.
func (b *tab) typeKeys(keys string, gap time.Duration) {
	b.t.Helper()
	for _, key := range keys {
		b.sendKey(keyDown(key), gap)
	}
}

func (b *tab) press(keys string) {
	b.t.Helper()
	b.typeKeys(keys, deliberate)
	b.settle()
}

// submit fills in the page's form, by name and value, and sends it.
func (b *tab) submit(fields ...string) {
	b.t.Helper()
	for i := 0; i < len(fields); i += 2 {
		value, err := json.Marshal(fields[i+1])
		check(b.t, err)
		b.exec(`const field = document.querySelector(".options [name=%s]"); field.value = %s; field.checked = true`, fields[i], value)
	}
	b.follow(".options button.primary")
}

// start starts a game from its options page.
func (b *tab) start(path string, fields ...string) {
	b.t.Helper()
	b.open(path)
	b.submit(fields...)
}

// paste uploads text, and returns the query that names it in a game's address.
// If the receipt asks for its kind, the answer is words.
func (b *tab) paste(text string, fields ...string) string {
	b.t.Helper()
	b.open("/upload")
	b.submit(append(fields, "text", text)...)
	if b.has("button[name=kind]") {
		b.follow("button[name=kind]")
	}
	return eval[string](b, `document.querySelector(".links a").search`)
}

func (b *tab) has(selector string) bool {
	return eval[bool](b, `Boolean(document.querySelector(%q))`, selector)
}

func (b *tab) text(selector string) string {
	return eval[string](b, `document.querySelector(%q)?.textContent.replace(/\s+/g, " ") ?? ""`, selector)
}

func (b *tab) want(selector, text string) {
	b.t.Helper()
	if !b.has(selector) || !strings.Contains(b.text(selector), text) {
		b.t.Fatalf("no %s has %q in: %s", selector, text, b.text("main"))
	}
}

func (b *tab) wantValue(selector, want string) {
	b.t.Helper()
	if got := eval[string](b, `document.querySelector(%q).value`, selector); got != want {
		b.t.Fatalf("%s holds %q, want %q", selector, got, want)
	}
}

// wantNoNotice checks that the page has no notice up.
func (b *tab) wantNoNotice() {
	b.t.Helper()
	if notice := b.text("#notice"); notice != "" {
		b.t.Errorf("a notice is up: %s", notice)
	}
}

// wantShown checks whether an element can be seen, perhaps after scrolling.
func (b *tab) wantShown(selector string, want bool) {
	b.t.Helper()
	if got := eval[bool](b, `document.querySelector(%q).checkVisibility()`, selector); got != want {
		b.t.Errorf("%s is shown: %t", selector, got)
	}
}

// wantDirection checks the direction in which an element is drawn.
func (b *tab) wantDirection(selector, want string) {
	b.t.Helper()
	if got := eval[string](b, `getComputedStyle(document.querySelector(%q)).direction`, selector); got != want {
		b.t.Errorf("%s runs %s", selector, got)
	}
}

// wantMoves checks the round, and how many moves the server has counted in it.
func (b *tab) wantMoves(round, moves int) {
	b.t.Helper()
	b.wantValue("[name=position]", fmt.Sprintf("%d.%d", round, moves))
}

// wantInView checks that the whole of an element is on the screen.
func (b *tab) wantInView(selector string) {
	b.t.Helper()
	if !eval[bool](b, `{
		const box = document.querySelector(%q).getBoundingClientRect();
		box.height > 0 && box.top >= 0 && box.bottom <= innerHeight + 1 && box.left >= 0 && box.right <= innerWidth;
	}`, selector) {
		b.t.Errorf("%s is not in view", selector)
	}
}

// wantEnding checks that the game is over, says so, and takes no more moves.
func (b *tab) wantEnding(name, text string) {
	b.t.Helper()
	b.want("#ending:focus", text)
	b.want("#announcer", text)
	b.wantInView("#ending h2")
	if b.has("#play, #letters:enabled") {
		b.t.Errorf("%s still takes input", name)
	}
	b.inspect(name)
}

// inspect checks that the page fits the screen and that its controls have names.
// It saves pictures, light and dark, in the folder GUESSGAMES_SCREENSHOTS if that is set.
func (b *tab) inspect(name string) {
	b.t.Helper()
	if eval[bool](b, `document.documentElement.scrollWidth > document.documentElement.clientWidth`) {
		b.t.Errorf("%s is wider than the screen", name)
	}
	unnamed := eval[[]string](b, `[...document.querySelectorAll("button, a, select, textarea, input:not([type=hidden])")]
		.filter((e) => !e.ariaLabel && !e.labels?.length && !(e.matches("a, button") && e.textContent.trim()))
		.map((e) => e.outerHTML)`)
	if len(unnamed) > 0 {
		b.t.Errorf("%s has controls without a name: %q", name, unnamed)
	}
	dir := os.Getenv("GUESSGAMES_SCREENSHOTS")
	if dir == "" {
		return
	}
	for _, scheme := range []string{"light", "dark"} {
		b.setScheme(scheme)
		picture, err := chromedp.Run(b.ctx, chromedp.FullScreenshot(100))
		check(b.t, err)
		check(b.t, os.WriteFile(filepath.Join(dir, b.name+"-"+scheme+"-"+name+".png"), picture, 0o644))
	}
	b.setScheme(b.scheme)
}
