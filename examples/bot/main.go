// Bot plays all five games in any number of chat channels. It reads lines of the
// form "channel player: text", and prints its replies. To put it on Discord or
// Telegram, call [bot.handle] from that service's handler.
package main

import (
	"bufio"
	"cmp"
	"context"
	cryptorand "crypto/rand"
	"crypto/sha256"
	"encoding/binary"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"log"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"
	"unicode"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/flashcard"
	"guessgames.example/guessgames/flashcard/glossary"
	"guessgames.example/guessgames/guess"
	"guessgames.example/guessgames/hangman"
	"guessgames.example/guessgames/mastermind"
	"guessgames.example/guessgames/mastermind/solver"
	"guessgames.example/guessgames/numberguess"
	"guessgames.example/guessgames/wording"
	"guessgames.example/guessgames/wordlist/english"
)

const help = `Start a game with !guess, !hangman, !mastermind, !numberguess or !flashcard, and then just type.
!giveup ends a game, and hangman and mastermind have a !hint. !daily WORD plays your own daily puzzle, and !top lists the players.`

var firstDay = time.Date(2026, time.January, 1, 0, 0, 0, 0, time.Local) // in the players' time zone

type bot struct {
	dir    string // has a file for each channel and each player, and one for the seed
	seed   uint64 // gives away every daily puzzle, so it is drawn at random
	now    func() time.Time
	random func() uint64
	locks  sync.Map // from a key of update to its *sync.Mutex
}

// channel is all that the bot remembers of a channel between two messages.
type channel struct {
	Game     string          // the command that started the game under way, or ""
	Snapshot json.RawMessage `json:",omitempty"`
	Players  map[string]*player
}

// player is how someone has done in one channel.
type player struct{ Stats guessgames.Stats }

// daily is a player's daily puzzles, which are the same in every channel.
type daily struct {
	Game  mastermind.Snapshot // the latest
	Stats guessgames.Stats
}

func main() {
	dir := flag.String("dir", "bot-data", "keep the channels in this folder")
	flag.Parse()
	var seed [8]byte
	cryptorand.Read(seed[:]) // never fails
	b := &bot{dir: *dir, seed: binary.BigEndian.Uint64(seed[:]), now: time.Now, random: rand.Uint64}
	if err := b.run(os.Stdin, os.Stdout); err != nil {
		log.Fatal(err)
	}
}

// run answers each line. The first run in a folder stores its seed for the later ones.
func (b *bot) run(in io.Reader, out io.Writer) error {
	if err := b.update("seed", &b.seed, func() error { return os.MkdirAll(b.dir, 0o700) }); err != nil {
		return err
	}
	lines := bufio.NewScanner(in)
	lines.Buffer(nil, 1<<30) // so that a long line reaches the engines, which refuse it
	for lines.Scan() {
		channel, message, _ := strings.Cut(lines.Text(), " ")
		if player, text, ok := strings.Cut(message, ":"); ok {
			for line := range strings.Lines(b.handle(channel, player, text)) {
				fmt.Fprintln(out, wording.Printable(channel+" bot: "+strings.TrimSpace(line)))
			}
		}
	}
	return lines.Err()
}

// handle returns the reply to a message, if any. Many goroutines may call it.
func (b *bot) handle(channelName, playerName, text string) (reply string) {
	c := &channel{Players: map[string]*player{}}
	err := b.update("channel "+channelName, c, func() (err error) {
		c.Players[playerName] = cmp.Or(c.Players[playerName], new(player))
		reply, err = b.answer(c, playerName, strings.TrimSpace(text))
		return err
	})
	if err != nil && !errors.Is(err, guessgames.ErrInvalidGuess) && !errors.Is(err, guessgames.ErrGameOver) {
		log.Print(err)
	}
	return cmp.Or(wording.Refusal(err), reply)
}

// update loads what is stored under key, if anything, into value. It then calls
// change, and stores value. Updates of one key take turns, like transactions.
func (b *bot) update(key string, value any, change func() error) error {
	lock, _ := b.locks.LoadOrStore(key, new(sync.Mutex))
	lock.(*sync.Mutex).Lock()
	defer lock.(*sync.Mutex).Unlock()
	path := filepath.Join(b.dir, fmt.Sprintf("%x.json", sha256.Sum256([]byte(key))))
	data, err := os.ReadFile(path)
	if err == nil {
		err = json.Unmarshal(data, value)
	}
	if err != nil && !os.IsNotExist(err) {
		return err
	}
	if err := change(); err != nil {
		return err
	}
	data, _ = json.Marshal(value) // plain data, so it cannot fail
	if err := os.WriteFile(path+".new", data, 0o600); err != nil {
		return err
	}
	return os.Rename(path+".new", path) // so that a kill leaves the old file or the new
}

func (b *bot) answer(c *channel, name, text string) (reply string, err error) {
	p, today := c.Players[name], guessgames.Day(firstDay, b.now())
	switch command, word, _ := strings.Cut(text, " "); {
	case command == "!daily":
		d := &daily{Stats: guessgames.Stats{Days: p.Stats.Days}}
		err = b.update("player "+name, d, func() error {
			reply, err = b.playDaily(d, p, today, strings.TrimSpace(word))
			return err
		})
		return reply, err
	case command == "!top":
		return leaderboard(c.Players, today), nil
	case games[command] != nil && c.Game == "":
		c.Game = command
	case games[command] != nil:
		return "A game is under way. Finish it, or !giveup.", nil
	case strings.HasPrefix(text, "!") && (c.Game == "" || text != "!hint" && text != "!giveup"):
		return help, nil
	case c.Game == "" || text == "":
		return "", nil
	}
	return games[c.Game](c, p, text, rand.NewPCG(b.random(), b.random()))
}

// playDaily replies in squares alone, so that only the player's guess need be
// hidden. A win counts in the channel where it was made.
func (b *bot) playDaily(d *daily, p *player, today int, word string) (string, error) {
	game, err := mastermind.NewPuzzle(english.Secrets(), mastermind.Wordle(english.Words()), b.seed, today)
	if d.Game.Puzzle == today { // the player has begun it
		game, err = mastermind.Restore(d.Game, english.Words())
	}
	if err == nil && word != "" {
		_, err = game.Guess(word)
	}
	if err != nil {
		return "", err
	}
	if record, over := game.Record(); over && word != "" {
		d.Stats.Add(record)
		p.Stats.Add(record)
	}
	d.Game = game.Snapshot()
	p.Stats.Days = d.Stats.Days
	return fmt.Sprintf("%s\nDays in a row: %d", game.Share(guessgames.Standard), p.Stats.Days.On(today)), nil
}

func leaderboard(players map[string]*player, today int) (lines string) {
	names := slices.SortedFunc(maps.Keys(players), func(a, b string) int {
		return cmp.Or(players[b].Stats.Won-players[a].Stats.Won, strings.Compare(a, b))
	})
	for _, name := range names[:min(len(names), 10)] {
		lines += fmt.Sprintf("%s: won %d, days in a row %d\n", strings.Map(inert, name), players[name].Stats.Won, players[name].Stats.Days.On(today))
	}
	return lines
}

// inert replaces a character that a chat could take for markup, as the @ of @everyone.
func inert(c rune) rune {
	if c == ' ' || unicode.In(c, unicode.Letter, unicode.Mark, unicode.Number) {
		return c
	}
	return '·'
}

// game is what the engines have in common. S is the snapshot, and V the view.
type game[S any, V wording.View] interface {
	GiveUp() error
	Record() (guessgames.Record, bool)
	Snapshot() S
	View() V
}

// engine is what they do not have in common. hint is nil in a game without hints.
type engine[G game[S, V], S any, V wording.View] struct {
	start   func(rand.Source) (G, error)
	restore func(S) (G, error)
	guess   func(G, string) (reply string, err error)
	hint    func(G) (reply string, err error)
}

func (e engine[G, S, V]) open(saved json.RawMessage, src rand.Source) (g G, err error) {
	if saved == nil {
		return e.start(src)
	}
	var snapshot S
	if err := json.Unmarshal(saved, &snapshot); err != nil {
		return g, err
	}
	return e.restore(snapshot)
}

// turn starts the channel's game or makes a move in it. A finished game counts for the last to move.
func (e engine[G, S, V]) turn(c *channel, p *player, text string, src rand.Source) (reply string, err error) {
	g, err := e.open(c.Snapshot, src)
	switch {
	case err != nil || c.Snapshot == nil: // there is no move to make
	case text == "!giveup":
		err = g.GiveUp()
	case text != "!hint":
		reply, err = e.guess(g, text)
	case e.hint != nil:
		reply, err = e.hint(g)
	}
	if err != nil {
		return "", err
	}
	reply = strings.TrimSpace(reply + "\n" + wording.Board(g.View()))
	record, over := g.Record()
	if !over {
		c.Snapshot, err = json.Marshal(g.Snapshot())
		return reply, err
	}
	p.Stats.Add(record)
	c.Game, c.Snapshot = "", nil
	if view, ok := any(g.View()).(mastermind.View); ok {
		reply += analysis(view)
	}
	return reply, nil
}

func say[R wording.Result](result R, err error) (string, error) { return wording.Reply(result), err }

// games has the turn of each game, by the command that starts it.
var games = map[string]func(*channel, *player, string, rand.Source) (string, error){
	"!guess": engine[*guess.Game, guess.Snapshot, guess.View]{
		start: func(src rand.Source) (*guess.Game, error) {
			return guess.NewRandom(english.Secrets(), guess.Config{}, src)
		},
		restore: guess.Restore,
		guess:   func(g *guess.Game, text string) (string, error) { return say(g.Guess(text)) },
	}.turn,
	"!hangman": engine[*hangman.Game, hangman.Snapshot, hangman.View]{
		start: func(src rand.Source) (*hangman.Game, error) {
			return hangman.NewRandom(english.Themes(), hangman.Config{MaxHints: 2}, src)
		},
		restore: func(s hangman.Snapshot) (*hangman.Game, error) { return hangman.Restore(s, nil, nil) },
		guess:   func(g *hangman.Game, text string) (string, error) { return say(g.Guess(text)) },
		hint:    func(g *hangman.Game) (string, error) { return say(g.Hint()) },
	}.turn,
	"!mastermind": engine[*mastermind.Game, mastermind.Snapshot, mastermind.View]{
		start: func(src rand.Source) (*mastermind.Game, error) {
			cfg := mastermind.Config{Length: 5, Marks: true, MaxGuesses: 6, Dictionary: english.Words(), FreeRepeats: true, MaxHints: 1}
			return mastermind.NewRandom(english.Secrets(), cfg, src)
		},
		restore: func(s mastermind.Snapshot) (*mastermind.Game, error) { return mastermind.Restore(s, english.Words()) },
		guess:   func(g *mastermind.Game, text string) (string, error) { return say(g.Guess(text)) },
		hint:    func(g *mastermind.Game) (string, error) { return say(g.Hint()) },
	}.turn,
	"!numberguess": engine[*numberguess.Game, numberguess.Snapshot, numberguess.View]{
		start: func(src rand.Source) (*numberguess.Game, error) {
			return numberguess.NewRandom(numberguess.Config{Min: 1, Max: 100, MaxGuesses: 7, FreeRepeats: true}, src)
		},
		restore: numberguess.Restore,
		guess: func(g *numberguess.Game, text string) (string, error) {
			if number, err := strconv.Atoi(text); err == nil {
				return say(g.Guess(number))
			}
			return "Enter a whole number.", nil
		},
	}.turn,
	"!flashcard": engine[*flashcard.Quiz, flashcard.Snapshot, flashcard.View]{
		start: func(src rand.Source) (*flashcard.Quiz, error) {
			return flashcard.New(glossary.Deck(), flashcard.Config{Mode: flashcard.Typed, Reverse: true, Count: 1}, src)
		},
		restore: func(s flashcard.Snapshot) (*flashcard.Quiz, error) { return flashcard.Restore(s, glossary.Deck()) },
		guess: func(q *flashcard.Quiz, text string) (string, error) {
			if result, err := q.Check(flashcard.Type(text)); !result.Correct { // the others may still try
				return say(result, err)
			}
			return say(q.Answer(flashcard.Type(text)))
		},
	}.turn,
}

// analyst knows only english.Secrets, so it never names a word unfit to say.
var analyst, _ = solver.New(english.Secrets(), mastermind.Wordle(nil)) // this list and these rules give no error

func analysis(view mastermind.View) (lines string) {
	result, err := analyst.Analyze(context.Background(), view)
	if err != nil {
		return "\nI cannot analyse this game."
	}
	for _, t := range result.Turns {
		lines += fmt.Sprintf("\n%s left %d of %d words; the best guess was %s.", t.Guess, t.After, t.Before, t.Best)
	}
	return lines
}
