package integration

import (
	"time"

	"github.com/chromedp/cdproto/animation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp/kb"
)

// doubleClick clicks twice on one spot, with the reply drawn in between.
func (b *tab) doubleClick(selector string) {
	b.t.Helper()
	spot := b.locate(selector)
	b.clickAt(spot, deliberate)
	b.settle()
	b.clickAt(spot, doubled)
	b.settle()
}

func clickTwice(b *tab) {
	b.start("/hangman" + b.paste("otter, It swims"))
	b.doubleClick("#hint")
	b.wantMoves(1, 1)
	b.doubleClick(`#letters [value="z"]`)
	b.wantMoves(1, 2)
	b.clickAt(b.locate(`#letters [value="o"]`), doubled) // quick, but on other keys
	b.clickAt(b.locate(`#letters [value="t"]`), doubled)
	b.clickAt(b.locate(`#letters [value="e"]`), doubled)
	b.settle()
	b.wantMoves(1, 5)
	b.doubleClick(`#letters [value="r"]`)
	b.want("#ending", "You won")
	b.doubleClick("#again")
	b.wantMoves(2, 0)

	// A finger drifts on to the next key.
	b.start("/guess", "word", "otter")
	spot := b.locate(`#letters [value="b"]`)
	spot.X = eval[float64](b, `document.querySelector('#letters [value="b"]').getBoundingClientRect().right - 2`)
	b.clickAt(spot, deliberate)
	b.settle()
	spot.X = eval[float64](b, `document.querySelector('#letters [value="c"]').getBoundingClientRect().left + 2`)
	b.clickAt(spot, doubled)
	b.settle()
	b.wantMoves(1, 1)

	b.start("/flashcard", "mode", "truefalse")
	b.doubleClick("#yes")
	b.wantMoves(1, 1)
	b.start("/flashcard", "mode", "reveal")
	b.doubleClick("#reveal")
	b.wantMoves(1, 1)

	b.start("/mastermind")
	b.press("rails")
	b.doubleClick("#send")
	b.wantMoves(1, 1)
	b.wantValue("#guess", "")
}

// holdEnter sends the repeats of an Enter that is held down, each after a reply.
func (b *tab) holdEnter() {
	repeat := keyDown('\r')
	repeat.AutoRepeat = new(true)
	for range 3 {
		b.sendKey(repeat, deliberate)
		b.settle()
	}
}

func pressTwice(b *tab) {
	b.start("/flashcard", "mode", "reveal")
	// The Enter that opened the page bounces.
	b.pressed = time.UnixMilli(eval[int64](b, `Math.round(performance.timeOrigin)`))
	b.typeKeys(kb.Enter, doubled)
	b.settle()
	b.wantMoves(1, 0)
	for i, key := range []string{kb.Enter, " "} {
		b.press(key)
		b.typeKeys(key, doubled)
		b.settle()
		b.wantMoves(1, i+1)
	}
	b.press(kb.Enter)
	b.holdEnter()
	b.wantMoves(1, 3)
	b.press(" ")
	for range 2 { // Steady presses are not all taken for bounces.
		b.typeKeys(" ", 350*time.Millisecond)
		b.settle()
	}
	b.wantMoves(1, 5)

	b.start("/flashcard", "mode", "typed")
	b.press("x" + kb.Enter)
	b.typeKeys(kb.Enter, doubled)
	b.holdEnter()
	b.wantMoves(1, 1)

	b.start("/guess", "word", "otter")
	b.press("t")
	b.typeKeys("teo", doubled)
	b.settle()
	b.wantMoves(1, 3)
}

// clickOnAFreshPage stops the page's clock, so that the page stays newly drawn.
func clickOnAFreshPage(b *tab) {
	b.disableScript()
	b.start("/guess", "word", "otter")
	call(b, animation.SetPlaybackRate, animation.SetPlaybackRateParams{PlaybackRate: 0})
	b.exec(`window.left = true`)
	b.clickAt(b.locate(`#letters [value="t"]`), deliberate)
	b.waitFor(`!window.left && document.readyState === "complete"`)
	spot := b.locate("#give-up")
	const reaches = `document.elementFromPoint(%f, %f).id === "give-up"`
	if eval[bool](b, reaches, spot.X, spot.Y) {
		b.t.Error("a page that was only just drawn takes a click")
	}
	call(b, animation.SetPlaybackRate, animation.SetPlaybackRateParams{PlaybackRate: 1})
	b.waitFor(reaches, spot.X, spot.Y)
}

func keepTheEnding(b *tab) {
	b.open("/hangman")
	b.exec(`document.querySelector("[name=seconds]").options[0].value = "2"`)
	b.submit("figure", "snowman")
	b.exec(`document.querySelector("#guess")?.focus()`) // on a busy machine the time may be up already
	b.waitFor(`document.querySelector("#ending")`)
	b.settle()
	b.press("sea lion" + kb.Enter + kb.Enter)
	b.want("#ending", "Time is up")
	b.wantMoves(1, 1)
	b.inspect("hangman-timeout")

	b.start("/flashcard", "mode", "truefalse", "count", "1")
	b.press(kb.Enter)
	b.press(kb.Enter)
	b.want("#ending", "of 1 right")
}

func composeAWord(b *tab) {
	compose := func(text string) {
		call(b, input.ImeSetComposition, input.ImeSetCompositionParams{Text: text, SelectionStart: 1, SelectionEnd: 1})
	}
	// An input method reports its keys with the code 229, and then inserts the text.
	confirm := func(text string) {
		b.sendKey(input.DispatchKeyEventParams{Type: kb.KeyDown, Key: "Enter", Code: "Enter", WindowsVirtualKeyCode: 229}, deliberate)
		call(b, input.InsertText, input.InsertTextParams{Text: text})
		b.settle()
	}
	b.start("/flashcard"+b.paste("cat\t猫", "kind", "deck", "clue-language", "ja"), "mode", "typed")
	compose("ねこ")
	confirm("猫")
	b.wantMoves(1, 0)
	b.typeKeys(kb.Enter, doubled)
	b.settle()
	b.want("#ending", "1 of 1 right")

	// A reply that comes in mid-word leaves the composition open.
	b.start("/guess", "word", "ねこ", "language", "ja")
	b.click("#guess")
	b.link.stall(func() {
		b.typeKeys("あ"+kb.Enter, deliberate)
		compose("n")
	})
	b.settle()
	b.wantValue("#guess", "n")
	confirm("ね")
	b.wantValue("#guess", "ね")
}

func typeANegativeNumber(b *tab) {
	b.start("/numberguess", "min", "-50", "max", "1000000000")
	b.exec(`document.querySelector("#send").focus()`)
	b.press("-20" + kb.Enter)
	b.want(".message", "-20 is too low")
}
