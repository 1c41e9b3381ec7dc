// Package site is the command serve: the five games, and a teacher's own words
// and cards, in a browser. It holds no rule. It keeps each game as a snapshot in
// a [store], and draws each page from a View.
//
// Start with game.go and session.go, which are the life of any game, and then
// read the file of one game.
package site

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/signal"
	"path/filepath"
	"runtime"
	"syscall"
	"time"

	"guessgames.example/guessgames/cmd/guessgames/internal/console"
)

// Run runs the command with the arguments that follow its name.
func Run(args []string, _ io.Reader, out io.Writer) (err error) {
	flags := console.NewFlags("Serve the games, and your own words and cards, to a browser.")
	// The port is fixed, so that a link still works after a restart.
	addr := flags.String("addr", "127.0.0.1:8377", "listen on this `address`")
	path := flags.String("db", "", "keep games and uploads in `FILE` (default guessgames/site.db in your data folder)")
	size := flags.Int64("db-size", 1024, "let that file grow to `N` MiB")
	if err := flags.Parse(args, out); err != nil {
		return err
	}
	if *size < 1 || *size > 1<<20 {
		return console.Usagef("-db-size must be from 1 to %d", 1<<20)
	}
	if *path == "" {
		folder, err := dataFolder()
		if err != nil {
			return console.Usagef("-db is needed, since %v", err)
		}
		*path = filepath.Join(folder, "guessgames", "site.db")
	}
	listener, err := net.Listen("tcp", *addr)
	if err != nil {
		return err
	}
	defer listener.Close()
	store, err := openStore(*path, *size<<20, time.Now)
	if err != nil {
		return console.FileError(*path, err)
	}
	defer store.db.Close()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	if _, err := fmt.Fprintf(out, "Play at http://%s/ (Ctrl-C stops)\nGames and uploads are kept in %s\n", listener.Addr(), *path); err != nil {
		return err
	}
	server := &http.Server{
		Handler:           newServer(store).routes(),
		ReadHeaderTimeout: 5 * time.Second,
		ReadTimeout:       20 * time.Second,
		WriteTimeout:      uploadTimeout + time.Minute,
		IdleTimeout:       time.Minute,
		MaxHeaderBytes:    16 << 10,
	}
	// A request that is cut off is stored whole or not at all, and its page says that it had no reply.
	context.AfterFunc(ctx, func() { server.Close() })
	if err := server.Serve(listener); ctx.Err() == nil {
		return err
	}
	return nil
}

// dataFolder returns the folder in which the user's programs keep their data.
func dataFolder() (string, error) {
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		return os.UserConfigDir()
	}
	home, err := os.UserHomeDir()
	return cmp.Or(os.Getenv("XDG_DATA_HOME"), filepath.Join(home, ".local", "share")), err
}
