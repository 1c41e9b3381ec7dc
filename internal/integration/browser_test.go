package integration

import (
	"bufio"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
)

// startWeb builds and starts the web example, and returns its address. When
// the test ends, the example must stop cleanly at an interrupt.
func startWeb(t *testing.T) string {
	binary := filepath.Join(t.TempDir(), "web")
	run(t, "../..", nil, "go", "build", "-o", binary, "./examples/web")
	web := exec.Command(binary)
	web.Stderr = os.Stderr
	out, err := web.StdoutPipe()
	check(t, err)
	check(t, web.Start())
	t.Cleanup(func() {
		check(t, web.Process.Signal(os.Interrupt))
		check(t, web.Wait())
	})
	line, err := bufio.NewReader(out).ReadString('\n')
	check(t, err)
	return regexp.MustCompile(`http://127\.0\.0\.1:\d+`).FindString(line)
}

// startBrowser starts the Chromium or Chrome that is on the PATH.
func startBrowser(t *testing.T) context.Context {
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox)
	}
	allocator, cancel := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(cancel)
	browser, cancel := chromedp.NewContext(allocator)
	t.Cleanup(cancel)
	check(t, chromedp.Do(browser))
	return browser
}

type screen struct {
	name          string
	width, height int64
	scheme        string
}

// tab is a player at one screen.
type tab struct {
	t    *testing.T
	ctx  context.Context
	site string
	screen
}

func newTab(browser context.Context, t *testing.T, site string, s screen) tab {
	ctx, closeTab := chromedp.NewContext(browser, chromedp.WithNewWindow(true))
	ctx, cancel := context.WithTimeout(ctx, 2*time.Minute)
	_, err := chromedp.Call(ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: s.scheme}},
	})
	check(t, err)
	check(t, chromedp.Do(ctx, chromedp.EmulateViewport(s.width, s.height)))

	messages, done := chromedp.Console(ctx), make(chan struct{})
	go func() {
		defer close(done)
		for message, err := range messages {
			if err == nil && !strings.Contains(message.Text, "status of 4") {
				t.Errorf("the browser logged: %s", message.Text)
			}
		}
	}()
	t.Cleanup(func() {
		closeTab()
		cancel()
		<-done
	})
	return tab{t, ctx, site, s}
}

func eval[T any](b tab, format string, args ...any) T {
	b.t.Helper()
	value, err := chromedp.Run(b.ctx, chromedp.Evaluate[T](fmt.Sprintf(format, args...)))
	check(b.t, err)
	return value
}

// do acts on the page, and waits for the requests that that causes.
func (b tab) do(action chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	check(b.t, chromedp.Do(b.ctx, action, chromedp.WaitReady(chromedp.CSS(`main:not([aria-busy="true"])`))))
}

func (b tab) open(path string) { b.do(chromedp.Navigate(b.site + path)) }

func (b tab) click(selector string) { b.do(chromedp.Click(chromedp.CSS(selector))) }

func (b tab) press(keys string) { b.do(chromedp.KeyEvent(keys)) }

// follow clicks what loads another page, and waits for that page's first frame,
// which is when the browser applies autofocus.
func (b tab) follow(selector string) {
	b.t.Helper()
	_, err := chromedp.RunResponse(b.ctx, chromedp.Click(chromedp.CSS(selector)))
	check(b.t, err)
	_, err = chromedp.Run(b.ctx, chromedp.Evaluate[float64](`new Promise(requestAnimationFrame)`, chromedp.EvalAwaitPromise))
	check(b.t, err)
}

// submit fills in the page's form, by name and value, and sends it.
func (b tab) submit(fields ...string) {
	for i := 0; i < len(fields); i += 2 {
		eval[string](b, `document.querySelector("[name=%s]").value = %q`, fields[i], fields[i+1])
	}
	b.follow("button.primary")
}

func (b tab) has(selector string) bool {
	return eval[bool](b, `!!document.querySelector(%q)`, selector)
}

func (b tab) text(selector string) string {
	return eval[string](b, `document.querySelector(%q)?.textContent ?? ""`, selector)
}

func (b tab) want(selector, text string) {
	b.t.Helper()
	if !strings.Contains(b.text(selector), text) {
		b.t.Fatalf("%s lacks %q: %q", selector, text, b.text("main"))
	}
}

// inspect checks that the page fits the screen and that its controls have
// names. It saves a picture in the folder GUESSGAMES_SCREENSHOTS, if that is set.
func (b tab) inspect(name string) {
	b.t.Helper()
	if eval[bool](b, `document.documentElement.scrollWidth > document.documentElement.clientWidth`) {
		b.t.Errorf("%s is wider than the screen", name)
	}
	if unnamed := eval[[]string](b, `[...document.querySelectorAll("button, a, select, textarea, input:not([type=hidden])")]
		.filter((e) => !e.ariaLabel && !e.labels?.length && !(e.matches("a, button") && e.textContent.trim()))
		.map((e) => e.outerHTML)`); len(unnamed) > 0 {
		b.t.Errorf("%s has controls without a name: %q", name, unnamed)
	}
	if dir := os.Getenv("GUESSGAMES_SCREENSHOTS"); dir != "" {
		picture, err := chromedp.Run(b.ctx, chromedp.FullScreenshot(100))
		check(b.t, err)
		check(b.t, os.WriteFile(filepath.Join(dir, b.name+"-"+name+".png"), picture, 0o644))
	}
}

// wantEnding checks that the game is over, says so, and takes no more moves.
func (b tab) wantEnding(name, text string) {
	b.t.Helper()
	b.want(".ending", text)
	b.want("#announcer", text)
	if b.has("[data-move] :is(button, input:not([type=hidden])):enabled") || !b.has("#again:focus") {
		b.t.Errorf("%s still takes input, or lost the focus", name)
	}
	b.inspect(name)
}
