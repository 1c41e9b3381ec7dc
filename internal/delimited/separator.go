package delimited

import (
	"cmp"
	"iter"
	"strings"
)

// candidates are the separators that are found without being named, in the
// order in which they win a tie.
const candidates = "\t;|,"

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

// separate settles the separator: the user's, the file's own, or the likeliest.
func (t *Table) separate(option string) (survey, error) {
	sep, _ := separatorNamed(option)
	if option == "" {
		if sep = t.declared; sep == "" {
			return t.detect()
		}
	}
	v := t.survey(sep)
	absent := sep == "" || !strings.Contains(t.text[t.pos:], sep)
	if option == "" && t.padded != "" && t.padded != sep {
		// A spreadsheet keeps the declaration, but saves with its own separator.
		if saved := t.survey(t.padded); saved.split > v.split {
			return saved, nil
		}
	}
	if option == "" && absent {
		if other, _ := t.elect(t.scanner); 2*other.firm > other.rows {
			return v, t.askSeparator(0, "the file declares the separator %q, but its rows have %q: name the right one", sep, other.sep)
		}
	}
	if absent && t.schema.Required > 1 && v.bare > 0 && v.alone == 0 {
		return v, t.askSeparator(0, "no row has %q: name the right separator", sep)
	}
	return v, nil
}

// detect finds the separator that gives the most consistent rows, and refuses to
// guess where a wrong guess would make nonsense of the file.
func (t *Table) detect() (survey, error) {
	best, rival := t.elect(t.scanner)
	optional := t.schema.Required == 1
	if best.split == 0 {
		best = t.electLate()
	}
	if best.punctuation() && !t.anki {
		if typed := t.typedSeparator(best.sep); typed != "" {
			return best, t.askSeparator(0, "the rows seem to be split by %q: name that as the separator, or else the right one", typed)
		}
	}
	mostlyBare := best.bare > best.rows/2 && (best.punctuation() || best.bare > 3*best.split)
	switch {
	case best.split == 0:
		if best = t.unsplit(); !optional && best.rows > 0 && best.bare == best.rows {
			return best, t.askSeparator(0, "no tab, semicolon, pipe or comma splits the rows: name the separator")
		}
	case best.punctuation() && 2*best.alone > best.rows:
		return t.unsplit(), nil
	case best.rows == 1 && !t.anki && (best.width > best.margin+4 || optional && best.punctuation() && best.width > 2):
		return best, t.askSeparator(0, "the file is one row of many fields: put each item on a line of its own, or if they are columns, name the separator")
	case !optional && !mostlyBare, optional && best.firm == best.split, t.headed(best.sep):
	case !optional:
		return best, t.askSeparator(best.unsplit, "few rows have %q, and this one does not: name the separator", best.sep)
	case 2*best.split <= best.rows && 2*best.firm < best.split:
		if best.split > 1 && 4*best.split >= best.rows {
			t.Add(Note{Line: best.firstSplit, Reason: DoubtfulSeparator})
		}
		return t.unsplit(), nil
	case best.punctuation() && 10*best.split < 9*best.rows:
		return best, t.askSeparator(best.unsplit, `most lines have %q, but not this one: name it as the separator, or "none" if it is part of the words`, best.sep)
	}
	if s := t.scanner; rival && s.scanData() {
		t.Add(Note{Line: s.line, Reason: DoubtfulSeparator, Text: s.raw()})
	}
	return best, nil
}

// elect surveys the candidates. rival is set if the winner reads as punctuation
// and another, which does not, lost to it only on a tie.
func (t *Table) elect(s scanner) (best survey, rival bool) {
	for _, rows := range [...]int{fewRows, sampleRows} {
		best, rival = survey{}, false
		regular := 0
		for sep := range s.candidatesIn(rows) {
			v := t.surveyOf(rows, s.sample(sep))
			if v.regular() {
				regular++
			}
			if v.beats(best) {
				best, rival = v, false
			} else if v.score() == best.score() && best.punctuation() && !v.punctuation() {
				rival = true
			}
		}
		if best.regular() && regular == 1 {
			break
		}
	}
	return best, rival
}

// candidatesIn yields the candidates that the next rows have.
func (s scanner) candidatesIn(rows int) iter.Seq[string] {
	return func(yield func(string) bool) {
		end := s.sample("")
		for range rows {
			end.scanData()
		}
		text := s.text[s.pos:end.pos]
		for i := range len(candidates) {
			if strings.IndexByte(text, candidates[i]) >= 0 && !yield(candidates[i:i+1]) {
				return
			}
		}
	}
}

// electLate holds the election where a candidate first appears, since all the
// first rows may lack their optional columns.
func (t *Table) electLate() survey {
	s := t.scanner
	first := len(s.text)
	for i := range len(candidates) {
		if at := strings.IndexByte(s.text[s.pos:first], candidates[i]); at >= 0 {
			first = s.pos + at
		}
	}
	start := strings.LastIndexByte(s.text[:first], '\n') + 1
	if first == len(s.text) || start <= s.pos {
		return survey{}
	}
	above := strings.Count(s.text[s.pos:start], "\n")
	s.pos, s.lines = start, s.lines+above
	v, _ := t.elect(s)
	v.rows, v.bare, v.margin, v.unsplit = v.rows+above, v.bare+above, 0, 0
	return v
}

// unsplit surveys the table as a single column, around which a spreadsheet may
// have left separators.
func (t *Table) unsplit() survey {
	for sep := range t.candidatesIn(sampleRows) {
		if v := t.survey(sep); v.split == 0 && v.padded > 0 {
			return v
		}
	}
	return t.survey("")
}

// typedSeparator returns what people type between a word and its meaning, if
// nearly every row has it before any sep. It is too common in text to trust.
func (t *Table) typedSeparator(sep string) string {
	marks := [...]string{" - ", " – ", " — ", "---", "--", " = ", ": "}
	var counts [len(marks)]int
	rows := 0
	for s := t.sample(sep); rows < sampleRows && s.scanData(); rows++ {
		if t.schema.Alone != nil && t.schema.Alone(s.raw()) {
			continue
		}
		for i, mark := range marks {
			if strings.Contains(s.fields[0].text, mark) && !s.fields[0].quoted {
				counts[i]++
			}
		}
		if rows == fewRows && counts == [len(marks)]int{} {
			break
		}
	}
	for i, n := range counts {
		if n > 1 && 4*n >= 3*rows {
			return marks[i]
		}
	}
	return ""
}

// askSeparator refuses the file at a line, or at its first row if line is 0.
func (t *Table) askSeparator(line int, format string, args ...any) error {
	s := t.scanner
	if s.scanData(); s.err != nil {
		return s.err
	}
	return Refuse(cmp.Or(line, s.line), UnknownSeparator, "Separator", format, args...)
}
