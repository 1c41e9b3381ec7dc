package main

import (
	"testing"

	"guessgames.example/guessgames/examples/internal/transcript"
)

func TestTranscripts(t *testing.T) {
	// Signal handling starts on first use, which must not be under the fake clock.
	_, stop := untilInterrupt(0)
	stop()
	transcript.Test(t, run)
}
