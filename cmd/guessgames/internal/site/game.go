package site

import (
	"crypto/sha256"
	"encoding/hex"
	"math/rand/v2"
	"net/http"

	"guessgames.example/guessgames"
)

// game adapts one engine to the web. Saved is what is stored, and holds the
// secret. Page is what the template is given, and is made from a View.
type game[Saved, Page any] interface {
	// Defaults returns the fields of the options page, with their first values.
	Defaults(m *material) fields
	// Start begins a round. In the first, last is the zero value.
	Start(r round, last Saved) (table[Saved, Page], error)
	Restore(saved Saved, m *material) (table[Saved, Page], error)
}

// table is a game in play.
type table[Saved, Page any] interface {
	// Play makes the move in the request's form, and words its result.
	Play(r *http.Request) (message string, err error)
	GiveUp() error
	Status() guessgames.Status
	Moves() int
	Save() Saved
	Page() Page
}

// titles has what players call each game, by its name in an address.
var titles = map[string]string{
	"hangman": "Hangman", "mastermind": "Word code", "guess": "Letter by letter", "flashcard": "Flashcards", "numberguess": "Number guess",
}

// round is what a game is started from.
type round struct {
	options  fields
	material *material
	word     string // set by a friend, if any

	// A word game draws the puzzle with this seed and number, so that no word
	// comes twice in a session until all are used.
	seed   uint64
	number int
	daily  bool
}

// digest returns a name for a text, from which the text cannot be worked out.
func digest(text string) string {
	sum := sha256.Sum256([]byte(text))
	return hex.EncodeToString(sum[:16])
}

// newSource returns a source that no player can predict.
func newSource() rand.Source { return rand.NewPCG(rand.Uint64(), rand.Uint64()) }
