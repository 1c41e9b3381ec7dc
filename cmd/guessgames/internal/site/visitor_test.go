package site

import (
	"bytes"
	"html"
	"io"
	"mime/multipart"
	"net/http"
	"net/http/httptest"
	"net/url"
	"path/filepath"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"
	"time"
)

const (
	ok      = http.StatusOK
	refused = http.StatusUnprocessableEntity
)

// site is a server on loopback, with a clock that tests move.
type site struct {
	*httptest.Server
	path   string // of its database
	store  *store
	passed atomic.Int64
}

func newSite(t *testing.T) *site { return openSite(t, filepath.Join(t.TempDir(), "site.db"), 1<<30) }

func openSite(t *testing.T, path string, size int64) *site {
	s := &site{path: path}
	s.store = must(openStore(path, size, s.now))
	s.Server = httptest.NewServer(newServer(s.store).routes())
	s.Client().Transport.(*http.Transport).MaxIdleConnsPerHost = 500
	t.Cleanup(s.stop)
	return s
}

func (s *site) stop() {
	s.Close()
	s.store.db.Close()
}

func (s *site) now() time.Time       { return time.Unix(2e9, s.passed.Load()) }
func (s *site) pass(d time.Duration) { s.passed.Add(int64(d)) }

// page is a response, after any redirect. A request that fails has status 0.
type page struct {
	site       *site
	status     int
	path, body string
}

func (s *site) read(response *http.Response, err error) page {
	if err != nil {
		return page{site: s, body: err.Error()}
	}
	defer response.Body.Close()
	body := must(io.ReadAll(response.Body))
	return page{site: s, status: response.StatusCode, path: response.Request.URL.Path, body: string(body)}
}

func (s *site) do(method, path, contentType, body string, headers ...string) page {
	request := must(http.NewRequest(method, s.URL+path, strings.NewReader(body)))
	request.Header.Set("Content-Type", contentType)
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	return s.read(s.Client().Do(request))
}

func (s *site) get(path string) page { return s.do(http.MethodGet, path, "", "") }

func (s *site) post(path, form string, headers ...string) page {
	return s.do(http.MethodPost, path, "application/x-www-form-urlencoded", form, headers...)
}

// upload sends a file with the form's other fields.
func (s *site) upload(form, file string) page { return s.uploadAs("list", form, file) }

func (s *site) uploadAs(name, form, file string) page {
	var body bytes.Buffer
	parts := multipart.NewWriter(&body)
	for name, values := range must(url.ParseQuery(form)) {
		must(0, parts.WriteField(name, values[0]))
	}
	must(io.WriteString(must(parts.CreateFormFile("file", name)), file))
	must(0, parts.Close())
	return s.do(http.MethodPost, "/upload", parts.FormDataContentType(), body.String())
}

var (
	positionField = regexp.MustCompile(`name="position" value="([\d.]+)"`)
	nonceField    = regexp.MustCompile(`name="nonce" value="(\w+)"`)
	optionsLink   = regexp.MustCompile(`href="([^"]*)">Options`)
	secretShown   = regexp.MustCompile(`was <b>(?:<bdi[^>]*>)?([^<]*)`)
	listLink      = regexp.MustCompile(`\?list=(\w+)`)
	tag           = regexp.MustCompile(`<[^>]*>`)
)

func (p page) find(pattern *regexp.Regexp) string {
	if match := pattern.FindStringSubmatch(p.body); match != nil {
		return html.UnescapeString(match[1])
	}
	return ""
}

// move submits the page's form.
func (p page) move(form string) page {
	return p.site.post(p.path, form+"&position="+p.find(positionField)+"&nonce="+p.find(nonceField))
}

func (p page) over() bool { return strings.Contains(p.body, `class="ending`) }

func (p page) again() page { return p.move("again") }

// want checks the status, and that the page shows each text.
func (p page) want(t *testing.T, status int, texts ...string) page {
	t.Helper()
	shown := p.text()
	if p.status != status {
		t.Fatalf("want status %d, got %d with: %s", status, p.status, shown)
	}
	for _, text := range texts {
		if !strings.Contains(shown, text) {
			t.Fatalf("want %q, got: %s", text, shown)
		}
	}
	return p
}

// text returns what the page shows, without its markup.
func (p page) text() string {
	return strings.Join(strings.Fields(html.UnescapeString(tag.ReplaceAllString(p.body, ""))), " ")
}

// list returns the field that names a receipt's upload in the forms of a game.
func (p page) list() string { return "list=" + p.find(listLink) }

// must returns a value that the test's own setup cannot fail to make.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
