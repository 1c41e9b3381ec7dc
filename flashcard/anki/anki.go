// Package anki reads Anki packages, the .apkg and .colpkg files that people
// share, with their history of reviews.
//
//	pkg, err := anki.Read(ctx, file, size, anki.Options{})
//
// It reads the packages of Anki 2.0 and of every later version. The cards are
// those that Anki shows, made by the note types' templates, so reversed cards,
// gaps and custom note types come out as their author meant. They are text: each
// picture or sound that is lost, and each card that needs one, is reported.
//
// A package from a stranger is safe to read. Media are never unpacked, nothing is
// written to disk, and time and memory are bounded by [Options.MaxSize].
//
// This is the only package of the module that links SQLite and zstd. For Anki's
// text exports, use package deckfile.
package anki

import (
	"cmp"
	"context"
	"io"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/flashcard"
	"guessgames.example/guessgames/flashcard/anki/internal/collection"
	"guessgames.example/guessgames/flashcard/review"
	"guessgames.example/guessgames/internal/delimited"
)

// Options limit what is read. The zero value suits a person's own files.
type Options struct {
	// MaxSize is the most bytes that the package's database may unpack to. Media
	// do not count. The default is 256 MiB, and the most is 1 GiB. A server should
	// set less: 16 MiB holds a deck of about 20,000 cards.
	MaxSize int64
}

const largestMaxSize = 1 << 30

// Package is what an Anki package holds.
type Package struct {
	// Deck has the cards of all the package's decks. A card's tags are those of
	// its note and then the name of its deck, so either can be used to filter. Its
	// ID is the one that package deckfile gives it in a text export with GUIDs.
	Deck *flashcard.Deck
	// Notes reports each card that is skipped or has lost a picture or a sound.
	Notes []guessgames.FileNote
	// History has the reviews and suspensions of the cards in Deck, and where Anki
	// had each that is not new, for [review.Schedule.Import].
	History []review.Event
	// Omitted counts the rows of Anki's review log that are not reviews in History.
	Omitted Omitted
}

// Omitted counts the rows of a review log that are left out, by their cause.
type Omitted struct {
	DeletedCard int // the card is no longer in the package
	SkippedCard int // the card is not in the deck, and Notes says why
	BeforeReset int // the card was later reset to new
	Cramming    int // the review was in a filtered deck that leaves schedules alone
	Manual      int // the row records a reset or a new due date, and no answer
	Damaged     int // the row has an impossible time or rating
}

// Read reads the package in r, which has the given size.
//
// A fault of the package gives a [*guessgames.FileError] with one of these reasons:
//
//   - WrongFormat: it is not an Anki package.
//   - NewerVersion: its format is unknown to this release.
//   - Damaged: it is cut short, or its database is missing or cannot be read.
//   - TooLong: it is past a limit.
//   - Empty: none of its cards can be asked as text.
//
// Otherwise the error is that of r, or of ctx, which can stop the work at any
// stage. Under WebAssembly, where SQLite does not build, it matches
// [errors.ErrUnsupported].
func Read(ctx context.Context, r io.ReaderAt, size int64, opts Options) (*Package, error) {
	if opts.MaxSize < 0 || opts.MaxSize > largestMaxSize {
		return nil, delimited.Refuse(0, guessgames.BadValue, "MaxSize", "the limit must be from 1 byte to 1 GiB, or 0 for the default")
	}
	source := &watchedReader{ctx: ctx, r: r}
	pkg := &Package{}
	var indexes map[int64]int
	c, err := collection.Read(ctx, source, size, cmp.Or(opts.MaxSize, delimited.MaxFile))
	if err == nil {
		indexes, err = pkg.readCards(ctx, c)
	}
	if err != nil {
		// The package is not to blame for what stopped the reading.
		return nil, cmp.Or(ctx.Err(), source.err, err)
	}
	pkg.readHistory(c, indexes)
	return pkg, nil
}

// watchedReader remembers an error of its reader, and fails once its context is done.
type watchedReader struct {
	ctx context.Context
	r   io.ReaderAt
	err error
}

func (w *watchedReader) ReadAt(p []byte, offset int64) (int, error) {
	if offset < 0 || w.ctx.Err() != nil { // A damaged archive may ask for such an offset.
		return 0, io.EOF
	}
	n, err := w.r.ReadAt(p, offset)
	if err != nil && err != io.EOF {
		w.err = err
	}
	return n, err
}
