package site

import (
	"bytes"
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"time"

	"guessgames.example/guessgames"
)

const (
	maxText       = 1 << 20  // bytes in a text
	maxUpload     = 16 << 20 // bytes in an Anki package or a workbook, packed or not
	uploadTimeout = 5 * time.Minute
)

var errLargeUpload = problem{http.StatusRequestEntityTooLarge, fmt.Sprintf(
	"That is too large: text may have %d MiB, and a workbook or an Anki package %d MiB. "+
		"Send a long list in parts, and export a package without its media.", maxText>>20, maxUpload>>20)}

// upload is a teacher's file, as it was sent, and how to read it.
//
// It has two names. Its key opens the receipt, with the answers and the settings.
// Its list, which a class plays it by, is the digest of the key.
type upload struct {
	name     string // pasted text has none
	content  []byte
	settings fields
}

// uploadDefaults are the settings of an upload. An empty one leaves the choice to the reader.
var uploadDefaults = fields{
	"kind": "", "language": "", "clue-language": "",
	"separator": "", "row-separator": "", "sheet": "", "encoding": "", "header": "", "html": "", "all-words": "",
	"term": "", "definition": "", "tags": "", // the columns of a deck
	"word": "", "clue": "", "theme": "", "level": "", // the columns of a word list
}

// uploadPage is the form for a new upload.
type uploadPage struct {
	Settings fields
	Pasted   string
	Notice   string // why the last try was refused
}

// These two let the script refuse a file before it is sent.
func (uploadPage) MaxUpload() int   { return maxUpload }
func (uploadPage) TooLarge() string { return errLargeUpload.Message }

func (s *server) uploadForm(w http.ResponseWriter, _ *http.Request) error {
	return render(s, w, http.StatusOK, "upload", uploadPage{Settings: uploadDefaults})
}

// upload stores what was sent and goes on to its receipt, or else shows the form
// again as it was filled in.
func (s *server) upload(w http.ResponseWriter, r *http.Request) error {
	key := rand.Text()
	err := s.work(r, func() error { return s.receive(r, digest(key)) })
	if err == nil {
		return redirect(w, r, "/upload/"+key, nil)
	}
	p := explain(err)
	return render(s, w, p.status, "upload", uploadPage{Settings: uploadDefaults.with(r.Form), Pasted: r.FormValue("text"), Notice: p.Message})
}

// receive stores the request's file, or else its pasted text. It refuses only
// what no setting could put right. It is a heavy job.
func (s *server) receive(r *http.Request, list string) error {
	u := upload{content: []byte(r.FormValue("text")), settings: uploadDefaults.with(r.Form)}
	if file, header, err := r.FormFile("file"); err == nil {
		defer file.Close()
		u.name = header.Filename
		if u.content, err = io.ReadAll(file); err != nil {
			return err
		}
	} else if len(bytes.TrimSpace(u.content)) == 0 {
		return refusal("Paste your words or cards, or choose a file.")
	}
	// An archive has a limit of its own. A photo is let through to the reader, which says at once that it is one.
	if len(u.content) > maxText && !slices.Contains([]string{"application/zip", "image/jpeg", "image/png"}, http.DetectContentType(u.content)) {
		return errLargeUpload
	}
	if u.settings["kind"] == "" {
		u.settings["kind"] = u.kind()
	}
	m := u.read(list)
	fault, _ := errors.AsType[*guessgames.FileError](m.reading.err)
	switch {
	case fault != nil && fault.Option == "" && fault.Columns == nil && fault.Reason != guessgames.Empty:
		return refusal("%s cannot be read. %s", cmp.Or(u.name, "Your text"), sentence(fault))
	case fault == nil && m.reading.err != nil:
		return m.reading.err
	}
	s.materials.put(list+u.settings.query(), m)
	return s.store.addUpload(list, u)
}

// changeUpload takes new settings from the receipt, or deletes the upload. The
// class's links stay the same.
func (s *server) changeUpload(w http.ResponseWriter, r *http.Request) error {
	list := digest(r.PathValue("key"))
	if r.Form.Has("delete") {
		return redirect(w, r, "/upload", s.store.deleteUpload(list))
	}
	settings, err := s.store.settings(list)
	if err != nil {
		return err
	}
	return redirect(w, r, r.URL.Path, s.store.changeUpload(list, settings.with(r.Form)))
}
