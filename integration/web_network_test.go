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
	second.wantNoNotice()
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

	// A refusal is still there after the move that waited behind it, and names its own move.
	b.start("/mastermind")
	b.link.stall(func() { b.typeKeys("zzzzz"+kb.Enter+"rails"+kb.Enter, deliberate) })
	b.settle()
	b.want("#notice", "“zzzzz” was refused. That is not in the dictionary")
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
	b.click("#no")
	b.wantNoNotice()

	// Such an answer, if it was typed, joins no other.
	b.start("/flashcard", "mode", "typed")
	b.link.stall(func() { b.typeKeys("x"+kb.Enter+"y"+kb.Enter, deliberate) })
	b.settle()
	b.press("z")
	b.wantValue("#guess", "z")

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
		b.wantNoNotice()
	}

	b.link.fault.Store(badGateway)
	b.link.stall(func() { b.typeKeys("7"+kb.Enter+"88"+kb.Enter, deliberate) })
	b.settle()
	b.want("#notice", "not sent: 88")
	b.wantValue("#guess", "7")
}

// playAgainAndType presses Enter on Play again, and more keys before the new game has come.
func (b *tab) playAgainAndType(keys string) {
	b.click("#give-up")
	b.exec(`document.querySelector("#again").focus()`)
	b.link.stall(func() {
		b.typeKeys(kb.Enter, deliberate)
		b.typeKeys(keys, doubled)
	})
	b.settle()
}

func typeAheadOfPlayAgain(b *tab) {
	b.start("/numberguess", "min", "1", "max", "1000000000")
	b.playAgainAndType("75" + kb.Enter + "100")
	b.want(".message", "75 is too low")
	b.wantValue("#guess:focus", "100")

	b.start("/mastermind")
	b.playAgainAndType("rx" + kb.Backspace + "ai")
	b.press("ls" + kb.Enter)
	b.want(".board", "rails")

	b.start("/hangman" + b.paste("otter"))
	b.playAgainAndType("ot")
	b.wantMoves(2, 2)
	b.want(".word", "ott")
}

func typeAfterARefusal(b *tab) {
	// The refusal may come after the next guess is typed, or before.
	for _, late := range []bool{true, false} {
		b.start("/hangman" + b.paste("tea"))
		b.click("#guess")
		if late {
			b.link.stall(func() { b.typeKeys("3"+kb.Enter+"e"+kb.Enter, deliberate) })
			b.settle()
		} else {
			b.press("3" + kb.Enter)
			b.wantValue("#guess", "3")
			b.press("e" + kb.Enter)
		}
		b.press("a" + kb.Enter)
		b.wantMoves(1, 2)
		b.want(".facts", "6 misses left")
		b.wantNoNotice()
	}
}

func reloadWhileMovesWait(b *tab) {
	b.start("/numberguess", "min", "1", "max", "1000000000")
	b.link.fault.Store(silent)
	b.typeKeys("11"+kb.Enter+"12"+kb.Enter, deliberate)
	b.load(func() { b.exec(`location.reload()`) })
	b.want("#notice", "may not have been made: 11, 12")
	b.wantMoves(1, 0)
	b.load(func() { b.exec(`location.reload()`) })
	b.wantNoNotice()
}

func leaveNoOldNotice(b *tab) {
	b.start("/hangman" + b.paste("otter"))
	b.click("#guess")
	b.link.stall(func() { b.typeKeys("3"+kb.Enter+"otter"+kb.Enter, deliberate) })
	b.settle()
	b.want("#ending", "You won")
	b.wantNoNotice()
	b.link.stall(func() {
		b.clickAt(b.locate("#again"), deliberate)
		b.clickAt(b.locate("#again"), deliberate)
		b.wantNoNotice()
	})
	b.settle()
	b.wantMoves(2, 0)
	b.wantNoNotice()
}
