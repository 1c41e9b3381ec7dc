package main

import (
	"testing"

	"guessgames.example/guessgames/examples/internal/transcript"
)

func TestTranscripts(t *testing.T) { transcript.Test(t, run) }
