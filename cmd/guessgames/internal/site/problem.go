package site

import (
	"database/sql"
	"errors"
	"fmt"
	"log/slog"
	"net/http"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/wording"
)

// problem is an error that the visitor is told of.
type problem struct {
	status  int
	Message string
}

func (p problem) Error() string { return p.Message }

// refusal returns a problem that the visitor can put right in the form that they sent.
func refusal(format string, args ...any) problem {
	return problem{http.StatusUnprocessableEntity, fmt.Sprintf(format, args...)}
}

var (
	errBadForm    = problem{http.StatusBadRequest, "That form was not filled in as expected."}
	errNoPage     = problem{http.StatusNotFound, "There is no page at this address."}
	errUnplayable = problem{http.StatusNotFound, "That list cannot be played in this game. Ask whoever gave you the link for a new one."}
	errStale      = problem{http.StatusConflict, "That move was not made, since the game had moved on. This is how it stands now."}
	errLargeForm  = problem{http.StatusRequestEntityTooLarge, "That is too long."}
	errBusy       = problem{http.StatusServiceUnavailable, "The server is busy. Please try again."}
)

// refuse returns a handler that shows the page for an error.
func (s *server) refuse(err error) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		p := explain(err)
		_ = render(s, w, p.status, "problem", p) // that page has nothing in it that can fail
	}
}

// explain words any error for the visitor, and logs those that are the server's.
func explain(err error) problem {
	if p, ok := errors.AsType[problem](err); ok {
		return p
	}
	// Package wording would name the fields of a Config, which players never see.
	switch refused, ok := errors.AsType[*guessgames.Error](err); {
	case ok && refused.Reason == guessgames.NoWords:
		return refusal("No word in the list suits these options.")
	case ok && refused.Reason == guessgames.BadValue:
		return errBadForm
	case ok:
		return refusal("%s", wording.Refusal(err))
	case errors.Is(err, sql.ErrNoRows):
		return problem{http.StatusNotFound, "That game or list is no longer here."}
	}
	slog.Error("request failed", "error", err)
	if errors.Is(err, errNotSaved) {
		return problem{http.StatusInsufficientStorage, "That was not saved, because the server’s storage is full or has failed. All that was saved before is safe."}
	}
	return problem{http.StatusInternalServerError, "Something went wrong on the server."}
}
