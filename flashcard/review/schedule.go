package review

import (
	"cmp"
	"slices"

	"github.com/open-spaced-repetition/go-fsrs/v4"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/flashcard"
	"guessgames.example/guessgames/internal/engine"
	"guessgames.example/guessgames/internal/journal"
)

// Schedule is one learner's progress through one deck. Cards are known by
// their index in the deck, but see [Schedule.Side] for Config.BothWays. Make it
// with [New], [Open] or [Restore], and use it from one goroutine at a time.
type Schedule struct {
	deck   *flashcard.Deck
	index  index
	config Config
	model  fsrs.Parameters
	file   *journal.File[Entry] // nil unless the schedule came from Open
	log    logbook
	notes  []Note

	// The rest follows from the log and the deck; see rebuild.

	// tracks has every card in the direction of the config, then every card in the
	// other, and then the orphans.
	tracks []track
	joined map[history]history // the history that Relink has made each one part of
	// homes has the last wording of each family that has been given a track. Its
	// wordings that name no card go to that track too.
	homes    map[history]*wording
	studied  tally
	deckName string   // the Deck of new entries
	done     []*event // those that Undo can take back, in the order of the log
}

// New returns the schedule that follows from the history, which is every entry
// that Config.Save was given, in that order. It refuses a bad config with
// [guessgames.ErrInvalidConfig]. A damaged entry is skipped, and is reported by
// [Schedule.Notes].
func New(deck *flashcard.Deck, cfg Config, history []Entry) (*Schedule, error) {
	s, err := blank(deck, cfg)
	if err != nil {
		return nil, err
	}
	for i, e := range history {
		if err := s.log.read(e); err != nil {
			s.notes = append(s.notes, Note{Line: i + 1, Reason: err.Error()})
		}
	}
	s.rebuild()
	return s, nil
}

// blank returns a schedule that is ready for its logbook.
func blank(deck *flashcard.Deck, cfg Config) (*Schedule, error) {
	cfg, err := cfg.resolve()
	weights, badWeights := resolveWeights(cfg.Weights)
	if err := cmp.Or(err, badWeights); err != nil {
		return nil, err
	}
	model := fsrs.Parameters{W: weights, RequestRetention: cfg.Retention, MaximumInterval: longestInterval, EnableShortTerm: true}
	for card := range deck.All() {
		if card.HasTag(cfg.Tag) {
			log := logbook{byName: map[name]*wording{}, seen: map[entryKey]bool{}, terms: map[[2]uint64]int{}}
			return &Schedule{deck: deck, index: indexOf(deck), config: cfg, model: model, log: log}, nil
		}
	}
	return nil, engine.Refuse(guessgames.ErrInvalidConfig, flashcard.NoCards, 0, "none of the deck's %d cards has the tag %q", deck.Len(), cfg.Tag)
}

// Notes reports the damaged entries that were skipped when the log was read.
func (s *Schedule) Notes() []Note { return slices.Clone(s.notes) }

// Side returns the index in the deck of a card of the schedule, and whether it
// is asked in reverse. Only Config.BothWays makes the two numbers differ: with
// a deck of n cards, card n+i of the schedule is then card i in reverse.
func (s *Schedule) Side(card int) (index int, reverse bool) {
	return card % s.deck.Len(), s.config.Reverse != (card >= s.deck.Len())
}

// trackOf is the inverse of Side.
func (s *Schedule) trackOf(index int, reverse bool) int {
	if reverse != s.config.Reverse {
		return s.deck.Len() + index
	}
	return index
}

// Find returns the card that has an ID, in the given direction. Unlike an index,
// an ID outlasts an edit of the deck. ok is false unless just one card has it, and
// the config has that direction.
func (s *Schedule) Find(id string, reverse bool) (card int, ok bool) {
	if cards := s.index.byID[abridge(normal(id))]; len(cards) == 1 && (s.config.BothWays || reverse == s.config.Reverse) {
		return s.trackOf(cards[0], reverse), true
	}
	return 0, false
}

// cards returns the tracks that a caller can name.
func (s *Schedule) cards() []track {
	if s.config.BothWays {
		return s.tracks[:2*s.deck.Len()]
	}
	return s.tracks[:s.deck.Len()]
}

// State returns what is known of a card. It panics if the schedule has no such
// card, as a slice does.
func (s *Schedule) State(card int) State { return s.state(&s.cards()[card]) }

func (s *Schedule) state(t *track) State {
	state := State{
		Phase:      cmp.Or(t.phase, Unseen),
		Stability:  t.memory.Stability,
		Difficulty: t.memory.Difficulty,
		Reviews:    t.reviews,
		Failures:   t.failures,
		Lapses:     t.lapses,
		Leech:      t.lapses >= leechLapses,
		Suspended:  t.suspended,
	}
	if t.phase != "" {
		state.Due, state.Last = s.config.time(t.due), s.config.time(t.last)
	}
	if t.postponed != 0 {
		state.Postponed = s.config.time(t.postponed)
	}
	return state
}

// format is that of the file of a log.
var format = journal.Format{Name: "flashcard-progress", Version: 3, Checksum: true}

// Note reports a damaged line or entry of a log, which was skipped and is still
// there.
type Note struct {
	Line   int // from 1
	Reason string
}

// String returns the line and the reason.
func (n Note) String() string { return journal.Note(n).String() }

// Open returns the schedule that follows from the log at path, which it creates
// if there is none. Each change is on disk before the method that makes it
// returns. Several processes may add to one log, and nothing needs closing.
//
// A damaged line is reported and costs no other. Open refuses, and leaves
// alone, a file of another kind, of a newer version, or larger than 256 MiB.
// Config.Save must be nil.
func Open(path string, deck *flashcard.Deck, cfg Config) (*Schedule, []Note, error) {
	if cfg.Save != nil {
		return nil, nil, engine.BadValue("Save must be nil, since Open saves to the file")
	}
	s, err := blank(deck, cfg)
	if err != nil {
		return nil, nil, err
	}
	file, damage, err := journal.Open(path, format, s.log.read)
	if err != nil {
		return nil, nil, err
	}
	for _, note := range damage {
		s.notes = append(s.notes, Note(note))
	}
	s.file = file
	s.rebuild()
	return s, s.Notes(), nil
}
