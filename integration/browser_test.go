package integration

import (
	"context"
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/chromedp/chromedp"
)

// TestBrowser uses the site in Chromium. All its parts share one server
// and one browser, since both are slow to start.
func TestBrowser(t *testing.T) {
	t.Parallel() // with TestFirefox, which mostly waits
	server := startSite(t, filepath.Join(t.TempDir(), "site.db")).address
	browser := startChromium(t)
	for _, part := range []struct {
		name    string
		screens []screen
		use     func(*tab)
	}{
		// web_games_test.go
		{"hangman", both, playHangman},
		{"wordle", both, playWordle},
		{"pegs", both, playPegs},
		{"number", both, playNumber},
		{"letters", both, playLetters},
		{"flashcards", both, playFlashcards},
		{"overrule", onPhone, overruleAVerdict},
		{"daily", onPhone, shareTheDailyPuzzle},
		{"options", onDesktop, keepTheOptions},
		{"no script", onDesktop, playWithoutScript},
		{"secret and Back", onDesktop, hideTheSecretFromBack},
		{"overgrown quiz", onDesktop, outgrowTheLimit},
		{"answers in view", onPhone, keepTheVerdictInView},
		{"long words", onPhone, fitTenLetters},
		{"daily again", onDesktop, returnToTheDailyPuzzle},
		{"options that apply", onDesktop, showOptionsThatApply},
		{"long cards", onPhone, answerLongCards},
		{"small tag", onDesktop, askASmallTag},
		{"clues", onPhone, showTheTeachersClues},

		// web_input_test.go
		{"double clicks", both, clickTwice},
		{"doubled keys", onDesktop, pressTwice},
		{"fresh page", onDesktop, clickOnAFreshPage},
		{"ending stays", onDesktop, keepTheEnding},
		{"input method", onDesktop, composeAWord},
		{"minus sign", onDesktop, typeANegativeNumber},

		// web_network_test.go
		{"two tabs", onDesktop, moveInTwoTabs},
		{"slow link", onPhone, moveOnASlowLink},
		{"no reply", onPhone, moveWithoutAReply},
		{"typing ahead", onDesktop, typeAheadOfPlayAgain},
		{"refused text", onDesktop, typeAfterARefusal},
		{"reload", onDesktop, reloadWhileMovesWait},
		{"old notices", onDesktop, leaveNoOldNotice},

		// web_upload_test.go
		{"own words", both, bringWords},
		{"misread deck", both, correctAMisreadDeck},
		{"wrong files", onPhone, chooseWrongFiles},
		{"right to left", onPhone, playRightToLeft},
		{"Anki package", onDesktop, bringAPackage},
		{"Anki export", onDesktop, bringAnExport},
		{"language", onPhone, askForTheLanguage},
	} {
		for _, s := range part.screens {
			t.Run(part.name+"/"+s.name, func(t *testing.T) {
				t.Parallel()
				part.use(newTab(browser, t, newLink(t, server), s))
			})
		}
	}
}

type screen struct {
	name          string
	width, height int64
	scheme        string
}

var (
	phone   = screen{name: "phone", width: 360, height: 640, scheme: "dark"}
	desktop = screen{name: "desktop", width: 1100, height: 720, scheme: "light"}

	both      = []screen{phone, desktop}
	onPhone   = []screen{phone}
	onDesktop = []screen{desktop}
)

// deadEnd returns the address of a proxy that refuses everything. A browser uses
// no proxy for loopback, so with this one it reaches nothing else.
func deadEnd(t *testing.T) *url.URL {
	proxy := httptest.NewServer(http.NotFoundHandler())
	t.Cleanup(proxy.Close)
	address, err := url.Parse(proxy.URL)
	check(t, err)
	return address
}

// startChromium starts the Chromium or Chrome that is on the PATH.
func startChromium(t *testing.T) context.Context {
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.DisableGPU,
		chromedp.ProxyServer(deadEnd(t).String()),
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-component-update", true),
		// The browser's own toolbar would take a quarter of the time.
		chromedp.Flag("disable-features", "Translate,WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,WebUIReloadButton,SpareRendererForSitePerProcess"))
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

// link is the network between a player and the server: a proxy that a test can
// stall or break.
type link struct {
	address string
	stalled sync.RWMutex // requests wait while a test holds it
	fault   atomic.Int32
}

// The faults of a link.
const (
	noFault    = iota
	offline    // the connection is cut before the request is passed on
	badGateway // the request is not passed on, and gets a proxy's error page
	lostReply  // the request is passed on, but gets that page too
	silent     // a posted form is not passed on, and never gets a reply
)

func newLink(t *testing.T, server string) *link {
	target, err := url.Parse(server)
	check(t, err)
	forward := httputil.NewSingleHostReverseProxy(target)
	forward.ErrorHandler = func(w http.ResponseWriter, _ *http.Request, _ error) { w.WriteHeader(http.StatusBadGateway) }
	l := &link{}
	proxy := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		l.stalled.RLock()
		defer l.stalled.RUnlock()
		switch l.fault.Load() {
		case noFault:
			forward.ServeHTTP(w, r)
			return
		case silent:
			if r.Method == http.MethodPost {
				_, _ = io.Copy(io.Discard, r.Body) // only then is the browser's leaving noticed
				<-r.Context().Done()
				return
			}
			forward.ServeHTTP(w, r)
			return
		case offline:
			panic(http.ErrAbortHandler)
		case lostReply:
			forward.ServeHTTP(httptest.NewRecorder(), r)
		}
		http.Error(w, "Bad Gateway", http.StatusBadGateway)
	}))
	t.Cleanup(proxy.Close)
	l.address = proxy.URL
	return l
}

// stall holds back every request while act runs.
func (l *link) stall(act func()) {
	l.stalled.Lock()
	defer l.stalled.Unlock()
	act()
}
