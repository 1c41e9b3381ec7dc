package review_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/flashcard"
	"guessgames.example/guessgames/flashcard/review"
	"guessgames.example/guessgames/internal/testkit/contract"
)

func reasonOf(err error) guessgames.Reason {
	if refusal, ok := errors.AsType[*guessgames.Error](err); ok {
		return refusal.Reason
	}
	return ""
}

// throughJSON returns a value as it comes back from storage.
func throughJSON[T any](t failer, value T) (stored T) {
	check(t, json.Unmarshal(contract.Must(json.Marshal(value)), &stored))
	return stored
}

// everything returns all that can be seen of a schedule of size cards.
func everything(s *review.Schedule, size int, now time.Time) []string {
	lines := outlook(s, size, now)
	for card := range size {
		lines = append(lines, fmt.Sprint(s.Accepted(card), s.Intervals(card, now)))
	}
	return append(lines, fmt.Sprintf("%+v", s.Orphans()), fmt.Sprint(s.Moves(), s.ClockSkew(now), s.Weakest(now, 3)))
}

// pushOut makes enough reviews of a card that a snapshot sums up all that came before.
func pushOut(t failer, s *review.Schedule, card int, now time.Time) {
	for range 51 {
		rate(t, s, card, flashcard.Again, now)
	}
}

// TestRestoringEqualsNeverHavingStopped makes the same moves on a schedule that stays
// in memory and on one that is restored for each. The texts are few, so that cards
// often share, swap and come back to them.
func TestRestoringEqualsNeverHavingStopped(t *testing.T) {
	anyCard := rapid.Custom(func(t *rapid.T) flashcard.Card {
		return flashcard.Card{
			Term:       rapid.SampledFrom([]string{"a", "A", "b", "c", "d", "e"}).Draw(t, "term"),
			Definition: rapid.SampledFrom([]string{"x", "y", "z"}).Draw(t, "definition"),
			ID:         rapid.SampledFrom([]string{"", "", "", "", "1", "2"}).Draw(t, "ID"),
		}
	})
	restores, replays := 0, 0
	rapid.Check(t, func(t *rapid.T) {
		var log, hostLog []review.Entry
		cfg := review.Config{Location: time.UTC, BothWays: true, NewPerDay: 3, ReviewsPerDay: 2, MixNew: true}
		cards := rapid.SliceOfN(anyCard, 1, 5).Draw(t, "cards")
		deck, now := deckOf(t, cards), noon
		live := schedule(t, deck, saving(cfg, &log))
		stored := live.Snapshot()

		// request is what a server does: it falls back on the log if it is told to.
		request := func(move func(*review.Schedule) error) error {
			restores++
			s, err := review.Restore(throughJSON(t, stored), deck, saving(cfg, &hostLog))
			if err == nil {
				err = move(s)
			}
			if reasonOf(err) == review.NeedsLog {
				replays++
				s = schedule(t, deck, saving(cfg, &hostLog), hostLog...)
				err = move(s)
			}
			stored = s.Snapshot()
			return err
		}
		both := func(move func(*review.Schedule) error) {
			want, got := move(live), request(move)
			if reasonOf(want) != reasonOf(got) {
				t.Fatalf("got the error %v, want %v", got, want)
			}
		}
		pick := func() int { return rapid.IntRange(0, 2*len(cards)-1).Draw(t, "card") }
		study := func(card int, rating flashcard.Rating) {
			both(func(s *review.Schedule) error { return errOf(s.Review(card, rating, now)) })
		}
		withOrphan := func(do func(review.Orphan)) func(*rapid.T) {
			return func(t *rapid.T) {
				if orphans := live.Orphans(); len(orphans) > 0 {
					do(rapid.SampledFrom(orphans).Draw(t, "orphan"))
				}
			}
		}
		t.Repeat(map[string]func(*rapid.T){
			"review": func(t *rapid.T) { study(pick(), rapid.SampledFrom(ratings).Draw(t, "rating")) },
			"review in turn": func(*rapid.T) {
				if card, ok := live.Next(now); ok {
					study(card, flashcard.Good)
				}
			},
			"review many times": func(*rapid.T) {
				if card := pick(); live.ClockSkew(now) == 0 && len(log) < 120 {
					both(func(s *review.Schedule) error { pushOut(t, s, card, now); return nil })
				}
			},
			"act": func(t *rapid.T) {
				card, methods := pick(), []func(*review.Schedule, int, time.Time) error{(*review.Schedule).Suspend, (*review.Schedule).Resume, (*review.Schedule).Postpone}
				method := rapid.SampledFrom(methods).Draw(t, "method")
				both(func(s *review.Schedule) error { return method(s, card, now) })
			},
			"overrule": func(t *rapid.T) {
				card, methods := pick(), []func(*review.Schedule, int, string, time.Time) error{(*review.Schedule).Accept, (*review.Schedule).Reject}
				method, answer := rapid.SampledFrom(methods).Draw(t, "method"), rapid.SampledFrom([]string{"p", "q"}).Draw(t, "answer")
				both(func(s *review.Schedule) error { return method(s, card, answer, now) })
			},
			"import": func(*rapid.T) {
				at := now.Add(-day + time.Millisecond)
				index, _ := live.Side(pick())
				history := []review.Event{
					{Card: index, Time: at, Rating: flashcard.Good},
					{Card: index, Time: at, Action: review.Place, Phase: review.Learned, Due: at.Add(5 * day), Interval: 5},
				}
				both(func(s *review.Schedule) error { return errOf(s.Import(history, now)) })
			},
			"undo": func(*rapid.T) { both(func(s *review.Schedule) error { return errOf(s.Undo(now)) }) },
			"relink": withOrphan(func(o review.Orphan) {
				card := pick()
				both(func(s *review.Schedule) error { return s.Relink(o, card, now) })
			}),
			"dismiss": withOrphan(func(o review.Orphan) { both(func(s *review.Schedule) error { return s.Dismiss(o, now) }) }),
			"wait": func(t *rapid.T) {
				now = now.Add(rapid.SampledFrom([]time.Duration{time.Minute, day, 9 * day, 400 * day, -time.Hour, -3 * day, -400 * day}).Draw(t, "wait"))
			},
			"redate": func(*rapid.T) { both(func(s *review.Schedule) error { return s.Redate(now) }) },
			"edit": func(t *rapid.T) {
				from := rapid.IntRange(0, len(cards)).Draw(t, "from")
				to := min(from+rapid.IntRange(0, 1).Draw(t, "removed"), len(cards))
				least := max(1-len(cards)+to-from, 0)
				cards = slices.Replace(cards, from, to, rapid.SliceOfN(anyCard, least, 1).Draw(t, "added")...)
				deck = deckOf(t, cards)
				live = schedule(t, deck, saving(cfg, &log), log...)
			},
			"": func(t *rapid.T) {
				want := everything(live, 2*len(cards), now)
				same := func(s *review.Schedule) error {
					if diff := cmp.Diff(want, everything(s, 2*len(cards), now)); diff != "" {
						return fmt.Errorf("the schedule differs (-live +other):\n%s", diff)
					}
					return nil
				}
				check(t, request(same))
				check(t, same(schedule(t, deck, cfg, log...)))
				if !slices.EqualFunc(log, hostLog, func(a, b review.Entry) bool {
					return a.History == b.History && a.Time.Equal(b.Time) && a.Deck == b.Deck
				}) {
					t.Fatalf("the logs differ:\n%s", cmp.Diff(log, hostLog))
				}
			},
		})
	})
	if replays*10 > restores {
		t.Errorf("%d of %d requests needed the log", replays, restores)
	}
}

func errOf[T any](_ T, err error) error { return err }

// story is the model's record of one history.
type story struct {
	card    flashcard.Card // as it was last written
	deck    int
	shared  bool // another card then had its term
	reviews int
	into    *story // the one that it was relinked to
	refused bool   // its suggestion was dismissed, in the deck where it was written
}

// model applies the three rules as the docs give them. No text is ever used again, so
// only a history's last entry can name a card.
type model struct {
	stories []*story // the one that was written last comes last
}

// bind returns the story of each card of a deck, or nil, and those that no card has.
func (m *model) bind(cards []flashcard.Card, deck int) (owners, orphans []*story) {
	owners = make([]*story, len(cards))
	orphans = slices.DeleteFunc(slices.Clone(m.stories), func(s *story) bool { return s.into != nil })
	slices.Reverse(orphans)
	for _, rule := range []func(*story, flashcard.Card) bool{
		func(s *story, c flashcard.Card) bool { return c.ID != "" && c.ID == s.card.ID },
		func(s *story, c flashcard.Card) bool {
			return strings.EqualFold(c.Term, s.card.Term) && c.Definition == s.card.Definition
		},
		func(s *story, c flashcard.Card) bool {
			return strings.EqualFold(c.Term, s.card.Term) && !s.shared && !sharesTerm(cards, c) && s.deck == deck && !s.refused
		},
	} {
		orphans = slices.DeleteFunc(orphans, func(s *story) bool {
			for i, c := range cards {
				if owners[i] == nil && rule(s, c) {
					owners[i] = s
					return true
				}
			}
			return false
		})
	}
	return owners, orphans
}

func sharesTerm(cards []flashcard.Card, c flashcard.Card) bool {
	return slices.ContainsFunc(cards, func(other flashcard.Card) bool {
		return other.Definition != c.Definition && strings.EqualFold(other.Term, c.Term)
	})
}

// write notes an entry for a card, and returns its story.
func (m *model) write(cards []flashcard.Card, deck, card int) *story {
	owners, _ := m.bind(cards, deck)
	s := owners[card]
	if s == nil {
		s = &story{}
	}
	s.card, s.deck, s.shared, s.refused = cards[card], deck, sharesTerm(cards, cards[card]), false
	m.stories = append(slices.DeleteFunc(m.stories, func(other *story) bool { return other == s }), s)
	return s
}

// total returns the reviews of a story and of those that were relinked to it.
func (m *model) total(s *story) (reviews int) {
	if s == nil {
		return 0
	}
	for _, other := range m.stories {
		if other.into == s {
			reviews += m.total(other)
		}
	}
	return reviews + s.reviews
}

// TestNoReviewIsLostDoubledOrMisplaced edits two decks that have the same terms, and
// studies them in turn with one log. The first half of each deck never changes.
func TestNoReviewIsLostDoubledOrMisplaced(t *testing.T) {
	const steady = 4
	rapid.Check(t, func(t *rapid.T) {
		made := 0
		fresh := func() string { made++; return fmt.Sprint("text", made) }
		var (
			decks, shelves [2][]flashcard.Card // a shelf has the cards that were removed
			log            []review.Entry
			m              model
			deck           int
			s              *review.Schedule
		)
		now := noon
		reopen := func() { s = schedule(t, deckOf(t, decks[deck]), saving(utc, &log), log...) }
		study := func(card int) *story {
			rate(t, s, card, flashcard.Good, now)
			story := m.write(decks[deck], deck, card)
			story.reviews++
			return story
		}
		for deck = range decks {
			for i := range steady + 2 {
				decks[deck] = append(decks[deck], flashcard.Card{Term: fmt.Sprint("term", i), Definition: fresh()})
			}
			reopen()
			for card := range steady {
				study(card)
			}
		}
		pick := func() int { return rapid.IntRange(steady, len(decks[deck])-1).Draw(t, "card") }
		// carryOn restores the schedule for the present deck, or else reads the log.
		carryOn := func(*rapid.T) {
			var err error
			if s, err = review.Restore(throughJSON(t, s.Snapshot()), deckOf(t, decks[deck]), saving(utc, &log)); reasonOf(err) == review.NeedsLog {
				reopen()
			} else {
				check(t, err)
			}
		}
		insist := func(move func() error) {
			err := move()
			if reasonOf(err) == review.NeedsLog {
				reopen()
				err = move()
			}
			check(t, err)
		}
		edit := func(change func(c *flashcard.Card)) func(*rapid.T) {
			return func(t *rapid.T) { change(&decks[deck][pick()]); carryOn(t) }
		}
		add := func(t *rapid.T, c flashcard.Card) {
			if len(decks[deck]) == 2*steady {
				t.Skip("the deck is full")
			}
			decks[deck] = slices.Insert(decks[deck], steady, c)
			carryOn(t)
		}
		// anyOrphan returns an orphan of the present deck, as the schedule and the model have it.
		anyOrphan := func(t *rapid.T) (review.Orphan, *story) {
			_, stories := m.bind(decks[deck], deck)
			stories = slices.DeleteFunc(stories, func(s *story) bool { return s.deck != deck || m.total(s) == 0 })
			if len(stories) == 0 {
				t.Skip("there is no orphan")
			}
			story, orphans := rapid.SampledFrom(stories).Draw(t, "orphan"), s.Orphans()
			i := slices.IndexFunc(orphans, func(o review.Orphan) bool { return o.Term == story.card.Term && o.Definition == story.card.Definition })
			if i < 0 {
				t.Fatalf("%+v is not among %+v", story, orphans)
			}
			return orphans[i], story
		}
		t.Repeat(map[string]func(*rapid.T){
			"review": func(*rapid.T) { study(pick()) },
			"review and undo": func(t *rapid.T) {
				study(pick()).reviews--
				carryOn(t)
				undo(t, s, now)
			},
			"review many times": func(*rapid.T) {
				if len(log) < 150 {
					pushOut(t, s, 0, now)
					m.write(decks[deck], deck, 0).reviews += 51
				}
			},
			"relink": func(t *rapid.T) {
				orphan, story := anyOrphan(t)
				card := pick()
				insist(func() error { return s.Relink(orphan, card, now) })
				story.into = m.write(decks[deck], deck, card)
				if rapid.Bool().Draw(t, "undo") {
					carryOn(t)
					undo(t, s, now)
					story.into = nil
				} else {
					shelves[deck] = nil // The model has no way to give a card its own entries again.
				}
			},
			"dismiss": func(t *rapid.T) {
				orphan, story := anyOrphan(t)
				check(t, s.Dismiss(orphan, now))
				story.refused = true
			},
			"set the clock": func(t *rapid.T) {
				now = now.Add(rapid.SampledFrom([]time.Duration{-400 * day, -day, day, 400 * day}).Draw(t, "change"))
				if s.ClockSkew(now) > 7*day {
					contract.Refused(t, s.Suspend(0, now), guessgames.ErrInvalidGuess, review.WrongClock)
					insist(func() error { return s.Redate(now) })
				}
			},
			"restore":     carryOn,
			"reopen":      func(*rapid.T) { reopen() },
			"swap decks":  func(t *rapid.T) { deck = 1 - deck; carryOn(t) },
			"change case": edit(func(c *flashcard.Card) { c.Term = strings.ToUpper(c.Term) }),
			"new term":    edit(func(c *flashcard.Card) { c.Term = fresh() }),
			"new meaning": edit(func(c *flashcard.Card) { c.Definition = fresh() }),
			"new ID":      edit(func(c *flashcard.Card) { c.ID = fresh() }),
			"add a twin":  func(t *rapid.T) { add(t, flashcard.Card{Term: decks[deck][pick()].Term, Definition: fresh()}) },
			"remove": func(t *rapid.T) {
				if i := pick(); len(decks[deck]) > steady+1 {
					shelves[deck] = append(shelves[deck], decks[deck][i])
					decks[deck] = slices.Delete(decks[deck], i, i+1)
					carryOn(t)
				}
			},
			"bring back": func(t *rapid.T) {
				// One whose history may have gone on under its term is in TestHistoryFollowsItsCard.
				last := len(shelves[deck]) - 1
				if last < 0 || slices.ContainsFunc(m.stories, func(s *story) bool {
					return strings.EqualFold(s.card.Term, shelves[deck][last].Term) && s.deck == deck && s.card.Definition != shelves[deck][last].Definition
				}) {
					t.Skip("no card can come back")
				}
				add(t, shelves[deck][last])
				shelves[deck] = nil
			},
			"": func(t *rapid.T) {
				owners, orphans := m.bind(decks[deck], deck)
				for card, owner := range owners {
					if got := s.State(card).Reviews; got != m.total(owner) {
						t.Fatalf("%+v has %d reviews, want %d", decks[deck][card], got, m.total(owner))
					}
				}
				got, want := 0, 0
				for _, orphan := range s.Orphans() {
					got += orphan.State.Reviews
				}
				for _, orphan := range orphans {
					want += m.total(orphan)
				}
				if got != want {
					t.Fatalf("the orphans have %d reviews, want %d", got, want)
				}
			},
		})
	})
}
