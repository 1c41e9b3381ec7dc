package delimited

import (
	"strings"
)

// candidates are the separators that are found without being named, in the
// order in which they win a tie.
const candidates = "\t;|,"

// sampleRows is how many rows decide the separator and the columns.
const sampleRows = 50

// separatorNamed returns the separator that a word such as "Tab" stands for.
func separatorNamed(name string) (sep string, ok bool) {
	switch strings.ToLower(name) {
	case "tab", `\t`:
		return "\t", true
	case "comma":
		return ",", true
	case "semicolon":
		return ";", true
	case "pipe":
		return "|", true
	case "colon":
		return ":", true
	case "space":
		return " ", true
	case "none":
		return "", true
	}
	return name, false
}

// survey is what the first rows look like under one separator.
type survey struct {
	sep     string
	rows    int
	split   int // rows with two fields or more
	firm    int // of those, rows with a separator that is no punctuation
	quoted  int // of those, rows with a quoted field
	alone   int // rows that the schema says are whole in one field
	even    int // split rows of the commonest width
	width   int // that width
	margin  int // blank columns on the left
	unsplit int // the first line with one field
}

func (v survey) spaced() bool { return 2*v.firm <= v.split }

func (v survey) score() int { return 2*v.split + v.even + 2*v.quoted }

// beats reports whether v is a better reading than one that would win a tie.
func (v survey) beats(earlier survey) bool {
	// A few odd rows do not make punctuation the separator.
	if 2*earlier.split >= v.split && v.quoted <= earlier.quoted && earlier.split > 0 {
		if earlier.sep == "\t" || v.spaced() && !earlier.spaced() {
			return false
		}
	}
	return v.score() > earlier.score()
}

// survey samples the rows that s has left.
func (t *Table) survey(s scanner, sep string) survey {
	s.setSeparator(sep)
	v := survey{sep: sep, margin: MaxColumns}
	var widths, firmWidths [32]int
	for v.rows < sampleRows && s.scan() {
		if s.isComment(false) {
			continue
		}
		v.rows++
		if t.schema.Alone != nil && t.schema.Alone(s.raw()) {
			v.alone++
		}
		margin := 0
		for s.fields[margin].text == "" {
			margin++
		}
		v.margin = min(v.margin, margin)
		if s.filled < 2 {
			if v.unsplit == 0 {
				v.unsplit = s.line
			}
			continue
		}
		v.split++
		widths[min(s.width, len(widths)-1)]++
		if joints := s.joints(); s.filled-joints > 1 {
			v.firm++
			firmWidths[min(s.width-joints, len(widths)-1)]++
		}
		for _, f := range s.fields {
			if f.quoted {
				v.quoted++
				break
			}
		}
	}
	t.fields = s.fields // keeps the buffer
	if v.rows == 0 {
		v.margin = 0
	}
	if !v.spaced() {
		widths = firmWidths
	}
	for width, n := range widths {
		if n > v.even {
			v.width, v.even = width, n
		}
	}
	return v
}

// detect finds the separator that gives the most consistent rows.
func (t *Table) detect() (survey, error) {
	s := t.scanner
	best, rival := t.elect(s)
	late := false
	if best.split == 0 {
		// The first rows may all lack their optional columns.
		first := len(s.text)
		for i := range len(candidates) {
			if at := strings.IndexByte(s.text[s.pos:first], candidates[i]); at >= 0 {
				first = s.pos + at
			}
		}
		if start := strings.LastIndexByte(s.text[:first], '\n') + 1; first < len(s.text) && start > s.pos {
			s.pos, s.lines = start, lineAt(s.text, start)-1
			if v, _ := t.elect(s); v.split > 0 {
				best, late = v, true
				best.margin = 0
			}
		}
	}
	whole := func() (survey, error) { return t.survey(t.scanner, t.padding()), nil }
	optional := t.schema.Required == 1
	switch {
	case best.split == 0:
		if v, _ := whole(); optional || v.rows == 0 || v.alone > 0 || v.sep != "" {
			return v, nil
		}
		return best, t.noSeparator("")
	case best.spaced() && 2*best.alone > best.rows:
		return whole()
	case !optional, best.firm == best.split, t.headed(best.sep):
	case late && best.spaced(), 2*best.split <= best.rows && best.firm < best.split-best.firm:
		return whole()
	case best.spaced() && 10*best.split < 9*best.rows:
		return best, Refuse(best.unsplit, UnknownSeparator, "Separator",
			`most lines have %q, but not this one: name it as the separator, or "none" if it is part of the words`, best.sep)
	}
	if rival {
		s := t.scanner
		s.scan()
		t.Add(Note{Line: s.line, Reason: DoubtfulSeparator, Text: s.raw()})
	}
	return best, nil
}

// elect surveys the candidates. rival is set if the winner reads as punctuation
// and another, which does not, lost to it only on a tie.
func (t *Table) elect(s scanner) (best survey, rival bool) {
	// Only a separator that the sample has is worth a survey.
	sample := s
	for n := 0; n < sampleRows && sample.scan(); {
		if !sample.isComment(false) {
			n++
		}
	}
	text := s.text[s.pos:min(sample.pos, len(s.text))]
	for i := range len(candidates) {
		if strings.IndexByte(text, candidates[i]) < 0 {
			continue
		}
		s.fields = t.fields
		v := t.survey(s, candidates[i:i+1])
		if v.beats(best) {
			best, rival = v, false
		} else if v.split > 0 && v.score() == best.score() && best.spaced() && !v.spaced() {
			rival = true
		}
	}
	return best, rival
}

// padding returns the separator that a spreadsheet has put around a single
// column, if any.
func (t *Table) padding() string {
	s := t.scanner
	for s.scan() && s.isComment(false) {
	}
	for i := range len(candidates) {
		sep := candidates[i : i+1]
		if v := s.raw(); strings.HasSuffix(trim(v), sep) || strings.HasPrefix(v, sep) || strings.Contains(t.text[t.pos:], "\n"+sep) {
			if t.survey(t.scanner, sep).split == 0 {
				return sep
			}
		}
	}
	return ""
}

// noSeparator refuses a file whose rows have one field where two are needed.
func (t *Table) noSeparator(sep string) error {
	s := t.scanner
	for s.scan() && s.isComment(false) {
	}
	switch {
	case s.err != nil:
		return s.err
	case sep != "":
		return Refuse(s.line, UnknownSeparator, "Separator", "%q does not split %q or any other row: name the right separator", sep, excerpt(s.raw()))
	}
	return Refuse(s.line, UnknownSeparator, "Separator", "no tab, semicolon, pipe or comma splits %q: name the separator", excerpt(s.raw()))
}

// isComment reports whether the row is a remark. Outside Anki's files, one that
// a separator splits is data; where separators are not spaced, punctuation
// splits nothing.
func (s *scanner) isComment(spaced bool) bool {
	first := &s.fields[0]
	if first.text == "" || first.text[0] != '#' {
		return false
	}
	if s.anki {
		return s.text[s.start] == '#'
	}
	remark := strings.HasPrefix(first.text, "# ")
	return s.filled == 1 && (remark || !first.quoted) || remark && !spaced && s.filled-s.joints() == 1
}
