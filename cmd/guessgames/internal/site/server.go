package site

import (
	"bytes"
	"embed"
	"errors"
	"html/template"
	"io/fs"
	"net/http"
	"sync"
	"time"

	"guessgames.example/guessgames/cmd/guessgames/internal/console"
	"guessgames.example/guessgames/mastermind"
	"guessgames.example/guessgames/wording"
)

//go:embed choices static templates
var files embed.FS

const (
	maxForm = 16 << 10 // bytes in the body of any request but an upload
	maxJobs = 2        // heavy jobs at once; see [server.work]
)

type server struct {
	store     *store
	pages     *template.Template
	materials materialCache
	solvers   sync.Map      // of the built-in material, from a mastermind.Config to its *solver.Solver
	jobs      chan struct{} // holds a token for each heavy job under way
}

func newServer(store *store) *server {
	pages := template.New("").Funcs(template.FuncMap{
		"count":   console.Count,
		"places":  mastermind.Places,
		"why":     wording.Why,
		"choices": choices,
		"add":     func(a, b int) int { return a + b },
	})
	return &server{store: store, pages: template.Must(pages.ParseFS(files, "templates/*.html")), jobs: make(chan struct{}, maxJobs)}
}

func (s *server) routes() http.Handler {
	mux := http.NewServeMux()
	mux.Handle("/", s.refuse(errNoPage))
	mux.Handle("GET /static/{file}", http.FileServerFS(files))
	mux.Handle("GET /{$}", s.handle(s.home))
	mux.Handle("GET /upload", s.handle(s.uploadForm))
	mux.Handle("POST /upload", s.handle(s.upload))
	mux.Handle("GET /upload/{key}", s.handle(s.receipt))
	mux.Handle("POST /upload/{key}", s.handle(s.changeUpload))
	mount(s, mux, "hangman", hangmanGame{clock: s.store.now})
	mount(s, mux, "mastermind", mastermindGame{server: s})
	mount(s, mux, "numberguess", numberGame{})
	mount(s, mux, "guess", letterGame{})
	mount(s, mux, "flashcard", quizGame{})

	protected := http.NewCrossOriginProtection().Handler(mux)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", "default-src 'self'; form-action 'self'; frame-ancestors 'none'; base-uri 'none'")
		w.Header().Set("Referrer-Policy", "same-origin") // an address holds a session id
		w.Header().Set("X-Content-Type-Options", "nosniff")
		protected.ServeHTTP(w, r)
	})
}

func (s *server) home(w http.ResponseWriter, _ *http.Request) error {
	return render(s, w, http.StatusOK, "home", struct{}{})
}

// handle parses a request's form, and turns an error into a page. A handler that
// returns an error has written nothing. If another request saved first, it is
// run again.
func (s *server) handle(handler func(http.ResponseWriter, *http.Request) error) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		err := parseForm(w, r)
		if err == nil {
			err = handler(w, r)
		}
		for errors.Is(err, errConflict) && r.Context().Err() == nil {
			err = handler(w, r)
		}
		if err != nil {
			s.refuse(err)(w, r)
		}
	}
}

// parseForm reads a body of bounded size. An upload has more room and more time.
func parseForm(w http.ResponseWriter, r *http.Request) error {
	limit, tooLarge := int64(maxForm), errLargeForm
	if r.Pattern == "POST /upload" {
		limit, tooLarge = maxUpload+maxText, errLargeUpload
		_ = http.NewResponseController(w).SetReadDeadline(time.Now().Add(uploadTimeout)) // or else the usual one stands
	}
	r.Body = http.MaxBytesReader(w, r.Body, limit)
	err := r.ParseForm()
	if err == nil {
		err = r.ParseMultipartForm(maxText) // a larger file waits on disk
	}
	if _, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return tooLarge
	}
	if _, ok := errors.AsType[*fs.PathError](err); ok {
		return errors.Join(errNotSaved, err)
	}
	if err != nil && !errors.Is(err, http.ErrNotMultipart) {
		return errBadForm
	}
	return nil
}

func render[Data any](s *server, w http.ResponseWriter, status int, name string, data Data) error {
	var page bytes.Buffer
	if err := s.pages.ExecuteTemplate(&page, name, data); err != nil {
		return err
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.Header().Set("Cache-Control", "no-store")
	w.WriteHeader(status)
	_, _ = page.WriteTo(w) // the visitor may have left
	return nil
}

// redirect sends the visitor to a page, unless the change that leads there gave an error.
func redirect(w http.ResponseWriter, r *http.Request, path string, err error) error {
	if err == nil {
		http.Redirect(w, r, path, http.StatusSeeOther)
	}
	return err
}

// work runs a heavy job, such as solving a code or indexing an upload, once
// fewer than maxJobs are under way. It gives up after ten seconds of waiting.
func (s *server) work(r *http.Request, job func() error) error {
	select {
	case s.jobs <- struct{}{}:
		defer func() { <-s.jobs }()
		return job()
	case <-r.Context().Done():
	case <-time.After(10 * time.Second):
	}
	return errBusy
}
