// Package flashcardcmd is the command flashcard: a quiz on a deck or, with
// -progress, study that brings each card back when it is about to be forgotten.
package flashcardcmd

import (
	"cmp"
	"errors"
	"io"
	"strings"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/cmd/guessgames/internal/console"
	"guessgames.example/guessgames/cmd/guessgames/internal/load"
	"guessgames.example/guessgames/flashcard"
	"guessgames.example/guessgames/flashcard/anki"
	"guessgames.example/guessgames/flashcard/glossary"
	"guessgames.example/guessgames/flashcard/review"
)

// Run runs the command with the arguments that follow its name.
func Run(args []string, in io.Reader, out io.Writer) error {
	var cfg flashcard.Config
	flags := console.NewFlags("Learn a deck of terms and definitions.")
	src, files := flags.Seed(), load.Flags(flags)
	path := flags.String("deck", "", "use the deck in `FILE`: an Anki package, or text from Anki, Quizlet or a spreadsheet")
	mode := flags.String("mode", "", "ask in this `way`: truefalse, reveal, choice or typed (default truefalse, or reveal with -progress)")
	parts := flags.String("parts", "", "of a typed answer with several parts, ask for this `many`: any or all (default any for a one-word prompt)")
	flags.BoolVar(&cfg.Reverse, "reverse", false, "show the definition and ask for the term")
	flags.StringVar(&cfg.Tag, "tag", "", "use only the cards with this `tag`, or in the Anki deck of that name")
	flags.LimitVar(&cfg.Count, "count", "ask `N` questions (default unlimited)")
	flags.BoolVar(&cfg.Lenient, "lenient", false, "a typed answer with only a wrong accent or a slip scores as right")
	flags.BoolVar(&cfg.Strict, "strict", false, "a typed answer must be whole and exact, capitals included")
	progress := flags.String("progress", "", "study what is due, and keep your reviews in `FILE`")
	plan := studyFlags(flags)
	listing := flags.Bool("list", false, "print the cards as JSON lines, and exit")
	if err := flags.Parse(args, out); err != nil {
		return err
	}
	if err := cmp.Or(flags.Exclude("list", "progress"), flags.Exclude("strict", "lenient"), flags.Exclude("both", "reverse"), finishPlan(flags, plan)); err != nil {
		return err
	}
	cfg.Mode, cfg.Parts = flashcard.Mode(strings.ToLower(*mode)), flashcard.Parts(strings.ToLower(*parts))
	if *progress != "" { // Half of all guesses at true or false would be rated Good.
		cfg.Mode = cmp.Or(cfg.Mode, flashcard.Reveal)
	}

	pkg, err := loadDeck(files, *path, cfg.Tag)
	if err != nil {
		return err
	}
	deck := pkg.Deck
	if *progress == "" {
		load.WarnAboutCards(*path, pkg)
	}
	if *listing {
		return list(out, deck, cfg.Tag)
	}
	quiz, err := flashcard.New(deck, cfg, src)
	if err == nil && plan.BothWays {
		// The deck must suit the mode in the other direction too.
		backward := cfg
		backward.Reverse = true
		_, err = flashcard.New(deck, backward, src)
	}
	if refusal, ok := errors.AsType[*guessgames.Error](err); ok && refusal.Reason == flashcard.TooFewCards {
		return console.FileError(*path, errors.New(refusal.Detail+"; try -mode typed or reveal"))
	} else if err != nil {
		return err
	}
	cfg = quiz.View().Config
	d := desk{Console: console.New(in, out), sides: sidesOf(cfg.Reverse), mode: cfg.Mode}
	if *progress == "" {
		return d.play(quiz)
	}
	plan.Reverse, plan.Tag = cfg.Reverse, cfg.Tag
	schedule, notes, err := review.Open(*progress, deck, *plan)
	if err != nil {
		return err
	}
	console.WarnAbout(*progress, notes)
	s := sitting{desk: d, schedule: schedule, deck: deck, cards: deck.Len(), config: cfg, src: src, again: noCard}
	if plan.BothWays {
		s.cards *= 2
	}
	importHistory := func() error { return s.importHistory(*path, pkg) }
	for _, stage := range []func() error{s.askAboutClock, s.askAboutOrphans, importHistory, s.study} {
		if err := stage(); err != nil || s.Ended() {
			return cmp.Or(err, s.Err())
		}
	}
	return nil
}

func loadDeck(files *load.Files, path, tag string) (pkg *anki.Package, err error) {
	if path == "" {
		pkg = &anki.Package{Deck: glossary.Deck()}
	} else if pkg, err = files.Deck(path); err != nil {
		return nil, err
	}
	for card := range pkg.Deck.All() {
		if card.HasTag(tag) {
			return pkg, nil
		}
	}
	tags := pkg.Deck.Tags()
	if len(tags) > 20 {
		tags = append(tags[:20], "…")
	}
	return nil, console.Usagef("-tag %q is on no card; the deck's tags: %s", tag, cmp.Or(strings.Join(tags, ", "), "none"))
}
