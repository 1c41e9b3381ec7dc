// Web serves hangman to a browser, with no script. It is the example to copy for
// a server: a game is a snapshot in a store, a move carries the count of moves
// that its player saw, and a page is drawn from the View.
package main

import (
	cryptorand "crypto/rand"
	_ "embed"
	"flag"
	"fmt"
	"html/template"
	"log"
	"math/rand/v2"
	"net"
	"net/http"
	"slices"
	"strconv"
	"time"

	"guessgames.example/guessgames/hangman"
	"guessgames.example/guessgames/wording"
	"guessgames.example/guessgames/wordlist/english"
)

//go:embed page.html
var pageText string

var page = template.Must(template.New("").Funcs(template.FuncMap{
	"gallows":  hangman.Gallows.Draw,
	"contains": slices.Contains[[]string],
}).Parse(pageText))

func main() {
	addr := flag.String("addr", "127.0.0.1:0", "listen on this `address`; port 0 is any free port")
	flag.Parse()
	listener, err := net.Listen("tcp", *addr)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("Play at http://%s/\n", listener.Addr())
	server := http.Server{Handler: routes(newStore(10_000)), ReadTimeout: 10 * time.Second, WriteTimeout: 10 * time.Second}
	log.Fatal(server.Serve(listener))
}

func routes(games *store) http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /{$}", func(w http.ResponseWriter, r *http.Request) { start(w, r, games) })
	mux.HandleFunc("/game/{id}", func(w http.ResponseWriter, r *http.Request) { play(w, r, games) })
	return http.MaxBytesHandler(http.NewCrossOriginProtection().Handler(mux), 1<<10)
}

// start stores a new game at an address that no one else can guess.
func start(w http.ResponseWriter, r *http.Request, games *store) {
	game, err := hangman.NewRandom(english.Secrets(), hangman.Config{}, rand.NewPCG(rand.Uint64(), rand.Uint64()))
	if err != nil {
		http.Error(w, "No game could be started.", http.StatusInternalServerError)
		return
	}
	id := cryptorand.Text()
	games.add(id, game.Snapshot())
	http.Redirect(w, r, "/game/"+id, http.StatusSeeOther)
}

// play makes the move that was posted, if any, and shows the game.
func play(w http.ResponseWriter, r *http.Request, games *store) {
	var view hangman.View
	var message string
	guess, seen := r.PostFormValue("guess"), r.PostFormValue("moves")
	err := games.update(r.PathValue("id"), func(snapshot hangman.Snapshot) (hangman.Snapshot, error) {
		game, err := hangman.Restore(snapshot, nil, nil)
		if err != nil {
			return snapshot, err
		}
		// A double click, a reload and an old tab all send a count that is out of date.
		if seen == strconv.Itoa(game.View().Moves) {
			message = reply(game.Guess(guess))
		}
		view = game.View()
		return game.Snapshot(), nil
	})
	if err != nil {
		http.Error(w, "There is no such game.", http.StatusNotFound)
		return
	}
	w.Header().Set("Cache-Control", "no-store")
	// The template gets the View and never the snapshot, so it cannot give the secret away.
	err = page.Execute(w, struct {
		hangman.View
		Message string
	}{view, message})
	if err != nil {
		log.Print(err)
	}
}

// reply words what came of a guess. One that was refused has changed nothing.
func reply(result hangman.Result, err error) string {
	if err != nil {
		return wording.Refusal(err)
	}
	return wording.Reply(result)
}
