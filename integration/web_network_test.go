package integration

import "github.com/chromedp/chromedp/kb"

func moveInTwoTabs(first *tab) {
	first.start("/mastermind")
	second := newTab(first.browser, first.t, first.link, first.screen)
	second.open(first.path())
	first.press("rails" + kb.Enter)
	second.press("tones" + kb.Enter)
	second.want("#notice", "not made")
	second.want(".board", "rails")
	second.wantValue("#guess", "tones")
	second.inspect("stale")
	second.press(kb.Enter)
	second.wantMoves(1, 2)
	if notice := second.text("#notice"); notice != "" {
		second.t.Errorf("the notice stayed: %s", notice)
	}
}

func moveOnASlowLink(b *tab) {
	b.start("/numberguess", "min", "10", "max", "1000000000")
	b.link.stall(func() {
		b.typeKeys("11"+kb.Enter+"12"+kb.Enter+"13", deliberate)
		b.waitFor(`document.querySelector("#waiting").checkVisibility({ visibilityProperty: true })`)
		b.inspect("waiting")
	})
	b.settle()
	b.want("ol", "11 too low12 too low")
	b.wantValue("#guess", "13")

	b.start("/hangman" + b.paste("otter, It swims"))
	b.link.stall(func() {
		b.clickAt(b.locate(`#letters [value="t"]`), deliberate)
		b.clickAt(b.locate("#hint"), deliberate)
		b.clickAt(b.locate("#hint"), deliberate) // out of impatience
	})
	b.settle()
	b.want(".clue", "It swims")
	b.wantMoves(1, 2)

	// A refusal is still there after the move that waited behind it.
	b.start("/mastermind")
	b.link.stall(func() { b.typeKeys("zzzzz"+kb.Enter+"rails"+kb.Enter, deliberate) })
	b.settle()
	b.want("#notice", "not in the dictionary")
	b.wantMoves(1, 1)

	// A second answer would be to a card that was never seen.
	b.start("/flashcard", "mode", "truefalse")
	b.link.stall(func() {
		b.clickAt(b.locate("#yes"), deliberate)
		b.clickAt(b.locate("#no"), deliberate)
	})
	b.settle()
	b.wantMoves(1, 1)
	b.want("#notice", "not sent")

	// An answer can follow an overrule, and stopping can follow anything.
	b.start("/flashcard", "mode", "typed")
	b.press("x")
	b.click("#dont-know")
	b.wantValue("#guess", "")
	b.click("#guess")
	b.press("y" + kb.Enter)
	b.press("z")
	b.link.stall(func() {
		for _, button := range []string{"#overrule", "#send", "#give-up"} {
			b.clickAt(b.locate(button), deliberate)
		}
	})
	b.settle()
	b.want("#ending", "1 of 3 right")
}

func moveWithoutAReply(b *tab) {
	b.start("/numberguess", "min", "1", "max", "1000000000")
	for i, fault := range []int32{offline, badGateway, lostReply} {
		guess := string(rune('1' + i))
		b.link.fault.Store(fault)
		b.press(guess + kb.Enter)
		b.want("#notice", "did not answer")
		b.wantInView("#notice")
		b.wantValue("#guess", guess)
		b.inspect("no-reply")

		b.link.fault.Store(noFault)
		b.press(kb.Enter)
		b.want(".message", guess+" is too low")
		b.wantMoves(1, i+1)
		if notice := b.text("#notice"); notice != "" {
			b.t.Errorf("the notice stayed: %s", notice)
		}
	}

	b.link.fault.Store(badGateway)
	b.link.stall(func() { b.typeKeys("7"+kb.Enter+"88"+kb.Enter, deliberate) })
	b.settle()
	b.want("#notice", "not sent: 88")
	b.wantValue("#guess", "7")
}
